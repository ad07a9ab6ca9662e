//! A request makes one edit. It is applied, held back in plain sight, or refused with a reason.

use super::cursor::Cursor;
use super::field::{Field, Refused};
use super::lineup::LineupChange;
use super::recruits::Recruits;
use super::turn::{Reseating, Turn};
use super::{leave, nights, rounds};
use crate::game::PinSet;
use crate::reading::Reading;
use crate::sheet::{NightId, RoundId, Sheet};

pub enum Edit {
    AddBowlers(Recruits),
    ChangeLineup(RoundId, LineupChange),
    KeepNight(NightId),
    /// Under this label, or else the next.
    NewNight(Option<String>),
    /// Whoever is up throws a ball that leaves these pins.
    Throw(PinSet),
}

pub enum Edited {
    /// Nothing was asked for, so the lines stay as they were typed.
    Unchanged,
    /// The sheet's tidy lines take the place of what was typed.
    Applied(Sheet, Cursor),
    /// The card shows this sheet, while the form keeps what was typed and the names to be added.
    /// Tidy lines would settle a notice unseen, since `187` is written `18 7`.
    Pending(Sheet),
}

pub fn apply(edit: Edit, reading: &Reading, cursor: &Cursor) -> Result<Edited, Refused> {
    let sheet = &reading.sheet;
    match edit {
        Edit::AddBowlers(recruits) => add_bowlers(recruits, reading, cursor),
        Edit::ChangeLineup(_, change) if change.is_empty() => Ok(Edited::Unchanged),
        Edit::ChangeLineup(round, change) => {
            let turn = Turn::in_sheet(sheet, round, cursor);
            let (edited, reseating) = change.make(sheet, round, turn.team_to_join())?;
            let mut cursor = turn.after_edit(&edited, &reseating);
            let edited = change.enter_totals(sheet, round, edited)?;
            // A total for a game that was not there yet leads on to that game.
            let last_round = |of: &Sheet| of.rounds_of(sheet[round].night).next_back();
            if let Some(last) = last_round(&edited).filter(|&last| Some(last) > last_round(sheet)) {
                cursor = Cursor::showing(&edited, last);
            }
            Ok(Edited::Applied(edited, cursor))
        }
        Edit::Throw(left) => {
            let (edited, cursor) = leave::throw(left, sheet, cursor)?;
            Ok(Edited::Applied(edited, cursor))
        }
        Edit::NewNight(label) => {
            let longer = nights::with_new_night(sheet, label.as_deref())
                .map_err(|refusal| Field::NewNight.refuses(refusal))?;
            let cursor = Cursor {
                round: longer.rounds().next_back(),
                ..Cursor::default()
            };
            Ok(Edited::Applied(longer, cursor))
        }
        Edit::KeepNight(night) => {
            let alone = rounds::night_alone(sheet, night);
            Ok(Edited::Applied(alone, Cursor::default()))
        }
    }
}

fn add_bowlers(recruits: Recruits, reading: &Reading, cursor: &Cursor) -> Result<Edited, Refused> {
    let sheet = &reading.sheet;
    let round = cursor.round_on(sheet);
    let edited = recruits.join(sheet, round)?;
    let Some(round) = round else {
        return Ok(Edited::Applied(edited, Cursor::default()));
    };
    let mut notices = reading.notices.kept().iter();
    if notices.any(|notice| notice.code.is_about_typing) {
        return Ok(Edited::Pending(edited));
    }
    let turn = Turn::in_sheet(sheet, round, cursor);
    let cursor = turn.after_edit(&edited, &Reseating::in_place(sheet, round));
    Ok(Edited::Applied(edited, cursor))
}
