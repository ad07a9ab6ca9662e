//! Marks to a game. The balls alone decide where frames end; the grouping is checked afterwards.

use std::cell::OnceCell;
use std::ops::Range;

use arrayvec::ArrayVec;

use super::cause::Cause;
use super::chars::{excerpt, offset};
use super::grouping;
use super::marks::{MOST_MARKS, Mark, Marks, Symbol, Width, spell};
use crate::game::{Ball, Game, Illegal, Lane, MOST_BALLS, PINS, Roll, Rules};

/// Why a line is refused, and which of its marks are to blame.
pub struct Fault {
    pub cause: Cause,
    pub frame: Option<u8>,
    pub marks: Range<usize>,
}

/// A line's marks, thrown down the lane until one is refused.
pub struct Reading<'marks, 'text> {
    pub(super) marks: &'marks Marks<'text>,
    /// How many balls came before each mark thrown, and then how many in all.
    balls_before: ArrayVec<u8, { MOST_MARKS + 1 }>,
    /// The lane before each ball and after the last. Only unusual grouping needs them.
    lanes: OnceCell<ArrayVec<Lane, { MOST_BALLS + 1 }>>,
    game: Game,
    pub fault: Option<Fault>,
}

impl<'marks, 'text> Reading<'marks, 'text> {
    pub fn new(marks: &'marks Marks<'text>, rules: Rules) -> Self {
        let mut reading =
            Self { marks, balls_before: ArrayVec::new(), lanes: OnceCell::new(), game: Game::new(rules), fault: None };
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
    pub fn typed_frames(&self) -> Box<[String]> {
        let mut marks = &self.marks.list[..];
        let frame_of = |&ball: &u8| self.game.rolls()[usize::from(ball)].frame;
        let frames = self.balls_before[..self.marks_thrown()].chunk_by(|a, b| frame_of(a) == frame_of(b));
        frames.map(|frame| spell(marks.split_off(..frame.len()).unwrap_or_default())).collect()
    }

    fn throw_all(&mut self) -> Result<(), Fault> {
        self.balls_before.push(0);
        for (index, mark) in self.marks.list.iter().enumerate() {
            let ball = match mark.symbol {
                Symbol::Ball(ball) => Ok(ball),
                Symbol::Strike => self.game.lane().strike(),
                Symbol::Spare => self.game.lane().spare(),
                Symbol::Ten => Ok(Ball::Pins(PINS)),
                Symbol::RestMissed => Ok(self.miss_all_but_the_last()),
                Symbol::Unknown => return Err(self.fault(index..index + 1, Cause::NoMark(spell(&[*mark])))),
            };
            if let Err(illegal) = ball.and_then(|ball| self.game.throw(ball)) {
                return Err(self.explain(index, illegal));
            }
            self.balls_before.push(self.game.rolls().len() as u8);
        }
        Ok(())
    }

    /// Throws the frame's remaining balls as misses, but for the last, which it gives back.
    #[cold]
    fn miss_all_but_the_last(&mut self) -> Ball {
        let frame = self.game.lane().frame();
        while let Some(game) = self.game.with([Ball::MISS]).filter(|game| !game.lane().has_finished(frame)) {
            self.game = game;
        }
        Ball::MISS
    }

    #[cold]
    fn explain(&self, index: usize, illegal: Illegal) -> Fault {
        let at_mark = |cause| self.fault(index..index + 1, cause);
        match (illegal, self.game.rolls().last()) {
            (Illegal::GameOver, _) if self.typed(index..self.marks.list.len()) == self.game.total().to_string() => {
                self.fault(index..self.marks.list.len(), Cause::BareTotal(self.game.total()))
            }
            (Illegal::SpareNotSecond, Some(&roll)) if roll.is_no_tap_strike() => {
                Fault { frame: Some(roll.frame), ..at_mark(Cause::SecondBallAfterStrike(roll)) }
            }
            _ => at_mark(Cause::illegal(illegal, &self.game, self.mark(index).gap_before.width != Width::Joined)),
        }
    }

    /// A fault in the frame where `marks` begin.
    pub(super) fn fault(&self, marks: Range<usize>, cause: Cause) -> Fault {
        Fault { cause, frame: self.frame_of(marks.start), marks }
    }

    pub(super) fn mark(&self, index: usize) -> &Mark<'text> {
        &self.marks.list[index]
    }

    /// For a message: the marks may include any character at all.
    pub(super) fn typed(&self, marks: Range<usize>) -> String {
        excerpt(&spell(&self.marks.list[marks]))
    }

    pub(super) fn marks_thrown(&self) -> usize {
        self.balls_before.len() - 1
    }

    /// Past the last mark thrown, this is the lane as the game left it.
    pub(super) fn lane_before(&self, index: usize) -> Lane {
        self.lanes.get_or_init(|| self.game.lanes().collect())[self.ball_of(index)]
    }

    pub(super) fn rolls_of(&self, marks: Range<usize>) -> &[Roll] {
        &self.game.rolls()[self.ball_of(marks.start)..self.ball_of(marks.end)]
    }

    fn ball_of(&self, index: usize) -> usize {
        self.balls_before[index.min(self.marks_thrown())].into()
    }
}
