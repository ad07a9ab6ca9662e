//! Lines that say nothing: empty ones, and the rules that are drawn between others.

use super::LineKind;
use crate::lines::mode::Mode;
use crate::lines::name::is_colon;
use crate::lines::tokens::DELIMITERS;
use crate::notation::Span;

const SHORTEST_RULE: usize = 3;

/// `None` if the line says something. `bare` is the line without its padding.
pub fn kind_of<'text>(line: Span, bare: &str, mode: &Mode) -> Option<LineKind<'text>> {
    let is_fence = bare.starts_with("```") && !bare.contains(is_colon);
    // Excel's `sep=;` only repeats what the rows show.
    let is_for_excel = bare.eq_ignore_ascii_case("sep=") && line.bytes().start == 0;
    if bare.is_empty() || is_fence || is_for_excel || is_drawn(line, bare, mode) {
        return Some(LineKind::Blank);
    }
    if !is_run_of("-–—", bare) {
        return None;
    }
    let is_in_table = mode.header().is_some_and(|header| header.columns.len() > 1);
    if !is_in_table {
        return Some(LineKind::Dashes);
    }
    // Beside a delimiter, the dashes are a cell of the row.
    (!line.contains(DELIMITERS)).then_some(LineKind::Blank)
}

/// `===`, `+---+---+` or Markdown's `|:--|--:|`.
fn is_drawn(line: Span, bare: &str, mode: &Mode) -> bool {
    is_run_of("=", bare)
        || (bare.starts_with('+') && is_run_of("+-=", bare))
        || (is_run_of("-|: ", bare) && is_markdown(line, bare, mode))
}

/// Further down a table, `|-|-|` is a row of misses.
fn is_markdown(line: Span, bare: &str, mode: &Mode) -> bool {
    match mode.header() {
        Some(header) if header.delimiter == '|' => line.bytes().start <= header.end + "\r\n".len(),
        _ => bare.contains('|') && bare.contains(":-"),
    }
}

fn is_run_of(allowed: &str, text: &str) -> bool {
    text.chars().all(|c| allowed.contains(c)) && text.chars().count() >= SHORTEST_RULE
}
