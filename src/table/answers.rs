//! What a user has said about her table. It lives in the address, so a bookmark reads next week's
//! file unasked.

use std::fmt;
use std::str::FromStr;

use super::role::Role;
use crate::lines::cells::Cell;
use crate::notation::Span;
use crate::notation::chars::as_words;
use crate::sheet::Identity;

pub const LAST_POSITION: usize = 256;
/// As what a name or a worksheet is read, to be left out.
pub const SKIP: &str = "skip";

#[derive(Clone, Default)]
pub struct Answers {
    pub columns: Vec<ColumnAnswer>,
    pub cells: Vec<CellAnswer>,
    /// `header=none`
    pub has_no_header: bool,
    pub blocks: Option<Blocks>,
}

/// `Jugador=name` or `#7=skip`
#[derive(Clone)]
pub struct ColumnAnswer {
    pub column: ColumnName,
    pub role: Role,
}

#[derive(Clone)]
pub enum ColumnName {
    Title(Words),
    /// Counted from 1.
    Position(usize),
}

/// `Ausente=blind`
#[derive(Clone)]
pub struct CellAnswer {
    pub text: Words,
    pub read_as: String,
}

/// A title or a cell, in which capitals and spacing make no difference.
#[derive(Clone)]
pub struct Words {
    pub typed: String,
    pub identity: Identity,
}

/// Whether a name alone starts a team's block of rows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Blocks {
    Teams,
    None,
}

impl Answers {
    /// A position beats a title, and a later answer beats an earlier.
    pub fn role_of(&self, position: usize, title: &Words) -> Option<Role> {
        let latest_first = || self.columns.iter().rev();
        let is_placed = |it: &&ColumnAnswer| it.position() == Some(position);
        let is_titled =
            |it: &&ColumnAnswer| it.title().is_some_and(|it| it.identity == title.identity);
        let answer = latest_first().find(is_placed);
        Some(answer.or_else(|| latest_first().find(is_titled))?.role)
    }

    /// The titles by which the header is known. One that is skipped is not missed.
    pub fn titles(&self) -> impl Iterator<Item = &Words> {
        let used = self.columns.iter().filter(|it| it.role != Role::Skip);
        let titles = used.filter_map(ColumnAnswer::title);
        titles.filter(|title| !title.typed.eq_ignore_ascii_case(Words::WORKSHEET))
    }

    /// The last column that is named by its position, or 0.
    pub fn last_position(&self) -> usize {
        let positions = self.columns.iter().filter_map(ColumnAnswer::position);
        positions.max().unwrap_or(0)
    }

    pub fn reading_of(&self, cell: &str) -> Option<&str> {
        if self.cells.is_empty() || cell.is_empty() {
            return None;
        }
        let identity = identity_of(cell);
        let answer = self.cells.iter().rfind(|it| it.text.identity == identity);
        Some(&answer?.read_as)
    }

    pub fn skips(&self, cell: &str) -> bool {
        self.reading_of(cell)
            .is_some_and(|read_as| read_as.eq_ignore_ascii_case(SKIP))
    }

    /// As keys of an address, which the flags are named after.
    pub fn pairs(&self) -> Vec<(&'static str, String)> {
        let mut pairs = Vec::new();
        pairs.extend(self.has_no_header.then(|| ("header", "none".into())));
        pairs.extend(self.columns.iter().map(|it| ("column", it.to_string())));
        pairs.extend(self.cells.iter().map(|answer| ("cell", answer.to_string())));
        pairs.extend(self.blocks.map(|blocks| ("blocks", blocks.key().into())));
        pairs
    }
}

impl Words {
    /// The title of the column that holds each row's worksheet.
    pub const WORKSHEET: &str = "Worksheet";

    pub fn of(text: &str) -> Self {
        let typed = Cell::unquoted(Span::new(&as_words(text))).words();
        Self {
            identity: Identity::of(&typed),
            typed,
        }
    }
}

/// The identity of its `Words`. Most cells are one plain word, which needs no tidying.
pub fn identity_of(text: &str) -> Identity {
    if text.bytes().all(|byte| byte.is_ascii_graphic()) {
        Identity::of(text)
    } else {
        Words::of(text).identity
    }
}

impl ColumnAnswer {
    fn title(&self) -> Option<&Words> {
        match &self.column {
            ColumnName::Title(title) => Some(title),
            ColumnName::Position(_) => None,
        }
    }

    fn position(&self) -> Option<usize> {
        match self.column {
            ColumnName::Title(_) => None,
            ColumnName::Position(position) => Some(position),
        }
    }
}

impl ColumnName {
    /// `None` for an empty title, or a position that no table has.
    pub fn read(typed: &str) -> Option<Self> {
        let typed = typed.trim();
        match typed.strip_prefix('#').map(str::parse) {
            Some(Ok(position @ 1..=LAST_POSITION)) => Some(Self::Position(position)),
            Some(Ok(_)) => None,
            _ => (!typed.is_empty()).then(|| Self::Title(Words::of(typed))),
        }
    }
}

impl Blocks {
    pub fn key(self) -> &'static str {
        match self {
            Self::Teams => "teams",
            Self::None => "none",
        }
    }
}

// The error of each of these says what was expected.

impl FromStr for ColumnAnswer {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let (column, role) = typed.rsplit_once('=').unwrap_or_default();
        let mut choices = Role::CHOICES.into_iter();
        let role = choices.find(|(_, key, _)| key.eq_ignore_ascii_case(role.trim()));
        match (ColumnName::read(column), role) {
            (Some(column), Some((role, ..))) => Ok(Self { column, role }),
            _ => Err(format!(
                "a title or a position such as #7, then =, then one of {}",
                Role::CHOICES.map(|(_, key, _)| key).join(", ")
            )),
        }
    }
}

impl FromStr for CellAnswer {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        match typed.rsplit_once('=') {
            Some((text, read_as)) if !text.trim().is_empty() => Ok(Self {
                text: Words::of(text),
                read_as: Words::of(read_as).typed,
            }),
            _ => {
                Err("a cell's text, then =, then what to read it as, such as Ausente=blind".into())
            }
        }
    }
}

impl FromStr for Blocks {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let mut both = [Self::Teams, Self::None].into_iter();
        let blocks = both.find(|blocks| blocks.key().eq_ignore_ascii_case(typed));
        blocks.ok_or_else(|| "teams or none".into())
    }
}

impl fmt::Display for ColumnAnswer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let choice = Role::CHOICES
            .into_iter()
            .find(|&(role, ..)| role == self.role);
        let key = choice.map_or(SKIP, |(_, key, _)| key);
        match &self.column {
            ColumnName::Title(title) => write!(f, "{}={key}", title.typed),
            ColumnName::Position(position) => write!(f, "#{position}={key}"),
        }
    }
}

impl fmt::Display for CellAnswer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}={}", self.text.typed, self.read_as)
    }
}
