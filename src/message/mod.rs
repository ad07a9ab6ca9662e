//! Refusals and notices: what is wrong or in doubt, where it is, and how it might be mended.
//!
//! A [`Problem`] is a value. Each kind has a file that gives its code and its words.

mod code;
mod edit;
mod figure_doubt;
mod file;
mod handover;
mod label_doubt;
mod league_doubt;
mod limit;
mod line;
mod list;
mod mark_doubt;
mod order_doubt;
mod place;
mod problem;
mod quote;
mod request;
mod table;
mod table_doubt;
mod wording;

use std::ops::Range;

pub use code::Code;
pub use edit::EditProblem;
pub use figure_doubt::FigureDoubt;
pub use file::{FileProblem, Origin};
pub use handover::HandoverProblem;
pub use label_doubt::LabelDoubt;
pub use league_doubt::{LeagueDoubt, SettingDifference, TeamsInNight};
pub use limit::Limit;
pub use line::LineProblem;
pub use list::{MOST_MESSAGES, Messages};
pub use mark_doubt::MarkDoubt;
pub use order_doubt::OrderDoubt;
pub use place::{Place, Position};
pub use problem::Problem;
pub use quote::Quote;
pub use request::RequestProblem;
pub use table::{HeaderFault, TableProblem, UnknownColumns};
pub use table_doubt::{TableDoubt, UnusedColumn, WrongSum};

use crate::notation::Fault;

#[derive(Clone)]
pub struct Message {
    pub problem: Problem,
    pub place: Place,
    pub frame: Option<u8>,
    pub fix: Option<Fix>,
    /// Only a line that came from a workbook has one.
    pub origin: Option<Origin>,
}

/// A refusal, as the error of a `Result`. It is boxed so that success stays small.
pub type Refusal = Box<Message>;

/// A whole line rewritten, which has been read again and accepted.
#[derive(Clone)]
pub struct Fix {
    pub line: String,
    /// The line that it replaces.
    pub bytes: Range<usize>,
    /// What its games would score.
    pub totals: Vec<u16>,
}

/// Gives any kind of problem its place: `LineProblem::NoTotal.at(span)`.
pub trait At: Into<Problem> {
    fn at(self, place: impl Into<Place>) -> Box<Message> {
        Box::new(Message {
            problem: self.into(),
            place: place.into(),
            frame: None,
            fix: None,
            origin: None,
        })
    }
}

impl<Kind: Into<Problem>> At for Kind {}

impl From<&Fault> for Refusal {
    fn from(fault: &Fault) -> Self {
        let problem = Problem::Throws {
            cause: fault.cause.clone(),
            frame: fault.frame,
        };
        problem.at(fault.bytes.clone()).in_frame(fault.frame)
    }
}

impl Message {
    pub fn moved_to(mut self: Box<Self>, place: impl Into<Place>) -> Box<Self> {
        self.place = place.into();
        self
    }

    pub fn in_frame(mut self: Box<Self>, frame: impl Into<Option<u8>>) -> Box<Self> {
        self.frame = frame.into();
        self
    }

    pub fn with_fix(mut self: Box<Self>, fix: Option<Fix>) -> Box<Self> {
        self.fix = fix;
        self
    }

    pub fn code(&self) -> Code {
        self.problem.code()
    }

    pub fn message(&self) -> String {
        match &self.origin {
            Some(origin) => format!("{origin}: {}", self.problem),
            None => self.problem.to_string(),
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
