//! Throws whose writer uses a dash or a slash to separate them: `10-7-3`, `X / 7/ / 81`.
//!
//! The scorer never reads a line this way. It only asks whether a line could be so read, from its
//! first mark to its last, with the separator at every boundary of one kind.

mod walk;

use super::chars::fold;
use super::marks::{Mark, Marks};
use super::span::Span;
use crate::game::{FRAMES, Game, Lane, Outcome, Roll, Rules};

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
    /// `7-/-8`, where a dash stands between balls.
    LikeBalls,
    /// `X-X-72`, where a dash stands between frames: each fresh rack is written like a frame.
    LikeFrames,
    /// `X72`, with no separator.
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

    /// What stands before the ball that `lane` waits for.
    fn separator_before(self, lane: Lane) -> Option<Separator> {
        let is_fresh_rack = lane.ball_at_rack() == 1;
        if lane.is_at_start_of(lane.frame()) || (self.fill == Fill::LikeFrames && is_fresh_rack) {
            self.between_frames
        } else if self.fill == Fill::Plainly && lane.awaits_fill() {
            None
        } else {
            self.between_balls
        }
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
    /// Every separator but those of the fill balls, which may be grouped in any way.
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
        let read = |habit| walk::read(habit, &marks, rules);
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
