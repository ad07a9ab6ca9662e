//! A row to its cells. The CSV parser says where each ends, and the cells stay pieces of the text,
//! so that a message can point into one.

use std::cell::RefCell;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::tokens::{DELIMITERS, first_line, is_line_end, undoubled, wholly_quoted};
use crate::message::{Code, Limit, Refusal};
use crate::notation::Span;

pub const UNCLOSED_QUOTE: Code = Code::new("unclosed-quote");
/// It stands for a run of two spaces or more, in columns that are lined up by eye.
pub const SPACES: char = ' ';

thread_local! {
    /// One for each delimiter. Making a parser takes as long as reading a hundred rows.
    static PARSERS: RefCell<[Option<Reader>; DELIMITERS.len()]> = RefCell::default();
}

#[derive(Clone, Copy, Default)]
pub struct Cell<'text> {
    /// Trimmed, and without its enclosing quotes.
    pub text: Span<'text>,
    pub was_quoted: bool,
}

impl<'text> Cell<'text> {
    pub fn unquoted(text: Span<'text>) -> Self {
        Self {
            text,
            was_quoted: false,
        }
    }

    pub fn quoted(text: Span<'text>) -> Self {
        Self {
            text,
            was_quoted: true,
        }
    }

    fn of(raw: Span<'text>) -> Self {
        match wholly_quoted(raw.trim()) {
            Some(inside) => Self::quoted(inside.trim()),
            None => Self::unquoted(raw.trim()),
        }
    }

    pub fn is_empty(self) -> bool {
        self.text.is_empty()
    }

    /// On one line, with one space between its words.
    pub fn words(self) -> String {
        let mut words = String::with_capacity(self.text.len());
        for word in self.text.split_whitespace() {
            words.extend((!words.is_empty()).then_some(' '));
            words.push_str(word);
        }
        if self.was_quoted {
            undoubled(&words)
        } else {
            words
        }
    }
}

/// The cells of the row that opens `text`.
pub fn of(text: Span<'_>, separator: char) -> Result<Vec<Cell<'_>>, Refusal> {
    let mut cells = Vec::new();
    split(text, separator, &mut cells).1.map(|()| cells)
}

/// Adds the cells of the row that opens `text`, and gives that row. A quoted cell may give it
/// several lines.
pub fn split<'text>(
    text: Span<'text>,
    separator: char,
    cells: &mut Vec<Cell<'text>>,
) -> (Span<'text>, Result<(), Refusal>) {
    let Some(index) = DELIMITERS.iter().position(|&other| other == separator) else {
        return split_at_spaces(text, cells);
    };
    let (line, _) = first_line(text);
    // The parser is slow to start on each cell, and most rows have nothing for it to do.
    if memchr::memchr2(b'"', b'{', line.as_bytes()).is_none() && line.len() < Limit::CELLS.most - 1
    {
        let mut start = 0;
        for end in memchr::memchr_iter(separator as u8, line.as_bytes()).chain([line.len()]) {
            cells.push(Cell::unquoted(line.part(start..end).trim()));
            start = end + 1;
        }
        return (line, Ok(()));
    }
    PARSERS.with_borrow_mut(|parsers| {
        let new_parser = || ReaderBuilder::new().delimiter(separator as u8).build();
        let parser = parsers[index].get_or_insert_with(new_parser);
        parser.reset();
        split_with(parser, text, cells)
    })
}

fn split_with<'text>(
    parser: &mut Reader,
    text: Span<'text>,
    cells: &mut Vec<Cell<'text>>,
) -> (Span<'text>, Result<(), Refusal>) {
    let mut outcome = Ok(());
    let mut unescaped = [0; 256];
    let (mut start, mut read) = (0, 0);
    loop {
        let (result, bytes_read, _) = parser.read_field(&text.as_bytes()[read..], &mut unescaped);
        read += bytes_read;
        let is_last = match result {
            ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => continue,
            ReadFieldResult::Field { record_end } => record_end,
            ReadFieldResult::End => true,
        };
        // The separator or the line's end has been read too, unless the text has run out.
        let end = read - bytes_read.min(1);
        let raw = text.part(start..end);
        if bytes_read > 0 && runs_on(&raw, is_last) {
            continue;
        }
        outcome = outcome.and_then(|()| add(raw, cells));
        if is_last {
            return (text.part(0..end), outcome);
        }
        start = read;
    }
}

/// The commas of a leave such as `{7,10}` end no cell. Nor do those in quotes after a space.
fn runs_on(raw: &str, is_at_line_end: bool) -> bool {
    const LONGEST: usize = 200;
    let is_in_leave = || {
        let before_pins = raw.trim_end_matches(|c: char| c.is_ascii_digit() || ", ".contains(c));
        before_pins.ends_with('{')
    };
    let is_in_quotes = || raw.trim_start().starts_with('"') && raw.matches('"').count() % 2 == 1;
    raw.len() < LONGEST && ((!is_at_line_end && is_in_leave()) || is_in_quotes())
}

fn add<'text>(raw: Span<'text>, cells: &mut Vec<Cell<'text>>) -> Result<(), Refusal> {
    let cell = Cell::of(raw);
    if raw.trim_start().starts_with('"') && is_unclosed(raw.trim(), cell) {
        let words = "This quote opens a cell, and no quote closes it. For the same as above, leave \
                     the cell empty.";
        return Err(UNCLOSED_QUOTE.says(words).at(raw.trim().split_at(1).0));
    }
    cells.push(cell);
    let allowed = Limit::CELLS.allows(cells.len());
    allowed.map_err(|refusal| refusal.at(raw))
}

/// Such a quote swallows the rows below it. A ditto mark is one, though it pairs with the next.
fn is_unclosed(raw: Span, cell: Cell) -> bool {
    let has_line_break = raw.text.bytes().any(is_line_end);
    if cell.was_quoted {
        has_line_break && raw[1..].starts_with(|c| DELIMITERS.contains(&c) || c.is_control())
    } else {
        // The quotes of `"Duke" Smith` are part of the name.
        has_line_break || raw.matches('"').count() % 2 == 1
    }
}

fn split_at_spaces<'text>(
    text: Span<'text>,
    cells: &mut Vec<Cell<'text>>,
) -> (Span<'text>, Result<(), Refusal>) {
    let (line, _) = first_line(text);
    let mut rest = line.trim();
    while !rest.is_empty() {
        let (raw, after) = rest.split_at(rest.find("  ").unwrap_or(rest.len()));
        if let Err(refusal) = add(raw, cells) {
            return (line, Err(refusal));
        }
        rest = after.trim();
    }
    (line, Ok(()))
}
