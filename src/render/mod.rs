//! A sheet in each format. Nothing here or in the templates works out a score.

mod csv;
mod grid;
mod json;
mod page;
mod phrases;
mod text;
mod verdict;

use std::io::{self, Write};

pub use text::diagnostic_lines;

use crate::query::{Format, Opened, Query};

/// How a page was reached.
#[derive(Default)]
pub struct Visit<'a> {
    /// The program's own address. It is empty where that is unknown, which leaves links relative.
    pub address: &'a str,
    pub is_posted: bool,
}

/// Writes the sheet or, if it has any, its refusals.
pub fn write(
    query: &Query,
    opened: &Opened,
    visit: &Visit,
    out: &mut impl Write,
) -> io::Result<()> {
    let sheet = &opened.sheet;
    match (query.format, sheet.refusals.is_empty()) {
        (Format::Html, _) => page::write(query, opened, visit, out),
        (Format::Json, true) => json::write(sheet, opened.cursor.round_on(sheet), out),
        (Format::Json, false) => json::write_refusals(sheet, out),
        (Format::Text, true) => text::write(sheet, out),
        (Format::Csv, true) => csv::write(sheet, out),
        (Format::Text | Format::Csv, false) => diagnostic_lines("throws", &sheet.refusals, out),
    }
}
