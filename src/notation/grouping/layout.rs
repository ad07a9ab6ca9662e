//! How a line is set out: its items, its groups and its writer's habits. Marks go by their index.

use std::ops::Range;

use crate::notation::gap::{Gap, Width};
use crate::notation::symbol::Symbol;
use crate::notation::thrown::Thrown;

/// What the line's own habits ask of it.
#[derive(Clone, Copy, Default)]
pub struct Style {
    /// The separator that stands between frames, where the line has one for that alone.
    pub frame_marker: Option<Width>,
    /// Whether any balls are written together, as in `72`.
    pub packs_balls: bool,
}

impl Style {
    pub fn marks_frames_with(self, width: Width) -> bool {
        self.frame_marker == Some(width)
    }
}

/// A thrown line, seen as marks and the gaps between them.
pub struct Layout<'a> {
    pub thrown: &'a Thrown<'a>,
    /// What follows the last mark.
    pub last_gap: Gap,
    /// How many marks have a say: those after the game's end have none.
    pub len: usize,
}

impl<'a> Layout<'a> {
    pub fn new(thrown: &'a Thrown, last_gap: Gap) -> Self {
        let len = if thrown.game.is_complete() {
            thrown.count()
        } else {
            thrown.marks.len()
        };
        Self {
            thrown,
            last_gap,
            len,
        }
    }

    pub fn style(&self) -> Style {
        Style {
            frame_marker: self.frame_marker(),
            packs_balls: (0..self.len).any(|index| self.packs_balls(index)),
        }
    }

    /// The widest punctuation marks frames, once balls are also joined by something narrower.
    fn frame_marker(&self) -> Option<Width> {
        // Fill balls may be grouped in any way, so they set no habit.
        let end = self.marks_before_fill();
        let widths = (1..end).map(|index| self.width_before(index));
        let widest = widths.clone().max()?;
        if widest <= Width::Space {
            return None;
        }
        let is_narrower = |width| Width::Space <= width && width < widest;
        let has_narrower = widths.clone().any(is_narrower);
        if has_narrower || (0..end).any(|index| self.packs_balls(index)) {
            Some(widest)
        } else {
            None
        }
    }

    fn marks_before_fill(&self) -> usize {
        let mut end = self.len;
        while end > 0 && self.thrown.lane_before(end - 1).awaits_fill() {
            end -= 1;
        }
        end
    }

    /// In `9,1 10 8,2` the commas stand between balls, though they are the widest separator.
    pub fn spaces_may_mark_frames(&self, style: Style) -> bool {
        if !style.marks_frames_with(Width::Comma) {
            return false;
        }
        let mut has_bare_space = false;
        for index in 1..self.len {
            let gap = self.gap_before(index);
            if gap.width == Width::Comma && gap.has_space {
                return false;
            }
            has_bare_space |= gap.width == Width::Space;
        }
        has_bare_space
    }

    pub fn has_separators(&self) -> bool {
        (1..self.len).any(|index| self.width_before(index) != Width::Joined)
    }

    pub fn symbol(&self, index: usize) -> Symbol {
        self.thrown.marks[index].symbol
    }

    pub fn gap_before(&self, index: usize) -> Gap {
        self.thrown.marks[index].gap_before
    }

    pub fn width_before(&self, index: usize) -> Width {
        self.gap_before(index).width
    }

    /// A `—` for two misses packs them too.
    fn packs_balls(&self, index: usize) -> bool {
        self.is_packed_with_previous(index) || self.thrown.rolls_of(index..index + 1).len() > 1
    }

    /// Whether this mark and the one before it are two balls written together.
    pub fn is_packed_with_previous(&self, index: usize) -> bool {
        (1..self.len).contains(&index)
            && self.width_before(index) == Width::Joined
            && self.symbol(index) != Symbol::Unknown
            && self.symbol(index - 1) != Symbol::Unknown
    }

    /// The marks that are written together with `index`.
    pub fn item(&self, index: usize) -> Range<usize> {
        self.run_around(index, |width| width != Width::Joined)
    }

    /// The marks that stand between the same two markers as `index`.
    pub fn group(&self, index: usize, marker: Width) -> Range<usize> {
        self.run_around(index, |width| width == marker)
    }

    fn run_around(&self, index: usize, ends_run: impl Fn(Width) -> bool) -> Range<usize> {
        let mut start = index;
        while start > 0 && !ends_run(self.width_before(start)) {
            start -= 1;
        }
        let mut end = index + 1;
        while end < self.len && !ends_run(self.width_before(end)) {
            end += 1;
        }
        start..end.min(self.len)
    }
}
