//! Refusals and notices: what is wrong or in doubt, where it is, and how it might be mended.
//!
//! The words of each stand beside the code that finds its cause.

mod code;
mod limit;
mod list;
mod quote;

use std::ops::Range;

pub use code::Code;
pub use limit::Limit;
pub use list::{MOST_MESSAGES, Messages};
pub use quote::{Quote, listed, quoted_list};

use crate::notation::{Fault, Span};

#[derive(Clone)]
pub struct Message {
    pub code: Code,
    words: String,
    pub place: Place,
    pub frame: Option<u8>,
    pub fix: Option<Fix>,
    /// The keys of the address that would settle it.
    pub answers: Vec<Answer>,
    /// Only a row of a workbook has one.
    pub origin: Option<Origin>,
}

/// As the error of a `Result`. It is boxed so that success stays small.
pub type Refusal = Box<Message>;
pub type Notice = Box<Message>;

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

#[derive(Clone)]
pub struct Origin {
    pub worksheet: String,
    /// As the spreadsheet shows it, counting from 1.
    pub row: usize,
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

/// The page offers it as a button.
#[derive(Clone, PartialEq, Eq)]
pub struct Answer {
    pub label: String,
    pub key: &'static str,
    pub value: String,
}

impl Code {
    /// A message about the whole sheet, until it is given a place.
    pub fn says(self, words: impl Into<String>) -> Box<Message> {
        Box::new(Message {
            code: self,
            words: words.into(),
            place: Place::Whole,
            frame: None,
            fix: None,
            answers: Vec::new(),
            origin: None,
        })
    }
}

impl Message {
    pub fn at(mut self: Box<Self>, place: impl Into<Place>) -> Box<Self> {
        self.place = place.into();
        self
    }

    pub fn in_frame(mut self: Box<Self>, frame: impl Into<Option<u8>>) -> Box<Self> {
        self.frame = frame.into();
        self
    }

    pub fn with_fix(mut self: Box<Self>, fix: impl Into<Option<Fix>>) -> Box<Self> {
        self.fix = fix.into();
        self
    }

    pub fn with_answer(
        mut self: Box<Self>,
        label: impl Into<String>,
        key: &'static str,
        value: impl Into<String>,
    ) -> Box<Self> {
        let (label, value) = (label.into(), value.into());
        self.answers.push(Answer { label, key, value });
        self
    }

    /// With the worksheet and row first, if it has them.
    pub fn words(&self) -> String {
        match &self.origin {
            Some(Origin { worksheet, row }) => {
                let worksheet = Quote::of(worksheet);
                format!("Worksheet {worksheet}, row {row}: {}", self.words)
            }
            None => self.words.clone(),
        }
    }

    /// The part of the text that it points at.
    pub fn bytes(&self) -> Option<Range<usize>> {
        match &self.place {
            Place::Text { bytes, .. } => Some(bytes.clone()),
            Place::Key(_) | Place::Whole => None,
        }
    }

    pub fn position(&self) -> Option<Position> {
        match self.place {
            Place::Text { position, .. } => position,
            Place::Key(_) | Place::Whole => None,
        }
    }

    pub fn is_of_key(&self, key: &str) -> bool {
        matches!(&self.place, Place::Key(own) if own == key)
    }
}

impl From<&Fault> for Refusal {
    fn from(fault: &Fault) -> Self {
        let refusal = Code::new(fault.cause.code()).says(fault.cause.in_frame(fault.frame));
        refusal.at(fault.bytes.clone()).in_frame(fault.frame)
    }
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
