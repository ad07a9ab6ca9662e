//! A game back to text: the one spelling that links, JSON and CSV use.

use std::fmt;

use arrayvec::ArrayVec;

use crate::game::{Ball, Game, MOST_BALLS, Outcome, Roll, Rules};

/// A count of pins, with a dash for none.
pub fn count(pins: u8) -> &'static str {
    static COUNTS: [&str; 11] = ["-", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10"];
    COUNTS[usize::from(pins)]
}

/// The tidy mark for a roll. A no-tap strike keeps its real count.
pub fn mark(roll: Roll) -> &'static str {
    static SPLITS: [&str; 9] = ["S0", "S1", "S2", "S3", "S4", "S5", "S6", "S7", "S8"];
    match (roll.outcome, roll.ball) {
        (Outcome::Strike, _) if !roll.is_no_tap_strike() => "X",
        (Outcome::Spare, _) => "/",
        (_, Ball::Pins(pins)) => count(pins),
        (_, Ball::Split(pins)) => SPLITS[usize::from(pins)],
        (_, Ball::Foul) => "F",
    }
}

pub fn marks(frame: &[Roll]) -> Vec<&'static str> {
    frame.iter().copied().map(mark).collect()
}

/// A frame written together, as in `7/`.
pub fn packed(frame: &[Roll]) -> String {
    marks(frame).concat()
}

/// A frame with its balls set apart, as in `7 /`.
pub fn spaced(frame: &[Roll]) -> String {
    marks(frame).join(" ")
}

/// What the tidy spelling puts between two balls.
fn separator(rules: Rules, previous: Roll, next: Roll) -> &'static str {
    let starts_frame = previous.frame != next.frame;
    // A third ball can take 10, which reads as ten pins only when it stands alone.
    if rules.is_three_ball() {
        if starts_frame { ", " } else { " " }
    } else if starts_frame {
        " "
    } else {
        ""
    }
}

impl Game {
    /// The tidy spelling, which is all ASCII and has no quote. A mark and its gap take four bytes
    /// at most.
    pub(crate) fn spelling(&self) -> ArrayVec<u8, { 4 * MOST_BALLS }> {
        let rules = self.lane().rules();
        let mut line = ArrayVec::new();
        let mut previous = None;
        for &roll in self.rolls() {
            if let Some(previous) = previous {
                line.extend(separator(rules, previous, roll).bytes());
            }
            line.extend(mark(roll).bytes());
            previous = Some(roll);
        }
        line
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&String::from_utf8_lossy(&self.spelling()))
    }
}
