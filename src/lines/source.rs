//! A line as it was written, and what became of it. The checks look at these.
//!
//! A sheet may have half a million, so each holds only places in the text.

use std::ops::Range;

use crate::notation::Span;

/// How a line was written. A `Part` is a piece of it. A `name` has its quotes and brackets.
#[derive(Clone, Copy)]
pub enum Shape<Part> {
    /// `Ann: X 7/`
    Colon {
        name: Part,
        throws: Part,
    },
    /// `Ann,X,7/`, with no header
    FirstCell {
        name: Part,
        throws: Part,
    },
    /// `X 7/`
    Unnamed {
        throws: Part,
    },
    /// A table's row, and the cell that holds its whole game, if one does.
    Row {
        throws: Option<Part>,
    },
    /// A link or a row of the scorer's own CSV, which says just what it means.
    Saved,
    Title,
    /// Its words, without the hashes.
    Comment(Part),
    /// It was refused before its shape was known.
    Unread,
}

impl<Part> Shape<Part> {
    fn map<Other>(self, convert: impl Fn(Part) -> Other) -> Shape<Other> {
        match self {
            Self::Colon { name, throws } => Shape::Colon {
                name: convert(name),
                throws: convert(throws),
            },
            Self::FirstCell { name, throws } => Shape::FirstCell {
                name: convert(name),
                throws: convert(throws),
            },
            Self::Unnamed { throws } => Shape::Unnamed {
                throws: convert(throws),
            },
            Self::Row { throws } => Shape::Row {
                throws: throws.map(convert),
            },
            Self::Saved => Shape::Saved,
            Self::Title => Shape::Title,
            Self::Comment(words) => Shape::Comment(convert(words)),
            Self::Unread => Shape::Unread,
        }
    }
}

pub struct Source {
    line: Extent,
    shape: Shape<Extent>,
    entries: Extent,
    /// The game that a heading or a column put it in.
    pub wanted_game: Option<u32>,
    pub is_refused: bool,
    /// Whether a cell or a column's title gave its games their numbers.
    pub is_numbered: bool,
    /// Whether a total stands beside its throws.
    pub has_claim: bool,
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
}

impl Source {
    pub fn new(line: Span, shape: Shape<Span>) -> Self {
        Self {
            line: Extent::new(line.bytes()),
            shape: shape.map(|part| Extent::new(part.bytes())),
            entries: Extent::new(0..0),
            wanted_game: None,
            is_refused: false,
            is_numbered: false,
            has_claim: false,
            has_empty_cell: false,
        }
    }

    pub(super) fn set_entries(&mut self, positions: Range<usize>) {
        self.entries = Extent::new(positions);
    }

    /// Where its line stands in the text.
    pub fn bytes(&self) -> Range<usize> {
        self.line.range()
    }

    /// `whole` is the text that was read.
    pub fn shape<'text>(&self, whole: Span<'text>) -> Shape<Span<'text>> {
        self.shape.map(|part| whole.part(part.range()))
    }

    pub fn is_saved(&self) -> bool {
        matches!(self.shape, Shape::Saved)
    }

    pub fn is_row(&self) -> bool {
        matches!(self.shape, Shape::Row { .. })
    }

    /// The positions of its games in the sheet.
    pub fn entries(&self) -> Range<usize> {
        self.entries.range()
    }
}
