//! A refusal or a notice: where it points, what it says, and how the line might be mended.

use std::ops::Range;

use super::read::lines;
use crate::notation::{Fault, Span};
use crate::ordered::ordered;

#[derive(Clone)]
pub struct Diagnostic {
    pub place: Place,
    pub frame: Option<u8>,
    pub code: &'static str,
    pub message: String,
    pub fix: Option<Box<Fix>>,
}

/// A whole line rewritten, which has been read again and accepted.
#[derive(Clone)]
pub struct Fix {
    pub line: String,
    /// The line that it replaces.
    pub bytes: Range<usize>,
    /// What its games would score.
    pub totals: Vec<u16>,
}

#[derive(Clone)]
pub enum Place {
    /// `line` and `column` count from 1, in characters. `locate` works them out from `bytes`.
    Text {
        bytes: Range<usize>,
        line: usize,
        column: usize,
    },
    Key(String),
    Whole,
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
            line: 0,
            column: 0,
        }
    }
}

impl From<Span<'_>> for Place {
    fn from(spot: Span) -> Self {
        spot.bytes().into()
    }
}

impl From<&Fault> for Diagnostic {
    fn from(
        Fault {
            cause,
            frame,
            bytes,
        }: &Fault,
    ) -> Self {
        Self {
            place: bytes.clone().into(),
            frame: *frame,
            code: cause.code(),
            message: cause.in_frame(*frame),
            fix: None,
        }
    }
}

impl Diagnostic {
    pub(super) fn moved_to(self, place: impl Into<Place>) -> Self {
        Self {
            place: place.into(),
            ..self
        }
    }

    pub(super) fn in_frame(self, frame: impl Into<Option<u8>>) -> Self {
        Self {
            frame: frame.into(),
            ..self
        }
    }

    pub(super) fn with_fix(self, fix: Option<Fix>) -> Self {
        Self {
            fix: fix.map(Box::new),
            ..self
        }
    }

    pub fn is_of_key(&self, key: &str) -> bool {
        matches!(&self.place, Place::Key(at) if at == key)
    }

    pub fn bytes(&self) -> Option<Range<usize>> {
        if let Place::Text { bytes, .. } = &self.place {
            Some(bytes.clone())
        } else {
            None
        }
    }

    pub fn line_and_column(&self) -> Option<(usize, usize)> {
        if let Place::Text { line, column, .. } = self.place {
            Some((line, column))
        } else {
            None
        }
    }
}

/// Puts the diagnostics in reading order and gives each its line and column, in one pass.
pub(super) fn locate(diagnostics: &mut Vec<Diagnostic>, text: &str) {
    *diagnostics = ordered(diagnostics.drain(..), |diagnostic| {
        diagnostic.bytes().map_or(0, |bytes| bytes.start)
    });
    let mut lines = lines(Span::new(text)).zip(1..).peekable();
    for diagnostic in diagnostics {
        let Place::Text {
            bytes,
            line,
            column,
        } = &mut diagnostic.place
        else {
            continue;
        };
        while lines
            .next_if(|(line, _)| line.bytes().end < bytes.start)
            .is_some()
        {}
        if let Some(&(found, number)) = lines.peek() {
            let before = text
                .get(found.bytes().start..bytes.start)
                .unwrap_or_default();
            (*line, *column) = (number, before.chars().count() + 1);
        }
    }
}
