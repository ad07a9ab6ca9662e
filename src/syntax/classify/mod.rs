//! What each line is. The first rule that fits decides:
//!
//! ```text
//! line    = blank | rule | comment | heading | row | header | title | game
//! rule    = a code fence | three or more dashes or equals signs | Markdown's row under a header
//! comment = "#" text
//! row     = cells, under a header, unless it is a typed line or another header
//! header  = cells that are column titles | at the top, words above a row of as many cells
//! title   = words, above every game. With cells or a colon, only above a header.
//! game    = who ":" play | [name delimiter] play
//! ```
//!
//! A game of ten frames is never a header or a title, so a game is tried before either.
//! `heading.rs` and `play.rs` give the rest.

mod blank;
mod top;

use std::rc::Rc;

use super::fixtures::{self, heading::MatchHeading};
use super::game_line::GameLine;
use super::header::{Header, Titles};
use super::heading::{self, Heading};
use super::mode::Mode;
use super::play::Play;
use super::table;
use super::tokens::{self, DELIMITERS, SplitLine, bare, first_line, through_line};
use crate::diagnostic::{At, LineProblem, Refusal, TableProblem};
use crate::game::Rules;
use crate::notation::Span;
use crate::notation::chars::fold;
use crate::sheet::Score;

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
    Header(Rc<Header>),
    RefusedHeader {
        delimiter: char,
        refusal: Refusal,
    },
    Game(GameLine<'text>),
    Refused(Refusal),
}

impl<'text> From<Result<GameLine<'text>, Refusal>> for LineKind<'text> {
    fn from(game: Result<GameLine<'text>, Refusal>) -> Self {
        game.map_or_else(Self::Refused, Self::Game)
    }
}

/// A line, what it is, and the mode that it was read under. A quoted cell may give it line breaks.
pub struct Classified<'text> {
    pub line: Span<'text>,
    pub kind: LineKind<'text>,
    pub mode: Mode,
}

/// Gives every line of a text, in order.
pub struct Classifier<'text> {
    unread: Span<'text>,
    mode: Mode,
    rules: Rules,
}

impl<'text> Iterator for Classifier<'text> {
    type Item = Classified<'text>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.unread.is_empty() {
            return None;
        }
        let classified = self.classify();
        let (_, below) = through_line(self.unread, classified.line.len());
        self.unread = below;
        match classified.kind {
            LineKind::Header(ref header) => self.mode = Mode::Table(header.clone()),
            LineKind::RefusedHeader { delimiter, .. } => {
                self.mode = Mode::RefusedHeader { delimiter };
            }
            LineKind::Game(_) | LineKind::Refused(_) if self.is_at_top() => self.mode = Mode::Games,
            _ => {}
        }
        Some(classified)
    }
}

impl<'text> Classifier<'text> {
    /// The first line of `text` stands under `mode`.
    pub fn new(text: Span<'text>, mode: Mode, rules: Rules) -> Self {
        Self {
            unread: text,
            mode,
            rules,
        }
    }

    fn is_at_top(&self) -> bool {
        matches!(self.mode, Mode::Top)
    }

