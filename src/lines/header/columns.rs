//! What each title gives, once it is seen beside the others.

use super::rows_below::RowsBelow;
use super::titles::Titles;
use crate::lines::column::{Column, Counting};
use crate::message::{HeaderFault, Refusal};

/// Where two titles give one thing, the earlier in the vocabulary wins.
pub fn without_clashes(titles: &Titles) -> Result<Vec<Column>, Refusal> {
    let mut columns: Vec<Column> = titles.meanings.iter().map(|title| title.column).collect();
    let mut winners: Vec<usize> = Vec::new();
    for (index, title) in titles.meanings.iter().enumerate() {
        // A user may choose two columns of names, for a first name and a last.
        let is_part_of_name = title.column == Column::Name && titles.is_chosen(index);
        if may_repeat(title.column) || is_part_of_name {
            continue;
        }
        let mut earlier = winners.iter_mut();
        let Some(winner) = earlier.find(|winner| columns[**winner] == title.column) else {
            winners.push(index);
            continue;
        };
        let best_rank = titles.meanings[*winner].rank;
        match title.column {
            Column::Frame(_) | Column::Ball(..) => {
                return Err(titles.refusal(index, HeaderFault::FrameTwice));
            }
            // One of the two would be lost.
            Column::Name | Column::Throws | Column::Game(_) if title.rank == best_rank => {
                return Err(titles.refusal(index, HeaderFault::Repeated));
            }
            _ if title.rank < best_rank => {
                columns[*winner] = Column::Unknown;
                *winner = index;
            }
            _ => columns[index] = Column::Unknown,
        }
    }
    Ok(columns)
}

/// Every total is kept, to be checked.
fn may_repeat(column: Column) -> bool {
    let is_total = matches!(column, Column::Total | Column::Series(_) | Column::Derived);
    is_total
        || matches!(column, Column::Fill | Column::Bowler | Column::Skipped)
        || !column.is_known()
}

/// Some titles mean one thing where a row is one game, and another where it `has_several_games`.
pub fn fit_to_table(
    columns: &mut [Column],
    titles: &Titles,
    has_several_games: bool,
    is_own_csv: bool,
) {
    let has_whole_name = columns.contains(&Column::Name);
    let has_bowlers = columns.contains(&Column::Bowler);
    for (index, column) in columns.iter_mut().enumerate() {
        let says = |word| titles.cells[index].text.to_lowercase().contains(word);
        *column = match *column {
            Column::Total if has_several_games && says("scr") => Column::Series(Counting::Scratch),
            Column::Total if has_several_games => Column::Series(Counting::Either),
            Column::GameNumber if has_several_games && !has_bowlers => Column::Unknown,
            Column::Game(_) | Column::GameWithHandicap(_) if !has_several_games => Column::Unknown,
            // It is the sum of several rows.
            Column::Series(_)
                if !has_several_games && says("series") && !titles.is_chosen(index) =>
            {
                Column::Unknown
            }
            Column::GameCount => Column::Unknown,
            Column::Derived | Column::Kind | Column::Handover if !is_own_csv => Column::Unknown,
            Column::FirstName | Column::LastName if has_whole_name => Column::Unknown,
            other => other,
        };
    }
    tell_sums_apart(columns, titles);
}

/// In `Series,Hdcp,Total`, the series is scratch and the total has the handicap in it.
fn tell_sums_apart(columns: &mut [Column], titles: &Titles) {
    let either = Column::Series(Counting::Either);
    let with_handicap = Column::Series(Counting::WithHandicap);
    let is_sum = |column: &Column| matches!(column, Column::Series(_));
    let (Some(first), Some(last)) = (
        columns.iter().position(is_sum),
        columns.iter().rposition(is_sum),
    ) else {
        return;
    };
    let last_title = titles.cells[last].text.to_lowercase();
    let is_total = columns[last] == either && last_title.contains("tot");
    let has_handicaps = columns.contains(&Column::Handicap);
    if first < last && is_total && has_handicaps && columns[first] != with_handicap {
        columns[last] = with_handicap;
    }
    if columns[first] == either && columns[last] == with_handicap {
        columns[first] = Column::Series(Counting::Scratch);
    }
}

/// The corner above the names is often left blank. A Markdown table has a bar before it.
pub fn name_the_corner(columns: &mut [Column], delimiter: char, rows: &RowsBelow) {
    let opens_with_bar = delimiter == '|' && columns.starts_with(&[Column::Untitled; 2]);
    let corner = usize::from(opens_with_bar);
    if columns[corner] == Column::Untitled && !rows.is_blank(corner) {
        columns[corner] = Column::Name;
    }
}
