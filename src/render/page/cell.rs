//! One frame on a card: a box for each ball, and the running total.

use arrayvec::ArrayVec;

use crate::game::{Ball, FRAMES, Game, Outcome, Roll, Rules};
use crate::notation::tidy;
use crate::query::Href;

pub struct Cell {
    pub class: Option<&'static str>,
    pub link: Option<Href>,
    pub boxes: ArrayVec<BallBox, 3>,
    /// For a screen reader: `8 split`, `1`, and then how the frame stands.
    pub spoken_balls: ArrayVec<[&'static str; 2], 3>,
    pub spoken_state: &'static str,
    pub running: Option<u16>,
}

#[derive(Clone, Copy, Default)]
pub struct BallBox {
    pub class: Option<&'static str>,
    pub text: &'static str,
}

impl Cell {
    pub fn new(game: &Game, frame: u8, running: Option<u16>, is_at_fault: bool, link: Option<Href>) -> Self {
        let rolls = game.rolls_in(frame);
        let ending = match running {
            Some(_) => "running total ",
            None if is_at_fault => "refused",
            None if rolls.is_empty() => "",
            None => "not scored yet",
        };
        let boxes = boxes(rolls, frame, game.lane().rules());
        Self {
            class: is_at_fault.then_some("at-fault"),
            link,
            boxes,
            spoken_balls: spoken(rolls),
            spoken_state: ending,
            running,
        }
    }

    pub fn in_play(game: &Game) -> Self {
        let lane = game.lane();
        let rolls = game.rolls_in(lane.frame());
        let mut boxes = boxes(rolls, lane.frame(), lane.rules());
        if let Some(next) = boxes.get_mut(rolls.len()) {
            next.class = Some("next");
        }
        Self {
            class: Some("in-play"),
            link: None,
            boxes,
            spoken_balls: spoken(rolls),
            spoken_state: "in play",
            running: None,
        }
    }
}

fn boxes(rolls: &[Roll], frame: u8, rules: Rules) -> ArrayVec<BallBox, 3> {
    let has_fill_box = frame == FRAMES && rules.has_fill_balls();
    let count = if has_fill_box { 3 } else { rules.definition().balls_per_frame.into() };
    let mut boxes: ArrayVec<_, 3> =
        (0..count).map(|ball| rolls.get(ball).copied().map(BallBox::of).unwrap_or_default()).collect();
    // As on paper, a strike goes in the corner box. That leaves the first for a no-tap's real count.
    if let ([roll], [first, .., corner]) = (rolls, &mut boxes[..])
        && roll.outcome == Outcome::Strike
        && !has_fill_box
    {
        *first = BallBox { class: None, text: if roll.is_no_tap_strike() { first.text } else { "" } };
        *corner = BallBox { class: Some("strike"), text: "X" };
    }
    boxes
}

impl BallBox {
    fn of(roll: Roll) -> Self {
        let (class, text) = match (roll.outcome, roll.ball) {
            _ if roll.is_no_tap_strike() => (Some("no-tap"), tidy::mark(roll)),
            (Outcome::Strike, _) => (Some("strike"), tidy::mark(roll)),
            (Outcome::Spare, _) => (Some("spare"), tidy::mark(roll)),
            (_, Ball::Foul) => (Some("foul"), tidy::mark(roll)),
            (_, Ball::Split(_)) => (Some("split"), tidy::mark(roll).trim_start_matches('S')),
            (_, Ball::MISS) => (None, "–"),
            (_, Ball::Pins(_)) => (None, tidy::mark(roll)),
        };
        Self { class, text }
    }
}

fn spoken(rolls: &[Roll]) -> ArrayVec<[&'static str; 2], 3> {
    rolls.iter().copied().map(spoken_roll).collect()
}

/// A count and a word, either of which may be empty.
pub fn spoken_roll(roll: Roll) -> [&'static str; 2] {
    let count = BallBox::of(roll).text;
    match (roll.outcome, roll.ball) {
        _ if roll.is_no_tap_strike() => [count, "-pin strike"],
        (Outcome::Strike, _) => ["", "strike"],
        (Outcome::Spare, _) => ["", "spare"],
        (_, Ball::Foul) => ["", "foul"],
        (_, Ball::Split(_)) => [count, " split"],
        (_, Ball::MISS) => ["", "miss"],
        (_, Ball::Pins(_)) => [count, ""],
    }
}
