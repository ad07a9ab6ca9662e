//! A table's header: which column gives what.
//!
//! ```text
//! line → titles → is it a header? → columns → throws in the order of play
//!        titles   evidence          columns   throws
//! ```

mod columns;
mod evidence;
mod throws;
mod titles;

pub use titles::Titles;

use super::column::Column;
use crate::diagnostic::{At, HeaderFault, Refusal, TableProblem};
use crate::game::Rules;
use crate::notation::Span;

pub struct Header {
    pub delimiter: char,
    pub line: String,
    /// Where it ends in the text.
    pub end: usize,
    pub titles: Vec<String>,
    /// What each column gives. One whose title lost to another's is `Unknown`.
    pub columns: Vec<Column>,
    /// Each title's place in the vocabulary, where the earlier wins.
    pub ranks: Vec<usize>,
    /// The columns that hold throws, in the order of play.
    pub throws: Vec<usize>,
    /// An untitled first column gives names too, but doesn't count here.
    pub has_name_title: bool,
    /// A column for each of several games.
    pub has_games: bool,
    /// The product's own CSV.
    pub is_own: bool,
}

impl Header {
    pub fn new(line: Span, titles: &Titles, rules: Rules) -> Result<Self, Refusal> {
        let mut columns = columns::without_clashes(titles)?;
        throws::settle(&mut columns, rules);
        let throws = throws::in_order_of_play(&columns, titles)?;
        let has_games = throws.is_empty() && columns.iter().any(|column| column.is_game());
        let is_own = titles.position_of("after_1").is_some();
        columns::fit_to_table(&mut columns, has_games, is_own);

        if throws.is_empty() {
            if !has_games && !columns.contains(&Column::Total) {
                return Err(TableProblem::NoScoreColumn.at(line.trim()));
            }
            // Its rows' scores are those of frames, and would be taken for games.
            if let Some(index) = titles.position_of("frame") {
                return Err(titles.refusal(index, HeaderFault::RowIsFrame));
            }
        }
        let has_name_title = columns.iter().any(|column| column.is_name());
        if !has_name_title {
            columns::name_the_corner(&mut columns, titles.delimiter);
        }
        Ok(Self {
            delimiter: titles.delimiter,
            line: line.trim().text.into(),
            end: line.bytes().end,
            titles: titles.texts().map(String::from).collect(),
            columns,
            ranks: titles.meanings.iter().map(|title| title.rank).collect(),
            throws,
            has_name_title,
            has_games,
            is_own,
        })
    }

    pub fn has(&self, column: Column) -> bool {
        self.columns.contains(&column)
    }
}
