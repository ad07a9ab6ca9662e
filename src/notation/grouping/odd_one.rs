//! The one packed item in a list of single balls: the `01` in `10,7,0,01,10`.
//!
//! It changes the style of the whole line, so the fault shows somewhere else, at an innocent mark.

use std::ops::Range;

use super::faults::first_fault;
use super::layout::{Layout, Style};
use crate::notation::cause::Cause;
use crate::notation::symbol::Symbol;
use crate::notation::thrown::Blame;

/// The odd item, if there is one and it is what led to `fault`.
pub fn behind(fault: &Blame, layout: &Layout, style: Style) -> Option<Range<usize>> {
    let item = only_packed_item(layout)?;
    if !others_show_a_habit(layout, &item) {
        return None;
    }
    let is_to_blame = match fault.cause {
        Cause::AmbiguousTen(_) => true,
        Cause::MissingBall { .. } => {
            let is_number = layout.thrown.typed(item.clone()).parse::<u32>().is_ok();
            is_number || is_in_a_list(layout, &item, style)
        }
        _ => false,
    };
    is_to_blame.then_some(item)
}

/// `None` leaves the refusal to an illegal ball that comes before the item, as in `9,9,3,11,2`.
pub fn blame(layout: &Layout, item: Range<usize>) -> Option<Blame> {
    if let Some(earlier) = first_fault(layout, Style::default())
        && earlier.marks.end < item.start
    {
        return Some(earlier);
    }
    let thrown = layout.thrown;
    if item.start > thrown.count() {
        return None;
    }
    let balls = item.clone().map(|index| thrown.typed(index..index + 1));
    let cause = Cause::OddOneOut(balls.collect(), thrown.game.rules());
    Some(thrown.blame(item, cause))
}

fn only_packed_item(layout: &Layout) -> Option<Range<usize>> {
    let mut packed = (1..layout.len).filter(|&index| layout.is_packed_with_previous(index));
    let item = layout.item(packed.next()?);
    let is_the_only_one = packed.all(|index| item.contains(&index));
    is_the_only_one.then_some(item)
}

/// Strikes and the last mark stand alone in every style, so it takes two others to show a habit.
fn others_show_a_habit(layout: &Layout, item: &Range<usize>) -> bool {
    let single_balls = (0..layout.len - 1)
        .filter(|index| !item.contains(index))
        .filter(|&index| layout.symbol(index) != Symbol::Strike);
    single_balls.count() >= 2
}

/// Whether one separator stands before every mark outside `item`.
fn is_in_a_list(layout: &Layout, item: &Range<usize>, style: Style) -> bool {
    let Some(marker) = style.frame_marker else {
        return false;
    };
    (1..layout.len).all(|index| item.contains(&index) || layout.width_before(index) == marker)
}
