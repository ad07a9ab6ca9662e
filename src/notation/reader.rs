//! Marks to a game. The balls alone decide where frames end; the grouping is checked afterwards.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::cause::Cause;
use super::chars::offset;
use super::grouping;
use super::marks::{MOST_MARKS, Mark, Marks, Symbol, Width, spell};
use crate::game::{Ball, Game, Illegal, Lane, PINS, Roll, Rules};

/// Why a line is refused, and which of its marks are to blame.
pub struct Fault {
    pub cause: Cause,
    pub frame: Option<u8>,
    pub marks: Range<usize>,
}

/// How the game stood before a mark.
#[derive(Clone, Copy)]
struct Step {
    lane: Lane,
    balls_thrown: u8,
}

/// A line's marks, thrown down the lane until one is refused.
pub struct Reading<'marks, 'text> {
    pub(super) marks: &'marks Marks<'text>,
    /// One for each mark thrown, and one more for where the game stopped.
    steps: ArrayVec<Step, { MOST_MARKS + 1 }>,
    game: Game,
    pub fault: Option<Fault>,
}

impl<'marks, 'text> Reading<'marks, 'text> {
    pub fn new(marks: &'marks Marks<'text>, rules: Rules) -> Self {
        let mut reading = Self { marks, steps: ArrayVec::new(), game: Game::new(rules), fault: None };
        let illegal_ball = reading.throw_all().err();
        // The check stops where the throwing stopped, so what it finds comes first.
        reading.fault = grouping::check(&reading).or(illegal_ball);
        reading
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The frames before a faulty one, or all that were read.
    pub fn game_before(&self, faulty_frame: Option<u8>) -> Game {
        faulty_frame.map_or_else(|| self.game.clone(), |frame| self.game.before_frame(frame))
    }

    /// The frame in which `part` of `source` begins, unless the game was over.
    pub fn frame_at(&self, part: &str, source: &str) -> Option<u8> {
        let marks_before =
            self.marks.list.iter().filter(|mark| offset(source, mark.text) < offset(source, part)).count();
        let in_column = self.marks.list.iter().find(|mark| offset(source, mark.text) == offset(source, part));
        in_column.and_then(|mark| mark.column_frame).or(self.frame_of(marks_before))
    }

    fn frame_of(&self, index: usize) -> Option<u8> {
        let lane = self.lane_before(index);
        (!lane.is_over()).then(|| lane.frame())
    }

    /// The marks that `fault` blames, as a slice of `source`, which holds them all.
    pub fn blamed<'source>(&self, fault: &Fault, source: &'source str) -> &'source str {
        let (first, last) = (self.mark(fault.marks.start).text, self.mark(fault.marks.end - 1).text);
        source.get(offset(source, first)..offset(source, last) + last.len()).unwrap_or(source)
    }

    /// Each frame as it was typed.
    pub fn typed_frames(&self) -> Vec<String> {
        let mut marks = &self.marks.list[..];
        let frames = self.steps[..self.marks_thrown()].chunk_by(|a, b| a.lane.frame() == b.lane.frame());
        frames.map(|steps| spell(marks.split_off(..steps.len()).unwrap_or_default())).collect()
    }

    fn throw_all(&mut self) -> Result<(), Fault> {
        self.note_step();
        for (index, mark) in self.marks.list.iter().enumerate() {
            let lane = self.game.lane();
            let thrown = match mark.symbol {
                Symbol::Strike => lane.strike().and_then(|ball| self.game.throw(ball)),
                Symbol::Spare => lane.spare().and_then(|ball| self.game.throw(ball)),
                Symbol::Ball(ball) => self.game.throw(ball),
                Symbol::Ten => self.game.throw(Ball::Pins(PINS)),
                Symbol::RestMissed => self.miss_the_rest(lane.frame()),
                Symbol::Unknown(_) => return Err(self.fault(index..index + 1, Cause::NoMark(spell(&[*mark])))),
            };
            thrown.map_err(|illegal| self.explain(index, illegal))?;
            self.note_step();
        }
        Ok(())
    }

    fn note_step(&mut self) {
        self.steps.push(Step { lane: self.game.lane(), balls_thrown: self.game.rolls().len() as u8 });
    }

    fn miss_the_rest(&mut self, frame: u8) -> Result<(), Illegal> {
        loop {
            self.game.throw(Ball::MISS)?;
            if self.game.lane().has_finished(frame) {
                return Ok(());
            }
        }
    }

    fn explain(&self, index: usize, illegal: Illegal) -> Fault {
        let lane = self.game.lane();
        let at_mark = |cause| self.fault(index..index + 1, cause);
        match (illegal, self.game.rolls().last()) {
            (Illegal::GameOver, _) if self.typed(index..self.marks.list.len()) == self.game.total().to_string() => {
                self.fault(index..self.marks.list.len(), Cause::BareTotal(self.game.total()))
            }
            (Illegal::SpareNotSecond, Some(&roll)) if roll.is_no_tap_strike() => {
                Fault { frame: Some(roll.frame), ..at_mark(Cause::SecondBallAfterStrike(roll)) }
            }
            _ => at_mark(Cause::Illegal {
                illegal,
                lane,
                frame_so_far: self.game.rolls_in(lane.frame()).to_vec(),
                stands_apart: self.mark(index).gap_before.width != Width::Joined,
            }),
        }
    }

    /// A fault in the frame where `marks` begin.
    pub(super) fn fault(&self, marks: Range<usize>, cause: Cause) -> Fault {
        Fault { cause, frame: self.frame_of(marks.start), marks }
    }

    pub(super) fn mark(&self, index: usize) -> &Mark<'text> {
        &self.marks.list[index]
    }

    pub(super) fn typed(&self, marks: Range<usize>) -> String {
        spell(&self.marks.list[marks])
    }

    pub(super) fn marks_thrown(&self) -> usize {
        self.steps.len() - 1
    }

    /// Past the last mark thrown, this is the lane as the game left it.
    pub(super) fn lane_before(&self, index: usize) -> Lane {
        self.step(index).lane
    }

    pub(super) fn rolls_of(&self, marks: Range<usize>) -> &[Roll] {
        let ball = |index| usize::from(self.step(index).balls_thrown);
        &self.game.rolls()[ball(marks.start)..ball(marks.end)]
    }

    fn step(&self, index: usize) -> Step {
        self.steps[index.min(self.marks_thrown())]
    }
}
