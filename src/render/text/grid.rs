//! Grids and paragraphs in 80 columns, measured as a terminal shows them.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

pub const WIDTH: usize = 80;
/// Characters of no width could otherwise make a line of any length.
const MOST_BYTES_IN_A_LINE: usize = 3 * WIDTH;

/// A grid whose first column takes the width that the others leave.
pub struct TextGrid {
    label_width: usize,
    widths: Vec<usize>,
}

impl TextGrid {
    pub fn new(widths: Vec<usize>) -> Self {
        let borders = widths.len() + 2;
        Self {
            label_width: WIDTH - borders - widths.iter().sum::<usize>(),
            widths,
        }
    }

    pub fn rule(&self, out: &mut impl Write) -> io::Result<()> {
        for &width in [self.label_width].iter().chain(&self.widths) {
            write!(out, "+{:-<width$}", "")?;
        }
        writeln!(out, "+")
    }

    pub fn titles(&self, label: &str, titles: Vec<String>, out: &mut impl Write) -> io::Result<()> {
        self.rule(out)?;
        self.row(label, &[titles], out)?;
        self.rule(out)
    }

    /// Each of `lines` has a cell for each column. Text too wide for its column goes on below, whole.
    pub fn row(&self, label: &str, lines: &[Vec<String>], out: &mut impl Write) -> io::Result<()> {
        let label = wrap(label, self.label_width);
        let columns: Vec<Vec<&str>> = (0..self.widths.len())
            .map(|index| self.column(index, lines))
            .collect();
        let height = columns.iter().map(Vec::len).fold(label.len(), usize::max);
        for line in 0..height {
            write_cell(label.get(line), self.label_width, Align::Left, out)?;
            for (column, &width) in columns.iter().zip(&self.widths) {
                write_cell(column.get(line), width, Align::Centre, out)?;
            }
            writeln!(out, "|")?;
        }
        Ok(())
    }

    /// An empty cell keeps its line.
    fn column<'a>(&self, index: usize, lines: &'a [Vec<String>]) -> Vec<&'a str> {
        let mut column = Vec::new();
        for cells in lines {
            match cells[index].as_str() {
                "" => column.push(""),
                text => column.extend(wrap(text, self.widths[index])),
            }
        }
        column
    }
}

enum Align {
    Left,
    Centre,
}

fn write_cell(
    text: Option<&&str>,
    width: usize,
    align: Align,
    out: &mut impl Write,
) -> io::Result<()> {
    let text = text.copied().unwrap_or_default();
    let room = width.saturating_sub(text.width());
    let before = match align {
        Align::Left => 0,
        Align::Centre => room / 2,
    };
    let after = room - before;
    write!(out, "|{:before$}{text}{:after$}", "", "")
}

pub fn paragraph(text: &str, out: &mut impl Write) -> io::Result<()> {
    for line in wrap(text, WIDTH) {
        writeln!(out, "{line}")?;
    }
    Ok(())
}

/// Breaks at a space where it can, and inside a word where it must.
pub fn wrap(mut text: &str, width: usize) -> Vec<&str> {
    let mut lines = Vec::new();
    while !text.is_empty() {
        let end = match first_past(width, text) {
            None => text.len(),
            Some(past) if text[past..].starts_with(' ') => past,
            Some(past) => text[..past].rfind(' ').unwrap_or(past),
        };
        lines.push(&text[..end]);
        text = text[end..].trim_start();
    }
    lines
}

/// Where the first character stands that doesn't fit. A line always takes one.
fn first_past(width: usize, text: &str) -> Option<usize> {
    if text.len() <= width {
        return None;
    }
    let (start, _) = text.char_indices().skip(1).find(|&(start, c)| {
        start >= MOST_BYTES_IN_A_LINE || text[..start + c.len_utf8()].width() > width
    })?;
    Some(start)
}
