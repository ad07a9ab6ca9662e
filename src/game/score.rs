//! Scoring, as transformations of the whole game. Bonuses look ahead, so nothing is back-patched.

use arrayvec::ArrayVec;

use super::rules::Bonus;
use super::{FRAMES, MOST_BALLS, Roll, Rules};

pub type PerFrame<T> = ArrayVec<T, { FRAMES as usize }>;

/// The result of each step. `None` still waits for a ball.
pub struct Working {
    pub pins: ArrayVec<u8, MOST_BALLS>,
    pub frames: PerFrame<Frame>,
    pub scores: PerFrame<Option<u16>>,
    pub running: PerFrame<Option<u16>>,
}

pub fn score(rules: Rules, rolls: &[Roll]) -> Working {
    let pins = pins(rolls);
    let frames = frames_with_bonus_balls(rules, rolls, &pins);
    let scores = frame_scores(&frames);
    let running = running_totals(&scores);
    Working { pins, frames, scores, running }
}

fn pins(rolls: &[Roll]) -> ArrayVec<u8, MOST_BALLS> {
    rolls.iter().map(|roll| roll.credit()).collect()
}

/// The tenth frame is like any other: its fill balls are simply the balls ahead of it.
fn frames_with_bonus_balls(rules: Rules, rolls: &[Roll], pins: &[u8]) -> PerFrame<Frame> {
    let (rules, mut frames, mut first) = (rules.row(), PerFrame::new(), 0);
    while first < rolls.len() && !frames.is_full() {
        let earned = |ball| rolls.get(first + ball).map_or(0, |roll: &Roll| roll.outcome.bonus_balls());
        // A strike or spare and its bonus balls always come to three.
        let bonus = if earned(0) > 0 { earned(0) } else { earned(1) };
        let own = if bonus > 0 { 3 - bonus } else { rules.balls_per_frame };
        let ball = |ball: usize| match rules.bonus {
            Bonus::OwnFirstBall if ball >= own.into() => pins.get(first).copied(),
            _ => pins.get(first + ball).copied(),
        };
        frames.push(Frame { balls: [ball(0), ball(1), ball(2)], own, bonus });
        first += usize::from(own);
    }
    frames
}

fn frame_scores(frames: &[Frame]) -> PerFrame<Option<u16>> {
    frames.iter().map(|frame| frame.counted().into_iter().map(|pins| pins.map(u16::from)).sum()).collect()
}

fn running_totals(scores: &[Option<u16>]) -> PerFrame<Option<u16>> {
    let add = |total: &mut Option<u16>, score: &Option<u16>| {
        *total = total.zip(*score).map(|(total, score)| total + score);
        Some(*total)
    };
    scores.iter().scan(Some(0), add).collect()
}

/// The balls that count towards a frame: its own, then its bonus balls. `None` is yet to be thrown.
pub struct Frame {
    balls: [Option<u8>; 3],
    own: u8,
    bonus: u8,
}

impl Frame {
    pub fn own(&self) -> &[Option<u8>] {
        &self.balls[..self.own.into()]
    }

    pub fn bonus(&self) -> &[Option<u8>] {
        &self.balls[self.own.into()..(self.own + self.bonus).into()]
    }

    /// An open two-ball frame has no third ball to wait for.
    fn counted(&self) -> [Option<u8>; 3] {
        let [first, second, third] = self.balls;
        [first, second, if self.own + self.bonus == 3 { third } else { Some(0) }]
    }
}
