//! A vacancy has terms of its own, so a bowler who takes its place back needs hers again.

use super::{Editor, SeatStatus, StandIn};
use crate::play::field::{Field, Refused};
use crate::play::roster::latest_own_game;
use crate::sheet::{Entry, Given, Terms};

impl SeatStatus {
    /// Whether the line is then the bowler's own, and no vacancy's or substitute's.
    pub(super) fn is_her_own(&self) -> bool {
        matches!(
            self,
            Self::Bowling
                | Self::Given(Given::Total | Given::Blind, _)
                | Self::GoneHome(StandIn::Nobody | StandIn::Absence(Given::Blind, _))
        )
    }
}

impl Editor<'_> {
    /// Gives a vacancy's line its bowler's terms. If the sheet has lost them, `field` asks for them.
    pub(super) fn restore_own_terms(&mut self, entry: Entry, field: Field) -> Result<(), Refused> {
        let terms =
            match latest_own_game(entry.bowler, &self.draft) {
                Some(game) => game.terms,
                // Somebody chose these, and the form shows them.
                None if !entry.has_usual_terms_of_vacancy() => entry.terms,
                None if self.are_all_averages_worked_out() => None,
                None => return Err(field.says(
                    "Type her average, or +0 for no handicap. The sheet has only the vacancy's.",
                )),
            };
        self.draft[entry.id].set_terms(terms);
        Ok(())
    }

    fn are_all_averages_worked_out(&self) -> bool {
        let mut games = self.sheet.entries().filter(|game| !game.score.is_vacancy());
        let has_stated_average = games.any(|game| game.terms.and_then(Terms::average).is_some());
        self.sheet.settings().establish.is_some() && !has_stated_average
    }
}
