//! Scoring, as four steps over the whole game: chunk, look ahead, sum and accumulate.

use arrayvec::ArrayVec;

use super::PerFrame;
use super::roll::{Outcome, Roll};
use super::rules::{Bonus, Rules};

/// What each step gave, with an item for each frame begun. `None` still waits for a ball.
pub struct Working<'game> {
    pub frames: PerFrame<&'game [Roll]>,
    pub tallies: PerFrame<Tally>,
    pub scores: PerFrame<Option<u16>>,
    pub running: PerFrame<Option<u16>>,
}

impl Working<'_> {
    /// The last running total, which is the score of a finished game.
    pub fn total(&self) -> u16 {
        self.running.last().copied().flatten().unwrap_or(0)
    }
}

/// The pins that count towards one frame. `None` is a ball yet to be thrown.
pub struct Tally {
    pub own: ArrayVec<Option<u8>, 3>,
    pub bonus: ArrayVec<Option<u8>, 2>,
}

impl Tally {
    fn new(
        own: impl IntoIterator<Item = Option<u8>>,
        bonus: impl IntoIterator<Item = Option<u8>>,
    ) -> Self {
        Self {
            own: ArrayVec::from_iter(own),
            bonus: ArrayVec::from_iter(bonus),
        }
    }
}

/// Scores a game, finished or not.
pub fn score(rules: Rules, rolls: &[Roll]) -> Working<'_> {
    let frames: PerFrame<_> = rolls.chunk_by(|a, b| a.frame == b.frame).collect();
    let tallies = tally_each(rules, &frames, rolls);
    let scores: PerFrame<_> = tallies.iter().map(sum).collect();
    let running = scores.iter().scan(Some(0), accumulate).collect();
    Working {
        frames,
        tallies,
        scores,
        running,
    }
}

fn tally_each(rules: Rules, frames: &[&[Roll]], rolls: &[Roll]) -> PerFrame<Tally> {
    let mut tallies = PerFrame::new();
    let mut from_here = rolls;
    for frame in frames {
        tallies.push(look_ahead(rules, outcome(frame), from_here));
        from_here = &from_here[frame.len()..];
    }
    tallies
}

/// The tenth frame is like any other: its fill balls are simply the balls ahead of it.
fn look_ahead(rules: Rules, outcome: Outcome, from_here: &[Roll]) -> Tally {
    let mut balls = from_here.iter().map(|roll| roll.credit(rules));
    let first = balls.next();
    let second = balls.next();
    let third = balls.next();

    let ahead = rules.definition().bonus == Bonus::NextBalls;
    match outcome {
        Outcome::Strike if ahead => Tally::new([first], [second, third]),
        Outcome::Strike => Tally::new([first], [first, first]),
        Outcome::Spare if ahead => Tally::new([first, second], [third]),
        Outcome::Spare => Tally::new([first, second], [first]),
        Outcome::Count if rules.is_three_ball() => Tally::new([first, second, third], []),
        Outcome::Count => Tally::new([first, second], []),
    }
}

/// A frame is a strike or a spare by its own balls, whatever its fill balls do.
fn outcome(frame: &[Roll]) -> Outcome {
    match frame {
        [first, ..] if first.outcome() == Outcome::Strike => Outcome::Strike,
        [_, second, ..] => second.outcome(),
        _ => Outcome::Count,
    }
}

fn sum(tally: &Tally) -> Option<u16> {
    let balls = tally.own.iter().chain(&tally.bonus);
    balls.map(|pins| pins.map(u16::from)).sum()
}

/// Once one frame waits for a ball, so does every total after it.
fn accumulate(total: &mut Option<u16>, score: &Option<u16>) -> Option<Option<u16>> {
    *total = total.zip(*score).map(|(total, score)| total + score);
    Some(*total)
}
