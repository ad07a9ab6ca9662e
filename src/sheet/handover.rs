//! Who takes over a bowler's place: in the middle of her game, or once it is over.

use super::score::Given;
use super::terms::Terms;
use crate::game::FRAMES;

/// Someone who is named for a place, with what her brackets say. She may have no game of her own.
#[derive(Clone, PartialEq, Eq)]
pub struct Recruit {
    pub name: String,
    pub terms: Option<Terms>,
}

/// She finishes another bowler's game, which stays on the starter's line.
#[derive(Clone, PartialEq, Eq)]
pub struct Substitute {
    pub who: Recruit,
    pub from_frame: u8,
}

impl Substitute {
    /// Each gives a tenth of her handicap for each frame that she bowls, and the sum's fraction is
    /// dropped. That is rule 107c of the United States Bowling Congress.
    pub(super) fn shared_handicap(&self, starters: u16, hers: u16) -> u16 {
        let frames = u16::from(FRAMES);
        let starters_frames = u16::from(self.from_frame.clamp(1, FRAMES) - 1);
        (starters * starters_frames + hers * (frames - starters_frames)) / frames
    }
}

/// What the next game has in the place of a bowler who has gone home.
#[derive(Clone, PartialEq, Eq)]
pub enum Successor {
    Nobody,
    /// A blind or a vacancy, and its score.
    Absence(Given, u16),
    Bowler(Recruit),
}
