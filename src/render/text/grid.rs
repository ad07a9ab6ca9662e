//! Grids and paragraphs in 80 columns, measured as a terminal shows them.

use std::fmt::Alignment;
use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

pub const WIDTH: usize = 80;
/// Characters of no width could otherwise make a line of any length.
const MOST_BYTES_IN_A_LINE: usize = 3 * WIDTH;
/// Between the columns of a table that has no bars.
pub const GAP: usize = 2;
const SPACES: [u8; WIDTH] = [b' '; WIDTH];

#[derive(Clone, Copy)]
pub struct TextColumn {
    pub width: usize,
    pub alignment: Alignment,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Divider {
    Bar,
    Gap,
}

/// A cell may have several lines. Text too wide for its column goes on below, whole.
pub fn write_row(
    cells: &[impl AsRef<str>],
    columns: &[TextColumn],
    divider: Divider,
    out: &mut impl Write,
) -> io::Result<()> {
    let (edge, between) = match divider {
        Divider::Bar => (&b"|"[..], &b"|"[..]),
        Divider::Gap => (&b""[..], &SPACES[..GAP]),
    };
    let mut unwritten: Vec<&str> = cells.iter().map(AsRef::as_ref).collect();
    let mut line = Vec::with_capacity(WIDTH);
    while line.is_empty() || unwritten.iter().any(|cell| !cell.is_empty()) {
        line.clear();
        line.extend(edge);
        for (cell, column) in unwritten.iter_mut().zip(columns) {
            let text = take_line(cell, column.width);
            let room = column.width.saturating_sub(text.width());
            let before = match column.alignment {
                Alignment::Left => 0,
                Alignment::Center => room.div_ceil(2),
                Alignment::Right => room,
            };
            for part in [
                &SPACES[..before],
                text.as_bytes(),
                &SPACES[..room - before],
                between,
            ] {
                line.extend(part);
            }
        }
        out.write_all(line.trim_ascii_end())?;
        writeln!(out)?;
    }
    Ok(())
}

/// A ruled grid whose first column, of labels, takes the width that the others leave.
pub struct TextGrid {
    columns: Vec<TextColumn>,
    rule: String,
}

impl TextGrid {
    pub fn new(widths: Vec<usize>) -> Self {
        let bars = widths.len() + 2;
        let mut columns = vec![TextColumn {
            width: WIDTH - bars - widths.iter().sum::<usize>(),
            alignment: Alignment::Left,
        }];
        columns.extend(widths.into_iter().map(|width| TextColumn {
            width,
            alignment: Alignment::Center,
        }));
        let dashes = Vec::from_iter(columns.iter().map(|column| "-".repeat(column.width)));
        let rule = format!("+{}+", dashes.join("+"));
        Self { columns, rule }
    }

    pub fn rule(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{}", self.rule)
    }

    pub fn row(&self, label: &str, mut cells: Vec<String>, out: &mut impl Write) -> io::Result<()> {
        cells.insert(0, label.into());
        write_row(&cells, &self.columns, Divider::Bar, out)
    }
}

pub fn paragraph(mut text: &str, out: &mut impl Write) -> io::Result<()> {
    while !text.is_empty() {
        writeln!(out, "{}", take_line(&mut text, WIDTH))?;
    }
    Ok(())
}

/// Breaks at a line's end or a space where it can, and inside a word where it must.
fn take_line<'a>(text: &mut &'a str, width: usize) -> &'a str {
    let end = match first_past_width(text, width) {
        None => text.len(),
        Some(past) if text[past..].starts_with([' ', '\n']) => past,
        Some(past) => text[..past].rfind(' ').unwrap_or(past),
    };
    let (line, rest) = text.split_at(end);
    *text = rest
        .strip_prefix('\n')
        .unwrap_or(rest)
        .trim_start_matches(' ');
    line
}

/// Where the line ends, or the first character stands that doesn't fit. A line always takes one.
fn first_past_width(text: &str, width: usize) -> Option<usize> {
    let is_too_wide =
        |end: usize| end > width && (end > MOST_BYTES_IN_A_LINE || text[..end].width() > width);
    let ends =
        |&(start, c): &(usize, char)| c == '\n' || (start > 0 && is_too_wide(start + c.len_utf8()));
    Some(text.char_indices().find(ends)?.0)
}
