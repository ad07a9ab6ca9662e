//! Names that stand alone. Each may be a team above its block of rows, or a bowler who was away.
//!
//! ```text
//! Pin Pals                    Bowler,Game 1
//! Bowler,Game 1               Pin Pals,
//! Ann,150                     Ann,150
//! Gutter Gang                 Gutter Gang,
//! Bowler,Game 1               Bob,140
//! Bob,140
//! ```

use super::answers::Answers;
use super::grid::{Grid, lone_cell};
use super::mapping::Mapping;
use super::rows_of_sums;
use super::vocabulary::Title;
use crate::lines::cells::Cell;
use crate::lines::name::is_colon;
use crate::lines::reader::Aside;
use crate::lines::tokens::{bare, has_delimiter, lines};
use crate::lines::words::is_words;
use crate::notation::{Span, is_word_letter};

/// The row's one filled cell, if it is words in the first column or among the names.
pub fn lone_name<'text>(
    row: &[Cell<'text>],
    mapping: &Mapping,
    answers: &Answers,
) -> Option<Cell<'text>> {
    let (column, cell) = lone_cell(row)?;
    let role = mapping.roles.get(column)?;
    let is_in_place = column == 1 || role.gives_names();
    // With no separator after it, `Ann 150` may be a whole row.
    let is_words = if row.len() > 2 {
        cell.text.contains(is_word_letter)
    } else {
        is_words(&cell.text)
    };
    let is_name = is_words && !cell.text.ends_with(')');
    let is_placing = role.places_a_row() && row.len() > 2;
    let is_sum = || rows_of_sums::label(row, mapping, answers).is_some();
    (is_in_place && is_name && !is_placing && !is_sum() && !answers.skips(&cell.words()))
        .then_some(cell)
}

/// The line just above the header, if it could be a team's name. It is only a title if the first
/// line under the header is a name alone or a heading.
pub fn name_above<'text>(grid: &Grid<'text>) -> Option<Span<'text>> {
    let filled = |text| lines(text).map(bare).filter(|line| !line.is_empty());
    let name = filled(grid.above).last()?;
    let opens_with_row = filled(grid.body)
        .next()
        .is_none_or(|line| line.contains(grid.separator));
    let after_colon = name.text.rsplit(is_colon).next()?;
    let is_words = after_colon.contains(is_word_letter) && !has_delimiter(&name);
    (opens_with_row && is_words && Aside::read(name).is_none()).then_some(name)
}

/// `Pin Pals,Game 1` names a team if another header differs only there: `Gutter Gang,Game 1`.
pub fn teams_in_titles(grid: &Grid, grids: &[&Grid]) -> Option<Vec<String>> {
    let corner = grid.titles.iter().position(|title| !title.is_empty())? + 1;
    let is_alike = |other: &&&Grid| {
        let differs = |column| other.title(column).identity != grid.title(column).identity;
        other.titles.len() == grid.titles.len()
            && (1..=grid.titles.len()).all(|column| differs(column) == (column == corner))
    };
    let teams = [grid, grids.iter().find(is_alike)?].map(|it| it.title(corner).typed);
    teams
        .iter()
        .all(|title| !Title::of(title).is_known())
        .then(|| teams.into())
}
