//! A sheet's text, line by line, whether lines end in LF, CRLF or CR.

use crate::notation::chars::offset;
use crate::sheet::Place;

#[derive(Clone, Copy)]
pub struct Line<'text> {
    /// Counted from 1.
    pub number: usize,
    pub text: &'text str,
    /// The sheet from the start of this line on: a quoted cell may run past the line's end.
    pub(super) onward: &'text str,
}

#[derive(Clone)]
pub struct Lines<'text> {
    rest: &'text str,
    lines_read: usize,
}

impl<'text> Lines<'text> {
    pub fn new(text: &'text str) -> Self {
        Self { rest: text, lines_read: 0 }
    }

    /// Passes over the lines that begin inside `record`, a slice of the same text.
    pub(super) fn skip_past(&mut self, record: &str) {
        while offset(record, self.rest) < record.len() && self.next().is_some() {}
    }
}

impl<'text> Iterator for Lines<'text> {
    type Item = Line<'text>;

    fn next(&mut self) -> Option<Self::Item> {
        let onward = Some(self.rest).filter(|rest| !rest.is_empty())?;
        let (text, end) =
            onward.split_at(onward.bytes().position(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(onward.len()));
        self.rest = end.strip_prefix("\r\n").or(end.get(1..)).unwrap_or(end);
        self.lines_read += 1;
        Some(Line { number: self.lines_read, text, onward })
    }
}

impl Line<'_> {
    /// The place of `spot`, a slice of `sheet` on this line or a later one.
    pub(super) fn place_of(self, spot: &str, sheet: &str) -> Place {
        let lines = Lines { rest: self.onward, lines_read: self.number - 1 };
        let start = offset(sheet, spot);
        let line = lines.take_while(|line| offset(sheet, line.text) <= start).last().unwrap_or(self);
        let column = line.text[..offset(line.text, spot)].chars().count() + 1;
        Place::Text { line: line.number, column, bytes: start..start + spot.len() }
    }
}
