//! Who takes over a bowler's place: in the middle of her game, or once it is over.

use super::score::Given;
use super::terms::Terms;

/// Someone who is named for a place, with what her brackets say. She may have no game of her own.
#[derive(Clone, PartialEq, Eq)]
pub struct Recruit {
    pub name: String,
    pub terms: Option<Terms>,
}

/// She finishes another bowler's game. It stays on the starter's line, with the starter's handicap.
#[derive(Clone, PartialEq, Eq)]
pub struct Substitute {
    /// Her own terms are for the games that follow.
    pub who: Recruit,
    pub from_frame: u8,
}

/// What the next game has in the place of a bowler who has gone home.
#[derive(Clone, PartialEq, Eq)]
pub enum Successor {
    Nobody,
    /// A blind or a vacancy, and its score.
    Absence(Given, u16),
    Bowler(Recruit),
}
