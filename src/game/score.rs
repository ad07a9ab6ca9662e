//! Scoring, as transformations of the whole game. Bonuses look ahead, so nothing is back-patched.

use arrayvec::ArrayVec;

use super::rules::Bonus;
use super::{FRAMES, Roll, Rules};

pub type PerFrame<T> = ArrayVec<T, { FRAMES as usize }>;

/// The result of each step, with an item for each frame begun. `None` still waits for a ball.
pub struct Working<'game> {
    pub pins: PerFrame<&'game [Roll]>,
    pub frames: PerFrame<Frame<'game>>,
    pub scores: PerFrame<Option<u16>>,
    pub running: PerFrame<Option<u16>>,
}

pub struct Frame<'game> {
    /// The frame's own balls. The tenth's fill balls are bonus balls like any others.
    pub own: &'game [Roll],
    pub bonus: ArrayVec<Roll, 2>,
    /// How many bonus balls are still to be thrown.
    pub owed: u8,
    pub is_bowled: bool,
}

pub fn score(rules: Rules, rolls: &[Roll]) -> Working<'_> {
    let pins = pins_by_frame(rolls);
    let frames = with_bonus_balls(rules, &pins);
    let scores = frame_scores(&frames);
    let running = running_totals(&scores);
    Working { pins, frames, scores, running }
}

pub fn pins_by_frame(rolls: &[Roll]) -> PerFrame<&[Roll]> {
    rolls.chunk_by(|a, b| a.frame == b.frame).collect()
}

fn with_bonus_balls<'game>(rules: Rules, pins: &[&'game [Roll]]) -> PerFrame<Frame<'game>> {
    let rules = rules.row();
    let frame = |(index, rolls): (usize, &&'game [Roll])| {
        let (own, fill) = rolls.split_at(rolls.partition_point(|roll| !roll.is_fill));
        let earned = own.last().map_or(0, |roll| roll.outcome.bonus_balls());
        let ahead = fill.iter().chain(pins[index + 1..].iter().copied().flatten());
        let bonus: ArrayVec<Roll, 2> = match rules.bonus {
            Bonus::NextBalls => ahead.copied().take(earned.into()).collect(),
            Bonus::OwnFirstBall => std::iter::repeat_n(own[0], earned.into()).collect(),
        };
        let is_bowled = earned > 0 || own.len() == usize::from(rules.balls_per_frame);
        Frame { own, owed: earned - bonus.len() as u8, bonus, is_bowled }
    };
    pins.iter().enumerate().map(frame).collect()
}

fn frame_scores(frames: &[Frame]) -> PerFrame<Option<u16>> {
    let score = |frame: &Frame| {
        let balls = frame.own.iter().chain(&frame.bonus);
        (frame.is_bowled && frame.owed == 0).then(|| balls.map(|roll| u16::from(roll.credit())).sum())
    };
    frames.iter().map(score).collect()
}

fn running_totals(scores: &[Option<u16>]) -> PerFrame<Option<u16>> {
    let add = |total: &mut Option<u16>, score: &Option<u16>| {
        *total = total.zip(*score).map(|(total, score)| total + score);
        Some(*total)
    };
    scores.iter().scan(Some(0), add).collect()
}
