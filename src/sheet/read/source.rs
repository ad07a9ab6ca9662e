//! A line as it was written, and what became of it. The hints look at these.

use std::ops::Range;

use super::{Cells, Header, Mode};
use crate::notation::Span;

#[derive(Default)]
pub struct Source<'text> {
    pub record: Span<'text>,
    pub mode: Mode,
    pub shape: Shape<'text>,
    pub entries: Range<usize>,
    /// Which of the sheet's refusals is this line's.
    pub refusal: Option<usize>,
    /// The game that a heading or a column put it in.
    pub wanted_game: Option<u32>,
    pub is_filled_from_above: bool,
    pub has_empty_cell: bool,
    pub totals_checked: usize,
}

/// A `name` is as typed, with its quotes and brackets.
#[derive(Default)]
pub enum Shape<'text> {
    Colon {
        name: Span<'text>,
        throws: Span<'text>,
    },
    FirstCell {
        name: Span<'text>,
        throws: Span<'text>,
    },
    Unnamed {
        throws: Span<'text>,
    },
    Table(Box<Cells<'text>>),
    Header,
    Title,
    /// Without its hashes.
    Comment(Span<'text>),
    #[default]
    Unread,
}

impl<'text> Source<'text> {
    pub fn cells(&self) -> Option<&Cells<'text>> {
        if let Shape::Table(cells) = &self.shape {
            Some(cells)
        } else {
            None
        }
    }

    /// The header that explains this line's cells.
    pub fn header(&self) -> Option<&Header> {
        self.cells().and(self.mode.header())
    }

    /// The product's own CSV says just what it means.
    pub fn is_own(&self) -> bool {
        self.header().is_some_and(|header| header.is_own)
    }

    pub fn name(&self) -> Option<Span<'text>> {
        match self.shape {
            Shape::Colon { name, .. } | Shape::FirstCell { name, .. } => Some(name),
            _ => self.cells()?.name,
        }
    }

    /// What follows the name, on a line that no header explains.
    pub fn play(&self) -> Option<Span<'text>> {
        match self.shape {
            Shape::Colon { throws, .. }
            | Shape::FirstCell { throws, .. }
            | Shape::Unnamed { throws } => Some(throws),
            _ => None,
        }
    }
}
