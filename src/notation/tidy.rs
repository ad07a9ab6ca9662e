//! A game back to text: the one spelling that links, JSON and CSV use.

use std::fmt;

use crate::game::{Ball, Game, PerBall, Roll, RollKind, Rules};

/// A count of pins or points, with a dash for none.
pub fn count(pins: u8) -> &'static str {
    static COUNTS: [&str; 16] = [
        "-", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15",
    ];
    COUNTS[usize::from(pins)]
}

/// A roll as a score sheet marks it: a split or a letter shows, and the leave behind it doesn't.
pub fn mark(roll: Roll, rules: Rules) -> &'static str {
    if let Some(letter) = roll.letter(rules) {
        letter.meaning().mark
    } else if roll.is_split(rules) {
        split(roll.ball.pins())
    } else {
        symbol(roll)
    }
}

pub fn marks(frame: &[Roll], rules: Rules) -> PerBall<&'static str> {
    frame.iter().map(|&roll| mark(roll, rules)).collect()
}

/// A frame's marks written together, as in `7/`.
pub fn packed(frame: &[Roll], rules: Rules) -> String {
    marks(frame, rules).concat()
}

/// A frame with its balls set apart, as in `9{10} /`. It reads back as the same balls.
pub fn spaced(frame: &[Roll]) -> String {
    let mut text = String::new();
    for &roll in frame {
        if !text.is_empty() {
            text.push(' ');
        }
        push_ball(&mut text, roll);
    }
    text
}

fn split(pins: u8) -> &'static str {
    static SPLITS: [&str; 9] = ["S0", "S1", "S2", "S3", "S4", "S5", "S6", "S7", "S8"];
    SPLITS[usize::from(pins)]
}

/// A roll's spelling, up to its leave. A no-tap strike keeps its real count.
#[inline]
fn symbol(roll: Roll) -> &'static str {
    match (roll.kind, roll.ball) {
        (RollKind::Strike, _) => "X",
        (RollKind::Spare, _) => "/",
        (_, Ball::Pins(pins) | Ball::Leaving { pins, .. }) => count(pins),
        (_, Ball::Split(pins)) => split(pins),
        (_, Ball::Named { letter, .. }) => letter.meaning().mark,
        (_, Ball::Foul) => "F",
    }
}

#[inline(always)]
fn push_ball(text: &mut String, roll: Roll) {
    match symbol(roll).as_bytes() {
        // Most are one character, which `push_str` would call `memcpy` for.
        &[only] => text.push(char::from(only)),
        _ => text.push_str(symbol(roll)),
    }
    if let Ball::Leaving { left, .. } = roll.ball {
        text.push_str(&format!("{{{left}}}"));
    }
}

/// What the tidy spelling puts between two balls.
fn push_separator(line: &mut String, rules: Rules, previous: Roll, next: Roll) {
    let starts_frame = previous.frame != next.frame;
    // With three balls a count can have two digits, which read as one ball only when set apart.
    let sets_balls_apart = rules.is_three_ball();
    if starts_frame && sets_balls_apart {
        line.push(',');
    }
    if starts_frame || sets_balls_apart {
        line.push(' ');
    }
}

impl Game {
    /// The tidy spelling, which is all ASCII and has no quote.
    pub(crate) fn spelling(&self) -> String {
        let mut line = String::with_capacity(3 * self.rolls().len());
        let mut previous = None;
        for &roll in self.rolls() {
            if let Some(previous) = previous {
                push_separator(&mut line, self.rules(), previous, roll);
            }
            push_ball(&mut line, roll);
            previous = Some(roll);
        }
        line
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.spelling())
    }
}
