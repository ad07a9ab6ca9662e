//! The points of a team that has no opponent, where the league gives it some.

use super::matches::Match;
use super::team::TeamNight;
use crate::sheet::{Bye, Entry, HalfPoints, Sheet, Terms};

/// The United States Bowling Congress's allowance for each bowler.
const PINS_BELOW_AVERAGE: u32 = 10;

/// Those won and lost. `None` until one of the night's `matches` has a result, and for a team that
/// has no game or no average to earn them by.
pub(super) fn points(
    sheet: &Sheet,
    team: &TeamNight,
    matches: &[Match],
) -> Option<[HalfPoints; 2]> {
    let bye = sheet.settings().bye?;
    let worked_out = matches.iter().filter(|played| played.has_result());
    let in_all = |played: &Match| played.sides.iter().filter_map(|side| side.points).sum();
    let at_stake = worked_out.map(in_all).max()?;
    match bye {
        Bye::Win => Some([at_stake, HalfPoints::default()]),
        Bye::Earn => earned(sheet, team),
    }
}

fn earned(sheet: &Sheet, team: &TeamNight) -> Option<[HalfPoints; 2]> {
    let entries: Vec<Entry> = team.entries.iter().map(|&id| sheet.entry(id)).collect();
    let has_bowled = entries.iter().any(|entry| entry.score.has_pins());
    if !has_bowled || team.series.is_open {
        return None;
    }
    let worth = sheet.settings().points;
    let games = entries.chunk_by(|one, next| one.round == next.round);
    let games = games.map(|game| (game, worth.game));
    let mut points = [HalfPoints::default(); 2];
    for (bowled, worth) in games.chain([(&entries[..], worth.series)]) {
        let average = |entry: &Entry| entry.terms_in_force.and_then(Terms::average).map(u32::from);
        let par_of = |entry| Some(average(entry)?.saturating_sub(PINS_BELOW_AVERAGE));
        let par = bowled.iter().map(par_of).sum::<Option<u32>>()?;
        let scratch: u32 = bowled.iter().map(|entry| u32::from(entry.total)).sum();
        points[usize::from(scratch < par)] += HalfPoints(2 * u32::from(worth));
    }
    Some(points)
}
