//! Changes to teams: who is on which, and what they are called.

use super::{Editor, Split};
use crate::message::Quote;
use crate::play::EditRefusal;
use crate::play::field::{Field, Refused, SeatField};
use crate::sheet::{Entry, Seat, Sheet, TeamId, are_same};

/// Only before her first finished game, and while she is in no other game that has begun.
pub fn may_change_team(sheet: &Sheet, entry: Entry) -> bool {
    let has_begun = |round| sheet.in_round(round).any(|anyone| anyone.counts());
    !sheet.entries_of(entry.bowler).any(|hers| {
        let is_in_other_game = hers.round != entry.round && hers.takes_part();
        hers.is_in_average() || (is_in_other_game && has_begun(hers.round))
    })
}

impl Editor<'_> {
    /// Gives the team that new bowlers join: the second, unless only one was asked for.
    pub(super) fn split(&mut self, split: &Split, has_joiners: bool) -> Result<TeamId, Refused> {
        if split.on_first.is_empty() {
            return Err(Field::FirstTeam.refuses(EditRefusal::NobodyOnFirstSide));
        }
        let are_all_on_first = split.on_first.len() == self.order.len();
        let is_second_named = split.second_name.is_some();
        if are_all_on_first && is_second_named && !has_joiners {
            return Err(Field::SecondTeam.refuses(EditRefusal::NobodyOnSecondSide));
        }
        let typed_first = split.first_name.as_deref();
        let typed_second = split.second_name.as_deref();
        let first_name =
            typed_first.unwrap_or_else(|| numbered(["Team 1", "Team 2"], typed_second));
        let second_name =
            typed_second.unwrap_or_else(|| numbered(["Team 2", "Team 1"], Some(first_name)));
        if are_same(first_name, second_name) {
            let refusal = EditRefusal::TeamTaken(Quote::of(second_name));
            return Err(Field::SecondTeam.refuses(refusal));
        }
        let first = self.draft.team_called(first_name);
        let second = if are_all_on_first && !is_second_named {
            first
        } else {
            self.draft.team_called(second_name)
        };
        for seat in self.sheet.seats(self.round) {
            let is_on_first = split.on_first.contains(&seat);
            self.set_team(seat, if is_on_first { first } else { second })?;
        }
        Ok(second)
    }

    pub(super) fn set_team(&mut self, seat: Seat, team: TeamId) -> Result<(), Refused> {
        let entry = self.entry(seat);
        if entry.team() != Some(team) && !may_change_team(self.sheet, entry) {
            return Err(SeatField::Team.of(seat).refuses(EditRefusal::TeamSettled));
        }
        self.draft[entry.bowler].team = Some(team);
        Ok(())
    }

    /// All are renamed before any is checked, so that two teams can swap names.
    pub(super) fn rename_teams(&mut self, names: &[(TeamId, String)]) -> Result<(), Refused> {
        for (team, name) in names {
            self.draft[*team].name.clone_from(name);
        }
        for (team, name) in names.iter().rev() {
            let teams = self.draft.teams.iter();
            if teams.filter(|other| are_same(&other.name, name)).count() > 1 {
                let refusal = EditRefusal::TeamTaken(Quote::of(name));
                return Err(Field::TeamName(*team).refuses(refusal));
            }
        }
        Ok(())
    }
}

/// The usual name for a side, unless the other side has it.
fn numbered([usual, otherwise]: [&'static str; 2], other_side: Option<&str>) -> &'static str {
    match other_side {
        Some(name) if are_same(name, usual) => otherwise,
        _ => usual,
    }
}
