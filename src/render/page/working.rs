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
    steps: game::Working<'a>,
}

impl<'a> Working<'a> {
    const FRAMES: usize = FRAMES as usize;

    fn pinfall(&self) -> u16 {
        self.entry.frames().rolls().iter().map(|roll| u16::from(roll.credit())).sum()
    }

    pub fn new(sheet: &Sheet, entry: &'a Entry) -> Self {
        Self {
            label: phrases::row_label(sheet, entry),
            is_alone: sheet.entries.len() == 1,
            entry,
            steps: entry.frames().working(),
        }
    }
}
