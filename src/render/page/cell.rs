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
    pub fn new(
        game: &Game,
        frame: u8,
        running: Option<u16>,
        is_at_fault: bool,
        link: Option<Href>,
    ) -> Self {
        let rolls = game.rolls_in(frame);
        let spoken_state = match running {
            Some(_) => "running total ",
            None if is_at_fault => "refused",
            None if rolls.is_empty() => "",
            None => "not scored yet",
        };
        let (boxes, spoken_balls) = (
            boxes(rolls, frame, game.lane().rules()),
            rolls
                .iter()
                .map(|&roll| spoken(roll, game.rules()))
                .collect(),
        );
        Self {
            class: is_at_fault.then_some("at-fault"),
            link,
            boxes,
            spoken_balls,
            spoken_state,
            running,
        }
    }

    pub fn in_play(game: &Game) -> Self {
        let mut cell = Self::new(game, game.lane().frame(), None, false, None);
        if let Some(next) = cell.boxes.get_mut(cell.spoken_balls.len()) {
            next.class = Some("next");
        }
        Self {
            class: Some("in-play"),
            spoken_state: "in play",
            ..cell
        }
    }
}

fn boxes(rolls: &[Roll], frame: u8, rules: Rules) -> ArrayVec<BallBox, 3> {
    let has_fill_box = frame == FRAMES && rules.has_fill_balls();
    let count = if has_fill_box {
        3
    } else {
        rules.definition().balls_per_frame.into()
    };
    let mut boxes: ArrayVec<_, 3> = (0..count)
        .map(|ball| {
            rolls
                .get(ball)
                .map(|&roll| shown(roll, rules).0)
                .unwrap_or_default()
        })
        .collect();
    // As on paper, a strike goes in the corner box. That leaves the first for a no-tap's real count.
    if let ([roll], [first, .., corner]) = (rolls, &mut boxes[..])
        && roll.outcome() == Outcome::Strike
        && !has_fill_box
    {
        *first = BallBox {
            class: None,
            text: if roll.is_no_tap_strike() {
                first.text
            } else {
                ""
            },
        };
        *corner = BallBox {
            class: Some("strike"),
            text: "X",
        };
    }
    boxes
}

/// A roll's box, and how it is spoken: a count and a word, either of which may be empty.
fn shown(roll: Roll, rules: Rules) -> (BallBox, [&'static str; 2]) {
    let (mark, count) = (tidy::mark(roll, rules), tidy::count(roll.ball.pins()));
    if let Some(letter) = roll.letter(rules) {
        let ball_box = BallBox {
            class: None,
            text: mark,
        };
        return (ball_box, ["", letter.meaning().name]);
    }
    let (class, text, spoken) = match (roll.outcome(), roll.ball) {
        _ if roll.is_no_tap_strike() => (Some("no-tap"), count, [count, "-pin strike"]),
        (Outcome::Strike, _) => (Some("strike"), mark, ["", "strike"]),
        (Outcome::Spare, _) => (Some("spare"), mark, ["", "spare"]),
        (_, Ball::Foul) => (Some("foul"), mark, ["", "foul"]),
        _ if roll.is_split(rules) => (Some("split"), count, [count, " split"]),
        _ if roll.ball.is_miss() => (None, "–", ["", "miss"]),
        _ => (None, count, [count, ""]),
    };
    (BallBox { class, text }, spoken)
}

pub fn spoken(roll: Roll, rules: Rules) -> [&'static str; 2] {
    shown(roll, rules).1
}
