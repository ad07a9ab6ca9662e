//! What each line is. The first rule that fits decides:
//!
//! ```text
//! line    = blank | rule | comment | heading | block | row | header | title | game
//! rule    = a code fence | three or more dashes or equals signs | Markdown's row under a header
//! comment = "#" text
//! block   = a team's name alone, above its rows of a table
//! row     = cells, under a header, unless it is a typed line or another header
//! header  = cells that are known or chosen titles | at the top, words above a row of as many cells
//! title   = words, above every game. With cells or a colon, only above a header.
//! game    = who ":" play | [name delimiter] play
//! ```
//!
//! A game of ten frames is never a header or a title, so a game is tried before either.
//! `heading.rs` and `play.rs` give the rest.

mod blank;
mod blocks;
mod chosen_header;
mod kind;
mod top;
mod unknown_header;

use std::rc::Rc;

pub use kind::{Classified, LineKind};

use blocks::Blocks;

use super::choices::TableChoices;
use super::fixtures;
use super::game_line::GameLine;
use super::header::{Header, Surroundings, Titles};
use super::heading;
use super::mode::Mode;
use super::play::Play;
use super::table;
use super::tokens::{self, DELIMITERS, SplitLine, bare, first_line, through_line};
use crate::game::Rules;
use crate::message::{At, LineProblem, Refusal, TableProblem};
use crate::notation::Span;
use crate::notation::chars::fold;

/// Gives every line of a text, in order.
#[derive(Clone)]
pub struct Classifier<'text> {
    unread: Span<'text>,
    mode: Mode,
    choices: &'text TableChoices,
    rules: Rules,
    /// The byte at which a header starts that was found before the lines above it were read.
    foreseen_header: Option<usize>,
    blocks: Blocks,
    /// Whether only blank lines and headings have come since a header.
    follows_header: bool,
    /// Whether the line just above held a game, even a refused one.
    follows_row: bool,
    /// Whether this is a copy that reads on for `blocks.rs`. A copy makes no further copy.
    is_looking_ahead: bool,
}

impl<'text> Iterator for Classifier<'text> {
    type Item = Classified<'text>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.unread.is_empty() {
            return None;
        }
        let classified = self.classify_next();
        self.unread = self.below(classified.line);
        self.remember(&classified);
        Some(classified)
    }
}

impl<'text> Classifier<'text> {
    /// The first line of `text` stands under `mode`.
    pub fn new(text: Span<'text>, mode: Mode, choices: &'text TableChoices, rules: Rules) -> Self {
        let mut foreseen_header = None;
        let (_, below_first_line) = first_line(text);
        if matches!(mode, Mode::Top) && !below_first_line.is_empty() {
            let titles =
                chosen_header::find(text, choices).or_else(|| unknown_header::find(text, rules));
            foreseen_header = titles.map(|titles| titles.line.bytes().start);
        }
        Self {
            unread: text,
            mode,
            choices,
            rules,
            foreseen_header,
            blocks: Blocks::Unknown,
            follows_header: false,
            follows_row: false,
            is_looking_ahead: false,
        }
    }

