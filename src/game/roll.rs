//! A ball as it is offered to the lane, and the roll that the lane makes of it.

use super::letter::Letter;
use super::pins::PinSet;
use super::rules::Rules;

/// What a bowler says of one delivery.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ball {
    /// What it took, and no more.
    Pins(u8),
    /// A first ball that left a split.
    Split(u8),
    /// The ball counts and its pins don't.
    Foul,
    /// What it took, and which pins it left standing.
    Leaving { pins: u8, left: PinSet },
    /// A five-pin first ball, by its name.
    Named { pins: u8, letter: Letter },
}

impl Ball {
    pub const MISS: Self = Self::Pins(0);

    pub fn named(letter: Letter) -> Self {
        let pins = letter.meaning().points;
        Self::Named { pins, letter }
    }

    /// What it took: so many pins or, in five-pin, their points.
    pub fn pins(self) -> u8 {
        match self {
            Self::Pins(pins)
            | Self::Split(pins)
            | Self::Leaving { pins, .. }
            | Self::Named { pins, .. } => pins,
            Self::Foul => 0,
        }
    }

    /// The pins that it left, if it says which.
    pub fn left(self) -> Option<PinSet> {
        match self {
            Self::Leaving { left, .. } => Some(left),
            Self::Named { letter, .. } => letter.left(),
            Self::Pins(_) | Self::Split(_) | Self::Foul => None,
        }
    }

    /// Whether it was thrown fairly and took nothing.
    pub fn is_miss(self) -> bool {
        self.pins() == 0 && self != Self::Foul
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

/// What a ball was to its rack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RollKind {
    Strike,
    /// A first ball that left pins, and is a strike by the rules.
    NoTapStrike,
    First,
    Spare,
    Second,
    Third,
}

/// A legal ball, in its place in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roll {
    pub ball: Ball,
    pub kind: RollKind,
    /// Counted from 1.
    pub frame: u8,
}

// A sheet may hold ten million of them.
const _: () = assert!(size_of::<Roll>() <= 6);

impl Roll {
    pub fn outcome(self) -> Outcome {
        match self.kind {
            RollKind::Strike | RollKind::NoTapStrike => Outcome::Strike,
            RollKind::Spare => Outcome::Spare,
            RollKind::First | RollKind::Second | RollKind::Third => Outcome::Count,
        }
    }

    /// 1 for the first ball at a full rack.
    pub fn ball_at_rack(self) -> u8 {
        match self.kind {
            RollKind::Strike | RollKind::NoTapStrike | RollKind::First => 1,
            RollKind::Spare | RollKind::Second => 2,
            RollKind::Third => 3,
        }
    }

    pub fn is_no_tap_strike(self) -> bool {
        self.kind == RollKind::NoTapStrike
    }

    /// The pins that score: a no-tap strike is worth the whole rack.
    pub fn credit(self, rules: Rules) -> u8 {
        if self.is_no_tap_strike() {
            rules.rack().points
        } else {
            self.ball.pins()
        }
    }

    /// Where the pins are known they decide. Otherwise the bowler has said.
    pub fn is_split(self, rules: Rules) -> bool {
        match self.ball {
            Ball::Split(_) => true,
            Ball::Named { letter, .. } => letter == Letter::Split,
            Ball::Leaving { left, .. } => {
                self.kind == RollKind::First && rules.rack().is_split(left)
            }
            Ball::Pins(_) | Ball::Foul => false,
        }
    }

    /// Its letter in five-pin, whether that was given or follows from the pins.
    pub fn letter(self, rules: Rules) -> Option<Letter> {
        match self.ball {
            Ball::Named { letter, .. } => Some(letter),
            Ball::Leaving { left, .. } if self.kind == RollKind::First => {
                rules.rack().letter_for(left)
            }
            _ => None,
        }
    }
}
