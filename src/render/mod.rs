//! A sheet in each format. Nothing here or in the templates works out a score.

mod csv;
mod json;
mod league_file;
mod needs;
mod page;
mod phrases;
mod remarks;
mod standing_sheet;
mod statistics;
mod table;
mod text;
mod verdict;

use std::io::{self, Write};

pub use page::{Site, Visit, style};
pub use phrases::night as night_name;
pub use text::message_lines;

use crate::address::{Format, Opened, Query};

/// Writes the sheet or, if it has any, its refusals.
pub fn write(
    query: &Query,
    opened: &Opened,
    visit: &Visit,
    out: &mut impl Write,
) -> io::Result<()> {
    let reading = &opened.reading;
    let is_refused = !reading.is_accepted();
    match query.format {
        Format::Html => page::write(query, opened, visit, out),
        Format::Json if is_refused => json::write_refusals(reading, out),
        Format::Text | Format::Csv | Format::Xlsx if is_refused => {
            message_lines("throws", &reading.refusals, out)
        }
        Format::Json => json::write(reading, opened.cursor.round_on(&reading.sheet), out),
        Format::Text => text::write(reading, out),
        Format::Xlsx => league_file::write(&reading.sheet, out),
        Format::Csv => csv::write(&reading.sheet, out),
    }
}