    /// The text below the next line.
    fn below(&self, line: Span) -> Span<'text> {
        through_line(self.unread, line.len()).1
    }

    /// Notes what a line means for those below it.
    fn remember(&mut self, classified: &Classified) {
        self.follows_row = matches!(classified.kind, LineKind::Game(_) | LineKind::RefusedRow(_));
        if !matches!(classified.kind, LineKind::Blank | LineKind::Heading(..)) {
            self.follows_header = matches!(classified.kind, LineKind::Header(_));
        }
        match classified.kind {
            LineKind::Header(ref header) => self.mode = Mode::Table(header.clone()),
            LineKind::RefusedHeader { delimiter, .. } => {
                self.mode = Mode::RefusedHeader { delimiter };
            }
            LineKind::Game(_) | LineKind::Refused(_) if self.is_at_top() => self.mode = Mode::Games,
            _ => {}
        }
    }

    fn is_at_top(&self) -> bool {
        matches!(self.mode, Mode::Top)
    }

    fn classified(&self, line: Span<'text>, kind: LineKind<'text>) -> Classified<'text> {
        let mode = self.mode.clone();
        Classified { line, kind, mode }
    }

    fn is_foreseen_header(&self, line: Span) -> bool {
        self.foreseen_header == Some(line.bytes().start)
    }

    fn is_above_foreseen_header(&self, line: Span) -> bool {
        self.foreseen_header
            .is_some_and(|start| line.bytes().start < start)
    }

    fn classify_next(&mut self) -> Classified<'text> {
        let (line, below) = first_line(self.unread);
        let bare = bare(line);
        if self.is_foreseen_header(line)
            && let Some(header) = self.read_foreseen_header()
        {
            return header;
        }
        if let Some(kind) = self.kind_in_any_mode(line, bare, below) {
            return self.classified(line, kind);
        }
        if let Some(blocks) = self.blocks_opened_by(line, bare, below) {
            self.blocks = blocks;
            return self.classified(line, LineKind::Block(bare));
        }
        if self.is_above_foreseen_header(line) {
            return self.classified(line, self.above_header(line, bare));
        }
        if let Mode::Table(header) = &self.mode
            && !table::is_typed_line(line, header.delimiter)
        {
            return self.table_row(self.unread, header);
        }
        self.outside_table(line, bare, below)
    }

    /// A game, unless it is words that make a header or a title.
    fn outside_table(
        &self,
        line: Span<'text>,
        bare: Span<'text>,
        below: Span,
    ) -> Classified<'text> {
        let game = GameLine::read(line, bare, self.rules);
        let may_be_words = !matches!(&game, Ok(game) if game.is_surely_throws(self.rules));
        if may_be_words && let Some(header) = self.read_header() {
            return header;
        }
        let kind = if self.is_under_refused_header(line) {
            LineKind::Blank
        } else if may_be_words && self.is_at_top() && top::is_title(bare, below) {
            LineKind::Title(bare)
        } else {
            game.into()
        };
        self.classified(line, kind)
    }

    fn above_header(&self, line: Span<'text>, bare: Span<'text>) -> LineKind<'text> {
        match GameLine::read(line, bare, self.rules) {
            Ok(game) if top::is_game_above_header(line, &game) => LineKind::Game(game),
            _ => LineKind::Title(bare),
        }
    }

    /// The kinds of line that are the same inside a table and outside one.
    fn kind_in_any_mode(
        &self,
        line: Span<'text>,
        bare: Span<'text>,
        below: Span,
    ) -> Option<LineKind<'text>> {
        if let Err(refusal) = check_encoding(line) {
            return Some(LineKind::Refused(refusal));
        }
        if let Some(kind) = blank::kind_of(line, &bare, &self.mode) {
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
            return self.header_kind(titles);
        }
        if let Mode::Table(header) = &self.mode
            && after_hash.starts_with(|c: char| c.is_numeric() || is_hash(c))
            && let LineKind::Game(row) = self.table_row(line, header).kind
            && row.plays.iter().any(Play::has_score)
        {
            return LineKind::Refused(TableProblem::RowLikeComment.at(line));
        }
        LineKind::Comment(after_hash.trim_start_by(is_hash))
    }

    /// The row that opens `text`.
    fn table_row(&self, text: Span<'text>, header: &Header) -> Classified<'text> {
        let SplitLine { line, cells } = tokens::split(text, header.delimiter);
        if header.is_repeated_by(line) {
            return self.classified(line, LineKind::Blank);
        }
        let kind = match check_encoding(line).and(cells) {
            Ok(cells) => table::row(header, line, cells, self.rules).into(),
            Err(refusal) => LineKind::Refused(refusal),
        };
        // A bowler may be called Player, so a row that reads as a game is a game.
        let is_game = match &kind {
            LineKind::Game(row) => row.is_readable() && !row.plays.is_empty(),
            other => matches!(other, LineKind::Bowlers(_)),
        };
        if !is_game && let Some(titles) = Titles::if_header(line, self.choices) {
            return self.classified(line, self.header_kind(titles));
        }
        self.classified(line, kind)
    }

    fn is_under_refused_header(&self, line: Span) -> bool {
        match self.mode {
            Mode::RefusedHeader { delimiter } => !table::is_typed_line(line, delimiter),
            _ => false,
        }
    }

    /// The next line, if it is a header.
    fn read_header(&self) -> Option<Classified<'text>> {
        let line = if self.is_at_top() {
            top::through_wrapped_titles(self.unread)
        } else {
            first_line(self.unread).0
        };
        let titles = Titles::if_header(line, self.choices)?;
        Some(self.classified(line, self.header_kind(titles)))
    }

    fn read_foreseen_header(&self) -> Option<Classified<'text>> {
        let line = top::through_wrapped_titles(self.unread);
        check_encoding(line).ok()?;
        let (titles, _) = Titles::most_chosen(line, self.choices)?;
        Some(self.classified(line, self.header_kind(titles)))
    }

    fn header_kind(&self, titles: Titles) -> LineKind<'text> {
        let delimiter = titles.delimiter;
        let around = Surroundings {
            header_above: self.mode.header(),
            below: self.below(titles.line),
            choices: self.choices,
            rules: self.rules,
        };
        match (Header::new(titles, &around), &self.mode) {
            (Ok(header), _) => LineKind::Header(Rc::new(header)),
            // One refusal is enough for a header that stands above each week.
            (Err(_), Mode::RefusedHeader { .. }) => LineKind::Blank,
            (Err(refusal), _) => LineKind::RefusedHeader { delimiter, refusal },
        }
    }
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
