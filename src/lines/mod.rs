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
pub mod choices;
mod claim;
mod classify;
pub mod column;
pub mod dates;
mod deferred;
pub mod figure;
pub mod fixtures;
mod flag;
pub mod footer;
mod game_cell;
mod game_line;
pub mod handover;
mod header;
pub mod heading;
mod ledger;
mod mode;
pub mod name;
mod notes;
mod options;
mod parsed;
mod placing;
pub mod play;
pub mod preview;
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
pub use mode::Mode;
pub use options::Options;
pub use parsed::Parsed;
pub use shape::Shape;
pub use source::Source;

use std::collections::HashSet;

use classify::{Classifier, LineKind};
use ledger::Ledger;

use crate::message::{At, Limit, Place};
use crate::notation::Span;
use crate::sheet::{Formula, Record};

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
    for classified in Classifier::new(
        Span::new(line),
        mode,
        &options.table,
        options.settings.rules,
    ) {
        if matches!(classified.kind, LineKind::Header(_)) {
            return None;
        }
        ledger.enter(classified).ok()?;
    }
    ledger.into_accepted_records()
}

/// What only a whole reading can tell, and the next reading acts on.
#[derive(Default)]
struct Hindsight {
    /// Among named games, a line of dashes is a rule.
    dashes_are_misses: bool,
    /// The totals with handicap were made with it.
    other_formula: Option<Formula>,
    /// Where the lines start that are to be left out.
    unreadable: HashSet<usize>,
}

/// Nearly every text is read once. Each ledger is dropped before the next is filled.
fn enter_all(text: Span, options: &Options) -> Result<Ledger, Limit> {
    let mut hindsight = Hindsight::default();
    let mut ledger = enter_with(&hindsight, text, options)?;

    hindsight.dashes_are_misses = ledger.has_dashes() && !ledger.is_all_named();
    hindsight.other_formula = ledger.other_formula();
    if hindsight.dashes_are_misses || hindsight.other_formula.is_some() {
        drop(ledger);
        ledger = enter_with(&hindsight, text, options)?;
    }
    if options.table.leaves_out_unreadable {
        hindsight.unreadable = ledger.refused_lines(text);
    }
    if !hindsight.unreadable.is_empty() {
        drop(ledger);
        ledger = enter_with(&hindsight, text, options)?;
    }
    Ok(ledger)
}

fn enter_with(hindsight: &Hindsight, text: Span, options: &Options) -> Result<Ledger, Limit> {
    let rules = options.settings.rules;
    let line_ends = text.text.bytes().filter(|&byte| tokens::is_line_end(byte));
    let mut ledger = Ledger::new(options, line_ends.count() + 1);
    ledger.excuse_totals_of(hindsight.other_formula);
    for mut classified in Classifier::new(text, Mode::Top, &options.table, rules) {
        let line = classified.line;
        if hindsight.dashes_are_misses && matches!(classified.kind, LineKind::Dashes) {
            classified.kind = GameLine::read(line, tokens::bare(line), rules).into();
        }
        if hindsight.unreadable.contains(&line.bytes().start) {
            ledger.leave_out(classified)?;
        } else {
            ledger.enter(classified)?;
        }
    }
    Ok(ledger)
}
