//! What a date looks like.

use std::ops::Range;

use super::figure::is_number;
use crate::notation::chars::fold;
use crate::notation::is_word_letter;

#[rustfmt::skip]
pub const MONTHS: [&str; 12] = [
    "january", "february", "march", "april", "may", "june",
    "july", "august", "september", "october", "november", "december",
];
#[rustfmt::skip]
const WEEKDAYS: [&str; 7] = [
    "monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday",
];
const YEARS: Range<u32> = 1900..2100;
/// A spreadsheet counts days from 1900. These are the years 2009 to 2050.
const SERIAL_DAYS: Range<u32> = 40_000..55_000;

pub fn has_year(word: &str) -> bool {
    let is_year = |part: &str| part.parse().is_ok_and(|year| YEARS.contains(&year));
    word.split(['-', '/', '.'])
        .any(|part| part.len() == 4 && is_year(part))
}

/// Every year starts with one of these, which no tidy game holds.
pub fn may_have_year(text: &str) -> bool {
    text.contains("20") || text.contains("19")
}

pub fn is_month(word: &str) -> bool {
    is_among(&MONTHS, word)
}

/// In full, or by its first three letters.
fn is_among(names: &[&str], word: &str) -> bool {
    let is = |name: &str| name.eq_ignore_ascii_case(word);
    names.iter().any(|name| is(name) || is(&name[..3]))
}

/// `2026-03-05` or `5/3/26`.
pub fn is_numeric_date(word: &str) -> bool {
    let separator = word.chars().find(|&c| !fold(c).is_ascii_digit());
    let Some(separator @ ('/' | '-' | '.')) = separator else {
        return false;
    };
    let parts: Vec<&str> = word.splitn(3, separator).collect();
    let [_, _, last] = parts[..] else {
        return false;
    };
    parts.into_iter().all(is_number) && (has_year(word) || last.len() == 2)
}

/// `12/25` or `25/12`.
pub fn is_day_and_month(word: &str) -> bool {
    let Some((first, second)) = word.split_once('/') else {
        return false;
    };
    match (first.parse::<u8>(), second.parse::<u8>()) {
        (Ok(first @ 1..=31), Ok(second @ 1..=31)) => first.min(second) <= 12,
        _ => false,
    }
}

/// A date with a four-digit year: `2026-03-05`, `5/3/2026 19:30` or `Thu, March 5, 2026`.
pub fn is_full_date(text: &str) -> bool {
    if !may_have_year(text) {
        return false;
    }
    let mut words = date_words(text);
    let Some(first) = words.next() else {
        return false;
    };
    if is_numeric_date(first) {
        return has_year(first) && first.len() <= "2026-03-05".len() && words.all(is_of_time);
    }
    match [words.next(), words.next(), words.next()] {
        [Some(second), Some(year), None] => is_day_beside_month(first, second) && has_year(year),
        _ => false,
    }
}

fn is_of_time(word: &str) -> bool {
    word.contains(':') || word.eq_ignore_ascii_case("am") || word.eq_ignore_ascii_case("pm")
}

/// A date that lacks its year: `March 12` or `Thursday 12 March`.
pub fn is_short_date(text: &str) -> bool {
    let mut words = date_words(text);
    match [words.next(), words.next(), words.next()] {
        [Some(first), Some(second), None] => is_day_beside_month(first, second),
        _ => false,
    }
}

/// A date with or without its year, or a weekday in full: `Sun` is a name.
pub fn is_day(text: &str) -> bool {
    WEEKDAYS.iter().any(|day| day.eq_ignore_ascii_case(text))
        || is_full_date(text)
        || is_short_date(text)
        || is_numeric_date(text)
        || is_day_and_month(text)
}

/// Without the weekday.
fn date_words(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', ','])
        .filter(|word| !word.is_empty())
        .skip_while(|word| is_among(&WEEKDAYS, word))
}

fn is_day_beside_month(first: &str, second: &str) -> bool {
    (is_day_of_month(first) && is_month(second)) || (is_month(first) && is_day_of_month(second))
}

/// `5` or `5th`.
fn is_day_of_month(word: &str) -> bool {
    let number = word.trim_end_matches(char::is_alphabetic);
    matches!(number.parse(), Ok(1..=31))
}

/// Whether a cell holds what a spreadsheet makes of `8/1`: `1-Aug`, `08/01/2026` or `46235`.
pub fn is_spreadsheet_date(cell: &str) -> bool {
    let parts = cell.split(['-', '/', '.', ' ', '月', '日']);
    let parts: Vec<&str> = parts.filter(|part| !part.is_empty()).take(4).collect();
    match parts[..] {
        [serial] => serial.parse().is_ok_and(|day| SERIAL_DAYS.contains(&day)),
        [first, second] if is_number(first) && is_number(second) && !cell.contains(' ') => {
            is_formatted_day(cell)
        }
        [first, second] | [first, second, _] if is_number_beside_month(first, second) => true,
        [day, month] if is_number(day) && may_be_foreign_month(month) => {
            month.contains(is_word_letter) && cell.contains(['-', '.'])
        }
        _ => cell.split([' ', 'T']).next().is_some_and(is_numeric_date),
    }
}

/// `08/01`, `1.8.` or `8月1日`.
fn is_formatted_day(cell: &str) -> bool {
    let is_padded = cell.len() == "08/01".len() && cell.starts_with('0') && cell.contains('/');
    is_padded || cell.ends_with(['.', '日'])
}

fn is_number_beside_month(first: &str, second: &str) -> bool {
    (is_month(first) && is_number(second)) || (is_number(first) && is_month(second))
}

/// As in `1-août` and `01. Mrz`.
fn may_be_foreign_month(word: &str) -> bool {
    word.len() > 2 && word.chars().all(char::is_alphabetic)
}

/// `3/5/2026` for `03/05/2026` and `3.5.2026`. `None` for what is no such date.
pub fn plainly_spelled(date: &str) -> Option<String> {
    if !is_numeric_date(date) {
        return None;
    }
    let parts = date.split(['/', '-', '.']);
    let parts: Vec<&str> = parts.map(|part| part.trim_start_matches('0')).collect();
    Some(parts.join("/"))
}
