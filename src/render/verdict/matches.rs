//! The verdicts on a match between two teams.

use crate::render::phrases::{counted, team};
use crate::report::{Match, TeamNight};
use crate::sheet::{RoundId, Sheet};

/// `None` unless both teams are in the round.
pub fn game_of_match(sheet: &Sheet, round: RoundId, played: &Match) -> Option<String> {
    let pins = |side: &TeamNight| Some(side.games.get(&round)?.totals.with_handicap());
    let [mut ahead, mut behind] = played.sides.each_ref();
    if pins(ahead)? < pins(behind)? {
        std::mem::swap(&mut ahead, &mut behind);
    }
    let high = pins(ahead)?;
    let low = pins(behind)?;
    let leader = team(sheet, ahead.team);
    let is_decided = ahead.games.get(&round)?.is_decided;
    let mut entries = sheet.in_round(round);
    if !is_decided && !entries.any(|entry| entry.counts() && !entry.score.is_absence()) {
        return Some("No leader yet".into());
    }
    Some(match (high > low, is_decided) {
        (true, true) => format!("{leader} win {high}–{low}"),
        (true, false) => format!("{leader} lead by {}", high - low),
        (false, true) => format!("{leader} and {} tie on {high}", team(sheet, behind.team)),
        (false, false) => format!("The teams are level on {high}"),
    })
}

/// `Pin Pals win 3–1`
pub fn of_match(sheet: &Sheet, played: &Match) -> String {
    let [ahead, behind] = played.by_points();
    let leader = team(sheet, ahead.team);
    let other = team(sheet, behind.team);
    if !played.has_result() {
        return format!("{leader} v {other}");
    }
    let ours = ahead.points.unwrap_or_default();
    let theirs = behind.points.unwrap_or_default();
    let result = match (ours > theirs, played.is_final) {
        (true, true) => format!("{leader} win {ours}–{theirs}"),
        (true, false) => format!("{leader} lead {ours}–{theirs}"),
        (false, true) => format!("{leader} and {other} tie {ours}–{theirs}"),
        (false, false) => format!("{leader} and {other} level {ours}–{theirs}"),
    };
    if played.is_given {
        result + ", as given"
    } else {
        result
    }
}

pub fn ahead_on_pins(sheet: &Sheet, played: &Match) -> Option<String> {
    let [first, second] = &played.sides;
    if first.series.is_decided || played.is_given || !played.has_result() {
        return None;
    }
    let ours = first.series.totals.with_handicap();
    let theirs = second.series.totals.with_handicap();
    if ours == theirs {
        return Some("The teams are level on pins".into());
    }
    let ahead = if ours > theirs { first } else { second };
    let margin = counted(ours.abs_diff(theirs) as usize, "pin");
    Some(format!("{} are ahead by {margin}", team(sheet, ahead.team)))
}
