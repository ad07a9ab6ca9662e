//! A refusal of a line, a key or a whole request, with its place.

use std::ops::Range;

#[derive(Clone)]
pub struct Refusal {
    pub place: Place,
    pub frame: Option<u8>,
    pub message: String,
    pub is_past_limit: bool,
}

#[derive(Clone)]
pub enum Place {
    /// `line` and `column` count from 1, in characters. `bytes` is the spot in the sheet's text.
    Text {
        line: usize,
        column: usize,
        bytes: Range<usize>,
    },
    Key(&'static str),
    Whole,
}

impl Refusal {
    pub fn new(place: Place, message: impl Into<String>) -> Self {
        Self { place, frame: None, message: message.into(), is_past_limit: false }
    }

    pub fn past_limit(message: String) -> Self {
        Self { is_past_limit: true, ..Self::new(Place::Whole, message) }
    }

    pub fn is_of_key(&self, key: &str) -> bool {
        matches!(self.place, Place::Key(at) if at == key)
    }

    pub fn line_and_column(&self) -> Option<(usize, usize)> {
        match self.place {
            Place::Text { line, column, .. } => Some((line, column)),
            Place::Key(_) | Place::Whole => None,
        }
    }
}

/// A refusal that knows only the slice of the sheet's text at fault.
pub(super) struct Problem<'text> {
    pub spot: &'text str,
    pub frame: Option<u8>,
    pub message: String,
    pub is_past_limit: bool,
}

impl<'text> Problem<'text> {
    pub fn new(spot: &'text str, message: impl Into<String>) -> Self {
        Self { spot, frame: None, message: message.into(), is_past_limit: false }
    }

    pub fn at(self, place: Place) -> Refusal {
        Refusal { place, frame: self.frame, message: self.message, is_past_limit: self.is_past_limit }
    }
}
