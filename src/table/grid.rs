//! A table as a grid of cells. Its rows are split as they are asked for, so a long one takes no room.

use std::collections::HashSet;
use std::ops::ControlFlow;

use super::answers::{Answers, SKIP, Words, identity_of};
use super::errors;
use crate::lines::cells::{self, Cell};
use crate::lines::dates::SpelledDate;
use crate::lines::heading::{Heading, label};
use crate::lines::reader::{Aside, check_encoding, is_hash};
use crate::lines::tokens::{DELIMITERS, bare, first_line, has_delimiter, quoted, through_line};
use crate::message::Quote;
use crate::notation::{Span, is_word_letter};
use crate::sheet::Identity;

/// The first rows tell what a title leaves open.
const ROWS_IN_A_SAMPLE: usize = 50;
const MOST_TITLES_COMPARED: usize = 30;
/// In characters. A title is known by its start, since it is looked at many times.
const LONGEST_TITLE: usize = 200;

/// Columns count from 1. Column 0 holds the worksheet's name, and is blank for text.
#[derive(Clone)]
pub struct Grid<'text> {
    pub worksheet: Option<Span<'text>>,
    /// The lines between the table before it and its header.
    pub above: Span<'text>,
    /// Its header row or, if it has none, its first row.
    pub first_row: Span<'text>,
    /// It is empty for a table with no header.
    pub titles: Vec<Cell<'text>>,
    pub separator: char,
    pub body: Span<'text>,
}

pub enum Line<'a, 'text> {
    Row(&'a [Cell<'text>]),
    Aside(Aside<'text>),
    /// `Ann: X 7/`
    Typed,
}

impl<'text> Grid<'text> {
    pub fn has_header(&self) -> bool {
        !self.titles.is_empty()
    }

    pub fn opens_worksheet(&self) -> bool {
        // Only the closing quote and the line's end stand between.
        let is_next_to = |name: Span| self.above.bytes().start <= name.bytes().end + "\"\r\n".len();
        self.worksheet.is_some_and(is_next_to)
    }

    /// Of the titles that are filled.
    pub fn identities(&self) -> impl Iterator<Item = Identity> {
        let filled = self.titles.iter().filter(|title| !title.is_empty());
        filled.map(|&title| identity_of(&start_of(title)))
    }

    pub fn has_title(&self, title: &Words) -> bool {
        self.identities().any(|own| own == title.identity)
    }

    /// Whether it has most of the titles of another.
    pub fn has_titles_of(&self, other: &Self) -> bool {
        let own: Vec<Identity> = self.identities().collect();
        let others: Vec<Identity> = other.identities().take(MOST_TITLES_COMPARED).collect();
        let shared = others.iter().filter(|title| own.contains(title)).count();
        3 * shared >= 2 * others.len() && self.has_header() == other.has_header()
    }

    pub fn title(&self, column: usize) -> Words {
        match column.checked_sub(1) {
            None if self.worksheet.is_some() => Words::of(Words::WORKSHEET),
            None => Words::of(""),
            Some(index) => Words::of(&start_of(cell_at(&self.titles, index))),
        }
    }

    /// Its title, or else `column 3`.
    pub fn column_name(&self, column: usize) -> Quote {
        match self.title(column).typed {
            title if title.is_empty() => Quote::of(&format!("column {column}")),
            title => Quote::of(&title),
        }
    }

    /// Each line of the body in turn, with its cells read as the answers say.
    pub fn each_line<Stop>(
        &self,
        answers: &'text Answers,
        mut visit: impl FnMut(Span<'text>, Line<'_, 'text>) -> ControlFlow<Stop>,
    ) -> ControlFlow<Stop> {
        let worksheet = Cell::quoted(self.worksheet.unwrap_or_default());
        let mut cells = Vec::new();
        let mut unread = self.body;
        while !unread.is_empty() {
            let (mut line, _) = first_line(unread);
            let kind = match self.other_than_a_row(line) {
                Some(other) => other,
                None => {
                    cells.clear();
                    cells.push(worksheet);
                    let outcome;
                    (line, outcome) = cells::split(unread, self.separator, &mut cells);
                    read_as_answered(&mut cells, answers);
                    match check_encoding(line).and(outcome) {
                        Ok(()) => Line::Row(&cells),
                        Err(refusal) => Line::Aside(Aside::Refused(refusal)),
                    }
                }
            };
            visit(line, kind)?;
            unread = through_line(unread, line.len()).1;
        }
        ControlFlow::Continue(())
    }

    fn other_than_a_row<'a>(&self, line: Span<'text>) -> Option<Line<'a, 'text>> {
        let bare = bare(line);
        if self.is_rule(line, &bare) {
            return Some(Line::Aside(Aside::Blank));
        }
        if !opens_with_hashed_cell(bare, self.separator)
            && let Some(aside) = Aside::read(bare).or_else(|| night_alone(line, bare))
        {
            return Some(Line::Aside(aside));
        }
        is_typed_line(line, self.separator).then_some(Line::Typed)
    }

    /// Dashes alone on their line, or Markdown's row under the header. Elsewhere they are misses.
    fn is_rule(&self, line: Span, bare: &str) -> bool {
        let is_first = line.bytes().start == self.body.bytes().start;
        let may_be_rule = || (is_first && self.separator == '|') || !line.contains(self.separator);
        bare.len() > 2 && bare.chars().all(|c| "-–—|: ".contains(c)) && may_be_rule()
    }

