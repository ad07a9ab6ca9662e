//! Changes to teams: who may change hers, and what they are called.

use super::Editor;
use crate::message::{Code, Quote};
use crate::play::field::{Field, Refused};
use crate::sheet::{Entry, Sheet, TeamId, are_same};

/// Only before her first finished game, and while she is in no other game that has begun.
pub fn may_change_team(sheet: &Sheet, entry: Entry) -> bool {
    let has_begun = |round| sheet.in_round(round).any(|anyone| anyone.counts());
    !sheet.entries_of(entry.bowler).any(|hers| {
        let is_in_other_game = hers.round != entry.round && hers.takes_part();
        hers.is_in_average() || (is_in_other_game && has_begun(hers.round))
    })
}

impl Editor<'_> {
    /// All are renamed before any is checked, so that two teams can swap names.
    pub(super) fn rename_teams(&mut self, names: &[(TeamId, String)]) -> Result<(), Refused> {
        for (team, name) in names {
            self.draft[*team].name.clone_from(name);
        }
        for (team, name) in names.iter().rev() {
            let teams = self.draft.teams.iter();
            if teams.filter(|other| are_same(&other.name, name)).count() > 1 {
                let words = format!("There is already a team called {}.", Quote::of(name).bare());
                return Err(Field::TeamName(*team).refuses(Code::NAME_TAKEN.says(words)));
            }
        }
        Ok(())
    }
}
