//! The working: each of the scorer's steps as a row.

use askama::Template;

use crate::game::{FRAMES, Roll};
use crate::render::phrases::{self, counted};
use crate::sheet::{Entry, Sheet};

#[derive(Template)]
#[template(path = "working.html", whitespace = "minimize")]
pub struct Working {
    label: String,
    is_alone: bool,
    steps: [Step; 5],
}

struct Step {
    label: &'static str,
    cells: Vec<Cell>,
    summary: String,
}

#[derive(Clone, Default)]
struct Cell {
    text: String,
    bonus: Vec<String>,
}

impl Working {
    const FRAMES: u8 = FRAMES;

    pub fn new(sheet: &Sheet, entry: &Entry) -> Self {
        let working = entry.game.working();
        let pins = |rolls: &[Roll]| rolls.iter().map(|roll| roll.credit().to_string()).collect::<Vec<_>>().join(" ");
        let figure = |figure: &Option<u16>| plain(figure.map_or("?".into(), |figure| figure.to_string()));
        let with_bonus = working.frames.iter().map(|frame| {
            let owed = std::iter::repeat_n("+?".to_owned(), frame.owed.into());
            let bonus = frame.bonus.iter().map(|roll| format!("+{}", roll.credit())).chain(owed).collect();
            Cell { text: pins(frame.own), bonus }
        });
        let scored = working.scores.iter().flatten().count();
        let ending = if entry.game.is_complete() { "final" } else { "so far" };
        let steps = [
            Step::new(
                "As typed",
                entry.typed_frames.iter().cloned().map(plain),
                counted(entry.game.rolls().len(), "ball"),
            ),
            Step::new(
                "Pins",
                working.pins.iter().map(|rolls| plain(pins(rolls))),
                counted(entry.game.pinfall(), "pin"),
            ),
            Step::new("With bonus balls", with_bonus, counted(working.frames.len(), "frame")),
            Step::new("Frame scores", working.scores.iter().map(figure), format!("{scored} scored")),
            Step::new("Running totals", working.running.iter().map(figure), format!("{ending} {}", entry.total)),
        ];
        Self { label: phrases::row_label(sheet, entry), is_alone: sheet.entries.len() == 1, steps }
    }
}

impl Step {
    fn new(label: &'static str, cells: impl Iterator<Item = Cell>, summary: String) -> Self {
        Self { label, cells: cells.chain(std::iter::repeat(Cell::default())).take(FRAMES.into()).collect(), summary }
    }
}

fn plain(text: String) -> Cell {
    Cell { text, bonus: Vec::new() }
}
