//! An edit is applied, held back in plain sight, or refused with a reason. It is never dropped.

use super::field::Refused;
use super::lineup::LineupChange;
use super::newcomers::Newcomers;
use super::rounds;
use crate::reading::Reading;
use crate::sheet::{NightId, RoundId, Sheet};

pub enum Edit {
    AddBowlers {
        /// `None` on a sheet with no game.
        round: Option<RoundId>,
        newcomers: Newcomers,
    },
    ChangeLineup {
        round: RoundId,
        change: LineupChange,
    },
    KeepNight(NightId),
}

pub enum Edited {
    /// The sheet's tidy lines take the place of what was typed.
    Applied(Sheet),
    /// The card shows this sheet, while the form keeps what was typed and the names to be added.
    /// Tidy lines would settle a notice unseen, since `187` is written `18 7`.
    Pending(Sheet),
}

pub fn apply(edit: Edit, reading: &Reading) -> Result<Edited, Refused> {
    let sheet = &reading.sheet;
    match edit {
        Edit::AddBowlers { round, newcomers } => {
            let edited = newcomers.join(sheet, round)?;
            let mut notices = reading.notices.kept().iter();
            if sheet.has_games() && notices.any(|notice| notice.code().is_about_typing) {
                Ok(Edited::Pending(edited))
            } else {
                Ok(Edited::Applied(edited))
            }
        }
        Edit::ChangeLineup { round, change } => change.make(sheet, round).map(Edited::Applied),
        Edit::KeepNight(night) => Ok(Edited::Applied(rounds::night_alone(sheet, night))),
    }
}
