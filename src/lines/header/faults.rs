//! Tables that could only be misread. Each gets one refusal, for its header.

use std::collections::HashMap;

use super::guess::likely_roles;
use super::roles::role_of_column;
use super::rows_below::RowsBelow;
use super::titles::Titles;
use crate::lines::choices::{ColumnChoice, ColumnName, Role};
use crate::lines::column::Column;
use crate::lines::dates::is_day;
use crate::lines::figure::{is_number, whole_number};
use crate::lines::title_key::TitleKey;
use crate::message::{At, HeaderFault, Quote, Refusal, TableProblem, UnknownColumns};
use crate::notation::Span;

/// Beside a count of games, these are a season's pins. They are spelled as `TitleKey`s.
const PINFALL: [&str; 7] = [
    "pinfall",
    "pins",
    "totalpins",
    "totalpinfall",
    "total",
    "tot",
    "scratchtotal",
];
const MOST_EXAMPLES: usize = 40;

/// Of two teams side by side, one would be lost.
pub fn check_one_table(titles: &Titles) -> Result<(), Refusal> {
    let has_names = titles.meanings.iter().any(|it| it.column.gives_names());
    let mut first_places = HashMap::new();
    for (index, title) in titles.meanings.iter().enumerate() {
        let is_score = title.column == Column::Total || title.column.is_game();
        let is_of_a_side = title.column == Column::Name || (is_score && !has_names);
        if !is_of_a_side || titles.is_chosen(index) {
            continue;
        }
        let first = *first_places
            .entry((title.column, title.rank))
            .or_insert(index);
        if index > first + 1 {
            return Err(titles.refusal(index, HeaderFault::SideBySide));
        }
    }
    Ok(())
}

/// A table's one total would be taken for a game, though its row is a frame or a whole season.
pub fn check_row_is_a_game(
    columns: &[Column],
    titles: &Titles,
    rows: &RowsBelow,
) -> Result<(), Refusal> {
    let is_unchosen = |index: &usize| !titles.is_chosen(*index);
    if let Some(index) = titles.position_of("frame").filter(is_unchosen)
        && columns.contains(&Column::Total)
    {
        return Err(titles.refusal(index, HeaderFault::RowIsFrame));
    }
    let Some(index) = columns.iter().position(|&it| it == Column::GameCount) else {
        return Ok(());
    };
    let counts = rows.filled_in(index);
    let mut counts = counts.filter_map(|count| whole_number(&count, u16::MAX));
    let is_pinfall = |title| TitleKey::of(title).is_some_and(|key| key.is_among(&PINFALL));
    if counts.any(|count| count > 1) && titles.texts().any(is_pinfall) {
        return Err(titles.refusal(index, HeaderFault::SeasonTotals));
    }
    Ok(())
}

/// A table needs its scores. It needs names too, unless it is one bowler's own record.
pub fn check_understood(
    columns: &[Column],
    titles: &Titles,
    rows: &RowsBelow,
) -> Result<(), Refusal> {
    // An untitled first column may only number the rows.
    let gives_names = |index: usize| {
        let has_letters = |cell: Span| cell.contains(char::is_alphabetic);
        let is_meant = !titles.cells[index].text.is_empty() || titles.is_chosen(index);
        columns[index].gives_names() && (is_meant || rows.filled_in(index).any(has_letters))
    };
    let has_names = (0..columns.len()).any(gives_names);
    let mut first_score = columns.iter().position(|column| column.gives_scores());
    if !has_names && rows.have_totals_under_frames(columns) {
        first_score = None;
    }
    if let Some(first_score) = first_score {
        let may_be_names =
            |index| columns[index] == Column::Unknown && tells_bowlers_apart(index, columns, rows);
        if has_names || !(0..first_score).any(may_be_names) {
            return Ok(());
        }
    }
    let unknown = UnknownColumns {
        lacks_names: !has_names,
        lacks_scores: first_score.is_none(),
        titles: titles
            .texts()
            .filter(|text| !text.is_empty())
            .map(Quote::of)
            .collect(),
        examples: examples(columns, titles, rows),
    };
    Err(TableProblem::ColumnsUnknown(Box::new(unknown)).at(titles.line.trim()))
}

/// In her own record, a column such as `Alley` is the same all night, or at least all game.
fn tells_bowlers_apart(index: usize, columns: &[Column], rows: &RowsBelow) -> bool {
    // Where games have numbers, two rows can't both be hers, so even a number tells them apart.
    let is_numbered = columns
        .iter()
        .any(|&it| it.is_game() || it == Column::GameNumber);
    let is_name = |cell: &str| {
        let is_word = cell.contains(char::is_alphabetic) && !is_day(cell);
        is_word || (is_numbered && is_number(cell))
    };
    let cells_of = |wanted| {
        let index = columns.iter().position(|&column| column == wanted);
        rows.cells_in(index.unwrap_or(columns.len()))
    };
    let games = cells_of(Column::Night).zip(cells_of(Column::GameNumber));
    let mut first_in_game = HashMap::new();
    let mut night_above = "";
    for ((night, game), cell) in games.zip(rows.cells_in(index)) {
        if !night.is_empty() {
            night_above = night.text;
        }
        if is_name(&cell) {
            let first = first_in_game.entry((night_above, game.text));
            if *first.or_insert(cell.text) != cell.text {
                return true;
            }
        }
    }
    false
}

/// The choices that would most likely give the table its names and scores.
fn examples(columns: &[Column], titles: &Titles, rows: &RowsBelow) -> Vec<String> {
    let mut examples = Vec::new();
    for (index, role) in likely_roles(columns, titles, rows).into_iter().enumerate() {
        let Some(role @ (Role::Name | Role::Score | Role::Bowler | Role::Throws)) = role else {
            continue;
        };
        let is_news = role_of_column(columns, index) != Some(role);
        if is_news && (role == Role::Name || examples.len() < MOST_EXAMPLES) {
            let column = name_for_a_shell(titles, index);
            let example = ColumnChoice { column, role }.to_string();
            match role {
                Role::Name => examples.insert(0, example),
                _ => examples.push(example),
            }
        }
    }
    examples
}

/// An example is copied between single quotes, and is as short and plain as any quotation.
fn name_for_a_shell(titles: &Titles, index: usize) -> ColumnName {
    let title = titles.cells[index].text;
    if title.contains('\'') || Quote::of(&title).bare() != title.text {
        return ColumnName::Position(index);
    }
    titles.name_of(index)
}
