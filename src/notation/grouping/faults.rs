//! The places where a line's separators disagree with the frames that its balls make.

use std::ops::Range;

use super::layout::{Layout, Style};
use super::reasons::{missing_ball, overrun, unfinished};
use crate::game::{FRAMES, Outcome};
use crate::notation::cause::Cause;
use crate::notation::gap::Width;
use crate::notation::symbol::Symbol;
use crate::notation::thrown::Blame;

const NINTH: u8 = FRAMES - 1;

/// The first fault in reading order, if the line is held to `style`.
pub fn first_fault(layout: &Layout, style: Style) -> Option<Blame> {
    // The mark that the lane refused is checked too, since bad grouping may be what led to it.
    let reached = layout.len.min(layout.thrown.count() + 1);
    for index in 0..reached {
        if let Some(fault) = fault_at(layout, index, style) {
            return Some(fault);
        }
    }
    if layout.thrown.count() == layout.len {
        return fault_at_end(layout, style);
    }
    None
}

fn fault_at(layout: &Layout, index: usize, style: Style) -> Option<Blame> {
    let symbol = layout.symbol(index);
    if symbol == Symbol::Unknown {
        return None;
    }
    if let Some(fault) = misgrouped(layout, index, style) {
        return Some(fault);
    }
    if symbol == Symbol::Ten && style.packs_balls {
        let cause = Cause::AmbiguousTen(layout.thrown.lane_before(index));
        return Some(layout.thrown.blame_mark(index, cause));
    }
    None
}

fn misgrouped(layout: &Layout, index: usize, style: Style) -> Option<Blame> {
    let mark = &layout.thrown.marks[index];
    let lane = layout.thrown.lane_before(index);
    if let Some(column) = mark.column_frame
        && column != lane.frame()
    {
        Some(outside_its_column(layout, index, column))
    } else if lane.is_inside_frame() && mark.stands_apart() {
        frame_divided(layout, index, style)
    } else if !lane.is_at_start_of(FRAMES) {
        None
    } else if layout.width_before(index) == Width::Joined {
        ninth_packed_with_tenth(layout, index)
    } else {
        ninth_grouped_with_tenth(layout, index, style)
    }
}

/// The mark stands in the column of one frame, and is a ball of another.
fn outside_its_column(layout: &Layout, index: usize, column: u8) -> Blame {
    let thrown = layout.thrown;
    let lane = thrown.lane_before(index);
    if column < lane.frame() {
        let cell = layout.group(index, Width::Cell);
        overrun(layout, cell.clone())
            .unwrap_or_else(|| thrown.blame(cell, Cause::SeveralFramesInColumn))
    } else if lane.is_inside_frame() {
        missing_ball(layout, index)
    } else {
        thrown.blame_mark(index, Cause::EmptyFrame { next: column })
    }
}

/// What is wrong, if anything, with the gap before `index`, which falls inside a frame.
fn frame_divided(layout: &Layout, index: usize, style: Style) -> Option<Blame> {
    let gap = layout.gap_before(index);
    if should_be_whole_frames(layout, index - 1) {
        // `X7 2`
        return Some(unfinished(layout, layout.item(index - 1)));
    }
    if gap.empty_cells > 0 {
        // `3,,4`
        return Some(layout.thrown.blame(index - 1..index + 1, Cause::EmptyCell));
    }
    if style.marks_frames_with(gap.width) {
        // `1 4, 4, 5 3`
        return Some(unfinished(layout, layout.group(index - 1, gap.width)));
    }
    let only_fill_follows = layout.thrown.lane_before(index + 1).awaits_fill();
    if should_be_whole_frames(layout, index + 1) && !only_fill_follows {
        // `X 7 9-`, but not a tenth of `2 /6`
        return Some(missing_ball(layout, index));
    }
    None
}

/// Whether the mark is packed with the one before it, as frames are. Five-pin packs a part of a
/// frame too, as in `H5 5` and `10 32`.
fn should_be_whole_frames(layout: &Layout, index: usize) -> bool {
    if !layout.is_packed_with_previous(index) {
        return false;
    }
    let thrown = layout.thrown;
    let item = layout.item(index);
    let spans_frames =
        thrown.lane_before(item.start).frame() != thrown.lane_before(item.end - 1).frame();
    spans_frames || !thrown.game.rules().rack().has_letters()
}

/// Eight frames and then `X17`, or `XXXXXX XXXXXX`. `tenth` is the tenth frame's first mark.
fn ninth_packed_with_tenth(layout: &Layout, tenth: usize) -> Option<Blame> {
    if !layout.has_separators() {
        return None;
    }
    let item = layout.item(tenth);
    let typed = layout.thrown.typed(item.clone());
    let cause = if looks_like_tenth(layout, &item, tenth) {
        Cause::LooksLikeTenth(typed)
    } else {
        Cause::NinthIntoTenth(typed)
    };
    Some(in_the_ninth(item, cause))
}

/// Eight frames between commas, and then `X 1 7`. `tenth` is the tenth frame's first mark.
fn ninth_grouped_with_tenth(layout: &Layout, tenth: usize, style: Style) -> Option<Blame> {
    let marker = style.frame_marker?;
    if layout.width_before(tenth) == marker {
        return None;
    }
    let group = layout.group(tenth, marker);
    let groups_before = (1..=group.start)
        .filter(|&index| layout.width_before(index) == marker)
        .count();
    let is_ninth_and_last = groups_before + 1 == usize::from(NINTH) && group.end == layout.len;
    let packs_balls = group
        .clone()
        .any(|index| layout.is_packed_with_previous(index));
    if packs_balls || !is_ninth_and_last || !looks_like_tenth(layout, &group, tenth) {
        return None;
    }
    let typed = layout.thrown.typed(group.clone());
    Some(in_the_ninth(group, Cause::LooksLikeTenth(typed)))
}

/// A dropped frame pulls the tenth's three balls into the ninth, where they are still legal.
fn looks_like_tenth(layout: &Layout, marks: &Range<usize>, tenth: usize) -> bool {
    let lane = layout.thrown.lane_before(marks.start);
    let end_of_ninth = layout.thrown.rolls_of(tenth - 1..tenth);
    let earns_fill = end_of_ninth
        .iter()
        .any(|roll| roll.outcome() != Outcome::Count);
    marks.len() == 3 && lane.is_at_start_of(NINTH) && lane.rules().has_fill_balls() && earns_fill
}

fn in_the_ninth(marks: Range<usize>, cause: Cause) -> Blame {
    Blame {
        cause,
        frame: Some(NINTH),
        marks,
    }
}

/// The last item, or a last group that its marker closes, may stop early only in its own frame:
/// `X 8` may, and `X 8/2` may not.
fn fault_at_end(layout: &Layout, style: Style) -> Option<Blame> {
    let lane = layout.thrown.lane_before(layout.len);
    if !lane.is_inside_frame() || !layout.has_separators() {
        return None;
    }
    let closing = layout.last_gap.width;
    let last = if style.marks_frames_with(closing) {
        layout.group(layout.len - 1, closing)
    } else {
        layout.item(layout.len - 1)
    };
    if layout.thrown.lane_before(last.start).frame() == lane.frame() {
        return None;
    }
    Some(unfinished(layout, last))
}
