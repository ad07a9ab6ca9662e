//! What each title gives, once it is seen beside the others.

use super::titles::Titles;
use crate::diagnostic::{HeaderFault, Refusal};
use crate::syntax::column::Column;

/// Where two titles give one thing, the earlier in the vocabulary wins.
pub fn without_clashes(titles: &Titles) -> Result<Vec<Column>, Refusal> {
    let mut columns: Vec<Column> = titles.meanings.iter().map(|title| title.column).collect();
    let mut winners: Vec<usize> = Vec::new();
    for (index, title) in titles.meanings.iter().enumerate() {
        if may_repeat(title.column) {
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
            // Two tables side by side: one of them would be lost.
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
    let is_total = matches!(column, Column::Total | Column::Series | Column::Derived);
    is_total || column == Column::Fill || !column.is_known()
}

/// Some titles mean one thing where a row is one game, and another where it `has_games`.
pub fn fit_to_table(columns: &mut [Column], has_games: bool, is_own: bool) {
    let has_whole_name = columns.contains(&Column::Name);
    for column in columns {
        *column = match *column {
            Column::Total if has_games => Column::Series,
            Column::GameNumber if has_games => Column::Unknown,
            Column::Game(_) | Column::Series if !has_games => Column::Unknown,
            Column::Derived | Column::Kind if !is_own => Column::Unknown,
            Column::FirstName | Column::LastName if has_whole_name => Column::Unknown,
            other => other,
        };
    }
}

/// The corner above the names is often left blank. A Markdown table has a bar before it.
pub fn name_the_corner(columns: &mut [Column], delimiter: char) {
    let opens_with_bar = delimiter == '|' && columns.starts_with(&[Column::Untitled; 2]);
    let corner = &mut columns[usize::from(opens_with_bar)];
    if *corner == Column::Untitled {
        *corner = Column::Name;
    }
}
