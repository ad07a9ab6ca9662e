//! A bowler's terms: her handicap given as pins, or the average that it is derived from.
//!
//! No terms and `(+0)` differ only for a vacancy: on a sheet with handicaps, one with no terms takes its
//! score for an average.

use std::fmt;

use super::read::vocabulary::{Column, Title};
use super::{Diagnostic, Problem};
use crate::game::PERFECT_SCORE;
use crate::notation::Span;
use crate::notation::chars::{fold, is_blank, trim};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Terms {
    Pins(u16),
    Average(u16),
}

/// The league's formula: `percent` of the gap between an average and `basis`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Formula {
    pub percent: u16,
    pub basis: u16,
}

impl Default for Formula {
    fn default() -> Self {
        Self::USUAL
    }
}

impl Formula {
    pub const USUAL: Self = Self {
        percent: 90,
        basis: 220,
    };
    pub const HIGHEST: Self = Self {
        percent: 100,
        basis: PERFECT_SCORE,
    };
}

impl Terms {
    pub(super) const SCRATCH: Self = Self::Pins(0);

    pub(super) fn pins(self, formula: Formula) -> u16 {
        match self {
            Self::Pins(pins) => pins,
            // Whole numbers throughout: in floating point, 70% of 90 comes to 62.
            Self::Average(average) => formula.basis.saturating_sub(average) * formula.percent / 100,
        }
    }

    pub(super) fn read_pins(text: Span) -> Result<Self, Diagnostic> {
        read_score(text, "a handicap").map(Self::Pins)
    }

    /// An average loses its fraction.
    pub(super) fn read_average(text: Span) -> Result<Self, Diagnostic> {
        let is_fraction =
            |(whole, fraction): &(Span, Span)| whole.len() > 1 && fraction.parse::<u64>().is_ok();
        let whole = text
            .trim()
            .split_once(|c| matches!(c, '.' | ','))
            .filter(is_fraction)
            .map_or(text, |(whole, _)| whole);
        read_score(whole, "an average").map(Self::Average)
    }

    /// Splits `Ann (+18)` into the name and the handicap. `Ann (Jr)` is all name.
    pub(super) fn split_from(who: Span<'_>) -> (Span<'_>, Option<Result<Self, Diagnostic>>) {
        let Some((name, inside)) = bracketed(who) else {
            return (who, None);
        };
        let column = |words: Span| Title::of(words.trim_end_matches([':', '='])).column;
        let after_words = inside.trim_start_by(|c| !matches!(fold(c), '0'..='9' | '+' | '-'));
        let after_word = inside.trim_start_by(char::is_alphabetic);
        let after = if column(inside.until(after_words).trim()) == Column::Unknown {
            after_word
        } else {
            after_words
        };
        let figure = after.trim_start_by(|c| is_blank(c) || matches!(fold(c), '.' | '=' | ':'));
        let handicap = match column(inside.until(after).trim()) {
            Column::Average => Self::read_average(figure),
            Column::Handicap => Self::read_pins(figure),
            _ if inside.starts_with(|c| matches!(fold(c), '0'..='9' | '+' | '-')) => {
                Self::read_pins(inside)
            }
            _ => return (who, None),
        };
        (
            name,
            Some(handicap.map_err(|refusal| refusal.moved_to(inside))),
        )
    }
}

impl fmt::Display for Terms {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Pins(pins) => write!(f, "(+{pins})"),
            Self::Average(average) => write!(f, "(avg {average})"),
        }
    }
}

/// What stands before the brackets that end `who`, and what they hold.
pub(super) fn bracketed(who: Span<'_>) -> Option<(Span<'_>, Span<'_>)> {
    let (name, inside) = who
        .trim()
        .strip_suffix(|c| fold(c) == ')')?
        .rsplit_once(|c| fold(c) == '(')?;
    Some((name, inside.trim()))
}

fn read_score(text: Span, what: &str) -> Result<u16, Diagnostic> {
    whole_number(&text, PERFECT_SCORE)
        .ok_or_else(|| Problem::NotAFigure { typed: &text, what }.at(text))
}

/// Allows a plus sign, and the `.0` or `,00` that a spreadsheet's number format adds.
pub fn whole_number(text: &str, highest: u16) -> Option<u16> {
    let text = trim(text);
    let text = text.strip_prefix(|c| fold(c) == '+').map_or(text, trim);
    let decimals = text.trim_start_matches(|c| fold(c).is_ascii_digit());
    let digits = &text[..text.len() - decimals.len()];
    if digits.is_empty() || !["", ".0", ".00", ",0", ",00"].contains(&decimals) {
        return None;
    }
    let push_digit = |number: u16, c| {
        number
            .checked_mul(10)?
            .checked_add(fold(c).to_digit(10)? as u16)
    };
    digits
        .chars()
        .try_fold(0, push_digit)
        .filter(|&number| number <= highest)
}
