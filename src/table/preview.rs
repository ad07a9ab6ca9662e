//! A table's first rows with the likeliest answers, for a user to correct.

use super::answers::Answers;
use super::divide::divide;
use super::grid::cell_at;
use super::grids_in;
use super::guess::{self, Suggestion};
use crate::lines::Options;
use crate::notation::Span;

const ROWS_SHOWN: usize = 5;

pub struct Preview {
    /// Why the table can't be read as it is.
    pub question: Option<String>,
    pub suggestion: Suggestion,
    /// Each row's cells are in step with the suggestion's columns.
    pub rows: Vec<Vec<String>>,
}

impl Preview {
    /// Of the table that is asked about, or else the first. `None` if the text has no table.
    pub fn of(text: &str, answers: &Answers, options: Options) -> Option<Self> {
        let parts = divide(Span::new(text), answers, options.settings.rules).ok()?;
        let grids = grids_in(&parts);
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
            suggestion,
        })
    }
}
