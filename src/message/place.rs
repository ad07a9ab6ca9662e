//! Where a message points.

use std::ops::Range;

use crate::notation::Span;

#[derive(Clone)]
pub enum Place {
    /// The position is worked out once the whole text has been read.
    Text {
        bytes: Range<usize>,
        position: Option<Position>,
    },
    /// A key of the address, or a field of a form.
    Key(String),
    Whole,
}

/// Both count from 1, and the column counts characters.
#[derive(Clone, Copy)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

impl Place {
    pub fn key(key: &str) -> Self {
        Self::Key(key.into())
    }
}

impl From<Range<usize>> for Place {
    fn from(bytes: Range<usize>) -> Self {
        Self::Text {
            bytes,
            position: None,
        }
    }
}

impl From<Span<'_>> for Place {
    fn from(spot: Span) -> Self {
        spot.bytes().into()
    }
}
