//! The cells that state sums, and whether one is right.

use crate::lines::Header;
use crate::lines::cells::Cells;
use crate::lines::column::{Column, Counting};
use crate::lines::figure::{is_blank_figure, sum_of_pins};
use crate::notation::Span;
use crate::sheet::Totals;

/// A cell that states a sum.
pub struct StatedSum<'a> {
    pub text: Span<'a>,
    pub title: &'a str,
    /// `None` is all the games.
    pub game: Option<u32>,
    pub counting: Counting,
}

#[derive(PartialEq, Eq)]
pub enum Judgement {
    Right,
    Wrong,
    /// It has a handicap in it that the sheet doesn't give.
    Unknown,
}

/// In a row of sums, whose name says what it `counts`, the games' own columns hold sums too.
pub fn stated_sums<'a>(
    header: &'a Header,
    cells: &'a Cells,
    counts: Option<Counting>,
) -> impl Iterator<Item = StatedSum<'a>> {
    let columns = header.columns.iter().zip(&header.titles);
    columns
        .zip(&cells.all)
        .filter_map(move |((&column, title), cell)| {
            let (game, counting) = match (column, counts) {
                (Column::Series(Counting::Either), Some(counts)) => (None, counts),
                (Column::Series(Counting::Scratch), Some(Counting::WithHandicap)) => {
                    (None, Counting::Either)
                }
                (Column::Series(counting), _) => (None, counting),
                (Column::GameWithHandicap(game), _) => (Some(game), Counting::WithHandicap),
                (Column::Game(game), Some(counts)) => (Some(game), counts),
                (Column::Total, Some(counts)) => (cells.number, counts),
                _ => return None,
            };
            let text = cell.text;
            let is_filled = !text.is_empty() && !is_blank_figure(&text);
            is_filled.then_some(StatedSum {
                text,
                title,
                game,
                counting,
            })
        })
}

pub fn judge(sum: &StatedSum, totals: Totals, has_handicaps: bool) -> Judgement {
    let figure = sum_of_pins(&sum.text);
    let is = |right: u32| figure == Some(right);
    let is_right = match sum.counting {
        Counting::Scratch => is(totals.scratch),
        Counting::Either => is(totals.scratch) || is(totals.with_handicap()),
        // `Total Hdcp` may as well be the handicap alone, unlike `Total w/ Hdcp` or `Total + Hdcp`.
        Counting::WithHandicap => {
            let may_be_alone = !sum.title.to_lowercase().contains(['w', '+']);
            is(totals.with_handicap()) || (may_be_alone && is(totals.handicap))
        }
    };
    if is_right {
        Judgement::Right
    } else if sum.counting == Counting::WithHandicap && !has_handicaps {
        Judgement::Unknown
    } else {
        Judgement::Wrong
    }
}
