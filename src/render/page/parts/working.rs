//! The working: each of the scorer's steps as a row.

use askama::Template;

use crate::game::{FRAMES, Rules, Working};
use crate::reading::Reading;
use crate::render::phrases;
use crate::sheet::Entry;

#[derive(Template)]
#[template(path = "parts/working.html")]
pub struct WorkingTable<'a> {
    label: String,
    is_alone: bool,
    rules: Rules,
    typed_frames: &'a [String],
    steps: Working<'a>,
    frames_to_come: usize,
    balls: usize,
    pinfall: u16,
    total: u16,
}

impl<'a> WorkingTable<'a> {
    /// `None` for a game with no ball.
    pub fn new(reading: &'a Reading, entry: Entry<'a>) -> Option<Self> {
        if !entry.counts() {
            return None;
        }
        let sheet = &reading.sheet;
        let game = entry.record().score.game()?;
        let rules = sheet.rules();
        let steps = game.working();
        let rolls = game.rolls();
        Some(Self {
            label: phrases::row_label(sheet, entry),
            is_alone: sheet.entries().len() == 1,
            rules,
            typed_frames: reading.typed_frames(entry.id),
            frames_to_come: usize::from(FRAMES) - steps.frames.len(),
            steps,
            balls: rolls.len(),
            pinfall: rolls.iter().map(|roll| u16::from(roll.credit(rules))).sum(),
            total: entry.total,
        })
    }
}
