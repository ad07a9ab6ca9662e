//! A season that grows in its link, a night at a time.

use super::cursor::Cursor;
use super::rounds;
use crate::lines::calendar;
use crate::report::NightReport;
use crate::sheet::{Entry, NightId, Record, Sheet};

/// With one more night, for those who bowled last.
///
/// `None` while the last night has no ball, and for a league, whose teams change opponents.
pub fn with_new_night(sheet: &Sheet) -> Option<Sheet> {
    if sheet.teams().len() > 2 || has_unplayed_night(sheet) {
        return None;
    }
    let last_night = sheet.last_night()?;
    let fresh = rounds::same_bowlers(sheet, sheet.last_round_in_time()?);
    let mut draft = sheet.draft().clone();
    draft.bowlers.clone_from(&fresh.draft().bowlers);
    let night = draft.add_night(Some(calendar::new_night(&sheet.draft().nights)));
    for entry in fresh.entries() {
        let mut record = Record {
            night,
            ..entry.record().clone()
        };
        // The season stays, so an average that it works out needn't be stated.
        let mut last_games = sheet.in_night(last_night).rev();
        let is_like_it = |last: &Entry| {
            last.bowler == entry.bowler && last.score.is_vacancy() == entry.score.is_vacancy()
        };
        if let Some(last) = last_games.find(is_like_it) {
            record.terms = last.terms;
        }
        draft.records.push(record);
    }
    Some(Sheet::build(draft))
}

fn has_unplayed_night(sheet: &Sheet) -> bool {
    let last = sheet.last_night();
    last.is_none_or(|night| !sheet.has_begun(night))
}

/// A night's last game, with the season kept round it.
///
/// `None` for a night of several matches, which is a standing sheet of its own.
pub fn showing(sheet: &Sheet, night: NightId) -> Option<Cursor> {
    if sheet.teams().len() > 2 && NightReport::of(sheet, night).matches.len() > 1 {
        return None;
    }
    Some(Cursor::showing(sheet, sheet.rounds_of(night).next_back()?))
}
