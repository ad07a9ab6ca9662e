//! The tokenizer: text to lines, and a line of a spreadsheet to its cells.
//!
//! A CSV crate would give copies of the cells. Messages need their places, so cells are cut here.

use crate::message::{At, Limit, Refusal, TableProblem};
use crate::notation::Span;
use crate::notation::chars::{is_blank, is_quote};

/// From the least likely to stand inside a cell to the most.
pub const DELIMITERS: [char; 4] = ['\t', ';', '|', ','];
pub const MOST_CELLS: usize = Limit::CELLS.most;
const USUAL_CELLS: usize = 16;
const LINE_ENDS: [char; 2] = ['\r', '\n'];

#[derive(Clone, Copy, Default)]
pub struct TableCell<'text> {
    /// Trimmed, and without its enclosing quotes.
    pub text: Span<'text>,
    pub was_quoted: bool,
}

impl<'text> TableCell<'text> {
    pub fn unquoted(text: Span<'text>) -> Self {
        Self {
            text,
            was_quoted: false,
        }
    }
}

/// The first line of `text`, and the text below it. Lines end in LF, CRLF or CR.
pub fn first_line(text: Span<'_>) -> (Span<'_>, Span<'_>) {
    through_line(text, 0)
}

/// The line that `from` falls in, back to the start of `text`, and the text below it.
pub fn through_line(text: Span<'_>, from: usize) -> (Span<'_>, Span<'_>) {
    let end = match text[from..].bytes().position(is_line_end) {
        Some(length) => from + length,
        None => text.len(),
    };
    let (line, rest) = text.split_at(end);
    let line_end = if rest.starts_with("\r\n") {
        2
    } else {
        rest.len().min(1)
    };
    let (_, below) = rest.split_at(line_end);
    (line, below)
}

pub fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

pub fn lines(mut text: Span<'_>) -> impl Iterator<Item = Span<'_>> + Clone {
    std::iter::from_fn(move || {
        if text.is_empty() {
            return None;
        }
        let (line, below) = first_line(text);
        text = below;
        Some(line)
    })
}

/// A table's row. A quoted cell may give its line some line breaks.
pub struct SplitLine<'text> {
    pub line: Span<'text>,
    pub cells: Result<Vec<TableCell<'text>>, Refusal>,
}

