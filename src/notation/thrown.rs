//! Marks thrown down the lane until one is refused. The balls alone decide where frames end.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::cause::Cause;
use super::chars::excerpt;
use super::marks::{MOST_MARKS, Mark, spell};
use super::symbol::Symbol;
use crate::game::{Ball, Game, Illegal, Lane, Roll, Rules};

/// Why a line is refused, and which of its marks are to blame.
pub struct Blame {
    pub cause: Cause,
    pub frame: Option<u8>,
    pub marks: Range<usize>,
}

/// A line's marks, the game that they make, and how it stood before each of them.
pub struct Thrown<'a> {
    pub marks: &'a [Mark<'a>],
    pub game: Game,
    /// Why the lane refused the mark at which the throwing stopped, if it is a mark at all.
    pub illegal: Option<Illegal>,
    /// How the game stood before each mark thrown, and after the last.
    steps: ArrayVec<Step, { MOST_MARKS + 1 }>,
}

#[derive(Clone, Copy)]
struct Step {
    lane: Lane,
    balls_thrown: usize,
}

impl<'a> Thrown<'a> {
    #[inline]
    pub fn new(marks: &'a [Mark<'a>], rules: Rules) -> Self {
        let mut thrown = Self {
            marks,
            game: Game::with_room(rules, marks.len()),
            illegal: None,
            steps: ArrayVec::new(),
        };
        thrown.illegal = thrown.throw_all().err();
        thrown
    }

    /// Stops at a mark that can't be read, or at a ball that the lane refuses.
    fn throw_all(&mut self) -> Result<(), Illegal> {
        self.note_step();
        for mark in self.marks {
            let lane = self.game.lane();
            let Some(ball) = mark.ball_at(lane) else {
                break;
            };
            self.game.throw(ball?)?;
            if mark.symbol == Symbol::RestMissed {
                while !self.game.lane().has_finished(lane.frame()) {
                    self.game.throw(Ball::MISS)?;
                }
            }
            self.note_step();
        }
        Ok(())
    }

    fn note_step(&mut self) {
        self.steps.push(Step {
            lane: self.game.lane(),
            balls_thrown: self.game.rolls().len(),
        });
    }

    /// How many marks were thrown.
    pub fn count(&self) -> usize {
        self.steps.len() - 1
    }

    /// Past the last mark thrown, this is the game as it was left.
    fn step_before(&self, mark: usize) -> Step {
        self.steps[mark.min(self.count())]
    }

    pub fn lane_before(&self, mark: usize) -> Lane {
        self.step_before(mark).lane
    }

    pub fn rolls_of(&self, marks: Range<usize>) -> &[Roll] {
        let start = self.step_before(marks.start).balls_thrown;
        let end = self.step_before(marks.end).balls_thrown;
        &self.game.rolls()[start..end]
    }

    /// A fault in one mark.
    pub fn blame_mark(&self, mark: usize, cause: Cause) -> Blame {
        self.blame(mark..mark + 1, cause)
    }

    /// A fault in the frame where `marks` begin.
    pub fn blame(&self, marks: Range<usize>, cause: Cause) -> Blame {
        Blame {
            cause,
            frame: self.lane_before(marks.start).frame_in_play(),
            marks,
        }
    }

    /// For a message: the marks may include any character at all.
    pub fn typed(&self, marks: Range<usize>) -> String {
        excerpt(&spell(&self.marks[marks]))
    }
}
