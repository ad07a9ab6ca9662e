//! A ball as it is offered to the lane, and the roll that the lane makes of it.

use super::PINS;

/// What a bowler says of one delivery.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ball {
    Pins(u8),
    /// A first ball that left a split.
    Split(u8),
    /// The ball counts and its pins don't.
    Foul,
}

impl Ball {
    pub const MISS: Self = Self::Pins(0);

    pub fn pins(self) -> u8 {
        match self {
            Self::Pins(pins) | Self::Split(pins) => pins,
            Self::Foul => 0,
        }
    }
}

/// Whether a ball earns a bonus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Strike,
    Spare,
    /// Any other ball, even a third that takes the last pins.
    Count,
}

impl Outcome {
    pub fn bonus_balls(self) -> u8 {
        match self {
            Self::Strike => 2,
            Self::Spare => 1,
            Self::Count => 0,
        }
    }
}

/// A legal ball, in its place in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roll {
    pub ball: Ball,
    pub outcome: Outcome,
    /// Counted from 1.
    pub frame: u8,
    /// 1 for the first ball at a full rack.
    pub ball_at_rack: u8,
}

impl Roll {
    /// The pins that score: a no-tap strike is worth all ten.
    pub fn credit(self) -> u8 {
        match self.outcome {
            Outcome::Strike => PINS,
            _ => self.ball.pins(),
        }
    }

    pub fn is_no_tap_strike(self) -> bool {
        self.credit() != self.ball.pins()
    }
}
