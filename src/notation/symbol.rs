//! The alphabet: what each mark means.

use super::chars::{fold, next_char};
use super::gap;
use crate::game::{Ball, Illegal, Lane, PINS};

/// What a mark says, before the lane has judged it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Symbol {
    Strike,
    Spare,
    Ball(Ball),
    /// A `10` that stands alone.
    Ten,
    /// `—`: no pins for the rest of the frame.
    RestMissed,
    Unknown,
}

impl Symbol {
    /// The symbol that begins with the folded character `first`, and what it leaves of `rest`.
    pub fn read(first: char, rest: &str, starts_item: bool) -> (Self, &str) {
        let longer = match first {
            '1' if starts_item => lone_ten(rest),
            'S' => split(rest),
            '(' => bracketed_split(rest),
            _ => None,
        };
        longer.unwrap_or((Self::of_char(first), rest))
    }

    /// What a folded character means by itself.
    fn of_char(c: char) -> Self {
        match c {
            '0'..='9' => Self::Ball(Ball::Pins(c as u8 - b'0')),
            'X' => Self::Strike,
            '/' => Self::Spare,
            '-' | 'G' => Self::Ball(Ball::MISS),
            '—' => Self::RestMissed,
            'F' => Self::Ball(Ball::Foul),
            '①'..='⑨' => Self::Ball(Ball::Split((c as u32 - '①' as u32) as u8 + 1)),
            _ => Self::Unknown,
        }
    }

    /// The ball that it stands for at `lane`. `None` if it is no mark.
    pub fn ball_at(self, lane: Lane) -> Option<Result<Ball, Illegal>> {
        match self {
            Self::Strike => Some(lane.strike()),
            Self::Spare => Some(lane.spare()),
            Self::Ball(ball) => Some(Ok(ball)),
            Self::Ten => Some(Ok(Ball::Pins(PINS))),
            Self::RestMissed => Some(Ok(Ball::MISS)),
            Self::Unknown => None,
        }
    }
}

/// The rest of a `10` with no mark joined to it.
fn lone_ten(rest: &str) -> Option<(Symbol, &str)> {
    match next_digit(rest)? {
        (0, after) if gap::opens(after) => Some((Symbol::Ten, after)),
        _ => None,
    }
}

/// The rest of `S8`.
fn split(rest: &str) -> Option<(Symbol, &str)> {
    let (pins, after) = next_digit(rest)?;
    Some((Symbol::Ball(Ball::Split(pins)), after))
}

/// The rest of `(8)`.
fn bracketed_split(rest: &str) -> Option<(Symbol, &str)> {
    let (symbol, after_count) = split(rest)?;
    match next_char(after_count)? {
        (')', after) => Some((symbol, after)),
        _ => None,
    }
}

fn next_digit(text: &str) -> Option<(u8, &str)> {
    let (c, rest) = next_char(text)?;
    Some((c.to_digit(10)? as u8, rest))
}

/// Whether a character has a place in some mark.
pub fn is_mark(c: char) -> bool {
    let folded = fold(c);
    let needs_a_count = matches!(folded, 'S' | '(' | ')');
    needs_a_count || Symbol::of_char(folded) != Symbol::Unknown
}

/// Whether a character is a letter that no mark uses: the sign of a word.
pub fn is_word_letter(c: char) -> bool {
    c.is_alphabetic() && !is_mark(c)
}
