//! The working: each of the scorer's steps as a row.

use askama::Template;

use crate::game::{FRAMES, Rules, Working};
use crate::render::phrases;
use crate::sheet::{Entry, Sheet};

#[derive(Template)]
#[template(path = "parts/working.html")]
pub struct WorkingTable<'a> {
    label: String,
    is_alone: bool,
    rules: Rules,
    steps: Working<'a>,
    frames_to_come: usize,
    pinfall: u16,
    total: u16,
}

impl<'a> WorkingTable<'a> {
    /// `None` for a game with no ball.
    pub fn new(sheet: &Sheet, entry: Entry<'a>) -> Option<Self> {
        if !entry.counts() {
            return None;
        }
        let game = entry.record().score.game()?;
        let rules = sheet.rules();
        let steps = game.working();
        let rolls = game.rolls();
        Some(Self {
            label: phrases::row_label(sheet, entry),
            is_alone: sheet.entries().len() == 1,
            rules,
            frames_to_come: usize::from(FRAMES) - steps.frames.len(),
            steps,
            pinfall: rolls.iter().map(|roll| u16::from(roll.credit(rules))).sum(),
            total: entry.total,
        })
    }
}
