//! A line's marks, read from first to last in one habit.

use super::{Habit, Separated, Separator, unused_boxes};
use crate::game::{Ball, Game, Rules};
use crate::notation::chars::fold;
use crate::notation::gap::Width;
use crate::notation::marks::Mark;
use crate::notation::symbol::Symbol;

/// `None` unless every mark follows the habit, and at least one is a separator.
pub(super) fn read(habit: Habit, marks: &[Mark], rules: Rules) -> Option<Separated> {
    let mut walk = Walk::new(habit, marks, rules);
    loop {
        walk.read_ball()?;
        walk.read_padding()?;
        if walk.unread.is_empty() || walk.is_at_closing_separator() {
            break;
        }
        walk.read_boundary()?;
    }
    let has_separator = !walk.so_far.separators.is_empty();
    has_separator.then_some(walk.so_far)
}

/// A reading in progress. Each `read_` step gives `None` if the marks don't follow the habit.
struct Walk<'a> {
    habit: Habit,
    unread: &'a [Mark<'a>],
    /// Whether a separator was the last mark read.
    is_past_separator: bool,
    so_far: Separated,
}

impl<'a> Walk<'a> {
    fn new(habit: Habit, unread: &'a [Mark<'a>], rules: Rules) -> Self {
        Self {
            habit,
            unread,
            is_past_separator: true,
            so_far: Separated {
                game: Game::new(rules),
                plain: String::new(),
                separators: Vec::new(),
                parts_frames: false,
                is_evenly_spaced: false,
                lookalikes: 0,
            },
        }
    }

    fn read_ball(&mut self) -> Option<()> {
        let first = self.unread.first()?;
        let starts_item = self.is_past_separator || first.stands_apart();
        let is_ten = starts_item && self.is_at_ten();
        let ball = if is_ten {
            Ball::Pins(10)
        } else if first.symbol == Symbol::RestMissed {
            return None;
        } else {
            first.ball_at(self.so_far.game.lane())?.ok()?
        };
        self.so_far.game.throw(ball).ok()?;

        if starts_item && !self.so_far.plain.is_empty() {
            self.so_far.plain.push(' ');
        }
        self.so_far.plain += if is_ten { "10" } else { &first.text };
        self.so_far.lookalikes += usize::from(self.habit.separates_with(first));
        let marks_read = if is_ten { 2 } else { 1 };
        self.unread = &self.unread[marks_read..];
        self.is_past_separator = false;
        Some(())
    }

    /// The `10` of `10-7` came as two marks, since a third is joined to it.
    fn is_at_ten(&self) -> bool {
        let [one, zero, rest @ ..] = self.unread else {
            return false;
        };
        let ends_item = |next: &Mark| next.stands_apart() || self.habit.separates_with(next);
        one.symbol == Symbol::Ball(Ball::Pins(1))
            && zero.text.starts_with(|c| fold(c) == '0')
            && !zero.stands_apart()
            && rest.first().is_none_or(ends_item)
    }

    /// The `0` of `10-0`, in a habit that fills a strike's unused box.
    fn read_padding(&mut self) -> Option<()> {
        let last = *self.so_far.game.rolls().last()?;
        if !self.habit.pads_frames {
            return Some(());
        }
        for _ in 0..unused_boxes(last, self.so_far.game.rules()) {
            if let Some(separator) = self.habit.between_balls {
                self.read_separator(separator)?;
            }
            let (filler, rest) = self.unread.split_first()?;
            if filler.symbol != Symbol::Ball(Ball::MISS) {
                return None;
            }
            self.unread = rest;
        }
        Some(())
    }

    /// `X - 7/ - 81 -`: one who ends every frame with a separator may end the last one so too.
    fn is_at_closing_separator(&self) -> bool {
        let [last] = self.unread else {
            return false;
        };
        let lane = self.so_far.game.lane();
        let is_between_frames = lane.is_over() || lane.is_at_start_of(lane.frame());
        let is_a_habit = self.habit.between_balls.is_none() && self.so_far.separators.len() > 1;
        is_between_frames && is_a_habit && self.habit.separates_with(last)
    }

    /// What stands between the last ball and the next.
    fn read_boundary(&mut self) -> Option<()> {
        let lane = self.so_far.game.lane();
        let Some(separator) = self.habit.separator_before(lane) else {
            // With no separator of its own, a frame still needs a gap before it.
            let needs_gap = lane.is_at_start_of(lane.frame());
            if needs_gap && !self.unread.first()?.stands_apart() {
                return None;
            }
            return Some(());
        };
        let is_dash_inside_rack = separator == Separator::Dash && lane.ball_at_rack() > 1;
        if is_dash_inside_rack && self.needs_no_dash() {
            return Some(());
        }
        self.read_separator(separator)
    }

    /// One who writes `7-2` mostly writes `7/` all the same, and may write `9-` and `-8`.
    fn needs_no_dash(&self) -> bool {
        let [next, rest @ ..] = self.unread else {
            return false;
        };
        // With three balls, `7-3` beside `7/` is a frame with a miss in it.
        if next.stands_apart() || self.so_far.game.rules().is_three_ball() {
            return false;
        }
        if next.symbol == Symbol::Spare {
            return true;
        }
        if self.habit.between_frames == Some(Separator::Dash) {
            return false;
        }
        if Separator::of_mark(next) == Some(Separator::Dash) {
            return rest.first().is_none_or(Mark::stands_apart);
        }
        self.so_far.plain.ends_with('-')
    }

    /// Only spaces may stand beside it: the dash of `7 -, 2` is a miss in any habit.
    fn read_separator(&mut self, separator: Separator) -> Option<()> {
        let [mark, next, ..] = self.unread else {
            return None;
        };
        let widest_gap = mark.gap_before.width.max(next.gap_before.width);
        if Separator::of_mark(mark) != Some(separator) || widest_gap > Width::Space {
            return None;
        }
        let lane = self.so_far.game.lane();
        if !lane.awaits_fill() {
            self.so_far.separators.push(separator);
            self.so_far.parts_frames |= !lane.is_inside_frame();
            self.so_far.is_evenly_spaced |= mark.stands_apart() == next.stands_apart();
        }
        self.unread = &self.unread[1..];
        self.is_past_separator = true;
        Some(())
    }
}
