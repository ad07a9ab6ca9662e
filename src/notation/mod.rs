//! One line of throws to a game, and back.

mod cause;
pub mod chars;
mod grouping;
mod marks;
mod reader;
pub mod tidy;

use std::fmt;

pub use marks::Marks;
pub use reader::Reading;

use crate::game::{Game, Rules};

/// Why a line of throws was refused, and where. It displays as a sentence for the bowler.
#[derive(Clone, Debug)]
pub struct Error {
    message: String,
    column: usize,
    frame: Option<u8>,
}

impl Error {
    /// Where the mark at fault starts, in characters counted from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    /// The frame at fault, counted from 1, unless the fault comes after the game.
    pub fn frame(&self) -> Option<u8> {
        self.frame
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
        let mut marks = Marks::default();
        marks.push_text(throws, None);
        let reading = Reading::new(&marks, rules);
        let Some(fault) = &reading.fault else { return Ok(reading.game().clone()) };
        let before = &throws[..chars::offset(throws, reading.blamed(fault, throws))];
        Err(Error {
            message: fault.cause.in_frame(fault.frame),
            column: before.chars().count() + 1,
            frame: fault.frame,
        })
    }
}
