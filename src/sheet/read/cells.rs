//! A spreadsheet row to its cells, each a slice of the sheet so that a refusal can point at it.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use crate::notation::chars::{is_blank, trim};
use crate::sheet::refusal::Problem;

/// From the least likely to stand inside a cell to the most.
pub const DELIMITERS: [char; 4] = ['\t', ';', '|', ','];

/// A spreadsheet's own limit. It bounds the work on an endless line.
pub const MOST_COLUMNS: usize = 16_384;

#[derive(Clone, Copy)]
pub struct Cell<'text> {
    /// Trimmed, and without its enclosing quotes.
    pub text: &'text str,
    pub was_quoted: bool,
}

pub struct Record<'text> {
    /// Several lines, if a quoted cell holds a line break.
    pub text: &'text str,
    pub cells: Vec<Cell<'text>>,
}

/// A reader for each delimiter, built on first use: building one costs as much as scoring a game.
#[derive(Default)]
pub struct Splitter(Vec<(char, Reader)>);

impl Splitter {
    /// The first record of `text`.
    pub fn split<'text>(&mut self, text: &'text str, delimiter: char) -> Result<Record<'text>, Problem<'text>> {
        let reader = self.reader(delimiter);
        let (mut rest, mut cells) = (text, Vec::with_capacity(16));
        loop {
            // A quote after a space still opens a quoted cell, as people type it.
            rest = rest.trim_start_matches(|c| is_blank(c) && !matches!(c, '\r' | '\n') && c != delimiter);
            let (field, after) = rest.split_at(field_length(reader, rest));
            cells.push(unquote(field)?);
            match after.strip_prefix(delimiter) {
                Some(_) if cells.len() == MOST_COLUMNS => {
                    return Err(Problem::new(field, format!("A row holds at most {MOST_COLUMNS} cells.")));
                }
                Some(more) => rest = more,
                None => return Ok(Record { text: &text[..text.len() - after.len()], cells }),
            }
        }
    }

    fn reader(&mut self, delimiter: char) -> &mut Reader {
        let index = self.0.iter().position(|(known, _)| *known == delimiter).unwrap_or_else(|| {
            self.0.push((delimiter, ReaderBuilder::new().delimiter(delimiter as u8).build()));
            self.0.len() - 1
        });
        &mut self.0[index].1
    }
}

/// How many bytes the first field of `text` takes, without the delimiter or line end after it.
fn field_length(reader: &mut Reader, text: &str) -> usize {
    // The reader would pass over a line end here as a blank line.
    if text.starts_with(['\r', '\n']) {
        return 0;
    }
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
}

fn unquote(field: &str) -> Result<Cell<'_>, Problem<'_>> {
    let field = trim(field);
    let Some(opened) = field.strip_prefix('"') else { return Ok(Cell { text: field, was_quoted: false }) };
    match split_at_closing_quote(opened) {
        Some((inside, "")) => Ok(Cell { text: trim(inside), was_quoted: true }),
        Some(_) if !field.contains(['\r', '\n']) => Ok(Cell { text: field, was_quoted: false }),
        // Left alone, it would swallow the rows below.
        _ => Err(Problem::new(&field[..1], "This quote opens a cell, and no quote closes it.")),
    }
}

/// Splits the text after an opening quote into what is quoted and what follows. `""` is not the end.
pub fn split_at_closing_quote(opened: &str) -> Option<(&str, &str)> {
    let mut at = 0;
    loop {
        at += opened[at..].find('"')?;
        match opened[at + 1..].starts_with('"') {
            true => at += 2,
            false => return Some((&opened[..at], &opened[at + 1..])),
        }
    }
}

/// The likeliest delimiter among those that stand outside quotes.
pub fn delimiter_of(line: &str) -> Option<char> {
    DELIMITERS.into_iter().find(|&delimiter| line.split('"').step_by(2).any(|unquoted| unquoted.contains(delimiter)))
}
