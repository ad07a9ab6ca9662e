//! The alphabet: what each mark means.

use super::chars::{fold, next_char, next_digit};
use super::{gap, leave};
use crate::game::{Ball, Letter};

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
    /// A leave with no count before it.
    Uncounted,
    Unknown,
}

impl Symbol {
    /// The symbol that begins with the folded character `first`, and what it leaves of `rest`.
    #[inline(always)]
    pub fn read(first: char, rest: &str, starts_item: bool) -> (Self, &str) {
        let longer = match first {
            '1' if starts_item => lone_ten(rest),
            'S' if leave::after_opening(rest).is_some() => Some((Self::Uncounted, rest)),
            'S' => split(rest),
            '(' => bracketed_split(rest),
            _ => None,
        };
        longer.unwrap_or((Self::of_char(first), rest))
    }

    /// The same in five-pin, where first balls have letters.
    pub fn read_five_pin(first: char, rest: &str) -> (Self, &str) {
        if let Some((letter, after)) = letter(first, rest) {
            return (Self::Ball(Ball::named(letter)), after);
        }
        // No ball takes 1, so a 1 begins a count of two digits, and any other digit is a whole count.
        match (first, next_digit(rest)) {
            ('1', Some((units, after))) => (Self::Ball(Ball::Pins(10 + units)), after),
            _ => (Self::of_char(first), rest),
        }
    }

    /// What a folded character means by itself.
    fn of_char(c: char) -> Self {
        match c {
            '0'..='9' => Self::Ball(Ball::Pins(c as u8 - b'0')),
            'X' => Self::Strike,
            '/' => Self::Spare,
            '-' | 'G' => Self::Ball(Ball::MISS),
            '—' => Self::RestMissed,
            '{' => Self::Uncounted,
            'F' => Self::Ball(Ball::Foul),
            '①'..='⑨' => Self::Ball(Ball::Split((c as u32 - '①' as u32) as u8 + 1)),
            _ => Self::Unknown,
        }
    }
}

/// A five-pin letter, or the longer `HP` or `HS`.
fn letter(first: char, rest: &str) -> Option<(Letter, &str)> {
    match (first, next_char(rest)) {
        ('H', Some(('P', after))) => Some((Letter::HeadPin, after)),
        ('H', Some(('S', after))) => Some((Letter::Split, after)),
        _ => {
            let mut letters = Letter::ALL.into_iter();
            let letter = letters.find(|letter| letter.meaning().mark.starts_with(first))?;
            Some((letter, rest))
        }
    }
}

/// The rest of a `10` with no mark joined to it.
fn lone_ten(rest: &str) -> Option<(Symbol, &str)> {
    match next_digit(rest)? {
        (0, after) if gap::comes_next(after) => Some((Symbol::Ten, after)),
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

/// Whether a character has a place in some mark.
pub fn is_mark(c: char) -> bool {
    let folded = fold(c);
    let is_part_of_one = matches!(folded, 'S' | '(' | ')' | '}');
    is_part_of_one || Symbol::of_char(folded) != Symbol::Unknown
}

/// Whether a character is a letter that no mark uses: the sign of a word.
pub fn is_word_letter(c: char) -> bool {
    c.is_alphabetic() && !is_mark(c)
}
