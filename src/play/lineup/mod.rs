//! The line-up: every change to who bowls in one round. None touches another round's result.
//!
//! A change holds only what differs from the sheet, so one that is empty changes nothing.

mod places;
mod teams;

use std::collections::HashMap;

pub use teams::may_change_team;

use super::field::{Field, Refused};
use super::newcomers::Newcomer;
use crate::diagnostic::{EditProblem, Quote};
use crate::sheet::{Draft, Entry, Given, Identity, RoundId, Seat, Sheet, TeamId, Terms};

#[derive(Default)]
pub struct LineupChange {
    pub seats: Vec<SeatChange>,
    pub split: Option<Split>,
    pub joining: Joining,
    pub team_names: Vec<(TeamId, String)>,
}

/// `None` leaves a thing as it is.
pub struct SeatChange {
    pub seat: Seat,
    /// For every game.
    pub name: Option<String>,
    /// For this game, and any later one that has not begun. `Some(None)` takes her terms away.
    pub terms: Option<Option<Terms>>,
    /// For every game.
    pub team: Option<String>,
    pub status: Option<Status>,
}

/// What a bowler does in this game.
pub enum Status {
    Bowling,
    GoneHome,
    /// With no figure, the usual one for a blind or a vacancy.
    Given(Given, Option<u16>),
    /// `None` if no substitute was named, which is refused.
    ReplacedBy(Option<Newcomer>),
}

/// The round's bowlers, put into two teams. A team with no name gets a number.
pub struct Split {
    pub first_name: Option<String>,
    pub second_name: Option<String>,
    pub on_first: Vec<Seat>,
}

#[derive(Default)]
pub struct Joining {
    pub bowlers: Vec<Newcomer>,
    pub team: Option<String>,
}

impl LineupChange {
    pub(super) fn make(self, sheet: &Sheet, round: RoundId) -> Result<Sheet, Refused> {
        let mut editor = Editor {
            sheet,
            round,
            draft: sheet.draft().clone(),
        };
        let second_team = match &self.split {
            Some(split) => Some(editor.split(split)?),
            None => None,
        };
        for change in &self.seats {
            editor.change_bowler(change)?;
        }
        editor.check_no_name_is_taken()?;
        for change in self.seats {
            if let Some(status) = change.status {
                editor.set_status(change.seat, status)?;
            }
        }
        editor.add(self.joining, second_team)?;
        editor.rename_teams(self.team_names)?;
        editor.keep_other_rounds_vacancies();
        Ok(Sheet::build(editor.draft))
    }
}

struct Editor<'sheet> {
    /// As it was before the change.
    sheet: &'sheet Sheet,
    round: RoundId,
    /// It starts as the sheet's own, so the sheet's ids hold in it.
    draft: Draft,
}

impl<'sheet> Editor<'sheet> {
    fn entry(&self, seat: Seat) -> Entry<'sheet> {
        self.sheet.seat(self.round, seat)
    }

    fn change_bowler(&mut self, change: &SeatChange) -> Result<(), Refused> {
        let bowler = self.entry(change.seat).bowler;
        if let Some(name) = &change.name {
            self.draft[bowler].name = Some(name.clone());
        }
        if let Some(name) = &change.team {
            let team = self.draft.team_called(name);
            self.set_team(change.seat, team)?;
        }
        if let Some(terms) = change.terms {
            for hers in self.sheet.entries_of(bowler) {
                let is_to_come = hers.round > self.round && !hers.score.has_begun();
                if hers.round == self.round || is_to_come {
                    self.draft[hers.id].set_terms(terms);
                }
            }
        }
        Ok(())
    }

    /// After all the changes, so that two bowlers can swap names. A new name must be new to the
    /// sheet, and a bowler who moves must have no namesake on her new team.
    fn check_no_name_is_taken(&self) -> Result<(), Refused> {
        let identity = |name: &Option<String>| Identity::of(name.as_deref().unwrap_or_default());
        let mut teams_by_name: HashMap<Identity, Vec<Option<TeamId>>> = HashMap::new();
        for bowler in &self.draft.bowlers {
            let teams = teams_by_name.entry(identity(&bowler.name)).or_default();
            teams.push(bowler.team);
        }
        for seat in self.sheet.seats(self.round) {
            let id = self.entry(seat).bowler;
            let before = &self.sheet[id];
            let after = &self.draft[id];
            let teams = &teams_by_name[&identity(&after.name)];
            let is_taken = if identity(&after.name) != identity(&before.name) {
                teams.len() > 1
            } else {
                after.team != before.team
                    && teams.iter().filter(|&&team| team == after.team).count() > 1
            };
            if is_taken {
                let name = Quote::of(after.name.as_deref().unwrap_or_default());
                return Err(Field::Name(seat).refuses(EditProblem::NameTaken(name)));
            }
        }
        Ok(())
    }

    /// The sheet's first handicap would give one to every vacancy, and so change other games.
    fn keep_other_rounds_vacancies(&mut self) {
        if !self.draft.has_handicaps() {
            return;
        }
        for entry in self.sheet.entries() {
            if entry.round != self.round && entry.score.is_vacancy() {
                self.draft[entry.id].terms.get_or_insert(Terms::SCRATCH);
            }
        }
    }
}
