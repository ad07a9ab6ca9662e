//! LibreOffice's `.ods`, read a cell at a time from its XML.
//!
//! calamine is no help here. It gives no merged cells for this format, and it builds every worksheet
//! in memory, with each repeated row and cell written out, before any limit of ours could stop it.

use std::io::{BufRead, BufReader, Read};

use calamine::Dimensions;
use quick_xml::Reader;
use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesRef, BytesStart, Event};

use super::archive::Archive;
use super::budget::{MOST_TEXT_BYTES, PAST_TEXT_BYTES};
use super::cells::Cells;
use super::{Workbook, value};
use crate::table::errors::UNSAVED;
use crate::table::file::FileRefusal;

pub const CONTENT: &str = "content.xml";
const MANIFEST: &str = "META-INF/manifest.xml";
const SPREADSHEET: &str = "application/vnd.oasis.opendocument.spreadsheet";

pub fn read(archive: &mut Archive, workbook: &mut Workbook) -> Result<(), FileRefusal> {
    if !start_of(archive, "mimetype").starts_with(SPREADSHEET) {
        return Err(FileRefusal::Foreign("another kind of document"));
    }
    let content = archive.by_name(CONTENT).or(Err(FileRefusal::Damaged))?;
    let mut xml = Xml::new(BufReader::new(content));
    while let Some(tag) = xml.next_tag_within("office:document-content")? {
        if tag.name().as_ref() != "table:table" {
            continue;
        }
        let name = attribute(&tag, "table:name");
        if !workbook.add(&name, |cells| read_rows(&mut xml, cells))? {
            xml.skip(&tag)?;
        }
    }
    Ok(())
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
                let first = (rows.start, columns.start);
                let is_formula = !attribute(&tag, "table:formula").is_empty();
                let Some(value) = value_of(&tag, xml.shown_text()?) else {
                    if is_formula {
                        cells.set(first, UNSAVED, is_formula)?;
                    }
                    continue;
                };
                if value.trim().is_empty() {
                    continue;
                }
                for row in rows.clone() {
                    for column in columns.clone() {
                        cells.set((row, column), &value, is_formula)?;
                    }
                }
                let spanned = run_from(rows.start, &tag, "table:number-rows-spanned");
                cells.merge([Dimensions::new(first, (spanned.end - 1, columns.start))]);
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

/// Empty if the tag has no such attribute.
fn attribute(tag: &BytesStart, name: &str) -> String {
    let Ok(Some(attribute)) = tag.try_get_attribute(name) else {
        return String::new();
    };
    quick_xml::escape::unescape(&attribute.value)
        .unwrap_or_default()
        .into_owned()
}

/// A stream of XML in which `<a/>` is `<a></a>`.
struct Xml<Input> {
    reader: Reader<Input>,
    buffer: Vec<u8>,
}

impl<Input: BufRead> Xml<Input> {
    fn new(input: Input) -> Self {
        let mut reader = Reader::from_reader(input);
        reader.config_mut().expand_empty_elements = true;
        Self {
            reader,
            buffer: Vec::new(),
        }
    }

    /// The document's end comes only after its outermost element's, so here it is damage.
    fn next(&mut self) -> Result<Event<'static>, FileRefusal> {
        self.buffer.clear();
        match self.reader.read_event_into(&mut self.buffer) {
            Ok(Event::Eof) | Err(_) => Err(FileRefusal::Damaged),
            Ok(event) => Ok(event.into_owned()),
        }
    }

    /// The next opening tag at any depth, or `None` at the end of `parent`.
    fn next_tag_within(
        &mut self,
        parent: &str,
    ) -> Result<Option<BytesStart<'static>>, FileRefusal> {
        loop {
            match self.next()? {
                Event::Start(tag) => return Ok(Some(tag)),
                Event::End(tag) if tag.name().as_ref() == parent => return Ok(None),
                _ => {}
            }
        }
    }

    /// Moves to the end of the element that `tag` opened.
    fn skip(&mut self, tag: &BytesStart) -> Result<(), FileRefusal> {
        let skipped = self.reader.read_to_end_into(tag.name(), &mut self.buffer);
        skipped.map(drop).or(Err(FileRefusal::Damaged))
    }

    /// The text of the cell that has just opened, without any comment or drawing that is pinned to it.
    ///
    /// An empty paragraph is empty text, as a formula may give. With no paragraph there is none.
    fn shown_text(&mut self) -> Result<Option<String>, FileRefusal> {
        let mut text = String::new();
        let mut has_paragraph = false;
        while text.len() <= MOST_TEXT_BYTES {
            match self.next()? {
                Event::Text(piece) => text += &piece.xml10_content(),
                Event::CData(piece) => text += &piece.xml10_content(),
                Event::GeneralRef(reference) => text += &character_of(&reference),
                Event::Start(tag) => match tag.name().as_ref() {
                    "text:p" if !has_paragraph => has_paragraph = true,
                    "text:p" | "text:s" | "text:tab" | "text:line-break" => text.push(' '),
                    name if name.starts_with("text:") => {}
                    _ => self.skip(&tag)?,
                },
                Event::End(tag) if tag.name().as_ref() == "table:table-cell" => {
                    let has_text = has_paragraph || !text.trim().is_empty();
                    return Ok(has_text.then_some(text));
                }
                _ => {}
            }
        }
        Err(PAST_TEXT_BYTES)
    }
}

/// What `&amp;` or `&#233;` stands for.
fn character_of(reference: &BytesRef) -> String {
    match reference.resolve_char_ref() {
        Ok(Some(character)) => character.into(),
        _ => resolve_xml_entity(reference).unwrap_or_default().into(),
    }
}
