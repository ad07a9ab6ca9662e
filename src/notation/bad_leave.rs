//! Why a leave is refused, in a bowler's words.

use std::fmt::{self, Formatter};

use super::leave::Slip;
use crate::game::{BadLeave, Lane, Rules};

/// Braces that hold no list of pins. `typed` is their whole mark.
pub fn unreadable(f: &mut Formatter, slip: Slip, typed: &str, rules: Rules) -> fmt::Result {
    match slip {
        Slip::NotClosed => write!(f, "the leave in {typed} has no closing brace. Add a }}."),
        Slip::NamedTwice(pin) => write!(f, "{typed} names pin {pin} twice."),
        Slip::NotAPin => write!(
            f,
            "{typed} lists something that is no pin. The pins are 1 to {}, with dashes between.",
            rules.rack().pins.len()
        ),
    }
}

/// A leave that stands apart from the count that it fits.
pub fn stray(f: &mut Formatter, count: &str, leave: &str) -> fmt::Result {
    write!(
        f,
        "{leave} could be what the {count} left, or a miss after it. \
         Write {count}{leave} with no gap, or {count} -{leave}."
    )
}

/// A leave that `lane` refused.
pub fn illegal(f: &mut Formatter, leave: BadLeave, lane: Lane) -> fmt::Result {
    let rack = lane.rules().rack();
    match leave {
        BadLeave::Empty => f.write_str(
            "the braces list no pins. Name those that stand, or write the ball with no braces.",
        ),
        BadLeave::NotInRack(pin) => write!(
            f,
            "there is no pin {pin} in the rack. The pins are 1 to {}.",
            rack.pins.len()
        ),
        BadLeave::AlreadyDown(pin) => write!(f, "pin {pin} was already down."),
        BadLeave::TooMany(left) => write!(
            f,
            "after the ball before, {left} can't all have been standing."
        ),
        BadLeave::Disagrees { pins, left } => write!(
            f,
            "a ball that leaves {{{left}}} takes {}, not {pins}. Check the count and the pins.",
            lane.leaving(left).pins()
        ),
        BadLeave::NotThatLetter(letter, left) => {
            let meaning = letter.meaning();
            write!(
                f,
                "{} means {}, which doesn't leave {{{left}}}. Write one or the other.",
                meaning.mark, meaning.name
            )
        }
        BadLeave::AfterStrike => f.write_str(
            "a strike leaves no pins. If the braces are the next ball, put a space before them.",
        ),
        BadLeave::AfterSpare => f.write_str(
            "a spare leaves no pins. If the braces are the next ball, put a space before them.",
        ),
        BadLeave::AfterFoul => {
            f.write_str("a foul has no leave, since its pins don't count. Write F alone.")
        }
    }
}
