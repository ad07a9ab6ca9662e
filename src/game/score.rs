//! Scoring, as four steps over the whole game: chunk, look ahead, sum and accumulate.

use super::PerFrame;
use super::roll::{Outcome, Roll};
use super::rules::{Bonus, Rules};

/// What each step gave, with an item for each frame begun. `None` still waits for a ball.
#[derive(Default)]
pub struct Working<'game> {
    pub frames: PerFrame<&'game [Roll]>,
    pub tallies: PerFrame<Tally>,
    pub scores: PerFrame<Option<u16>>,
    pub running: PerFrame<Option<u16>>,
}

/// The pins that count towards one frame. `None` is a ball yet to be thrown.
pub struct Tally {
    /// The frame's own, and then its bonus. No frame counts more than three.
    balls: [Option<u8>; 3],
    own_count: usize,
    bonus_count: usize,
}

impl Tally {
    fn new(balls: [Option<u8>; 3], own_count: usize, bonus_count: usize) -> Self {
        Self {
            balls,
            own_count,
            bonus_count,
        }
    }

    pub fn own(&self) -> &[Option<u8>] {
        &self.balls[..self.own_count]
    }

    pub fn bonus(&self) -> &[Option<u8>] {
        &self.balls[self.own_count..][..self.bonus_count]
    }

    fn sum(&self) -> Option<u16> {
        let mut sum = 0;
        for &pins in &self.balls[..self.own_count + self.bonus_count] {
            sum += u16::from(pins?);
        }
        Some(sum)
    }
}

/// Scores a game, finished or not.
pub fn score(rules: Rules, rolls: &[Roll]) -> Working<'_> {
    let frames = frames(rolls).collect();
    let tallies: PerFrame<Tally> = tallies(rules, rolls).collect();
    let scores: PerFrame<Option<u16>> = tallies.iter().map(Tally::sum).collect();
    let running = scores.iter().copied().scan(Some(0), accumulate).collect();
    Working {
        frames,
        tallies,
        scores,
        running,
    }
}

/// The same steps with only the last one kept, which is all that a long sheet asks of most games.
pub fn running_totals(rules: Rules, rolls: &[Roll]) -> impl Iterator<Item = Option<u16>> {
    tallies(rules, rolls)
        .map(|tally| tally.sum())
        .scan(Some(0), accumulate)
}

fn frames(rolls: &[Roll]) -> impl Iterator<Item = &[Roll]> {
    rolls.chunk_by(|a, b| a.frame == b.frame)
}

/// For each frame begun, the pins that count towards it.
fn tallies(rules: Rules, rolls: &[Roll]) -> impl Iterator<Item = Tally> {
    let mut from_here = rolls;
    frames(rolls).map(move |frame| {
        let tally = look_ahead(rules, outcome(frame), from_here);
        from_here = &from_here[frame.len()..];
        tally
    })
}

/// The tenth frame is like any other: its fill balls are simply the balls ahead of it.
#[inline]
fn look_ahead(rules: Rules, outcome: Outcome, from_here: &[Roll]) -> Tally {
    let ball = |index: usize| from_here.get(index).map(|roll| roll.credit(rules));
    let first = ball(0);
    let second = ball(1);
    let next_three = [first, second, ball(2)];

    let ahead = rules.definition().bonus == Bonus::NextBalls;
    match outcome {
        Outcome::Strike if ahead => Tally::new(next_three, 1, 2),
        Outcome::Strike => Tally::new([first, first, first], 1, 2),
        Outcome::Spare if ahead => Tally::new(next_three, 2, 1),
        Outcome::Spare => Tally::new([first, second, first], 2, 1),
        Outcome::Count if rules.is_three_ball() => Tally::new(next_three, 3, 0),
        Outcome::Count => Tally::new(next_three, 2, 0),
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

/// Once one frame waits for a ball, so does every total after it.
fn accumulate(total: &mut Option<u16>, score: Option<u16>) -> Option<Option<u16>> {
    *total = total.zip(score).map(|(total, score)| total + score);
    Some(*total)
}
