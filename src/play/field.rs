//! The part of an edit that is at fault, so that a form can mark its field.

use crate::message::Refusal;
use crate::sheet::{Given, Seat, TeamId};

#[derive(Clone, Copy)]
pub enum Field {
    /// A list of recruits.
    Names,
    /// One recruit, who sits out the earlier games.
    Add,
    /// The pins that are ticked on the deck.
    Pins,
    NewNight,
    /// The line-up as a whole.
    Lineup,
    OfSeat(Seat, SeatField),
    NewNames,
    NewAverage,
    NewTeam,
    TeamName(TeamId),
}

/// Each bowler in the line-up has these.
#[derive(Clone, Copy)]
pub enum SeatField {
    Name,
    Average,
    IsFromThisGame,
    Team,
    Place,
    Status,
    Score(Given),
    /// By its column on a paper card, from 0.
    OtherTotal(u32),
    Substitute,
    SubstituteAverage,
    FromFrame,
    Successor,
    SuccessorScore(Given),
    SuccessorName,
    SuccessorAverage,
}

/// Why an edit was not made. Nothing of it is.
pub struct Refused {
    pub field: Field,
    pub refusal: Refusal,
}

impl Field {
    pub fn refuses(self, refusal: impl Into<Refusal>) -> Refused {
        Refused {
            field: self,
            refusal: refusal.into(),
        }
    }
}

impl SeatField {
    pub fn of(self, seat: Seat) -> Field {
        Field::OfSeat(seat, self)
    }
}
