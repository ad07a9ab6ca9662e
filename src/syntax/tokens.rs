//! The tokenizer: text to lines, and a line of a spreadsheet to its cells.

use std::cell::RefCell;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use crate::diagnostic::{At, Limit, Refusal, TableProblem};
use crate::notation::Span;
use crate::notation::chars::{is_blank, is_quote};

/// From the least likely to stand inside a cell to the most.
pub const DELIMITERS: [char; 4] = ['\t', ';', '|', ','];
pub const MOST_CELLS: usize = Limit::CELLS.most;

#[derive(Clone, Copy, Default)]
pub struct Cell<'text> {
    /// Trimmed, and without its enclosing quotes.
    pub text: Span<'text>,
    pub was_quoted: bool,
}

/// The line that `from` falls in, back to the start of `text`, and the text below it.
pub fn through_line(text: Span<'_>, from: usize) -> (Span<'_>, Span<'_>) {
    let end = text[from..]
        .bytes()
        .position(is_line_end)
        .map_or(text.len(), |end| from + end);
    let (line, rest) = text.split_at(end);
    (
        line,
        rest.split_at(if rest.starts_with("\r\n") {
            2
        } else {
            rest.len().min(1)
        })
        .1,
    )
}

pub fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// Lines end in LF, CRLF or CR.
pub fn lines(mut text: Span<'_>) -> impl Iterator<Item = Span<'_>> + Clone {
    std::iter::from_fn(move || {
        let line;
        (line, text) = through_line(Some(text).filter(|text| !text.is_empty())?, 0);
        Some(line)
    })
}

/// How many bytes the first record of `text` takes, and its cells. A quoted cell may hold line breaks.
pub fn split(text: Span<'_>, delimiter: char) -> (usize, Result<Vec<Cell<'_>>, Refusal>) {
    let (mut rest, mut cells) = (text, Vec::with_capacity(16));
    loop {
        // A quote after a space still opens a quoted cell, as people type it.
        rest = rest.trim_start_by(|c| is_blank(c) && !matches!(c, '\r' | '\n') && c != delimiter);
        let (field, after) = rest.split_at(field_length(&rest, delimiter));
        let refuse = |refusal| (text.len() - rest.len(), Err(refusal));
        let typed = field.trim_end_by(is_blank);
        cells.push(match typed.starts_with('"').then(|| quoted(typed)) {
            None => Cell {
                text: typed,
                was_quoted: false,
            },
            Some(Some((inside, after)))
                if after.is_empty() && !is_between_dittos(&inside, delimiter) =>
            {
                Cell {
                    text: inside.trim(),
                    was_quoted: true,
                }
            }
            Some(Some(_)) if !field.contains(['\r', '\n']) => Cell {
                text: typed,
                was_quoted: false,
            },
            // Left alone, it would swallow the rows below.
            Some(_) => return refuse(TableProblem::UnclosedQuote.at(field.split_at(1).0)),
        });
        match after.strip_prefix(|c| c == delimiter) {
            Some(_) if cells.len() == MOST_CELLS => {
                return refuse(Limit::CELLS.at(field));
            }
            Some(more) => rest = more,
            None => return (text.len() - after.len(), Ok(cells)),
        }
    }
}

/// A quote that is a whole cell means "the same as above", and would pair with the next one down.
fn is_between_dittos(inside: &str, delimiter: char) -> bool {
    (inside.starts_with(delimiter) || inside.ends_with(delimiter)) && inside.contains(['\r', '\n'])
}

/// How many bytes the first field of `text` takes, without the delimiter or line end after it.
fn field_length(text: &str, delimiter: char) -> usize {
    // Building a reader costs as much as scoring a game, so each is built once.
    thread_local!(static READERS: RefCell<[Option<Box<Reader>>; 4]> = RefCell::default());
    if !text.starts_with('"') {
        return text
            .bytes()
            .position(|byte| byte == delimiter as u8 || is_line_end(byte))
            .unwrap_or(text.len());
    }
    READERS.with_borrow_mut(|readers| {
        let reader = &mut readers[DELIMITERS
            .iter()
            .position(|&known| known == delimiter)
            .unwrap_or(0)];
        let reader = reader.get_or_insert_with(|| {
            ReaderBuilder::new()
                .delimiter(delimiter as u8)
                .build()
                .into()
        });
        reader.reset();
        let mut length = 0;
        while length < text.len() {
            let (result, read, _) = reader.read_field(&text.as_bytes()[length..], &mut [0; 64]);
            length += read;
            if let ReadFieldResult::Field { .. } = result {
                return length - 1;
            }
        }
        length
    })
}

/// What the double quotes that open `text` hold, and what follows them. `""` does not close them.
pub fn quoted(text: Span<'_>) -> Option<(Span<'_>, Span<'_>)> {
    let (opened, mut at) = (text.strip_prefix(|c| c == '"')?, 0);
    loop {
        at += opened[at..].find('"')?;
        match opened[at + 1..].starts_with('"') {
            true => at += 2,
            false => return Some((opened.split_at(at).0, opened.split_at(at + 1).1)),
        }
    }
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

/// The line without the empty cells that a spreadsheet pads it with, or the quotes round it.
pub fn bare(line: Span) -> Span {
    let mut text = line.trim_by(is_padding);
    let is_cell_start =
        |before: &str| before.is_empty() || before.trim_end_matches(' ').ends_with(DELIMITERS);
    while text.text.strip_suffix("\"\"").is_some_and(is_cell_start) {
        text = text.split_at(text.len() - 2).0.trim_end_by(is_padding);
    }
    let inside = match quoted(text) {
        Some((inside, after)) => after.is_empty().then_some(inside),
        None => text
            .strip_prefix(is_quote)
            .and_then(|opened| opened.strip_suffix(is_quote)),
    };
    inside.map_or(text, Span::trim)
}
