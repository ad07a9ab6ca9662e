//! A line as it was written, and what became of it. The lints look at these.
//!
//! A sheet may have half a million, so each holds only places in the text.

use std::ops::Range;

use super::header::Header;
use super::mode::Mode;
use super::shape::Shape;
use crate::notation::Span;

pub struct Source {
    line: Extent,
    shape: Shape<Extent>,
    /// For a header row, the table that it opens.
    pub mode: Mode,
    entries: Extent,
    /// How many refusals came before this line's, if it has one.
    pub refusal: Option<u32>,
    /// The game that a heading or a column put it in.
    pub wanted_game: Option<u32>,
    pub totals_checked: u32,
    /// Whether a cell or a column's title gave its games their numbers.
    pub is_numbered: bool,
    pub gives_terms: bool,
    pub is_filled_from_above: bool,
    pub has_empty_cell: bool,
}

/// A range, in a third of the room that a `Span` takes.
#[derive(Clone, Copy)]
struct Extent {
    start: u32,
    end: u32,
}

impl Extent {
    fn new(range: Range<usize>) -> Self {
        Self {
            start: range.start as u32,
            end: range.end as u32,
        }
    }

    fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    fn within(self, whole: Span) -> Span {
        whole.part(self.range())
    }
}

impl Source {
    pub(super) fn new(line: Span, mode: Mode, wanted_game: Option<u32>) -> Self {
        Self {
            line: Extent::new(line.bytes()),
            shape: Shape::Unread,
            mode,
            entries: Extent::new(0..0),
            refusal: None,
            wanted_game,
            totals_checked: 0,
            is_numbered: false,
            gives_terms: false,
            is_filled_from_above: false,
            has_empty_cell: false,
        }
    }

    pub(super) fn set_shape(&mut self, shape: Shape<Span>) {
        self.shape = shape.map(|part| Extent::new(part.bytes()));
    }

    pub(super) fn set_entries(&mut self, positions: Range<usize>) {
        self.entries = Extent::new(positions);
    }

    /// `whole` is the text that was read.
    pub fn line<'text>(&self, whole: Span<'text>) -> Span<'text> {
        self.line.within(whole)
    }

    pub fn shape<'text>(&self, whole: Span<'text>) -> Shape<Span<'text>> {
        self.shape.map(|part| part.within(whole))
    }

    pub fn is_footer(&self) -> bool {
        matches!(self.shape, Shape::Footer)
    }

    pub fn is_title(&self) -> bool {
        matches!(self.shape, Shape::Title)
    }

    pub fn is_row_of_own_csv(&self) -> bool {
        self.header().is_some_and(|header| header.is_own_csv)
    }

    /// The positions of its games in the sheet.
    pub fn entries(&self) -> Range<usize> {
        self.entries.range()
    }

    /// The header that explains this line's cells.
    pub fn header(&self) -> Option<&Header> {
        match self.shape {
            Shape::TableRow => self.mode.header(),
            _ => None,
        }
    }
}
