//! The library's ways in, such as `Game::parse`, and the one error that they give.

use std::fmt;
use std::str::FromStr;

use super::cause::Cause;
use super::chars::excerpt;
use super::marks::Marks;
use super::span::Span;
use crate::game::{Ball, Game, Rules};

/// Why something was refused, and where. It displays as a sentence for the bowler.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    code: &'static str,
    message: String,
    column: usize,
    frame: Option<u8>,
}

impl Error {
    /// The kind of refusal, such as `too-many-pins`. Unlike the message, it is never reworded.
    pub fn code(&self) -> &'static str {
        self.code
    }

    /// Where the mark at fault starts, in characters counted from 1. It is 1 if no line was read.
    pub fn column(&self) -> usize {
        self.column
    }

    /// The frame at fault, counted from 1, unless the fault is outside the game.
    pub fn frame(&self) -> Option<u8> {
        self.frame
    }

    fn new(cause: &Cause, frame: Option<u8>, column: usize) -> Self {
        Self {
            code: cause.code(),
            message: cause.in_frame(frame),
            column,
            frame,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

impl Game {
    /// Reads one line of throws, with no name or claimed total.
    ///
    /// # Errors
    ///
    /// The first fault in reading order: an unknown mark, an illegal ball, or grouping that shows
    /// a dropped ball or frame.
    pub fn parse(throws: &str, rules: Rules) -> Result<Self, Error> {
        let reading = Marks::of(Span::new(throws), rules).read();
        let Some(fault) = reading.fault else {
            return Ok(reading.game);
        };
        let column = throws[..fault.bytes.start].chars().count() + 1;
        Err(Error::new(&fault.cause, fault.frame, column))
    }

    /// Throws the next ball, which takes `pins`. In five-pin that is their points.
    ///
    /// # Errors
    ///
    /// The game is over, or the standing pins can't make that count. A refused ball changes nothing.
    pub fn roll(&mut self, pins: u8) -> Result<(), Error> {
        let Err(illegal) = self.throw(Ball::Pins(pins)) else {
            return Ok(());
        };
        let cause = Cause::illegal(illegal, self);
        Err(Error::new(&cause, self.lane().frame_in_play(), 1))
    }
}

/// Reads a key such as `tenpin`, in any letter case.
impl FromStr for Rules {
    type Err = Error;

    fn from_str(key: &str) -> Result<Self, Error> {
        for &rules in Self::all() {
            if rules.definition().key.eq_ignore_ascii_case(key) {
                return Ok(rules);
            }
        }
        let typed = excerpt(key);
        let keys: Vec<String> = Self::all().iter().map(Self::to_string).collect();
        let keys = keys.join(", ");
        Err(Error {
            code: "bad-value",
            message: format!("“{typed}” is no value for rules, which is one of {keys}."),
            column: 1,
            frame: None,
        })
    }
}
