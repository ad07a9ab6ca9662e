//! Text to a sheet, and back. Every part is used, or the answer says what was done with it.
//!
//! ```text
//! text → lines and cells → what each line is → records → sheet
//!        tokens            classify            ledger
//! ```
//!
//! `write` goes the other way.

pub mod attendance;
pub mod calendar;
pub mod cell_errors;
pub mod cells;
mod claim;
mod classify;
pub mod column;
pub mod dates;
mod deferred;
pub mod figure;
pub mod fixtures;
mod game_line;
mod header;
pub mod heading;
mod ledger;
mod mode;
pub mod name;
mod notes;
pub mod play;
mod seating;
mod shape;
mod source;
mod table;
pub mod terms;
pub mod throws_cells;
pub mod title_key;
pub mod tokens;
pub mod vocabulary;
pub mod words;
pub mod write;

pub use game_line::GameLine;
pub use header::Header;
pub use ledger::{Options, Parsed};
pub use mode::Mode;
pub use shape::Shape;
pub use source::Source;

use classify::{Classifier, LineKind};
use ledger::Ledger;

use crate::diagnostic::{At, Limit, Place};
use crate::notation::Span;
use crate::sheet::Record;

/// A sheet past a limit is refused as a whole.
pub fn parse(text: &str, options: &Options) -> Parsed {
    match enter_all(Span::new(text), options) {
        Ok(ledger) => ledger.close(Span::new(text)),
        Err(limit) => Parsed::refused(options.settings, limit.at(Place::Whole)),
    }
}

/// The games of one line alone, read as if it stood under `mode`. `None` if it is refused, or is a
/// header, which would change how the lines below it are read.
pub fn reread(line: &str, mode: &Mode, options: &Options) -> Option<Vec<Record>> {
    let mode = match mode {
        Mode::Top => Mode::Games,
        other => other.clone(),
    };
    let mut ledger = Ledger::new(options, 1);
    for classified in Classifier::new(Span::new(line), mode, options.settings.rules) {
        if matches!(classified.kind, LineKind::Header(_)) {
            return None;
        }
        ledger.enter(classified).ok()?;
    }
    ledger.into_accepted_records()
}

/// What a line of dashes is. Only the whole sheet can tell.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Dashes {
    Rule,
    Misses,
}

fn enter_all(text: Span, options: &Options) -> Result<Ledger, Limit> {
    let ledger = enter_with(Dashes::Rule, text, options)?;
    if !ledger.has_dashes() || ledger.is_all_named() {
        return Ok(ledger);
    }
    drop(ledger);
    enter_with(Dashes::Misses, text, options)
}

fn enter_with(dashes: Dashes, text: Span, options: &Options) -> Result<Ledger, Limit> {
    let rules = options.settings.rules;
    let line_ends = text.text.bytes().filter(|&byte| tokens::is_line_end(byte));
    let mut ledger = Ledger::new(options, line_ends.count() + 1);
    for mut classified in Classifier::new(text, Mode::Top, rules) {
        if dashes == Dashes::Misses && matches!(classified.kind, LineKind::Dashes) {
            let line = classified.line;
            classified.kind = GameLine::read(line, tokens::bare(line), rules).into();
        }
        ledger.enter(classified)?;
    }
    Ok(ledger)
}
