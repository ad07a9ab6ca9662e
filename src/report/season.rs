//! A league's season: all that its standing sheet tells.

use std::cmp::Reverse;

use super::averages::{Average, Highs, Ranking};
use super::night::NightReport;
use super::schedule::Scheduled;
use super::standings::{MatchResult, Standings};
use crate::sheet::Sheet;

/// How many bowlers each list of highs names.
const HIGHS_LISTED: usize = 3;

pub struct LeagueSeason<'sheet> {
    pub standings: Standings,
    pub last_night: NightReport,
    /// Next week's matches, after any that were put off.
    pub to_bowl: Vec<Scheduled<'sheet>>,
    pub ranking: Ranking<'sheet>,
}

/// The four lists of a season's highs.
#[derive(Clone, Copy)]
pub enum Feat {
    ScratchGame,
    ScratchSeries,
    HandicapGame,
    HandicapSeries,
}

impl<'sheet> LeagueSeason<'sheet> {
    /// `None` unless the sheet has games, and several matches or a schedule.
    pub fn of(sheet: &'sheet Sheet) -> Option<Self> {
        if !sheet.has_teams() {
            return None;
        }
        let standings = Standings::of(sheet);
        if !standings.has_several_matches() && !sheet.has_schedule() {
            return None;
        }
        // A night that is only lined up, or that a few have bowled early, is not the last bowled.
        let is_bowled = |results: &&[MatchResult]| {
            let bookings = sheet.bookings_in(results[0].night).iter();
            let teams_to_come = bookings
                .filter(|booking| booking.is_to_come && booking.opponent.is_some())
                .count();
            sheet.has_begun(results[0].night) && 2 * results.len() >= teams_to_come
        };
        let mut nights = standings
            .results
            .chunk_by(|one, next| one.night == next.night);
        let last_bowled = nights.rfind(is_bowled).map(|results| results[0].night);
        let last = last_bowled.or(sheet.last_night())?;
        Some(Self {
            standings,
            last_night: NightReport::of(sheet, last),
            to_bowl: Scheduled::up_to_week_after(sheet, last_bowled),
            ranking: Ranking::of(sheet),
        })
    }

    /// The best few, with one figure for each bowler. Any who tie with the last are listed too.
    pub fn highs(&self, feat: Feat) -> Vec<(&Average<'sheet>, u32)> {
        let everyone = self.ranking.averages[..self.ranking.regulars].iter();
        let mut highs: Vec<_> = everyone
            .filter_map(|her| Some((her, feat.best_of(her)?)))
            .collect();
        highs.sort_by_key(|&(_, figure)| Reverse(figure));
        if let Some(&(_, lowest)) = highs.get(HIGHS_LISTED - 1) {
            highs.retain(|&(_, figure)| figure >= lowest);
            highs.truncate(2 * HIGHS_LISTED);
        }
        highs
    }
}

/// Whether the sheet is more than one night's play between two sides, so that no game is on show
/// until one is asked for.
pub fn opens_on_season(sheet: &Sheet) -> bool {
    if sheet.nights().len() > 1 || sheet.has_schedule() {
        return true;
    }
    sheet.teams().len() > 2 && Standings::of(sheet).has_several_matches()
}

impl Feat {
    fn best_of(self, her: &Average) -> Option<u32> {
        let scratch = |highs: Highs| highs.scratch;
        let with_handicap = |highs: Highs| highs.with_handicap;
        match self {
            Self::ScratchGame => her.high_game.map(scratch),
            Self::ScratchSeries => her.high_series.map(scratch),
            Self::HandicapGame => her.high_game.map(with_handicap),
            Self::HandicapSeries => her.high_series.map(with_handicap),
        }
    }
}
