//! Whole numbers, as people and spreadsheets write them.

use crate::notation::chars::{fold, trim};

/// What a spreadsheet's number format may add.
const NO_FRACTION: [&str; 5] = ["", ".0", ".00", ",0", ",00"];
const BLANK_FIGURES: [&str; 8] = ["-", "–", "—", "na", "n/a", "#n/a", "nan", "null"];

/// It may have a plus sign, and a fraction of nothing. `None` if it is past `highest`.
pub fn whole_number(text: &str, highest: u16) -> Option<u16> {
    let text = trim(text);
    let text = text.strip_prefix(|c| fold(c) == '+').map_or(text, trim);
    let fraction = text.trim_start_matches(|c| fold(c).is_ascii_digit());
    let digits = &text[..text.len() - fraction.len()];
    if digits.is_empty() || !NO_FRACTION.contains(&fraction) {
        return None;
    }
    let mut number: u16 = 0;
    for digit in digits.chars() {
        let value = fold(digit).to_digit(10)? as u16;
        number = number.checked_mul(10)?.checked_add(value)?;
    }
    (number <= highest).then_some(number)
}

/// `0`, or a spreadsheet's `0.0`.
pub fn is_zero(text: &str) -> bool {
    whole_number(text, 0).is_some()
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| fold(c).is_ascii_digit())
}

/// What people and exports put where a figure is missing.
pub fn is_blank_figure(cell: &str) -> bool {
    let mut blanks = BLANK_FIGURES.iter();
    blanks.any(|blank| cell.eq_ignore_ascii_case(blank))
}

/// A series or a team's total. The comma of `1,955` is for thousands, and that of `955,00` is not.
pub fn sum_of_pins(text: &str) -> Option<u32> {
    if let Some(sum) = whole_number(text, u16::MAX) {
        return Some(sum.into());
    }
    match text.split_once([',', '.', ' ', '\u{A0}', '\u{202F}']) {
        Some((thousands, units)) if units.len() == 3 => [thousands, units].concat().parse().ok(),
        _ => text.parse().ok(),
    }
}
