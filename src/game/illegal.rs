//! Every reason that the lane has to refuse a ball.

use super::letter::Letter;
use super::pins::PinSet;

/// Why the lane refuses a ball. A number is the ball's count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    GameOver,
    TooManyPins(u8),
    /// No choice of the standing pins is worth this.
    NoSuchPins(u8),
    StrikeNotFirst,
    SpareNotSecond,
    SplitNotFirst,
    NoSuchSplit(u8),
    SplitIsStrike(u8),
    LetterNotFirst(Letter),
    /// A five-pin letter in another game, or another game's split in five-pin.
    OtherRules,
    FoulNotScored,
    Leave(BadLeave),
}

/// Why a ball can't have left the pins that it names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadLeave {
    Empty,
    NotInRack(u8),
    AlreadyDown(u8),
    /// Each pin could be standing, but not all of them.
    TooMany(PinSet),
    /// To leave `left`, the ball took something other than its count of `pins`.
    Disagrees {
        pins: u8,
        left: PinSet,
    },
    NotThatLetter(Letter, PinSet),
    /// After a strike or a spare.
    AfterClearing,
    AfterFoul,
}

impl From<BadLeave> for Illegal {
    fn from(leave: BadLeave) -> Self {
        Self::Leave(leave)
    }
}
