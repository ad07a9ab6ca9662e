//! A `Table` in 80 columns.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::grid::{WIDTH, paragraph, wrap};
use crate::render::table::Table;

const GAP: &str = "  ";

pub fn write(table: &Table, out: &mut impl Write) -> io::Result<()> {
    writeln!(out)?;
    match &table.aside {
        Some(aside) => paragraph(&format!("{}: {aside}", table.title), out)?,
        None => paragraph(&table.title, out)?,
    }
    let widths = widths(table);
    let titles: Vec<&str> = table.columns.iter().map(|column| column.title).collect();
    write_row(&titles, table, &widths, out)?;
    let rules: Vec<String> = widths.iter().map(|&width| "-".repeat(width)).collect();
    writeln!(out, "{}", rules.join(GAP))?;
    for row in &table.rows {
        write_row(row, table, &widths, out)?;
    }
    Ok(())
}

/// Each column is as wide as its widest cell, but names share what the figures leave.
fn widths(table: &Table) -> Vec<usize> {
    let mut widths = Vec::new();
    let mut room = WIDTH - GAP.len() * (table.columns.len() - 1);
    for (index, column) in table.columns.iter().enumerate() {
        let cells = table.rows.iter().map(|row| row[index].as_str());
        let widest = cells.chain(column.title.split(' ')).map(str::width).max();
        let width = widest.unwrap_or(0);
        widths.push(width);
        if !column.holds_names {
            room = room.saturating_sub(width);
        }
    }
    let of_names = table.columns.iter().filter(|column| column.holds_names);
    let room_for_each = room / of_names.count().max(1);
    for (width, column) in widths.iter_mut().zip(&table.columns) {
        if column.holds_names {
            *width = room_for_each.min(*width);
        }
    }
    widths
}

/// A cell too wide for its column goes on below.
fn write_row(
    cells: &[impl AsRef<str>],
    table: &Table,
    widths: &[usize],
    out: &mut impl Write,
) -> io::Result<()> {
    let cells = cells.iter().zip(widths);
    let wrapped: Vec<Vec<&str>> = cells
        .map(|(cell, &width)| wrap(cell.as_ref(), width))
        .collect();
    let height = wrapped.iter().map(Vec::len).max().unwrap_or(0);
    for line in 0..height {
        let mut parts = Vec::new();
        for (index, column) in table.columns.iter().enumerate() {
            let text = wrapped[index].get(line).copied().unwrap_or_default();
            let padding = " ".repeat(widths[index].saturating_sub(text.width()));
            parts.push(if column.holds_names {
                format!("{text}{padding}")
            } else {
                format!("{padding}{text}")
            });
        }
        writeln!(out, "{}", parts.join(GAP).trim_end())?;
    }
    Ok(())
}
