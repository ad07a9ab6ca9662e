//! A line's balls, sifted from its extras.
//!
//! A dash may be a miss in one place and a separator in the next, so the lane tells them apart. An
//! extra must stand in every place that its habit gives it.

use super::extras::{Extras, NULL, separator_for, unused_boxes};
use super::{Candidate, Evidence, Habit};
use crate::game::{Ball, FRAMES, Game, Rules};
use crate::notation::gap::Width;
use crate::notation::marks::Mark;
use crate::notation::span::Span;
use crate::notation::symbol::Symbol;

const BOXES_IN_TENTH: usize = 3;
/// A miss may well follow fewer strikes.
const STRIKES_THAT_SHOW_PADDING: usize = 3;

/// Throws a line's marks in order, and keeps those that are balls. Each step gives `None` if the
/// marks don't have the extras that it expects.
pub struct Sieve<'a> {
    extras: Extras,
    throws: Span<'a>,
    unread: &'a [Mark<'a>],
    /// What follows the last mark read.
    rest: Span<'a>,
    game: Game,
    kept: String,
    /// The separators taken out before the fill balls, which may be grouped in any way.
    separators: Vec<Habit>,
    /// Whether any has a space on both sides or on neither. A ball would cling to one side.
    is_evenly_spaced: bool,
    has_separated_fill: bool,
    is_past_separator: bool,
    /// The gap before each box of a frame but its first.
    gaps_in_frames: Vec<Width>,
    fillers: usize,
}

impl<'a> Sieve<'a> {
    pub fn new(extras: Extras, throws: Span<'a>, marks: &'a [Mark<'a>], rules: Rules) -> Self {
        Self {
            extras,
            throws,
            unread: marks,
            rest: throws,
            game: Game::new(rules),
            kept: String::new(),
            separators: Vec::new(),
            is_evenly_spaced: false,
            has_separated_fill: false,
            is_past_separator: false,
            gaps_in_frames: Vec::new(),
            fillers: 0,
        }
    }

    pub fn sift(mut self) -> Option<Candidate> {
        while !self.unread.is_empty() {
            self.keep_ball()?;
            self.drop_fillers()?;
            self.drop_boundary()?;
        }
        // The dash of a tenth such as `X-8` may be a miss, unless the game is whole without it.
        if self.has_separated_fill && !self.game.is_complete() {
            return None;
        }
        // The dash of `X, -, 7 2` stands apart like a frame, so it is one that lacks a ball.
        if self.fillers > 0 && self.gaps_in_frames.windows(2).any(|two| two[0] != two[1]) {
            return None;
        }
        let padded = (self.fillers > 0).then_some(Habit::PaddedStrikes);
        Some(Candidate {
            habit: self.separators.first().copied().or(padded)?,
            evidence: self.evidence(),
            throws: self.kept + &self.rest,
        })
    }

    fn keep_ball(&mut self) -> Option<()> {
        let first = self.unread.first()?;
        let lane = self.game.lane();
        let (ball, length) = match first.symbol {
            Symbol::RestMissed => return None,
            _ if self.is_at_ten() => (Ball::Pins(10), 2),
            _ => (first.ball_at(lane)?.ok()?, 1),
        };
        self.game.throw(ball).ok()?;
        if lane.is_inside_frame() {
            self.gaps_in_frames.push(first.gap_before.width);
        }
        let is_past_separator = std::mem::take(&mut self.is_past_separator);
        let typed = self.take(length).text;
        if is_past_separator {
            self.kept.push(' ');
            self.kept += typed.trim_start();
        } else {
            self.kept += typed;
        }
        Some(())
    }

    /// The `10` of `10-7` came as two marks, since a third is joined to it.
    fn is_at_ten(&self) -> bool {
        let [one, zero, after @ ..] = self.unread else {
            return false;
        };
        let starts_item = self.kept.is_empty() || self.is_past_separator || one.stands_apart();
        let ends_item = |next: &Mark| next.stands_apart() || separator(next).is_some();
        one.text.text == "1"
            && zero.text.text == "0"
            && starts_item
            && !zero.stands_apart()
            && after.first().is_none_or(ends_item)
    }

    /// The `0` of `10,0`. The line may stop before it.
    fn drop_fillers(&mut self) -> Option<()> {
        if !self.extras.has_fillers {
            return Some(());
        }
        let boxes = if self.game.is_complete() {
            BOXES_IN_TENTH - self.game.rolls_in(FRAMES).len()
        } else {
            unused_boxes(*self.game.rolls().last()?, self.game.rules()).into()
        };
        for _ in 0..boxes {
            if self.unread.is_empty() && (self.game.is_complete() || self.separators.is_empty()) {
                break;
            }
            if let Some(expected) = self.extras.between_balls {
                self.drop_separator(expected)?;
            }
            let filler = self.unread.first()?;
            // A frame such as `X-` may as well have lost the space in it.
            let is_set_off = self.is_past_separator
                || filler.stands_apart()
                || self.extras.between_frames.is_some();
            if !is_set_off || !["0", "-", NULL].contains(&filler.text.text) {
                return None;
            }
            self.gaps_in_frames.push(filler.gap_before.width);
            self.fillers += 1;
            self.is_past_separator = false;
            self.take(1);
        }
        Some(())
    }

    /// What stands between the last ball and the next.
    fn drop_boundary(&mut self) -> Option<()> {
        let Some(next) = self.unread.first() else {
            return Some(());
        };
        let lane = self.game.lane();
        let expected = match lane.ball_at_rack() {
            1 => self.extras.between_frames,
            _ => self.extras.between_balls,
        };
        // Fill balls may be set off like balls, like frames, or not at all.
        if lane.awaits_fill() {
            let mut allowed = [expected, self.extras.between_balls].into_iter().flatten();
            let found = allowed.find(|&allowed| separator(next) == Some(allowed));
            return found.map_or(Some(()), |found| self.drop_separator(found));
        }
        match expected {
            Some(Habit::Dashes) if self.is_frame_without_dash() => Some(()),
            Some(expected) => self.drop_separator(expected),
            // With no separator of its own, a frame still needs a gap before it.
            None => (next.stands_apart() || lane.is_inside_frame()).then_some(()),
        }
    }

    /// One who writes `7-2` mostly writes `7/` all the same, and may write `9-` and `-8`.
    fn is_frame_without_dash(&self) -> bool {
        let [second, after @ ..] = self.unread else {
            return false;
        };
        let lane = self.game.lane();
        let has_miss = second.text.text == "-" || self.kept.ends_with('-');
        let ends_item = after.first().is_none_or(Mark::stands_apart);
        // With three balls, `7-3` beside `7/` is a frame with a miss in it.
        lane.is_inside_frame()
            && !lane.rules().is_three_ball()
            && !second.stands_apart()
            && (second.symbol == Symbol::Spare || (has_miss && ends_item))
    }

    /// Only spaces may stand beside it: the dash of `7 -, 2` is a miss in any habit.
    fn drop_separator(&mut self, expected: Habit) -> Option<()> {
        let (mark, after) = self.unread.split_first()?;
        let is_spaced = |mark: &Mark| mark.gap_before.width <= Width::Space;
        let may_close_line = self.extras.between_balls.is_none() && self.separators.len() > 1;
        let leads_on = after.first().map_or(may_close_line, is_spaced);
        if separator(mark) != Some(expected) || !is_spaced(mark) || !leads_on {
            return None;
        }
        if self.game.lane().awaits_fill() {
            self.has_separated_fill = true;
        } else {
            self.separators.push(expected);
            let is_even = |next: &Mark| next.stands_apart() == mark.stands_apart();
            self.is_evenly_spaced |= after.first().is_some_and(is_even);
        }
        self.is_past_separator = true;
        self.take(1);
        Some(())
    }

    /// The text of the next `count` marks, with the gap before them.
    fn take(&mut self, count: usize) -> Span<'a> {
        let (taken, unread) = self.unread.split_at(count);
        let rest = self.rest.after(taken[count - 1].text);
        let text = self.rest.until(rest);
        (self.unread, self.rest) = (unread, rest);
        text
    }

