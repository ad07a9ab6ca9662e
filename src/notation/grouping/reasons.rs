//! The likeliest reason that marks which should make whole frames don't.

use std::ops::Range;

use super::layout::Layout;
use crate::game::{Outcome, Roll};
use crate::notation::cause::Cause;
use crate::notation::thrown::Blame;

/// Why `marks` stop inside a frame.
pub fn unfinished(layout: &Layout, marks: Range<usize>) -> Blame {
    let thrown = layout.thrown;
    let first_frame = thrown.lane_before(marks.start).frame();
    let last_frame = thrown.lane_before(marks.end).frame();
    if first_frame == last_frame {
        return missing_ball(layout, marks.end);
    }
    if let Some(blame) = overrun(layout, marks.clone()) {
        return blame;
    }
    if layout.item(marks.start) == marks {
        let typed = thrown.typed(marks.clone());
        return thrown.blame(marks, Cause::RunsOn(typed));
    }
    missing_ball(layout, marks.end)
}

/// A ball is missing just before the mark at `next`.
pub fn missing_ball(layout: &Layout, next: usize) -> Blame {
    let after = layout.thrown.typed(next - 1..next);
    layout
        .thrown
        .blame_mark(next - 1, Cause::MissingBall { after })
}

/// The habits from other score sheets that put one ball too many in a frame.
pub fn overrun(layout: &Layout, marks: Range<usize>) -> Option<Blame> {
    let rolls = layout.thrown.rolls_of(marks.clone());
    if rolls.len() != marks.len() {
        return None;
    }
    match *rolls {
        [first, second] => padded_strike(layout, marks.start, first, second),
        [first, second, third] => third_ball(layout, marks.start, [first, second, third]),
        _ => None,
    }
}

/// `X-` or `[10,0]`, from the mark at `start`.
fn padded_strike(layout: &Layout, start: usize, first: Roll, second: Roll) -> Option<Blame> {
    let is_padding = layout.is_packed_with_previous(start + 1)
        || second.ball.is_miss()
        || first.is_no_tap_strike();
    if first.outcome() != Outcome::Strike || !is_padding {
        return None;
    }
    let cause = Cause::SecondBallAfterStrike(first);
    Some(extra_mark(start + 1, first, cause))
}

/// `730` in candlepin, or `7-2` or `142` in ten-pin, from the mark at `start`.
fn third_ball(layout: &Layout, start: usize, rolls: [Roll; 3]) -> Option<Blame> {
    let [first, second, third] = rolls;
    let rules = layout.thrown.game.rules();
    if rules.is_three_ball() {
        if second.outcome() != Outcome::Spare {
            return None;
        }
        return Some(extra_mark(
            start + 2,
            first,
            Cause::ThirdBallAfterSpare(rules),
        ));
    }

    let pins: u8 = rolls.iter().map(|roll| roll.ball.pins()).sum();
    if first.outcome() != Outcome::Count || third.frame == first.frame || pins > rules.rack().points
    {
        return None;
    }

    Some(extra_mark(start + 2, first, Cause::ThreeBalls))
}

/// Blames the mark at `index` for being one too many in the frame of the roll `first`.
fn extra_mark(index: usize, first: Roll, cause: Cause) -> Blame {
    Blame {
        cause,
        frame: Some(first.frame),
        marks: index..index + 1,
    }
}
