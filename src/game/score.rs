//! Scoring, as four steps over the whole game: chunk, look ahead, sum and accumulate.

use arrayvec::ArrayVec;

use super::rules::Bonus;
use super::{Outcome, PerFrame, Roll, Rules};

/// What each step gave, with an item for each frame begun. `None` still waits for a ball.
pub struct Working<'game> {
    pub frames: PerFrame<&'game [Roll]>,
    pub tallies: PerFrame<Tally>,
    pub scores: PerFrame<Option<u16>>,
    pub running: PerFrame<Option<u16>>,
}

/// The pins that count towards one frame. `None` is a ball yet to be thrown.
pub struct Tally {
    pub own: ArrayVec<Option<u8>, 3>,
    pub bonus: ArrayVec<Option<u8>, 2>,
}

pub fn score(rules: Rules, rolls: &[Roll]) -> Working<'_> {
    let frames: PerFrame<_> = rolls.chunk_by(|a, b| a.frame == b.frame).collect();
    let tallies: PerFrame<_> = (0..frames.len())
        .map(|frame| look_ahead(rules, &frames[frame..]))
        .collect();
    let scores: PerFrame<_> = tallies.iter().map(sum).collect();
    let running = scores.iter().scan(Some(0), accumulate).collect();
    Working {
        frames,
        tallies,
        scores,
        running,
    }
}

/// The tenth frame is like any other: its fill balls are simply the balls ahead of it.
fn look_ahead(rules: Rules, frames_from_here: &[&[Roll]]) -> Tally {
    let mut balls = frames_from_here
        .iter()
        .copied()
        .flatten()
        .map(|roll| roll.credit());
    let (first, second) = (balls.next(), balls.next());
    let bonus = |ahead| {
        if rules.definition().bonus == Bonus::OwnFirstBall {
            first
        } else {
            ahead
        }
    };
    match frames_from_here[0] {
        [
            Roll {
                outcome: Outcome::Strike,
                ..
            },
            ..,
        ] => tally([first], [bonus(second), bonus(balls.next())]),
        [
            _,
            Roll {
                outcome: Outcome::Spare,
                ..
            },
            ..,
        ] => tally([first, second], [bonus(balls.next())]),
        _ if rules.is_three_ball() => tally([first, second, balls.next()], []),
        _ => tally([first, second], []),
    }
}

fn tally(
    own: impl IntoIterator<Item = Option<u8>>,
    bonus: impl IntoIterator<Item = Option<u8>>,
) -> Tally {
    Tally {
        own: ArrayVec::from_iter(own),
        bonus: ArrayVec::from_iter(bonus),
    }
}

fn sum(tally: &Tally) -> Option<u16> {
    tally
        .own
        .iter()
        .chain(&tally.bonus)
        .map(|pins| pins.map(u16::from))
        .sum()
}

fn accumulate(total: &mut Option<u16>, score: &Option<u16>) -> Option<Option<u16>> {
    *total = total.zip(*score).map(|(total, score)| total + score);
    Some(*total)
}