    fn evidence(&self) -> Evidence {
        let rules = self.game.rules();
        let count = self.separators.len();
        // One who writes 0 for a miss has another use for dashes, however they are spaced.
        let stands_out = self.is_evenly_spaced || self.kept.contains('0');
        // Any run of misses could be read with some of its dashes left out.
        let kept = self.kept.chars().filter_map(separator_for);
        let lookalikes = kept.filter(|kept| self.separators.contains(kept)).count();
        // Candlepin's `7-2` and `9--` are whole frames as they stand.
        let may_be_middle_balls = rules.is_three_ball()
            && self.extras.between_balls == Some(Habit::Dashes)
            && (count == 1 || self.extras.between_frames.is_none());
        // Whoever knows five-pin's letters writes a spare as `R/`, so `R-2` has a miss.
        let mut rolls = self.game.rolls().iter();
        let has_letter = rolls.any(|roll| matches!(roll.ball, Ball::Named { .. }));

        let after_a_strike = usize::from(rules.definition().balls_per_frame - 1);
        let is_strong = match count {
            0 => self.fillers >= STRIKES_THAT_SHOW_PADDING * after_a_strike,
            1 if !stands_out => return Evidence::Slight,
            _ if may_be_middle_balls && has_letter => false,
            _ if may_be_middle_balls => stands_out && count > 1 && count > 2 * lookalikes,
            // The long dash of `X — 72` is a whole frame too.
            1 => lookalikes == 0 && !self.throws.contains('—'),
            _ => stands_out && count >= lookalikes,
        };
        if is_strong {
            Evidence::Strong
        } else {
            Evidence::Fair
        }
    }
}

fn separator(mark: &Mark) -> Option<Habit> {
    separator_for(mark.text.parse().ok()?)
}
