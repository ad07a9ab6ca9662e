//! The part of an edit that is at fault, so that a form can mark its field.

use crate::diagnostic::Problem;
use crate::sheet::{Given, Seat, TeamId};

#[derive(Clone, Copy)]
pub enum Field {
    /// A list of newcomers.
    Names,
    /// One newcomer, who sits out the earlier games.
    Add,
    Name(Seat),
    Average(Seat),
    Team(Seat),
    Status(Seat),
    Score(Given, Seat),
    Substitute(Seat),
    SubstituteAverage(Seat),
    IsOnFirstTeam(Seat),
    NewNames,
    NewAverage,
    NewTeam,
    FirstTeam,
    SecondTeam,
    TeamName(TeamId),
}

/// Why an edit was not made. Nothing of it is.
pub struct Refused {
    pub field: Field,
    pub problem: Box<Problem>,
}

impl Field {
    pub fn refuses(self, problem: impl Into<Problem>) -> Refused {
        Refused {
            field: self,
            problem: Box::new(problem.into()),
        }
    }
}
