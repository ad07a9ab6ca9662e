//! A game back to text: the one spelling that links, JSON and CSV use.

use std::fmt;

use crate::game::{Ball, Game, Outcome, Roll};

/// The tidy mark for a roll. A no-tap strike keeps its real count.
pub fn mark(roll: Roll) -> &'static str {
    const COUNTS: [&str; 11] = ["-", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10"];
    const SPLITS: [&str; 9] = ["S0", "S1", "S2", "S3", "S4", "S5", "S6", "S7", "S8"];
    match (roll.outcome, roll.ball) {
        (Outcome::Strike, _) if !roll.is_no_tap_strike() => "X",
        (Outcome::Spare, _) => "/",
        (_, Ball::Pins(pins)) => COUNTS[usize::from(pins)],
        (_, Ball::Split(pins)) => SPLITS[usize::from(pins)],
        (_, Ball::Foul) => "F",
    }
}

/// The rolls of one frame, to be spelled.
pub struct Tidy<'game>(pub &'game [Roll]);

impl Tidy<'_> {
    pub fn marks(&self) -> Vec<&'static str> {
        self.0.iter().copied().map(mark).collect()
    }

    pub fn packed(&self) -> String {
        self.marks().concat()
    }

    pub fn spaced(&self) -> String {
        self.marks().join(" ")
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // A third ball can take 10, which reads as ten pins only when it stands alone.
        let (between_balls, between_frames) = if self.lane().rules().is_three_ball() { (" ", ", ") } else { ("", " ") };
        let mut frame = None;
        for &roll in self.rolls() {
            match frame.replace(roll.frame) {
                Some(previous) if previous == roll.frame => f.write_str(between_balls)?,
                Some(_) => f.write_str(between_frames)?,
                None => {}
            }
            f.write_str(mark(roll))?;
        }
        Ok(())
    }
}
