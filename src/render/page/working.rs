//! The working: each of the scorer's steps as a row.

use askama::Template;

use crate::game::{self, FRAMES, Game, Rules};
use crate::reading::Reading;
use crate::render::phrases;
use crate::sheet::Entry;

#[derive(Template)]
#[template(path = "working.html", whitespace = "minimize")]
pub struct Working<'a> {
    label: String,
    is_alone: bool,
    is_three_ball: bool,
    rules: Rules,
    typed_frames: &'a [String],
    steps: game::Working<'a>,
    balls: usize,
    pinfall: u16,
    total: u16,
}

impl<'a> Working<'a> {
    const FRAMES: usize = FRAMES as usize;

    pub fn new(reading: &'a Reading, entry: Entry<'a>) -> Option<Self> {
        let sheet = &reading.sheet;
        entry.record().score.game().map(|game: &Game| Self {
            label: phrases::row_label(sheet, entry),
            is_alone: sheet.entries().len() == 1,
            is_three_ball: sheet.rules().is_three_ball(),
            rules: sheet.rules(),
            typed_frames: reading.typed_frames(entry.id),
            steps: game.working(),
            balls: game.rolls().len(),
            pinfall: game
                .rolls()
                .iter()
                .map(|roll| u16::from(roll.credit(sheet.rules())))
                .sum(),
            total: entry.total,
        })
    }
}