    fn found(&self, line: Span<'text>, kind: LineKind<'text>) -> Classified<'text> {
        let mode = self.mode.clone();
        Classified { line, kind, mode }
    }

    fn classify(&self) -> Classified<'text> {
        let (line, below) = first_line(self.unread);
        let bare = bare(line);
        if let Some(kind) = self.by_itself(line, bare, below) {
            return self.found(line, kind);
        }
        if let Mode::Table(header) = &self.mode
            && !table::is_typed_line(line, header.delimiter)
        {
            return self.table_row(self.unread, header);
        }
        let game = GameLine::read(line, bare, self.rules);
        let may_be_words = !matches!(&game, Ok(game) if game.is_surely_throws(self.rules));
        if may_be_words && let Some(header) = self.header() {
            return header;
        }
        let kind = if self.is_under_refused_header(line) {
            LineKind::Blank
        } else if may_be_words && self.is_at_top() && top::is_title(bare, below) {
            LineKind::Title(bare)
        } else {
            game.into()
        };
        self.found(line, kind)
    }

    /// The kinds of line that are the same inside a table and outside one.
    fn by_itself(
        &self,
        line: Span<'text>,
        bare: Span<'text>,
        below: Span,
    ) -> Option<LineKind<'text>> {
        if let Err(refusal) = check_encoding(line) {
            return Some(LineKind::Refused(refusal));
        }
        if let Some(kind) = blank::or_rule(line, &bare, &self.mode) {
            return Some(kind);
        }
        if let Some(after_hash) = bare.strip_prefix(is_hash) {
            return Some(self.comment(line, after_hash));
        }
        let as_title = || (self.is_at_top() && top::is_title(bare, below)).then_some(bare);
        let kind = match heading::read(bare) {
            Some(heading) => heading.map(|heading| LineKind::Heading(heading, as_title())),
            None => fixtures::heading::read(bare)?.map(|teams| LineKind::Match(teams, as_title())),
        };
        Some(kind.unwrap_or_else(LineKind::Refused))
    }

    /// A table's first column may be titled `#`, or hold a lane such as `#7`.
    fn comment(&self, line: Span<'text>, after_hash: Span<'text>) -> LineKind<'text> {
        if after_hash.starts_with(DELIMITERS)
            && let Some(titles) = Titles::if_sure(line)
        {
            return self.header_kind(line, &titles);
        }
        if let Mode::Table(header) = &self.mode
            && after_hash.starts_with(|c: char| c.is_numeric() || is_hash(c))
            && let LineKind::Game(row) = self.table_row(line, header).kind
            && row.plays.iter().any(has_score)
        {
            return LineKind::Refused(TableProblem::RowLikeComment.at(line));
        }
        LineKind::Comment(after_hash.trim_start_by(is_hash))
    }

    /// The row that opens `text`.
    fn table_row(&self, text: Span<'text>, header: &Header) -> Classified<'text> {
        let SplitLine { line, cells } = tokens::split(text, header.delimiter);
        if header.line.eq_ignore_ascii_case(&line.trim()) {
            return self.found(line, LineKind::Blank);
        }
        let row = cells.and_then(|cells| {
            check_encoding(line)?;
            table::row(header, line, cells, self.rules)
        });
        // A bowler may be called Player, so a row that reads as a game is a game.
        let is_game = matches!(&row, Ok(row) if row.is_readable() && !row.plays.is_empty());
        if !is_game && let Some(titles) = Titles::if_sure(line) {
            return self.found(line, self.header_kind(line, &titles));
        }
        self.found(line, row.into())
    }

    fn is_under_refused_header(&self, line: Span) -> bool {
        match self.mode {
            Mode::RefusedHeader { delimiter } => !table::is_typed_line(line, delimiter),
            _ => false,
        }
    }

    /// The next line, if it is a header.
    fn header(&self) -> Option<Classified<'text>> {
        let (line, titles) = if self.is_at_top() {
            top::header(self.unread, self.rules)?
        } else {
            let (line, _) = first_line(self.unread);
            (line, Titles::if_sure(line)?)
        };
        Some(self.found(line, self.header_kind(line, &titles)))
    }

    fn header_kind(&self, line: Span, titles: &Titles) -> LineKind<'text> {
        match Header::new(line, titles, self.rules) {
            Ok(header) => LineKind::Header(Rc::new(header)),
            Err(refusal) => LineKind::RefusedHeader {
                delimiter: titles.delimiter,
                refusal,
            },
        }
    }
}

fn has_score(play: &Play) -> bool {
    play.score.as_ref().is_none_or(Score::has_begun)
}

fn is_hash(c: char) -> bool {
    fold(c) == '#'
}

/// Decoders leave U+FFFD where the bytes made no sense.
fn check_encoding(line: Span) -> Result<(), Refusal> {
    if line.is_ascii() {
        return Ok(());
    }
    match line.find_char(|c| c == char::REPLACEMENT_CHARACTER) {
        Some(stand_in) => Err(LineProblem::NotUtf8.at(stand_in)),
        None => Ok(()),
    }
}
