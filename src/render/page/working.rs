//! The working: each of the scorer's steps as a row.

use askama::Template;

use crate::game::{self, FRAMES};
use crate::render::phrases;
use crate::sheet::{Entry, Sheet};

#[derive(Template)]
#[template(path = "working.html", whitespace = "minimize")]
pub struct Working<'a> {
    label: String,
    is_alone: bool,
    entry: &'a Entry,
    steps: game::Working,
}

impl<'a> Working<'a> {
    const FRAMES: usize = FRAMES as usize;

    /// The pins of each ball, under the frame in which it was thrown.
    fn pins_by_frame(&self) -> impl Iterator<Item = &[u8]> {
        let mut pins = &self.steps.pins[..];
        self.entry.game.frames().into_iter().filter_map(move |rolls| pins.split_off(..rolls.len()))
    }

    fn pinfall(&self) -> u16 {
        self.steps.pins.iter().copied().map(u16::from).sum()
    }

    pub fn new(sheet: &Sheet, entry: &'a Entry) -> Self {
        Self {
            label: phrases::row_label(sheet, entry),
            is_alone: sheet.entries.len() == 1,
            entry,
            steps: entry.game.working(),
        }
    }
}
