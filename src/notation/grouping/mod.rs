//! The grouping check, which catches a dropped ball or frame wherever the separators show it.
//!
//! An *item* is marks written together. A *group* is what stands between two frame markers.
//! `layout` sees how the line is set out, `faults` finds where that disagrees with the frames,
//! and `reasons` and `odd_one` choose the likeliest explanation.

mod faults;
mod layout;
mod odd_one;
mod reasons;

use super::gap::{Gap, Width};
use super::thrown::{Blame, Thrown};
use faults::first_fault;
use layout::{Layout, Style};

/// The first fault in the grouping, if there is one. `last_gap` is what follows the last mark.
pub fn check(thrown: &Thrown, last_gap: Gap) -> Option<Blame> {
    let layout = Layout::new(thrown, last_gap);
    let style = layout.style();
    let mut fault = first_fault(&layout, style)?;

    if layout.spaces_may_mark_frames(style) {
        let by_spaces = Style {
            frame_marker: Some(Width::Space),
            ..style
        };
        let fault_by_spaces = first_fault(&layout, by_spaces)?;
        // The reading that got further is the one that the writer meant.
        if fault_by_spaces.marks.start > fault.marks.start {
            fault = fault_by_spaces;
        }
    }

    match odd_one::behind(&fault, &layout, style) {
        Some(item) => odd_one::blame(&layout, item),
        None => Some(fault),
    }
}
