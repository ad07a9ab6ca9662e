//! A `Table` in 80 columns.

use std::fmt::Alignment;
use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::grid::{Divider, GAP, TextColumn, WIDTH, paragraph, write_row};
use crate::render::table::Table;

pub fn write(table: &Table, out: &mut impl Write) -> io::Result<()> {
    writeln!(out)?;
    match &table.aside {
        Some(aside) => paragraph(&format!("{}: {aside}", table.title), out)?,
        None => paragraph(&table.title, out)?,
    }
    let columns = columns_of(table);
    let titles = table.columns.iter().map(|column| column.title);
    write_row(&Vec::from_iter(titles), &columns, Divider::Gap, out)?;
    let rules = columns.iter().map(|column| "-".repeat(column.width));
    write_row(&Vec::from_iter(rules), &columns, Divider::Gap, out)?;
    for row in &table.rows {
        write_row(row, &columns, Divider::Gap, out)?;
    }
    Ok(())
}

/// Each column is as wide as its widest cell, but names share what the figures leave.
fn columns_of(table: &Table) -> Vec<TextColumn> {
    let mut widths = Vec::new();
    let mut room = WIDTH - GAP * (table.columns.len() - 1);
    for (index, column) in table.columns.iter().enumerate() {
        let cells = table.rows.iter().flat_map(|row| row[index].lines());
        let widest = cells.chain(column.title.split(' ')).map(str::width).max();
        let width = widest.unwrap_or(0);
        widths.push(width);
        if !column.holds_names {
            room = room.saturating_sub(width);
        }
    }
    let of_names = table.columns.iter().filter(|column| column.holds_names);
    let room_for_each = room / of_names.count().max(1);
    let mut columns = Vec::new();
    for (width, column) in widths.into_iter().zip(&table.columns) {
        let (width, alignment) = if column.holds_names {
            (width.min(room_for_each), Alignment::Left)
        } else {
            (width, Alignment::Right)
        };
        columns.push(TextColumn { width, alignment });
    }
    columns
}
