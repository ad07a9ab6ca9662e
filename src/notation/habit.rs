//! Throws whose writer uses a dash or a slash to separate them: `10-7-3`, `X / 7/ / 81`.
//!
//! The scorer never reads a line this way. It only asks whether a line could be so read, from its
//! first mark to its last, with the separator at every boundary of one kind.

use super::chars::fold;
use super::gap::Width;
use super::marks::{Mark, Marks};
use super::span::Span;
use super::symbol::Symbol;
use crate::game::{Ball, FRAMES, Game, Outcome, Roll, Rules};

/// A mark that may be meant only to separate.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Separator {
    Dash,
    Slash,
}

impl Separator {
    pub fn of(c: char) -> Option<Self> {
        match fold(c) {
            '-' | '—' => Some(Self::Dash),
            '/' => Some(Self::Slash),
            _ => None,
        }
    }

    fn of_mark(mark: &Mark) -> Option<Self> {
        if mark.braces.is_some() {
            return None;
        }
        Self::of(mark.text.chars().next()?)
    }
}

/// One way of writing a game. `None` is what the scorer expects: a space, a comma or nothing.
#[derive(Clone, Copy)]
struct Habit {
    between_balls: Option<Separator>,
    between_frames: Option<Separator>,
    /// Whether a `0` stands in each box that a frame leaves unused, as in `10-0`.
    pads_frames: bool,
    fill: Fill,
}

/// How the fill balls are set off.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fill {
    LikeBalls,
    /// Each fresh rack is written like a frame.
    LikeFrames,
    Plainly,
}

impl Habit {
    fn all() -> impl Iterator<Item = Self> {
        const SEPARATORS: [Option<Separator>; 3] =
            [None, Some(Separator::Dash), Some(Separator::Slash)];
        let mut habits = Vec::new();
        for between_balls in SEPARATORS {
            for between_frames in SEPARATORS {
                for pads_frames in [false, true] {
                    for fill in [Fill::LikeBalls, Fill::LikeFrames, Fill::Plainly] {
                        habits.push(Self {
                            between_balls,
                            between_frames,
                            pads_frames,
                            fill,
                        });
                    }
                }
            }
        }
        habits.into_iter().filter(Self::has_separator)
    }

    fn has_separator(&self) -> bool {
        self.between_balls.is_some() || self.between_frames.is_some()
    }

    fn separates_with(self, mark: &Mark) -> bool {
        let separator = Separator::of_mark(mark);
        separator.is_some() && [self.between_balls, self.between_frames].contains(&separator)
    }
}

/// A line as it reads in one habit.
pub struct Separated {
    pub game: Game,
    /// The same marks, with a space for each separator.
    pub plain: String,
    /// The separators before the fill balls, which may be grouped in any way and show no habit.
    pub separators: Vec<Separator>,
    /// Whether any of them stands between two frames.
    pub parts_frames: bool,
    /// Whether any has a space on both sides or on neither. A ball would cling to one side.
    pub is_evenly_spaced: bool,
    /// How many of the separators' marks are balls after all, like the first dash of `9--81`.
    pub lookalikes: usize,
}

impl Separated {
    /// Every reading of `throws` that leaves no mark unexplained.
    pub fn all(throws: Span, rules: Rules) -> Vec<Self> {
        let marks = Marks::with_separators(throws, rules).list;
        let read = |habit| Walk::new(habit, &marks, rules).finish();
        Habit::all().filter_map(read).collect()
    }
}

/// How many of its frame's boxes a ball leaves empty by clearing the rack. Fill balls take the
/// tenth's.
pub fn unused_boxes(roll: Roll, rules: Rules) -> u8 {
    if roll.outcome() == Outcome::Count || roll.frame == FRAMES {
        return 0;
    }
    rules.definition().balls_per_frame - roll.ball_at_rack()
}

/// A reading in progress. Each step gives `None` if the marks don't follow the habit.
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

    fn finish(mut self) -> Option<Separated> {
        loop {
            self.ball()?;
            self.padding()?;
            if self.unread.is_empty() || self.is_at_closing_separator() {
                break;
            }
            self.boundary()?;
        }
        (!self.so_far.separators.is_empty()).then_some(self.so_far)
    }

    fn ball(&mut self) -> Option<()> {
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
        self.unread = &self.unread[if is_ten { 2 } else { 1 }..];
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

    fn padding(&mut self) -> Option<()> {
        let last = *self.so_far.game.rolls().last()?;
        if !self.habit.pads_frames {
            return Some(());
        }
        for _ in 0..unused_boxes(last, self.so_far.game.rules()) {
            if let Some(separator) = self.habit.between_balls {
                self.separator(separator)?;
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
    fn boundary(&mut self) -> Option<()> {
        let lane = self.so_far.game.lane();
        let starts_frame = lane.is_at_start_of(lane.frame());
        let wanted = match self.habit.fill {
            _ if starts_frame => self.habit.between_frames,
            Fill::LikeFrames if lane.ball_at_rack() == 1 => self.habit.between_frames,
            Fill::Plainly if lane.awaits_fill() => None,
            _ => self.habit.between_balls,
        };
        match wanted {
            Some(Separator::Dash) if lane.ball_at_rack() > 1 && self.needs_no_dash() => Some(()),
            Some(separator) => self.separator(separator),
            // With no separator of its own, a frame still needs a gap before it.
            None if starts_frame && !self.unread.first()?.stands_apart() => None,
            None => Some(()),
        }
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
    fn separator(&mut self, separator: Separator) -> Option<()> {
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
