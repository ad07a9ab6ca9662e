//! A table's header: which column gives what.
//!
//! ```text
//! line → titles → is it a header? → columns → throws in the order of play
//!        titles   evidence          columns   throws
//! ```
//!
//! A user's choice beats a title (`roles`), and the first rows settle what a title leaves open
//! (`rows_below`). A table that could only be misread is refused (`faults`).

mod columns;
mod evidence;
mod faults;
mod guess;
mod roles;
mod rows_below;
mod throws;
mod titles;

pub use guess::best_guess;
pub use titles::Titles;

use rows_below::RowsBelow;

use super::choices::TableChoices;
use super::column::Column;
use super::heading;
use crate::game::Rules;
use crate::message::Refusal;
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
    /// Whether a row holds several games.
    pub has_several_games: bool,
    /// Whether some row has a score. With none, the table is a line-up.
    pub has_scores: bool,
    /// 1, or else 0.
    pub first_game_number: u32,
    /// A team whose name stands in place of the names' title.
    pub team: Option<String>,
    /// The product's own CSV.
    pub is_own_csv: bool,
}

/// All that a header is read by, beyond its own line.
pub struct Surroundings<'a> {
    pub header_above: Option<&'a Header>,
    pub below: Span<'a>,
    pub choices: &'a TableChoices,
    pub rules: Rules,
}

impl Header {
    pub fn new(mut titles: Titles, around: &Surroundings) -> Result<Self, Refusal> {
        let is_own_csv = titles.position_of("after_1").is_some();
        let mut rows = RowsBelow::default();
        if !is_own_csv {
            roles::apply(&mut titles, around.choices);
            rows = RowsBelow::of(&titles, around.below, around.choices, around.rules);
        }
        faults::check_one_table(&titles)?;
        let mut columns = columns::without_clashes(&titles)?;
        throws::settle(&mut columns, around.rules);
        let throws = throws::in_order_of_play(&columns, &titles)?;
        rows.settle(&mut columns, &titles);
        let has_several_games =
            throws.is_empty() && columns.iter().any(|it| it.is_one_of_several());
        if throws.is_empty() && !has_several_games {
            faults::check_row_is_a_game(&columns, &titles, &rows)?;
        }
        columns::fit_to_table(&mut columns, &titles, has_several_games, is_own_csv);

        let team_column = rows.title_naming_a_team(&columns, &titles, around.header_above);
        let mut team = None;
        if let Some(index) = team_column {
            let cell = titles.cells[index];
            team = Some(heading::label(cell.text, cell.was_quoted)?);
            columns[index] = Column::Name;
        }
        let has_name_title = columns.iter().any(|column| column.gives_names());
        if !has_name_title {
            columns::name_the_corner(&mut columns, titles.delimiter, &rows);
        }
        faults::check_understood(&columns, &titles, &rows)?;

        Ok(Self {
            delimiter: titles.delimiter,
            line: titles.line.trim().text.into(),
            end: titles.line.bytes().end,
            titles: titles.texts().map(String::from).collect(),
            ranks: titles.meanings.iter().map(|title| title.rank).collect(),
            has_scores: rows.have_scores(&columns),
            first_game_number: rows.first_game_number(&columns),
            columns,
            throws,
            has_name_title,
            has_several_games,
            team,
            is_own_csv,
        })
    }

    pub fn has(&self, column: Column) -> bool {
        self.columns.contains(&column)
    }

    /// Whether `line` is this header again.
    pub fn is_repeated_by(&self, line: Span) -> bool {
        self.line.eq_ignore_ascii_case(&line.trim())
    }
}