/// The cells of the row that opens `text`.
pub fn cells(text: Span<'_>, delimiter: char) -> Result<Vec<TableCell<'_>>, Refusal> {
    split(text, delimiter).cells
}

/// The row that opens `text`. One that is refused ends with the line of its faulty cell.
pub fn split(text: Span<'_>, delimiter: char) -> SplitLine<'_> {
    let ending_at = |last: Span, cells| {
        let (line, _) = through_line(text, text.until(last).len());
        SplitLine { line, cells }
    };
    let is_indent = |c| is_blank(c) && !LINE_ENDS.contains(&c) && c != delimiter;
    let mut cells = Vec::with_capacity(USUAL_CELLS);
    let mut rest = text;
    loop {
        // A quote after a space still opens a quoted cell, as people type it.
        rest = rest.trim_start_by(is_indent);
        let Some((cell, after)) = first_cell(rest, delimiter) else {
            let (quote, _) = rest.split_at(1);
            return ending_at(rest, Err(TableProblem::UnclosedQuote.at(quote)));
        };
        cells.push(cell);
        let Some(next) = after.strip_prefix(|c| c == delimiter) else {
            return ending_at(after, Ok(cells));
        };
        if cells.len() == MOST_CELLS {
            return ending_at(rest, Err(Limit::CELLS.at(rest.until(after))));
        }
        rest = next;
    }
}

/// The cell that opens `text`, and what follows it. `None` if it opens with a stray quote, which
/// would swallow the rows below.
fn first_cell(text: Span<'_>, delimiter: char) -> Option<(TableCell<'_>, Span<'_>)> {
    if !text.starts_with('"') {
        let (typed, after) = split_at_cell_end(text, delimiter);
        return Some((TableCell::unquoted(typed.trim_end_by(is_blank)), after));
    }
    let (inside, after_quote) = quoted(text)?;
    let (tail, after) = split_at_cell_end(after_quote, delimiter);
    let has_line_break = inside.contains(LINE_ENDS);
    if !tail.trim().is_empty() {
        // The quotes of `"Duke" Smith` are part of the name.
        let cell = TableCell::unquoted(text.until(after).trim_end_by(is_blank));
        return (!has_line_break).then_some((cell, after));
    }
    // A quote that is a whole cell means "the same as above", and pairs with the next one down.
    let is_between_dittos = inside.starts_with(delimiter) || inside.ends_with(delimiter);
    if has_line_break && is_between_dittos {
        return None;
    }
    let cell = TableCell {
        text: inside.trim(),
        was_quoted: true,
    };
    Some((cell, after))
}

fn split_at_cell_end(text: Span<'_>, delimiter: char) -> (Span<'_>, Span<'_>) {
    let mut end = 0;
    while let Some(&byte) = text.as_bytes().get(end) {
        if char::from(byte) == delimiter || is_line_end(byte) {
            break;
        }
        end += match byte {
            b'{' if delimiter == ',' => length_of_leave(&text[end..]).unwrap_or(1),
            _ => 1,
        };
    }
    text.split_at(end)
}

/// The commas between a leave's pins, as in `{7,10}`, end no cell.
fn length_of_leave(text: &str) -> Option<usize> {
    let is_of_pins = |c: char| c.is_ascii_digit() || matches!(c, ',' | ' ');
    let after_pins = text.strip_prefix('{')?.trim_start_matches(is_of_pins);
    Some(text.len() - after_pins.strip_prefix('}')?.len())
}

/// What the double quotes that open `text` hold, and what follows them. `""` does not close them.
pub fn quoted(text: Span<'_>) -> Option<(Span<'_>, Span<'_>)> {
    let is_double_quote = |c| c == '"';
    let opened = text.strip_prefix(is_double_quote)?;
    let mut rest = opened;
    loop {
        let (before, after) = rest.split_once(is_double_quote)?;
        match after.strip_prefix(is_double_quote) {
            Some(after_pair) => rest = after_pair,
            None => return Some((opened.until(rest.after(before)), after)),
        }
    }
}

/// What `text` holds, if double quotes enclose all of it.
pub fn wholly_quoted(text: Span<'_>) -> Option<Span<'_>> {
    let (inside, after) = quoted(text)?;
    after.is_empty().then_some(inside)
}

/// What `text` holds, if it stands between the curly quotes that a phone types.
pub fn curly_quoted(text: Span<'_>) -> Option<Span<'_>> {
    text.strip_prefix(|c| c == '“')?.strip_suffix(|c| c == '”')
}

/// Inside double quotes, `""` stands for one quote.
pub fn undoubled(inside: &str) -> String {
    inside.replace("\"\"", "\"")
}

/// `text` as `quoted` reads it back.
pub fn in_quotes(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

pub fn has_delimiter(text: &str) -> bool {
    text.bytes().any(|byte| DELIMITERS.contains(&byte.into()))
}

pub fn is_padding(c: char) -> bool {
    is_blank(c) || DELIMITERS.contains(&c)
}

/// Such as the row under a Markdown table's header.
pub fn is_blank_or_rule(line: Span) -> bool {
    bare(line).chars().all(|c| "-|: ".contains(c))
}

/// The line without the empty cells that a spreadsheet pads it with, or the quotes round it.
pub fn bare(line: Span) -> Span {
    let mut text = line.trim_by(is_padding);
    while let Some(before) = before_empty_quotes(text) {
        text = before.trim_end_by(is_padding);
    }
    let inside = match quoted(text) {
        Some((inside, after)) => after.is_empty().then_some(inside),
        None => in_other_quotes(text),
    };
    inside.map_or(text, Span::trim)
}

/// What stands before a last cell of `""`.
fn before_empty_quotes(text: Span) -> Option<Span> {
    let before = text.text.strip_suffix("\"\"")?;
    let is_whole_cell = before.is_empty() || before.trim_end_matches(' ').ends_with(DELIMITERS);
    is_whole_cell.then(|| text.split_at(before.len()).0)
}

fn in_other_quotes(text: Span) -> Option<Span> {
    text.strip_prefix(is_quote)?.strip_suffix(is_quote)
}
