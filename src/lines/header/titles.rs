//! A line's cells, taken as titles.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::evidence::is_header;
use crate::lines::choices::{ColumnName, Role, TableChoices, identity_of};
use crate::lines::column::Column;
use crate::lines::name::is_colon;
use crate::lines::tokens::{self, DELIMITERS, MOST_CELLS, TableCell, has_delimiter};
use crate::lines::vocabulary::Title;
use crate::message::{At, HeaderFault, Quote, Refusal, TableProblem};
use crate::notation::Span;

/// The only title that is a header on its own, in quotes, which is its longest spelling.
const LONGEST_LONE_TITLE: &str = "\"throws\"";
/// In bytes. A longer title would crowd an address.
const LONGEST_NAME: usize = 100;

#[derive(Clone)]
pub struct Titles<'text> {
    pub line: Span<'text>,
    pub delimiter: char,
    pub cells: Vec<TableCell<'text>>,
    /// In step with the cells.
    pub meanings: Vec<Title>,
    /// What a user has chosen for each cell, once that has been looked up.
    pub(super) roles: Vec<Option<Role>>,
}

impl<'text> Titles<'text> {
    /// Split at the delimiter that gives the most known titles, and then the most cells.
    pub fn of(line: Span<'text>) -> Option<Self> {
        Self::splits(line).min_by_key(|titles| Reverse((titles.count_known(), titles.cells.len())))
    }

    /// Split at the delimiter that gives the most cells.
    pub fn widest(line: Span<'text>) -> Option<Self> {
        Self::splits(line).min_by_key(|titles| Reverse(titles.cells.len()))
    }

    /// Split at the delimiter that gives the most of the titles that a user names, with how many.
    pub fn most_chosen(line: Span<'text>, choices: &TableChoices) -> Option<(Self, usize)> {
        let counted = Self::splits(line).map(|titles| {
            let identities: HashSet<_> = titles.texts().map(identity_of).collect();
            let wanted = choices.wanted_titles();
            let found = wanted.filter(|title| identities.contains(title)).count();
            (titles, found)
        });
        counted.min_by_key(|(titles, found)| Reverse((*found, titles.cells.len())))
    }

    /// `None` unless the line has all the titles that a user names, or is surely a header.
    pub fn if_header(line: Span<'text>, choices: &TableChoices) -> Option<Self> {
        let wanted = choices.wanted_titles().count();
        if wanted > 0
            && let Some((titles, found)) = Self::most_chosen(line, choices)
            && found == wanted
        {
            return Some(titles);
        }
        Self::if_sure(line)
    }

    /// `None` if the line is not surely a header.
    pub fn if_sure(line: Span<'text>) -> Option<Self> {
        if line.len() > LONGEST_LONE_TITLE.len() && !has_delimiter(&line) {
            return None;
        }
        let has_colon = line.contains(is_colon);
        // This rough look is much cheaper than a true split at each delimiter.
        let pieces = line.text.split(DELIMITERS).take(MOST_CELLS);
        let rough: Vec<Title> = pieces.map(Title::of).collect();
        if !is_header(&rough, has_colon) {
            return None;
        }
        Self::of(line).filter(|titles| is_header(&titles.meanings, has_colon))
    }

    /// At each delimiter that the line has.
    fn splits(line: Span<'text>) -> impl Iterator<Item = Self> {
        let is_one_cell = !has_delimiter(&line);
        let is_used = move |&delimiter: &char| is_one_cell || line.contains(delimiter);
        let delimiters = DELIMITERS.into_iter().filter(is_used);
        delimiters.filter_map(move |delimiter| Self::split_at(delimiter, line))
    }

    fn split_at(delimiter: char, line: Span<'text>) -> Option<Self> {
        let cells = tokens::cells(line, delimiter).ok()?;
        let meanings = cells.iter().map(|cell| Title::of(&cell.text)).collect();
        Some(Self {
            line,
            delimiter,
            cells,
            meanings,
            roles: Vec::new(),
        })
    }

    fn count_known(&self) -> usize {
        let columns = self.meanings.iter().map(|title| title.column);
        columns.filter(|column| column.is_known()).count()
    }

    pub fn texts(&self) -> impl Iterator<Item = &'text str> {
        self.cells.iter().map(|cell| cell.text.text)
    }

    pub fn position_of(&self, title: &str) -> Option<usize> {
        self.texts()
            .position(|text| text.eq_ignore_ascii_case(title))
    }

    pub fn is_chosen(&self, index: usize) -> bool {
        matches!(self.roles.get(index), Some(Some(_)))
    }

    /// What the title would give if nothing had been chosen.
    pub fn usual_column(&self, index: usize) -> Column {
        Title::of(&self.cells[index].text).column
    }

    /// Adds untitled columns, for rows that are wider than their header.
    pub fn widen_to(&mut self, width: usize) {
        let width = width.max(self.cells.len());
        let nothing = self.line.after(self.line);
        self.cells.resize(width, TableCell::unquoted(nothing));
        self.meanings.resize(width, Title::of(""));
    }

    /// Its title, or its position where the title is blank, repeated, long or like a position.
    pub fn name_of(&self, index: usize) -> ColumnName {
        let title = self.cells[index].text;
        let identity = identity_of(&title);
        let namesakes = self.texts().filter(|text| identity_of(text) == identity);
        let is_unique = namesakes.count() == 1;
        match ColumnName::read(&title) {
            Some(name @ ColumnName::Title { .. }) if is_unique && title.len() <= LONGEST_NAME => {
                name
            }
            _ => ColumnName::Position(index),
        }
    }

    /// The one column whose title is not that of another header.
    pub fn only_difference<'a>(&self, others: impl Iterator<Item = &'a str>) -> Option<usize> {
        let others: Vec<&str> = others.collect();
        let pairs = self.texts().zip(&others).enumerate();
        let mut different = pairs.filter(|(_, (own, other))| !own.eq_ignore_ascii_case(other));
        let (index, (own, other)) = different.next()?;
        let is_only = different.next().is_none() && others.len() == self.cells.len();
        (is_only && !own.is_empty() && !other.is_empty()).then_some(index)
    }

    pub fn refusal(&self, index: usize, fault: HeaderFault) -> Refusal {
        let typed = self.cells[index].text;
        let title = Quote::of(&typed);
        TableProblem::BadTitle { title, fault }.at(typed)
    }
}
