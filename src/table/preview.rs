//! A table's first rows with the likeliest answers, for a user to correct.

use super::answers::Answers;
use super::divide::{self, divide};
use super::grid::{Grid, cell_at};
use super::grids_in;
use super::guess::{self, Suggestion};
use crate::lines::Options;
use crate::lines::tokens::{bare, has_delimiter, lines};
use crate::notation::{Span, is_word_letter};

const ROWS_SHOWN: usize = 5;
const MOST_OTHER_HEADERS: usize = 12;

pub struct Preview<'text> {
    /// Why the table can't be read as it is.
    pub question: Option<String>,
    pub suggestion: Suggestion,
    /// Each row's cells are in step with the suggestion's columns.
    pub rows: Vec<Vec<String>>,
    /// Other lines that could be the header, with their numbers.
    pub other_headers: Vec<(usize, &'text str)>,
}

impl<'text> Preview<'text> {
    /// Of the table that is asked about, or else the first, or of the one whose header is on
    /// `header_line`. Line 0 is no header. `None` if there is no such table.
    pub fn of(
        text: &'text str,
        header_line: Option<usize>,
        answers: &'text Answers,
        options: Options,
    ) -> Option<Self> {
        let text = Span::new(text);
        let parts = divide(text, answers, options.settings.rules).ok()?;
        let mut grids = grids_in(&parts);
        let chosen = header_line.and_then(|number| divide::with_header_at(number, text));
        if let Some(chosen) = &chosen {
            grids = vec![chosen];
        }
        if grids.is_empty() {
            return None;
        }
        let (shown, question) = match guess::guess(&grids, answers, options) {
            Ok(mappings) => (mappings.iter().position(Option::is_some)?, None),
            Err(question) => (question.grid, Some(question.why)),
        };
        let grid = grids[shown];
        let suggestion = Suggestion::of(grid, &grids, answers, options);
        let positions = || suggestion.columns.iter().map(|column| column.position);
        let cells_of = |row| positions().map(|it| cell_at(row, it).words()).collect();
        let as_typed = Answers::default();
        let sample = grid.sample(&as_typed);
        let rows = sample.rows.iter().take(ROWS_SHOWN);
        Some(Self {
            question,
            rows: rows.map(|row| cells_of(row)).collect(),
            other_headers: other_headers(grid, text),
            suggestion,
        })
    }
}

/// From the top of the grid's own worksheet.
fn other_headers<'text>(grid: &Grid, text: Span<'text>) -> Vec<(usize, &'text str)> {
    let reach = grid.above.bytes().start..grid.body.bytes().end;
    let is_header =
        |line: Span| grid.has_header() && line.bytes().start == grid.first_row.bytes().start;
    let may_be_header = |&(_, line): &(usize, Span)| {
        reach.contains(&line.bytes().start)
            && has_delimiter(&bare(line))
            && line.contains(is_word_letter)
            && !is_header(line)
    };
    let candidates = (1..).zip(lines(text)).filter(may_be_header);
    let first = candidates.take(MOST_OTHER_HEADERS);
    first.map(|(number, line)| (number, line.text)).collect()
}
