//! The lines above the first game, where words are a title or a header. The lines below tell which.

use super::is_hash;
use crate::game::Rules;
use crate::notation::Span;
use crate::syntax::game_line::GameLine;
use crate::syntax::header::Titles;
use crate::syntax::name::is_colon;
use crate::syntax::tokens::{self, DELIMITERS, bare, first_line, lines, through_line};
use crate::syntax::words::is_words;
use crate::syntax::{heading, table};

/// How far down a header may stand and still turn lines such as `Week: 3` above it into notes.
const PREAMBLE_LINES: usize = 20;

/// `Spring league` is one. `Pin Pals,Lane 7` and `Week: 3` are only if a header stands below.
pub fn is_title(bare: Span, below: Span) -> bool {
    if !is_words(&bare) {
        return false;
    }
    let needs_header = has_cells(&bare) || bare.contains(is_colon);
    if needs_header && !has_header(below) {
        return false;
    }
    let as_game = GameLine::read(bare, bare, Rules::default());
    !as_game.is_ok_and(|game| game.is_finished())
}

/// The comma of `Tuesday, late` is only punctuation.
fn has_cells(line: &str) -> bool {
    let opens_a_cell = line.starts_with('"') && line.matches('"').count() == 1;
    opens_a_cell || line.split(", ").any(|part| part.contains(DELIMITERS))
}

fn has_header(below: Span) -> bool {
    lines(below).take(PREAMBLE_LINES).any(is_sure_header)
}

/// A comment or a heading is none, whatever titles it holds. A first column may be titled `#`.
fn is_sure_header(line: Span) -> bool {
    let bare = bare(line);
    let after_hash = bare.strip_prefix(is_hash);
    let is_comment = after_hash.is_some_and(|after| !after.starts_with(DELIMITERS));
    !is_comment && Titles::if_sure(line).is_some() && heading::read(bare).is_none()
}

/// The header that opens `text`, and its titles.
pub fn header(text: Span<'_>, rules: Rules) -> Option<(Span<'_>, Titles<'_>)> {
    let (line, below) = through_wrapped_titles(text);
    let titles = Titles::if_sure(line).or_else(|| unknown_titles(line, below, rules))?;
    Some((line, titles))
}

/// A spreadsheet quotes a title that it wraps onto a second line.
fn through_wrapped_titles(text: Span<'_>) -> (Span<'_>, Span<'_>) {
    let mut quotes = 0;
    for line in lines(text).take(PREAMBLE_LINES) {
        quotes += line.matches('"').count();
        if quotes % 2 == 0 {
            return through_line(text, text.until(line).len());
        }
    }
    first_line(text)
}

/// Words that can only be a header, above a row of as many cells: `Wer,Punkte` above `Ann,150`.
fn unknown_titles<'text>(line: Span<'text>, below: Span, rules: Rules) -> Option<Titles<'text>> {
    let is_words_in_cells = bare(line).contains(DELIMITERS) && is_words(&line);
    if !is_words_in_cells || has_header(below) || is_readable(line, rules) {
        return None;
    }
    let titles = Titles::of(line)?;
    let row = first_row(below)?;
    let cells = tokens::cells(row, titles.delimiter).ok()?;
    if cells.len() != titles.cells.len() || table::is_typed_line(row, titles.delimiter) {
        return None;
    }
    // `Tuesday, late` stays a title above a row that can do without a header.
    let row_needs_header = !is_readable(row, rules) && !is_words(&row);
    (row_needs_header || !is_title(bare(line), below)).then_some(titles)
}

/// The first line that is neither blank nor a rule.
fn first_row(below: Span) -> Option<Span> {
    let is_rule = |line: Span| bare(line).chars().all(|c| "-|: ".contains(c));
    lines(below)
        .take(PREAMBLE_LINES)
        .find(|&line| !is_rule(line))
}

fn is_readable(line: Span, rules: Rules) -> bool {
    GameLine::read(line, bare(line), rules).is_ok_and(|game| game.is_readable())
}
