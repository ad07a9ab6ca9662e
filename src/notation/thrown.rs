//! Marks thrown down the lane until one is refused. The balls alone decide where frames end.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::cause::Cause;
use super::chars::excerpt;
use super::marks::{MOST_MARKS, Mark, Symbol, spell};
use crate::game::{Ball, Game, Illegal, Lane, Roll, Rules};

/// Why a line is refused, and which of its marks are to blame.
pub struct Blame {
    pub cause: Cause,
    pub frame: Option<u8>,
    pub marks: Range<usize>,
}

pub struct Thrown<'a> {
    pub marks: &'a [Mark<'a>],
    pub game: Game,
    /// Why the lane refused the mark at which the throwing stopped, if it is a mark at all.
    pub illegal: Option<Illegal>,
    /// The lane and the count of balls before each mark thrown, and after the last.
    steps: ArrayVec<(Lane, usize), { MOST_MARKS + 1 }>,
}

impl<'a> Thrown<'a> {
    pub fn new(marks: &'a [Mark<'a>], rules: Rules) -> Self {
        let mut thrown = Self {
            marks,
            game: Game::new(rules),
            illegal: None,
            steps: ArrayVec::new(),
        };
        thrown.steps.push((thrown.game.lane(), 0));
        for mark in marks {
            let frame = thrown.game.lane().frame();
            let Some(ball) = mark.symbol.ball_at(thrown.game.lane()) else {
                break;
            };
            if let Err(illegal) = ball.and_then(|ball| thrown.game.throw(ball)) {
                thrown.illegal = Some(illegal);
                break;
            }
            if mark.symbol == Symbol::RestMissed {
                while !thrown.game.lane().has_finished(frame)
                    && thrown.game.throw(Ball::MISS).is_ok()
                {}
            }
            thrown
                .steps
                .push((thrown.game.lane(), thrown.game.rolls().len()));
        }
        thrown
    }

    /// How many marks were thrown.
    pub fn count(&self) -> usize {
        self.steps.len() - 1
    }

    /// Past the last mark thrown, this is the lane as the game left it.
    pub fn lane_before(&self, mark: usize) -> Lane {
        self.steps[mark.min(self.count())].0
    }

    /// The lane before each mark thrown, and after the last.
    pub fn lanes(&self) -> impl Iterator<Item = &Lane> {
        self.steps.iter().map(|(lane, _)| lane)
    }

    pub fn rolls_of(&self, marks: Range<usize>) -> &[Roll] {
        let balls_before = |mark: usize| self.steps[mark.min(self.count())].1;
        &self.game.rolls()[balls_before(marks.start)..balls_before(marks.end)]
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
