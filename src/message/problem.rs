//! Every kind of problem, as one type.

use std::fmt;

use super::code::{self, Code};
use super::edit::EditProblem;
use super::figure_doubt::FigureDoubt;
use super::file::FileProblem;
use super::handover::HandoverProblem;
use super::label_doubt::LabelDoubt;
use super::league_doubt::LeagueDoubt;
use super::limit::Limit;
use super::line::LineProblem;
use super::mark_doubt::MarkDoubt;
use super::order_doubt::OrderDoubt;
use super::request::RequestProblem;
use super::table::TableProblem;
use super::table_doubt::TableDoubt;
use crate::notation::Cause;

/// It displays as its message. A doubt is what a lint finds: it is a notice on a line that was
/// accepted, and the refusal of a line that was not.
#[derive(Clone)]
pub enum Problem {
    Request(RequestProblem),
    File(FileProblem),
    PastLimit(Limit),
    Throws {
        cause: Cause,
        frame: Option<u8>,
    },
    Line(LineProblem),
    Table(TableProblem),
    Handover(HandoverProblem),
    Edit(EditProblem),
    FigureDoubt(FigureDoubt),
    LabelDoubt(LabelDoubt),
    LeagueDoubt(LeagueDoubt),
    MarkDoubt(MarkDoubt),
    OrderDoubt(OrderDoubt),
    TableDoubt(TableDoubt),
    /// A refusal in the reader's own words, followed by a lint's guess at why it came about.
    Explained {
        refusal: Box<Problem>,
        guess: Box<Problem>,
    },
    /// A refusal of words that may have been meant as a title.
    PerhapsTitle(Box<Problem>),
    /// A problem with the sheet that a pasted link holds.
    InLink(Box<Problem>),
}

impl Problem {
    pub fn explained_by(&self, guess: impl Into<Problem>) -> Self {
        Self::Explained {
            refusal: Box::new(self.clone()),
            guess: Box::new(guess.into()),
        }
    }

    /// Whether pairing the teams as they are listed would settle it.
    pub fn could_be_paired(&self) -> bool {
        matches!(self, Self::LeagueDoubt(LeagueDoubt::NoOpponentsNamed(_)))
    }

    pub fn code(&self) -> Code {
        match self {
            Self::Request(problem) => problem.code(),
            Self::File(problem) => problem.code(),
            Self::PastLimit(_) => Code::PAST_LIMIT,
            Self::Throws { cause, .. } => code::plain(cause.code()),
            Self::Line(problem) => problem.code(),
            Self::Table(problem) => problem.code(),
            Self::Handover(_) => Code::BAD_HANDOVER,
            Self::Edit(problem) => problem.code(),
            Self::FigureDoubt(doubt) => doubt.code(),
            Self::LabelDoubt(doubt) => doubt.code(),
            Self::LeagueDoubt(doubt) => doubt.code(),
            Self::MarkDoubt(doubt) => doubt.code(),
            Self::OrderDoubt(doubt) => doubt.code(),
            Self::TableDoubt(doubt) => doubt.code(),
            Self::Explained { guess, .. } => guess.code(),
            Self::PerhapsTitle(problem) | Self::InLink(problem) => problem.code(),
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Request(problem) => problem.fmt(f),
            Self::File(problem) => problem.fmt(f),
            Self::PastLimit(limit) => limit.fmt(f),
            Self::Throws { cause, frame } => f.write_str(&cause.in_frame(*frame)),
            Self::Line(problem) => problem.fmt(f),
            Self::Table(problem) => problem.fmt(f),
            Self::Handover(problem) => problem.fmt(f),
            Self::Edit(problem) => problem.fmt(f),
            Self::FigureDoubt(doubt) => doubt.fmt(f),
            Self::LabelDoubt(doubt) => doubt.fmt(f),
            Self::LeagueDoubt(doubt) => doubt.fmt(f),
            Self::MarkDoubt(doubt) => doubt.fmt(f),
            Self::OrderDoubt(doubt) => doubt.fmt(f),
            Self::TableDoubt(doubt) => doubt.fmt(f),
            Self::Explained { refusal, guess } => write!(f, "{refusal} {guess}"),
            Self::InLink(problem) => write!(
                f,
                "{problem} This is inside the link, so open it to mend it."
            ),
            Self::PerhapsTitle(refusal) => {
                write!(f, "{refusal} If this line is a title, start it with #.")
            }
        }
    }
}

/// Lets each kind stand wherever a `Problem` is wanted.
macro_rules! kind_of_problem {
    ($kind:ty, $variant:ident) => {
        impl From<$kind> for Problem {
            fn from(kind: $kind) -> Self {
                Self::$variant(kind)
            }
        }
    };
}

kind_of_problem!(RequestProblem, Request);
kind_of_problem!(FileProblem, File);
kind_of_problem!(Limit, PastLimit);
kind_of_problem!(LineProblem, Line);
kind_of_problem!(TableProblem, Table);
kind_of_problem!(HandoverProblem, Handover);
kind_of_problem!(EditProblem, Edit);
kind_of_problem!(FigureDoubt, FigureDoubt);
kind_of_problem!(LabelDoubt, LabelDoubt);
kind_of_problem!(LeagueDoubt, LeagueDoubt);
kind_of_problem!(MarkDoubt, MarkDoubt);
kind_of_problem!(OrderDoubt, OrderDoubt);
kind_of_problem!(TableDoubt, TableDoubt);
