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

use crate::query::{Format, Query};
use crate::sheet::Sheet;

/// Writes the sheet or, if it has any, its refusals.
pub fn write(query: &Query, sheet: &Sheet, out: &mut impl Write) -> io::Result<()> {
    match (query.format, sheet.refusals.is_empty()) {
        (Format::Html, _) => page::write(query, sheet, out),
        (Format::Json, true) => json::write(sheet, query.cursor.round_on(sheet), out),
        (Format::Json, false) => json::write_refusals(sheet, out),
        (Format::Text, true) => text::write(sheet, out),
        (Format::Csv, true) => csv::write(sheet, out),
        (Format::Text | Format::Csv, false) => diagnostic_lines("throws", &sheet.refusals, out),
    }
}
