//! Handicaps, given as pins or derived from an average.

use std::fmt;

use super::refusal::Problem;
use crate::game::PERFECT_SCORE;
use crate::notation::chars::{excerpt, fold, is_blank, trim};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Handicap {
    Pins(u16),
    Average(u16),
}

/// The league's formula: `percent` of the gap between an average and `basis`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Formula {
    pub percent: u16,
    pub basis: u16,
}

impl Formula {
    pub const USUAL: Self = Self { percent: 90, basis: 220 };
    pub const HIGHEST: Self = Self { percent: 100, basis: PERFECT_SCORE };
}

impl Handicap {
    pub(super) const NONE: Self = Self::Pins(0);

    pub(super) fn pins(self, formula: Formula) -> u16 {
        match self {
            Self::Pins(pins) => pins,
            // Whole numbers throughout: in floating point, 70% of 90 comes to 62.
            Self::Average(average) => formula.basis.saturating_sub(average) * formula.percent / 100,
        }
    }

    pub(super) fn read_pins(text: &str) -> Result<Self, Problem<'_>> {
        read_score(text, "a handicap").map(Self::Pins)
    }

    pub(super) fn read_average(text: &str) -> Result<Self, Problem<'_>> {
        read_score(text, "an average").map(Self::Average)
    }

    /// Splits `Ann (+18)` into the name and the handicap. `Ann (Jr)` is all name.
    pub(super) fn split_from(heading: &str) -> (&str, Option<Result<Self, Problem<'_>>>) {
        let bracketed =
            trim(heading).strip_suffix(|c| fold(c) == ')').and_then(|text| text.rsplit_once(|c| fold(c) == '('));
        let Some((name, inside)) = bracketed else { return (heading, None) };
        let inside = trim(inside);
        let figure = inside.trim_start_matches(|c| fold(c).is_ascii_alphabetic());
        let word: String = inside[..inside.len() - figure.len()].chars().map(fold).collect();
        let after_word = || figure.trim_start_matches(|c| is_blank(c) || matches!(fold(c), '.' | '='));
        let handicap = match word.as_str() {
            "AVG" | "AVERAGE" | "AVE" | "AV" => Self::read_average(after_word()),
            "HDCP" | "HANDICAP" | "HCP" | "HCAP" => Self::read_pins(after_word()),
            "" if figure.starts_with(|c| matches!(fold(c), '0'..='9' | '+' | '-')) => Self::read_pins(figure),
            _ => return (heading, None),
        };
        let with_forms = |problem: Problem| Problem::new(inside, problem.message + " Write it as (+18) or (avg 152).");
        (name, Some(handicap.map_err(with_forms)))
    }
}

impl fmt::Display for Handicap {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Pins(pins) => write!(f, "(+{pins})"),
            Self::Average(average) => write!(f, "(avg {average})"),
        }
    }
}

fn read_score<'text>(text: &'text str, what: &str) -> Result<u16, Problem<'text>> {
    whole_number(text, PERFECT_SCORE).ok_or_else(|| {
        let typed = excerpt(trim(text));
        Problem::new(text, format!("“{typed}” is not {what}, which is a whole number from 0 to {PERFECT_SCORE}."))
    })
}

/// Allows a plus sign, and the `.0` or `,00` that a spreadsheet's number format adds.
pub fn whole_number(text: &str, highest: u16) -> Option<u16> {
    let text = trim(text);
    let text = trim(text.strip_prefix(|c| fold(c) == '+').unwrap_or(text));
    let digits = [".0", ".00", ",0", ",00"].iter().find_map(|zeros| text.strip_suffix(zeros)).unwrap_or(text);
    let push_digit = |number: u16, c| number.checked_mul(10)?.checked_add(fold(c).to_digit(10)? as u16);
    digits.chars().try_fold(0, push_digit).filter(|&number| !digits.is_empty() && number <= highest)
}
