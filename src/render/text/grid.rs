//! Grids and paragraphs in 80 columns, measured as a terminal shows them.
//!
//! `comfy-table` holds a whole table in memory several times over, and no cell of it can span
//! columns. So the widths are fixed first, and each row is drawn as a table of its own.

use std::io::{self, Write};

use comfy_table::{
    CellAlignment, ColumnConstraint, ContentLineStyle, Row, Table, TableStyle, Width,
};
use unicode_width::UnicodeWidthStr;

pub const WIDTH: usize = 80;
/// Characters of no width could otherwise make a line of any length.
const MOST_BYTES_IN_A_LINE: usize = 3 * WIDTH;
/// Between the columns of a table that has no bars.
pub const GAP: u16 = 2;

const BARS: TableStyle = TableStyle::new().content_lines(ContentLineStyle::new('|', '|', '|'));

#[derive(Clone, Copy)]
pub struct TextColumn {
    pub width: usize,
    pub alignment: CellAlignment,
}

#[derive(Clone, Copy)]
pub enum Divider {
    Bar,
    Gap,
}

/// A cell may have several lines. Text too wide for its column goes on below, whole.
pub fn write_row(
    cells: impl Into<Row>,
    columns: &[TextColumn],
    divider: Divider,
    out: &mut impl Write,
) -> io::Result<()> {
    let (style, gap) = match divider {
        Divider::Bar => (BARS, 0),
        Divider::Gap => (TableStyle::new(), GAP),
    };
    let mut table = Table::new();
    table.load_style(style).add_row(cells);
    for (drawn, column) in table.column_iter_mut().zip(columns) {
        let width = Width::Fixed(column.width as u16 + gap);
        drawn.set_constraint(ColumnConstraint::Absolute(width));
        drawn.set_padding((0, gap));
        drawn.set_cell_alignment(column.alignment);
    }
    for line in table.lines() {
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}

/// A ruled grid whose first column, of labels, takes the width that the others leave.
pub struct TextGrid {
    columns: Vec<TextColumn>,
}

impl TextGrid {
    pub fn new(widths: Vec<usize>) -> Self {
        let bars = widths.len() + 2;
        let mut columns = vec![TextColumn {
            width: WIDTH - bars - widths.iter().sum::<usize>(),
            alignment: CellAlignment::Left,
        }];
        columns.extend(widths.into_iter().map(|width| TextColumn {
            width,
            alignment: CellAlignment::Center,
        }));
        Self { columns }
    }

    pub fn rule(&self, out: &mut impl Write) -> io::Result<()> {
        for &TextColumn { width, .. } in &self.columns {
            write!(out, "+{:-<width$}", "")?;
        }
        writeln!(out, "+")
    }

    pub fn titles(&self, label: &str, titles: Vec<String>, out: &mut impl Write) -> io::Result<()> {
        self.rule(out)?;
        self.row(label, titles, out)?;
        self.rule(out)
    }

    pub fn row(&self, label: &str, mut cells: Vec<String>, out: &mut impl Write) -> io::Result<()> {
        cells.insert(0, label.into());
        write_row(cells, &self.columns, Divider::Bar, out)
    }
}

/// A title may be of any length, and `comfy-table` takes quadratic time to break a long word.
pub fn paragraph(text: &str, out: &mut impl Write) -> io::Result<()> {
    for line in wrap(text) {
        writeln!(out, "{line}")?;
    }
    Ok(())
}

/// Breaks at a space where it can, and inside a word where it must.
fn wrap(mut text: &str) -> Vec<&str> {
    let mut lines = Vec::new();
    while !text.is_empty() {
        let end = match first_past_width(text) {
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
fn first_past_width(text: &str) -> Option<usize> {
    if text.len() <= WIDTH {
        return None;
    }
    let (start, _) = text.char_indices().skip(1).find(|&(start, c)| {
        start >= MOST_BYTES_IN_A_LINE || text[..start + c.len_utf8()].width() > WIDTH
    })?;
    Some(start)
}
