//! Bowling itself: the rule sets, the lane that judges each ball, and the score.

#[cfg(test)]
mod census;
mod frame;
mod illegal;
mod lane;
mod leaves;
mod letter;
mod pins;
mod rack;
mod roll;
pub mod rules;
mod score;
mod split;
mod standing_pins;
mod stats;

use arrayvec::ArrayVec;

pub use frame::Frame;
pub use illegal::{BadLeave, Illegal};
pub use lane::Lane;
pub use leaves::{Leave, LeaveKind};
pub use letter::Letter;
pub use pins::PinSet;
pub use rack::Rack;
pub use roll::{Ball, Outcome, Roll, RollKind};
pub use rules::Rules;
pub use score::Working;
pub use stats::Stats;

pub const FRAMES: u8 = 10;
pub const MOST_BALLS: usize = 3 * FRAMES as usize;

/// A list with an item for each frame begun.
pub type PerFrame<T> = ArrayVec<T, { FRAMES as usize }>;
/// A list with an item for each ball of one frame.
pub type PerBall<T> = ArrayVec<T, 3>;

/// One bowler's game, stopped after any ball. It is always legal so far.
///
/// It displays as its tidy spelling, which reads back as the same game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rolls: Vec<Roll>,
    lane: Lane,
}

impl Game {
    /// A game with no ball yet.
    pub fn new(rules: Rules) -> Self {
        Self::with_room(rules, 0)
    }

    /// A game with no ball yet, and room for `balls`. A large sheet has none to spare.
    pub(crate) fn with_room(rules: Rules, balls: usize) -> Self {
        Self {
            rolls: Vec::with_capacity(balls),
            lane: Lane::new(rules),
        }
    }

    /// What the game would score if every ball to come missed.
    pub fn total(&self) -> u16 {
        self.final_score(|_| Ball::MISS)
    }

    /// The most that the game can still score.
    pub fn max(&self) -> u16 {
        self.final_score(Lane::best_ball)
    }

    /// The total after each frame begun, or `None` where a frame still waits for a ball.
    pub fn running_totals(&self) -> Vec<Option<u16>> {
        self.totals_by_frame().to_vec()
    }

    /// The same with no allocation, for the rows of a long sheet.
    pub(crate) fn totals_by_frame(&self) -> PerFrame<Option<u16>> {
        let mut totals = PerFrame::new();
        // Unlike `collect`, this makes one loop of all the steps.
        score::running_totals(self.rules(), &self.rolls).for_each(|total| totals.push(total));
        totals
    }

    /// Whether the last ball has been thrown.
    pub fn is_complete(&self) -> bool {
        self.lane.is_over()
    }

    /// The score once `next_ball` has chosen every ball that is still to come.
    fn final_score(&self, next_ball: impl Fn(Lane) -> Ball) -> u16 {
        if self.is_complete() {
            return last_total(self.rules(), &self.rolls);
        }
        let mut lane = self.lane;
        let mut rolls: ArrayVec<Roll, MOST_BALLS> = self.rolls.iter().copied().collect();
        while let Ok(roll) = lane.throw(next_ball(lane)) {
            rolls.push(roll);
        }
        last_total(lane.rules(), &rolls)
    }

    #[inline]
    pub(crate) fn throw(&mut self, ball: Ball) -> Result<(), Illegal> {
        let roll = self.lane.throw(ball)?;
        self.rolls.push(roll);
        Ok(())
    }

    /// This game with more balls thrown, if all are legal.
    pub(crate) fn with(&self, balls: impl IntoIterator<Item = Ball>) -> Option<Self> {
        let mut game = self.clone();
        for ball in balls {
            game.throw(ball).ok()?;
        }
        Some(game)
    }

    /// The game as it stood after its first `balls` balls.
    pub(crate) fn beginning(&self, balls: usize) -> Self {
        let start = Self::new(self.rules());
        let first_balls = self.rolls.iter().take(balls).map(|roll| roll.ball);
        start.with(first_balls).unwrap_or(start)
    }

    /// The game as it stood when `frame` was about to begin.
    pub(crate) fn before_frame(&self, frame: u8) -> Self {
        self.beginning(self.balls_before(frame))
    }

    /// This game with other balls in one frame, if they leave every later ball in its own.
    pub(crate) fn with_frame(
        &self,
        frame: u8,
        balls: impl IntoIterator<Item = Ball>,
    ) -> Option<Self> {
        let game = self.before_frame(frame).with(balls)?;
        if game.rolls.last()?.frame != frame {
            return None;
        }
        let later = &self.rolls[self.balls_through(frame)..];
        if !later.is_empty() && !game.lane.has_finished(frame) {
            return None;
        }
        game.with(later.iter().map(|roll| roll.ball))
    }

    fn balls_before(&self, frame: u8) -> usize {
        self.rolls.partition_point(|roll| roll.frame < frame)
    }

    fn balls_through(&self, frame: u8) -> usize {
        self.rolls.partition_point(|roll| roll.frame <= frame)
    }

    /// The score, with each step that led to it.
    pub(crate) fn working(&self) -> Working<'_> {
        score::score(self.rules(), &self.rolls)
    }

    /// Empty if the frame has not begun.
    pub(crate) fn rolls_in(&self, frame: u8) -> &[Roll] {
        &self.rolls[self.balls_before(frame)..self.balls_through(frame)]
    }

    pub(crate) fn rolls(&self) -> &[Roll] {
        &self.rolls
    }

    pub(crate) fn rules(&self) -> Rules {
        self.lane.rules()
    }

    pub(crate) fn lane(&self) -> Lane {
        self.lane
    }

    /// Whether any ball says which pins it left.
    pub(crate) fn has_leaves(&self) -> bool {
        self.rolls.iter().any(|roll| roll.ball.left().is_some())
    }

    pub(crate) fn has_begun(&self) -> bool {
        !self.rolls.is_empty()
    }
}

/// The score of a finished game.
fn last_total(rules: Rules, rolls: &[Roll]) -> u16 {
    let last = score::running_totals(rules, rolls).last();
    last.flatten().unwrap_or(0)
}
