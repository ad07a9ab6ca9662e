//! One frame on a card: a box for each ball, and the running total.

use super::rack::SmallRack;
use crate::address::Href;
use crate::game::{Ball, FRAMES, Game, Outcome, Roll, Rules};
use crate::notation::tidy;

pub struct FrameCell {
    pub class: Option<&'static str>,
    /// It leads to entering the frame again.
    pub link: Option<Href>,
    pub boxes: Vec<BallBox>,
    /// For a screen reader, the balls and then how the frame stands: `8 split, 1, running total`.
    pub spoken: String,
    pub running: Option<u16>,
    /// One for each rack that has a leave. Only the tenth frame can have several.
    pub racks: Vec<SmallRack>,
}

#[derive(Clone, Copy, Default)]
pub struct BallBox {
    pub class: Option<&'static str>,
    pub text: &'static str,
}

impl FrameCell {
    pub fn new(game: &Game, frame: u8, running: Option<u16>) -> Self {
        let state = if running.is_some() {
            "running total "
        } else if game.rolls_in(frame).is_empty() {
            ""
        } else {
            "not scored yet"
        };
        Self {
            running,
            ..Self::in_state(game, frame, state)
        }
    }

    /// The frame in which the line was refused.
    pub fn at_fault(game: &Game, frame: u8) -> Self {
        Self {
            class: Some("at-fault"),
            ..Self::in_state(game, frame, "refused")
        }
    }

    pub fn in_play(game: &Game) -> Self {
        let frame = game.lane().frame();
        let mut cell = Self::in_state(game, frame, "in play");
        cell.class = Some("in-play");
        if let Some(next) = cell.boxes.get_mut(game.rolls_in(frame).len()) {
            next.class = Some("next-ball");
        }
        cell
    }

    fn in_state(game: &Game, frame: u8, state: &str) -> Self {
        let rolls = game.rolls_in(frame);
        let rules = game.rules();
        let balls: String = rolls
            .iter()
            .map(|&roll| spoken_with_leave(roll, rules) + ", ")
            .collect();
        Self {
            class: None,
            link: None,
            boxes: boxes(rolls, frame, rules),
            spoken: balls + state,
            running: None,
            racks: racks(rolls, rules),
        }
    }
}

/// Each rack's first leave, since that is the one that she had to make.
fn racks(rolls: &[Roll], rules: Rules) -> Vec<SmallRack> {
    let picture = |roll: &Roll| {
        Some(SmallRack::new(
            roll.ball.left()?,
            roll.is_split(rules),
            rules,
        ))
    };
    let racks = rolls.chunk_by(|_, next| next.ball_at_rack() > 1);
    racks
        .filter_map(|rack| rack.iter().find_map(picture))
        .collect()
}

fn boxes(rolls: &[Roll], frame: u8, rules: Rules) -> Vec<BallBox> {
    let has_fill_box = frame == FRAMES && rules.has_fill_balls();
    let count = if has_fill_box {
        3
    } else {
        rules.definition().balls_per_frame.into()
    };
    let mut boxes: Vec<BallBox> = rolls.iter().map(|&roll| box_of(roll, rules)).collect();
    boxes.resize(count, BallBox::default());

    // As on paper, a strike goes in the corner box. That leaves the first for a no-tap's real count.
    if let [roll] = rolls
        && roll.outcome() == Outcome::Strike
        && !has_fill_box
    {
        boxes[0].class = None;
        if !roll.is_no_tap_strike() {
            boxes[0].text = "";
        }
        boxes[count - 1] = BallBox {
            class: Some("strike"),
            text: "X",
        };
    }
    boxes
}

fn box_of(roll: Roll, rules: Rules) -> BallBox {
    let mark = tidy::mark(roll, rules);
    let count = tidy::count(roll.ball.pins());
    let (class, text) = match roll.outcome() {
        _ if roll.letter(rules).is_some() => (None, mark),
        _ if roll.is_no_tap_strike() => (Some("no-tap"), count),
        Outcome::Strike => (Some("strike"), mark),
        Outcome::Spare => (Some("spare"), mark),
        _ if roll.ball == Ball::Foul => (Some("foul"), mark),
        _ if roll.is_split(rules) => (Some("split"), count),
        _ if roll.ball.is_miss() => (None, "–"),
        _ => (None, count),
    };
    BallBox { class, text }
}

fn spoken_with_leave(roll: Roll, rules: Rules) -> String {
    match roll.ball {
        Ball::Leaving { left, .. } => format!("{} leaving {left}", spoken(roll, rules)),
        _ => spoken(roll, rules),
    }
}

/// `strike`, `8 split` or `7`
pub fn spoken(roll: Roll, rules: Rules) -> String {
    if let Some(letter) = roll.letter(rules) {
        return letter.meaning().name.into();
    }
    let count = roll.ball.pins();
    match roll.outcome() {
        _ if roll.is_no_tap_strike() => format!("{count}-pin strike"),
        Outcome::Strike => "strike".into(),
        Outcome::Spare => "spare".into(),
        _ if roll.ball == Ball::Foul => "foul".into(),
        _ if roll.is_split(rules) => format!("{count} split"),
        _ if roll.ball.is_miss() => "miss".into(),
        _ => count.to_string(),
    }
}
