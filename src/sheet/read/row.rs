//! One line with no header to explain it, taken apart into a heading, throws and a claim.

use super::cells::{Cell, DELIMITERS, Splitter, delimiter_of, split_at_closing_quote};
use super::words::{is_plain, is_plain_word, not_throws, words};
use crate::game::{Game, Rules};
use crate::notation::chars::{excerpt, fold, is_blank, is_mark, is_quote, offset, trim};
use crate::notation::{Marks, Reading};
use crate::sheet::Handicap;
use crate::sheet::name::{Heading, is_colon, looks_like_throws};
use crate::sheet::refusal::Problem;

#[derive(Default)]
pub struct Row<'text> {
    pub heading: Heading,
    pub marks: Marks<'text>,
    /// Claimed totals, as typed.
    pub claims: Vec<&'text str>,
}

impl<'text> Row<'text> {
    fn new(heading: Heading, throws_and_claim: &'text str) -> Self {
        let mut row = Self { heading, ..Self::default() };
        let (throws, claim) = throws_and_claim.split_once(is_equals).unzip();
        row.marks.push_text(throws.unwrap_or(throws_and_claim), None);
        row.claims.extend(claim.map(|claim| trim(claim).trim_end_matches(|c| c == '.' || is_padding(c))));
        row
    }

    fn from_cells(heading: Heading, cells: &[Cell<'text>]) -> Self {
        let mut row = Self { heading, ..Self::default() };
        cells.iter().for_each(|cell| row.marks.push_cell(cell.text, None));
        row
    }

    pub fn is_readable(&self, rules: Rules) -> bool {
        Reading::new(&self.marks, rules).fault.is_none()
    }

    pub fn is_finished_game(&self, rules: Rules) -> bool {
        let reading = Reading::new(&self.marks, rules);
        reading.fault.is_none() && reading.game().is_complete()
    }
}

fn is_equals(c: char) -> bool {
    matches!(c, '=' | '＝')
}

fn is_padding(c: char) -> bool {
    is_blank(c) || DELIMITERS.contains(&c)
}

/// The line without the empty cells that a spreadsheet pads it with, or the quotes round it.
pub fn bare(line: &str) -> &str {
    let mut text = line.trim_matches(is_padding);
    while let Some(shorter) = text.strip_suffix("\"\"").filter(|rest| rest.is_empty() || rest.ends_with(is_padding)) {
        text = shorter.trim_end_matches(is_padding);
    }
    let inside = match text.strip_prefix('"').and_then(split_at_closing_quote) {
        Some((inside, after)) => after.is_empty().then_some(inside),
        None => text.strip_prefix(is_quote).and_then(|opened| opened.strip_suffix(is_quote)),
    };
    inside.map_or(text, trim)
}

/// Reads a line of common marks and spaces, which can be nothing but throws.
pub fn plainly_throws(line: &str) -> Option<Row<'_>> {
    let is_common = |byte| matches!(byte, b'0'..=b'9' | b'X' | b'/' | b'-' | b'F' | b'S' | b' ');
    // With no early exit, this compiles to a few vector steps.
    line.bytes().fold(true, |so_far, byte| so_far & is_common(byte)).then_some(())?;
    let mut row = Row::default();
    row.marks.push_text(line, None);
    (!row.marks.list.is_empty()).then_some(row)
}

/// Reads `Ann (+18): X 7/ = 30`. `None` if the line has no such heading.
pub fn with_colon(bare: &str) -> Option<Result<Row<'_>, Problem<'_>>> {
    let (name, after_name) = bare.strip_prefix('"').and_then(split_at_closing_quote).unzip();
    if after_name.is_some_and(|after| after.trim_start_matches(' ').starts_with(DELIMITERS)) {
        return None;
    }
    let (before, throws) = after_name.unwrap_or(bare).split_once(is_colon)?;
    let heading = match (name, Heading::read(before, false)) {
        (Some(quoted), Ok(Heading { name: None, handicap })) => {
            Heading::read(quoted, true).map(|heading| Heading { handicap: handicap.or(heading.handicap), ..heading })
        }
        (Some(_), _) => Heading::read(&bare[..offset(bare, before) + before.len()], false),
        (None, Ok(heading)) if heading.name.as_deref().is_some_and(looks_like_throws) => {
            let message =
                format!("“{}” looks like throws, but a colon follows it as if it were a name.", excerpt(before));
            Err(Problem::new(before, message))
        }
        (None, heading) => heading,
    };
    Some(heading.map(|heading| Row::new(heading, throws)))
}

/// Reads throws alone, or a spreadsheet row whose first cell may be a name.
pub fn without_colon<'text>(
    line: &'text str,
    rules: Rules,
    splitter: &mut Splitter,
) -> Result<Row<'text>, Problem<'text>> {
    let line = line.trim_start_matches(is_padding);
    if let Some(delimiter) = delimiter_of(line).filter(|_| line.contains('"')) {
        let cells = splitter.split(line, delimiter)?.cells;
        if let [first, rest @ ..] = &cells[..]
            && cells.iter().any(|cell| cell.was_quoted)
        {
            let named = named_row(*first, delimiter, "", rules, |heading| Row::from_cells(heading, rest));
            return named.unwrap_or_else(|| Ok(Row::from_cells(Heading::default(), &cells)));
        }
    }
    let named = DELIMITERS.into_iter().find_map(|delimiter| {
        let (text, throws) = line.split_once(delimiter)?;
        // A narrower delimiter belongs to the name only in the likes of `Smith, Ann`.
        let is_one_cell = !text.contains(DELIMITERS) || is_plain(text);
        is_one_cell.then(|| {
            named_row(Cell { text, was_quoted: false }, delimiter, throws, rules, |heading| Row::new(heading, throws))
        })?
    });
    named.unwrap_or_else(|| unnamed(line))
}

fn unnamed(line: &str) -> Result<Row<'_>, Problem<'_>> {
    let row = Row::new(Heading::default(), if line.contains(is_equals) { bare(line) } else { line });
    if row.marks.list.is_empty() && row.claims.is_empty() { Err(not_throws(trim(line))) } else { Ok(row) }
}

/// `None` if `cell` is not surely a name: in `Ann X, 7/` the X may be a strike.
fn named_row<'text>(
    cell: Cell<'text>,
    delimiter: char,
    rest_of_line: &str,
    rules: Rules,
    row_under: impl Fn(Heading) -> Row<'text>,
) -> Option<Result<Row<'text>, Problem<'text>>> {
    let (name, _) = Handicap::split_from(cell.text);
    if !name.starts_with(char::is_alphabetic) || name.chars().all(|c| is_mark(c) || is_padding(c) || fold(c) == '.') {
        return None;
    }
    let is_from_spreadsheet = (cell.was_quoted || delimiter == '\t') && words(name).next().is_some_and(is_plain_word);
    let is_name = (is_from_spreadsheet && !looks_like_throws(name))
        || is_plain(name)
        || row_under(Heading::default()).is_finished_game(rules)
        || is_numbered_name(name, rest_of_line, rules);
    is_name.then(|| Heading::read(cell.text, cell.was_quoted).map(row_under))
}

/// In `Ann 2,X,7/` the 2 can't be a ball, so it is part of the name.
fn is_numbered_name(name: &str, rest_of_line: &str, rules: Rules) -> bool {
    let Some((words, number @ ("1" | "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9"))) = name.rsplit_once(' ') else {
        return false;
    };
    is_plain(words) && Game::parse(&format!("{number},{rest_of_line}"), rules).is_err()
}
