//! The XML of an `.ods` file, a tag at a time.

use std::io::BufRead;

use quick_xml::Reader;
use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesRef, BytesStart, Event};

use super::budget::{MOST_TEXT_BYTES, PAST_TEXT_BYTES};
use crate::table::file::FileRefusal;

/// Empty if the tag has no such attribute.
pub fn attribute(tag: &BytesStart, name: &str) -> String {
    let Ok(Some(attribute)) = tag.try_get_attribute(name) else {
        return String::new();
    };
    quick_xml::escape::unescape(&attribute.value)
        .unwrap_or_default()
        .into_owned()
}

/// A stream of XML in which `<a/>` is `<a></a>`.
pub struct Xml<Input> {
    reader: Reader<Input>,
    buffer: Vec<u8>,
}

impl<Input: BufRead> Xml<Input> {
    pub fn new(input: Input) -> Self {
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
    pub fn next_tag_within(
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
    pub fn skip(&mut self, tag: &BytesStart) -> Result<(), FileRefusal> {
        let skipped = self.reader.read_to_end_into(tag.name(), &mut self.buffer);
        skipped.map(drop).or(Err(FileRefusal::Damaged))
    }

    /// The text of the cell that has just opened, without any comment or drawing that is pinned to it.
    ///
    /// An empty paragraph is empty text, as a formula may give. With no paragraph there is none.
    pub fn shown_text(&mut self) -> Result<Option<String>, FileRefusal> {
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
