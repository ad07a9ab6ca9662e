//! LibreOffice's `.ods`, read a cell at a time from its XML.
//!
//! calamine is no help here. It gives no merged cells for this format, and it builds every worksheet
//! in memory, with each repeated row and cell written out, before any limit of ours could stop it.

use std::io::{BufRead, BufReader, Read};

use quick_xml::events::BytesStart;

use super::archive::Archive;
use super::budget::{self, Budget};
use super::cells::{Cells, Written};
use super::ods_xml::{Xml, attribute};
use super::position::CellPosition;
use super::{Workbook, is_to_be_read, value};
use crate::message::Quote;
use crate::table::file::FileRefusal;

pub const CONTENT: &str = "content.xml";
const MANIFEST: &str = "META-INF/manifest.xml";
const SPREADSHEET: &str = "application/vnd.oasis.opendocument.spreadsheet";

pub fn read(archive: &mut Archive, wanted: Option<&str>) -> Result<Workbook, FileRefusal> {
    if !start_of(archive, "mimetype").starts_with(SPREADSHEET) {
        return Err(FileRefusal::Foreign("another kind of document"));
    }
    let content = archive.by_name(CONTENT).or(Err(FileRefusal::Damaged))?;
    let mut xml = Xml::new(BufReader::new(content));
    let mut workbook = Workbook::default();
    let mut budget = Budget::new();
    while let Some(tag) = xml.next_tag_within("office:document-content")? {
        if tag.name().as_ref() != "table:table" {
            continue;
        }
        let name = attribute(&tag, "table:name");
        if is_to_be_read(&name, wanted) {
            let mut cells = Cells::new(&mut budget);
            read_rows(&mut xml, &mut cells)?;
            workbook.worksheets.push(cells.into_worksheet(&name)?);
        } else {
            xml.skip(&tag)?;
            workbook.passed_over.push(Quote::of(&name));
        }
        budget::check_worksheets(workbook.worksheets.len() + workbook.passed_over.len())?;
    }
    Ok(workbook)
}

/// A password encrypts each part, or all of them as one, and the manifest says so.
pub fn is_locked(archive: &mut Archive) -> bool {
    start_of(archive, MANIFEST).contains("encryption-data")
}

/// The first 64 KiB of a part. It is empty if there is no such part.
fn start_of(archive: &mut Archive, name: &str) -> String {
    let mut bytes = Vec::new();
    if let Ok(part) = archive.by_name(name) {
        part.take(64 * 1024).read_to_end(&mut bytes).ok();
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

/// Like rows in a run are written once, with a count, and so are like cells.
fn read_rows(xml: &mut Xml<impl BufRead>, cells: &mut Cells) -> Result<(), FileRefusal> {
    let mut rows = 0..0;
    let mut columns = 0..0;
    while let Some(tag) = xml.next_tag_within("table:table")? {
        match tag.name().as_ref() {
            "table:table-row" => {
                rows = run_from(rows.end, &tag, "table:number-rows-repeated");
                columns = 0..0;
            }
            // What a merge covers is not seen, even if it has a value.
            "table:covered-table-cell" => {
                columns = run_from(columns.end, &tag, "table:number-columns-repeated");
                xml.skip(&tag)?;
            }
            "table:table-cell" => {
                columns = run_from(columns.end, &tag, "table:number-columns-repeated");
                let first = CellPosition::from((rows.start, columns.start));
                let written = Written::of(!attribute(&tag, "table:formula").is_empty());
                let Some(value) = value_of(&tag, xml.shown_text()?) else {
                    if written == Written::ByFormula {
                        cells.mark_uncalculated(first)?;
                    }
                    continue;
                };
                if value.trim().is_empty() {
                    continue;
                }
                for row in rows.clone() {
                    for column in columns.clone() {
                        cells.set(CellPosition { row, column }, &value, written)?;
                    }
                }
                let spanned = run_from(rows.start, &tag, "table:number-rows-spanned");
                cells.merge(first, spanned.end - 1);
            }
            // Drawings, which may hold tables of their own.
            "table:shapes" => xml.skip(&tag)?,
            _ => {}
        }
    }
    Ok(())
}

/// The rows or columns from `start` that an attribute counts. Without the attribute there is one.
fn run_from(start: u32, tag: &BytesStart, counted_by: &str) -> std::ops::Range<u32> {
    let count: u32 = attribute(tag, counted_by).parse().unwrap_or(1);
    start..start.saturating_add(count.max(1))
}

/// A number, date or flag is taken from its attribute, since what is shown depends on the language.
/// A cell with neither a type nor any text has no value.
fn value_of(cell: &BytesStart, shown: Option<String>) -> Option<String> {
    let value_type = attribute(cell, "office:value-type");
    if value_type.is_empty() && shown.is_none() {
        return None;
    }
    let text = shown.filter(|shown| !shown.is_empty());
    let text = text.unwrap_or_else(|| attribute(cell, "office:string-value"));
    // Excel marks an error in the first way, and LibreOffice in the second.
    if value_type == "error" || attribute(cell, "calcext:value-type") == "error" {
        return Some(value::error(&text).into());
    }
    Some(match value_type.as_str() {
        "float" | "percentage" | "currency" => match attribute(cell, "office:value").parse() {
            Ok(figure) => value::number(figure),
            Err(_) => text,
        },
        "date" => value::iso_date(&attribute(cell, "office:date-value")).into(),
        "boolean" => value::flag(attribute(cell, "office:boolean-value") == "true").into(),
        _ => text,
    })
}