    /// Its first rows, less any that have only one cell filled.
    pub fn sample(&self, answers: &'text Answers) -> Sample<'text> {
        let mut rows = Vec::new();
        let _ = self.each_line(answers, |_, line| {
            if let Line::Row(cells) = line
                && lone_cell(cells).is_none()
            {
                rows.push(cells.to_vec());
            }
            match rows.len() {
                ROWS_IN_A_SAMPLE => ControlFlow::Break(()),
                _ => ControlFlow::Continue(()),
            }
        });
        Sample { rows }
    }
}

pub struct Sample<'text> {
    pub rows: Vec<Vec<Cell<'text>>>,
}

impl<'text> Sample<'text> {
    /// With the worksheet's column.
    pub fn width(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(1)
    }

    /// Row by row, with an empty text where a row has no such cell.
    pub fn column(&self, column: usize) -> impl Iterator<Item = Span<'text>> + Clone {
        self.rows.iter().map(move |row| cell_at(row, column).text)
    }

    pub fn filled(&self, column: usize) -> impl Iterator<Item = Span<'text>> + Clone {
        self.column(column).filter(|text| !text.is_empty())
    }

    pub fn count_different(&self, column: usize) -> usize {
        let texts = self.filled(column).map(|cell| cell.text);
        texts.collect::<HashSet<_>>().len()
    }

    /// Whether most of the column's filled cells pass a test.
    pub fn is_mostly(&self, column: usize, passes: impl Fn(Span) -> bool) -> bool {
        let cells = self.filled(column);
        2 * cells.clone().filter(|&cell| passes(cell)).count() > cells.count()
    }
}

fn start_of(mut title: Cell) -> String {
    if let Some((end, _)) = title.text.char_indices().nth(LONGEST_TITLE) {
        title.text = title.text.split_at(end).0;
    }
    title.words()
}

pub fn cell_at<'text>(row: &[Cell<'text>], column: usize) -> Cell<'text> {
    row.get(column).copied().unwrap_or_default()
}

/// The row's one filled cell and its column, if it has just one.
pub fn lone_cell<'text>(row: &[Cell<'text>]) -> Option<(usize, Cell<'text>)> {
    let mut filled = (1..)
        .zip(row[1..].iter().copied())
        .filter(|(_, cell)| !cell.is_empty());
    filled.next().filter(|_| filled.next().is_none())
}

/// A cell that is to be skipped stays as it is, since what that means depends on its column.
fn read_as_answered<'text>(cells: &mut [Cell<'text>], answers: &'text Answers) {
    for cell in cells.iter_mut().filter(|_| !answers.cells.is_empty()) {
        let read_as = answers.reading_of(&cell.words());
        if let Some(other) = read_as.filter(|other| !other.eq_ignore_ascii_case(SKIP)) {
            *cell = Cell::unquoted(cell.text.replaced_by(other));
        }
    }
}

/// A row with only a date, or only the likes of `Week 3 - Sept 24`, starts a night.
pub fn night_alone<'text>(line: Span, bare: Span) -> Option<Aside<'text>> {
    if has_delimiter(&bare) || bare.contains("  ") {
        return None;
    }
    let (word, after_word) = bare.split_once(|c| c == ' ').unwrap_or_default();
    let is_week = word.eq_ignore_ascii_case("week") && after_word.starts_with(char::is_numeric);
    // `5/5/27` is three frames too, but a first cell seldom holds those.
    let is_first_cell = word.is_empty() && line.find(DELIMITERS) == Some(bare.len());
    let is_no_game =
        |date: SpelledDate| bare.contains(is_word_letter) || (date.has_year && is_first_cell);
    let is_night = is_week || SpelledDate::read(&bare).is_some_and(is_no_game);
    let heading = label(bare, false).ok().filter(|_| is_night)?;
    Some(Aside::Heading(Heading::Night(heading)))
}

/// `#1 Dad,150` and `#REF!,150` are rows. A `#` and a space start a comment.
fn opens_with_hashed_cell(bare: Span, separator: char) -> bool {
    let after_hashes = bare.trim_start_by(is_hash);
    let has_cells = bare.contains(separator) || errors::is_error(&bare);
    after_hashes.len() < bare.len() && !after_hashes.starts_with(' ') && has_cells
}

/// Whether a line such as `Ann: X 7/` was typed among the rows.
pub fn is_typed_line(line: Span, separator: char) -> bool {
    let line = line.trim_start_by(|c| c == ' ');
    let line = quoted(line).map_or(line, |(_, after_name)| after_name);
    let first_cell = match separator {
        cells::SPACES => line.find("  ").map(|end| line.split_at(end).0),
        _ => line.split_once(|c| c == separator).map(|(first, _)| first),
    };
    let Some((name, throws)) = first_cell.unwrap_or(line).trim().split_at_sign(':') else {
        return false;
    };
    let is_time = name.ends_with(char::is_numeric) && throws.starts_with(char::is_numeric);
    let is_text = name.starts_with('"') || throws.is_empty() || throws.contains(is_word_letter);
    first_cell.is_none() || !(is_time || is_text)
}
