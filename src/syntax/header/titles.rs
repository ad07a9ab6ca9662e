//! A line's cells, taken as titles.

use std::cmp::Reverse;

use super::evidence::is_header;
use crate::diagnostic::{At, HeaderFault, Quote, Refusal, TableProblem};
use crate::notation::Span;
use crate::syntax::name::is_colon;
use crate::syntax::tokens::{self, DELIMITERS, MOST_CELLS, TableCell, has_delimiter};
use crate::syntax::vocabulary::Title;

/// The only header of one column.
const LONGEST_LONE_TITLE: &str = "\"throws\"";

pub struct Titles<'text> {
    pub delimiter: char,
    pub cells: Vec<TableCell<'text>>,
    /// In step with the cells.
    pub meanings: Vec<Title>,
}

impl<'text> Titles<'text> {
    /// Split at the delimiter that gives the most known titles, and then the most cells.
    pub fn of(line: Span<'text>) -> Option<Self> {
        DELIMITERS
            .into_iter()
            .filter_map(|delimiter| Self::split_at(delimiter, line))
            .min_by_key(|titles| Reverse((titles.count_known(), titles.cells.len())))
    }

    /// `None` if the line is not surely a header.
    pub fn if_sure(line: Span<'text>) -> Option<Self> {
        if line.len() > LONGEST_LONE_TITLE.len() && !has_delimiter(&line) {
            return None;
        }
        let has_colon = line.contains(is_colon);
        // This rough look is much cheaper than a true split at each delimiter.
        let pieces = line.text.split(DELIMITERS).take(MOST_CELLS);
        let rough: Vec<Title> = pieces.map(Title::of).collect();
        if !is_header(&rough, has_colon) {
            return None;
        }
        Self::of(line).filter(|titles| is_header(&titles.meanings, has_colon))
    }

    fn split_at(delimiter: char, line: Span<'text>) -> Option<Self> {
        let cells = tokens::cells(line, delimiter).ok()?;
        let meanings = cells.iter().map(|cell| Title::of(&cell.text)).collect();
        Some(Self {
            delimiter,
            cells,
            meanings,
        })
    }

    fn count_known(&self) -> usize {
        let columns = self.meanings.iter().map(|title| title.column);
        columns.filter(|column| column.is_known()).count()
    }

    pub fn texts(&self) -> impl Iterator<Item = &'text str> {
        self.cells.iter().map(|cell| cell.text.text)
    }

    pub fn position_of(&self, title: &str) -> Option<usize> {
        self.texts()
            .position(|text| text.eq_ignore_ascii_case(title))
    }

    pub fn refusal(&self, index: usize, fault: HeaderFault) -> Refusal {
        let typed = self.cells[index].text;
        let title = Quote::of(&typed);
        TableProblem::BadTitle { title, fault }.at(typed)
    }
}
