//! The kinds of line.

use std::rc::Rc;

use crate::lines::fixtures::heading::MatchHeading;
use crate::lines::game_line::GameLine;
use crate::lines::header::Header;
use crate::lines::heading::Heading;
use crate::lines::mode::Mode;
use crate::lines::table::{ReadRow, RefusedRow};
use crate::message::Refusal;
use crate::notation::Span;

pub enum LineKind<'text> {
    Blank,
    /// A rule among named games, and misses among others.
    Dashes,
    Comment(Span<'text>),
    Title(Span<'text>),
    /// With its text, if it could as well be a title.
    Heading(Heading, Option<Span<'text>>),
    /// With its text, if it could as well be a title.
    Match(MatchHeading, Option<Span<'text>>),
    /// A team's name, alone above its rows.
    Block(Span<'text>),
    Header(Rc<Header>),
    RefusedHeader {
        delimiter: char,
        refusal: Refusal,
    },
    Game(GameLine<'text>),
    /// A row with a column for each bowler.
    Bowlers(Vec<GameLine<'text>>),
    Footer,
    Refused(Refusal),
    RefusedRow(Box<RefusedRow>),
}

impl<'text> From<Result<GameLine<'text>, Refusal>> for LineKind<'text> {
    fn from(game: Result<GameLine<'text>, Refusal>) -> Self {
        game.map_or_else(Self::Refused, Self::Game)
    }
}

impl<'text> From<ReadRow<'text>> for LineKind<'text> {
    fn from(row: ReadRow<'text>) -> Self {
        match row {
            ReadRow::Game(game) => Self::Game(game),
            ReadRow::Bowlers(games) => Self::Bowlers(games),
            ReadRow::Footer => Self::Footer,
            ReadRow::Refused(row) => Self::RefusedRow(row),
        }
    }
}

/// A line, what it is, and the mode that it was read under. A quoted cell may give it line breaks.
pub struct Classified<'text> {
    pub line: Span<'text>,
    pub kind: LineKind<'text>,
    pub mode: Mode,
}
