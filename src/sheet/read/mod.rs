//! Text to a sheet. Every part is used, or the answer says what was done with it.
//!
//! ```text
//! text → records → lines → sheet → hints
//! ```

mod classify;
mod header;
pub mod heading;
pub mod judge;
mod ledger;
pub mod play;
pub mod records;
mod row;
mod source;
mod table;
pub mod throws_cells;
pub mod vocabulary;

pub use classify::Mode;
pub use header::Header;
pub use records::lines;
pub use row::Row;
pub use source::{Shape, Source};
pub use table::Cells;

use classify::{Line, classify};
use ledger::Ledger;

use super::{Entry, Formula, Place, Problem, Sheet, diagnostic, hints};
use crate::game::Rules;
use crate::notation::Span;

#[derive(Clone, Copy, Default)]
pub struct Options {
    pub rules: Rules,
    pub formula: Formula,
    /// Refused lines count too, which bounds the length of the answer.
    pub most_games: usize,
    pub keep_typing: bool,
}

pub fn read(text: &str, options: &Options) -> Sheet {
    let Some((mut sheet, sources)) = enter_all(Span::new(text), options) else {
        let refusal = Problem::TooMany {
            limit: options.most_games,
            what: "games in a sheet",
        }
        .at(Place::Whole);
        return Sheet::refused(options.rules, vec![refusal]);
    };
    hints::add(&mut sheet, &sources, options);
    diagnostic::locate(&mut sheet.refusals, text);
    diagnostic::locate(&mut sheet.notices, text);
    sheet
}

/// The games of one line alone, read as if it stood under `mode`. `None` if it is refused, or is a
/// header, which would change how the lines below it are read.
pub fn reread(line: &str, mode: &Mode, options: &Options) -> Option<Vec<Entry>> {
    let mut ledger = Ledger::new(options);
    let mode = if let Mode::Top = mode {
        Mode::Games
    } else {
        mode.clone()
    };
    for (record, line, mode) in classified(Span::new(line), mode, options.rules) {
        (!matches!(line, Line::Header { .. })).then_some(())?;
        ledger.enter(record, line, mode);
    }
    ledger
        .sheet
        .refusals
        .is_empty()
        .then_some(ledger.sheet.entries)
}

/// `None` if there are too many games.
fn enter_all<'text>(text: Span<'text>, options: &Options) -> Option<(Sheet, Vec<Source<'text>>)> {
    let (most, all) = (options.most_games, || {
        classified(text, Mode::Top, options.rules)
    });
    // Counting first spares holding all those games only to refuse them.
    let has_many_lines = records::count_bytes(&text, records::is_line_end) >= most;
    if has_many_lines
        && all()
            .filter(|(_, line, _)| line.is_game())
            .nth(most)
            .is_some()
    {
        return None;
    }
    let fill = |dashes_are_misses| {
        let mut ledger = Ledger::new(options);
        for (record, mut line, mode) in all() {
            if dashes_are_misses && matches!(line, Line::Dashes) {
                line = Row::of_line(record, records::bare(record), options.rules)
                    .map_or_else(Line::Refused, Line::Game);
            }
            ledger.enter(record, line, mode);
            (ledger.games <= most).then_some(())?;
        }
        Some(ledger)
    };
    let ledger = fill(false)?;
    let ledger = if ledger.has_dashes && !ledger.is_all_named() {
        fill(true)?
    } else {
        ledger
    };
    Some(ledger.close())
}

/// Each record, what it is, and the mode that it was read under.
fn classified(
    mut rest: Span<'_>,
    mut mode: Mode,
    rules: Rules,
) -> impl Iterator<Item = (Span<'_>, Line<'_>, Mode)> {
    std::iter::from_fn(move || {
        let (record, line);
        (record, line, rest) = classify(Some(rest).filter(|rest| !rest.is_empty())?, &mode, rules);
        let next = match (&line, &mode) {
            (
                Line::Header {
                    header: Ok(header), ..
                },
                _,
            ) => Mode::Table(header.clone()),
            (&Line::Header { delimiter, .. }, _) => Mode::RefusedHeader { delimiter },
            (Line::Game(_) | Line::Refused(_), Mode::Top) => Mode::Games,
            _ => mode.clone(),
        };
        Some((record, line, std::mem::replace(&mut mode, next)))
    })
}

impl Line<'_> {
    fn is_game(&self) -> bool {
        matches!(self, Self::Refused(_)) || matches!(self, Self::Game(row) if !row.plays.is_empty())
    }
}
