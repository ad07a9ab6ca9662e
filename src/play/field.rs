//! The part of an edit that is at fault, so that a form can mark its field.

use crate::game::Rules;
use crate::message::{Code, Quote, Refusal};
use crate::sheet::{Given, Seat, TeamId};

#[derive(Clone, Copy)]
pub enum Field {
    /// A list of recruits.
    Names,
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
    pub fn refuses(self, refusal: Refusal) -> Refused {
        Refused {
            field: self,
            refusal,
        }
    }

    /// Why the line-up can't be changed like that.
    pub fn says(self, words: impl Into<String>) -> Refused {
        self.refuses(Code::new("bad-lineup").says(words))
    }

    pub fn has_taken(self, name: &str) -> Refused {
        self.refuses(Code::NAME_TAKEN.says(format!(
            "{} is already on the sheet, or named twice. Add an initial to tell two bowlers of one \
             team apart.",
            Quote::of(name).bare()
        )))
    }

    pub fn lacks_score(self, given: Given, rules: Rules) -> Refused {
        let best = rules.best_score();
        self.says(match given {
            Given::Blind => format!("Give her average, or a blind score up to {best}."),
            _ => format!("Give the score, as a whole number from 1 to {best}."),
        })
    }
}

impl SeatField {
    pub fn of(self, seat: Seat) -> Field {
        Field::OfSeat(seat, self)
    }
}
