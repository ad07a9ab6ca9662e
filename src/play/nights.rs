//! A season that grows in its link, a night at a time.

use super::cursor::Cursor;
use super::rounds;
use crate::lines::calendar::{self, Label};
use crate::lines::heading;
use crate::message::{Code, Refusal};
use crate::notation::Span;
use crate::report::NightReport;
use crate::sheet::{Entry, NightId, Record, Sheet};

/// Not while the last night has no ball, nor in a league, whose teams change opponents.
pub fn may_open_another(sheet: &Sheet) -> bool {
    let last = sheet.last_night();
    sheet.teams().len() <= 2 && last.is_some_and(|night| sheet.has_begun(night))
}

/// With one more night, for those who bowled last. With no label it is counted on from the last.
pub fn with_new_night(sheet: &Sheet, typed: Option<&str>) -> Result<Sheet, Refusal> {
    let Some(last_round) = sheet
        .last_round_in_time()
        .filter(|_| may_open_another(sheet))
    else {
        return Err(Code::BAD_VALUE
            .says("A new night follows one with a ball, and no more than two teams."));
    };
    let last_night = sheet[last_round].night;
    let label = match typed {
        Some(typed) => free_label(sheet, typed)?,
        None => calendar::new_night(&sheet.draft().nights),
    };
    let fresh = rounds::same_bowlers(sheet, last_round);
    let mut draft = sheet.draft().clone();
    draft.bowlers.clone_from(&fresh.draft().bowlers);
    let night = draft.add_night(Some(label));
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
    Ok(Sheet::build(draft))
}

fn free_label(sheet: &Sheet, typed: &str) -> Result<String, Refusal> {
    let label = heading::label(Span::new(typed), false)?;
    let mut taken = sheet.nights().filter_map(|it| sheet[it].label.as_deref());
    if taken.any(|other| Label::read(other) == Label::read(&label)) {
        return Err(Code::BAD_VALUE.says("The sheet has that night already. Choose another date."));
    }
    Ok(label)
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
