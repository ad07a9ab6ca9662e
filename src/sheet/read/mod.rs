//! Text to a sheet. No line is dropped in silence.
//!
//! ```text
//! text → records → lines → sheet → hints
//! ```

mod classify;
mod header;
pub mod judge;
mod ledger;
mod records;
mod row;
mod table;
pub mod vocabulary;

pub use records::{DELIMITERS, lines};
pub use row::Row;

use classify::{Line, Mode, classify};
use ledger::Ledger;

use super::{Formula, Place, Problem, Sheet, diagnostic, hints};
use crate::game::Rules;
use crate::notation::Span;

#[derive(Clone, Copy)]
pub struct Options {
    pub rules: Rules,
    pub formula: Formula,
    /// Refused lines count too, which bounds the length of the answer.
    pub most_games: usize,
    pub keep_typing: bool,
}

pub fn read(text: &str, options: &Options) -> Sheet {
    let (mut ledger, mut mode, mut rest) = (Ledger::new(options), Mode::Top, Span::new(text));
    // A title or header stands above games: with none below, it is refused like this.
    let (mut games, mut if_no_games) = (0, None);
    while !rest.is_empty() {
        let (record, line);
        (record, line, rest) = classify(rest, &mode, options.rules);
        games += usize::from(matches!(line, Line::Game(_) | Line::Refused(_) | Line::Header(Err(_))));
        if games > options.most_games {
            let refusal = Problem::TooMany { limit: options.most_games, what: "games in a sheet" }.at(Place::Whole);
            return Sheet::refused(options.rules, vec![refusal]);
        }
        match line {
            Line::Blank => {}
            Line::Comment(words) => ledger.note(&words),
            Line::Title(words) => {
                if_no_games.get_or_insert_with(|| Problem::NotThrows(&words).at(words));
                ledger.note(&words);
            }
            Line::Header(Ok(table)) => {
                (mode, if_no_games) = (Mode::Table(table.into()), Some(Problem::NoRows.at(record)))
            }
            Line::Header(Err(refusal)) => {
                mode = Mode::RefusedHeader;
                ledger.sheet.refusals.push(refusal);
            }
            Line::Game(row) => {
                let refusal = ledger.enter(&row).err();
                ledger
                    .sheet
                    .refusals
                    .extend(refusal.map(|refusal| hints::advise(refusal, record, &row, options.rules)));
            }
            Line::Refused(refusal) => ledger.sheet.refusals.push(refusal),
        }
        if games > 0 && matches!(mode, Mode::Top) {
            mode = Mode::Games;
        }
    }
    let mut sheet = ledger.sheet;
    if let Some(refusal) = if_no_games.filter(|_| games == 0) {
        sheet = Sheet::refused(options.rules, vec![refusal]);
    }
    diagnostic::locate(&mut sheet.refusals, text);
    sheet
}
