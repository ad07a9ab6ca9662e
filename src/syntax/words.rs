//! Words or throws, and what a date looks like. In doubt it is throws, which are never skipped.

use super::tokens::DELIMITERS;
use crate::notation::chars::{fold, is_blank, is_quote, is_shaping};
use crate::notation::{is_mark, is_word_letter};

/// A number after one of these is a label, not a ball.
const COUNTING_WORDS: &str = "week wk lane lanes game games round match night day squad division season team \
                              player bowler guest no number page and &";
const MONTHS: &str =
    "january february march april may june july august september october november december";
const WEEKDAYS: &str = "monday tuesday wednesday thursday friday saturday sunday";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Word,
    /// A number or a lone dash: only its neighbours can tell.
    Either,
    Throws,
}

pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    let words = text.split(|c| is_blank(c) || DELIMITERS.contains(&fold(c)));
    words
        .map(|word| word.trim_matches(|c| is_quote(c) || ":.!#[]".contains(c)))
        .filter(|word| !word.is_empty())
}

/// Whether nothing in `text` may be a ball: `Spring league 2026` and `Week 3`, but not `Ann 72`.
pub fn is_words(text: &str) -> bool {
    // `Jan 72` is as likely a bowler as a date.
    let is_label = |index, before| is_counting_word(before) || (index > 1 && is_month(before));
    let neighbours = std::iter::once("")
        .chain(words(text))
        .zip(words(text).skip(1).map(Some).chain([None]));
    text.contains(is_word_letter)
        && words(text).enumerate().zip(neighbours).all(
            |((index, word), (before, after))| match kind(word) {
                Kind::Word => true,
                Kind::Either => is_label(index, before) || after.is_some_and(is_word),
                Kind::Throws => index > 0 && is_day_and_month(word, before),
            },
        )
}

pub fn is_word(word: &str) -> bool {
    kind(word) == Kind::Word
}

/// `X 7/: 9-` and `Ann X 7/ 9-: 48` are slips of the finger, not bowlers.
pub fn looks_like_throws(name: &str) -> bool {
    // One word is throws only if it is a spare.
    if !name.contains([' ', ',', '/']) {
        return false;
    }
    let words = || name.split([' ', ',']).filter(|word| !word.is_empty());
    let is_marks = |word: &&str| word.chars().all(is_mark);
    let has_count = |word: &&str| word.contains(|c| matches!(fold(c), '0'..='9' | '/'));
    let is_spare = |word: &&str| is_marks(word) && word.ends_with('/') && word.len() > 1;
    let is_all_frames = words().all(|word| is_marks(&word))
        && words().count() > 1
        && words().any(|word| has_count(&word));
    is_all_frames
        || words().any(|word| is_spare(&word))
        || words()
            .filter(is_marks)
            .filter(|word| has_count(word) || word.starts_with(['x', 'X']))
            .count()
            > 2
}

/// Whether a cell that is no game's could be a stray frame: `X` or `7/`, but not a count.
pub fn looks_like_a_frame(cell: &str) -> bool {
    let is_strike =
        cell.chars().all(|c| is_mark(c) || c == ' ') && cell.contains(|c| fold(c) == 'X');
    is_strike || (cell.len() > 1 && cell.ends_with(['/', '-']) && !cell.contains(is_word_letter))
}

fn kind(word: &str) -> Kind {
    let word = word.trim_matches(['(', ')']);
    let has = |wanted: fn(char) -> bool| word.chars().map(fold).any(wanted);
    let only = |wanted: fn(char) -> bool| word.chars().map(fold).all(wanted);
    let is_one_character = word.chars().count() == 1;
    if holds_frames(word) {
        return Kind::Throws;
    }
    if !has(|c| c.is_ascii_digit()) {
        return match word {
            _ if is_one_character && only(|c| matches!(c, 'F' | 'G' | 'S')) => Kind::Word,
            _ if is_one_character && only(|c| matches!(c, '-' | '—')) => Kind::Either,
            _ if only(is_mark) => Kind::Throws,
            _ => Kind::Word,
        };
    }
    // An o beside a digit is a mistyped zero.
    let is_letter = |c: char| is_word_letter(c) && fold(c) != 'O';
    let is_label =
        word.starts_with(is_letter) || word.matches(is_letter).count() > 1 || word.ends_with("1st");
    let is_time = word.contains(':') && only(|c| c.is_ascii_digit() || c == ':');
    let is_calendar = only(|c| c.is_ascii_digit() || "-/.".contains(c))
        && (has_year(word) || is_numeric_date(word));
    if is_time || is_calendar || (is_label && !word.contains('/')) {
        Kind::Word
    } else if word.split(['-', '–']).all(is_number) {
        Kind::Either
    } else {
        Kind::Throws
    }
}

/// Catches throws with a slip in them, throws run into a name, and other crosses typed for X.
fn holds_frames(word: &str) -> bool {
    let is_cross = |c| fold(c) == 'X' || "ХхΧχ✖✗✘❌╳".contains(c);
    let pairs = std::iter::once(' ').chain(word.chars()).zip(word.chars());
    let frames = pairs
        .filter(|&(before, c)| is_cross(c) || (before.is_numeric() && matches!(c, '/' | '-')))
        .count();
    let after_colon = word
        .split_once(':')
        .filter(|(name, _)| !name.ends_with(char::is_numeric));
    frames > 2
        || (!word.is_empty() && word.chars().all(|c| is_cross(c) || is_shaping(c)))
        || after_colon.is_some_and(|(_, throws)| throws.chars().all(is_mark))
}

/// `12/25` can't be throws. `3/12` can, so it needs a word such as `league` before it.
fn is_day_and_month(word: &str, before: &str) -> bool {
    let parts = word
        .split_once('/')
        .and_then(|(a, b)| a.parse::<u8>().ok().zip(b.parse::<u8>().ok()));
    let is_announced = is_counting_word(before)
        || ["league", "day"]
            .iter()
            .any(|end| before.to_lowercase().ends_with(end));
    parts.is_some_and(|(a, b)| {
        (1..=12).contains(&a.min(b)) && a.max(b) <= 31 && (a > 9 || is_announced)
    })
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| fold(c).is_ascii_digit())
}

fn has_year(word: &str) -> bool {
    word.split(['-', '/', '.'])
        .any(|part| part.len() == 4 && matches!(part.parse(), Ok(1900..2100)))
}

pub fn is_counting_word(word: &str) -> bool {
    COUNTING_WORDS
        .split(' ')
        .any(|known| known.eq_ignore_ascii_case(word))
}

fn is_month(word: &str) -> bool {
    is_among(MONTHS, word)
}

/// In full, or by its first three letters.
fn is_among(names: &str, word: &str) -> bool {
    names
        .split(' ')
        .any(|name| name.eq_ignore_ascii_case(word) || name[..3].eq_ignore_ascii_case(word))
}

pub fn is_numeric_date(word: &str) -> bool {
    let separator = word.chars().find(|&c| !fold(c).is_ascii_digit());
    let Some(separator @ ('/' | '-' | '.')) = separator else {
        return false;
    };
    let mut parts = word.split(separator);
    let (Some(a), Some(b), Some(c), None) =
        (parts.next(), parts.next(), parts.next(), parts.next())
    else {
        return false;
    };
    [a, b, c].into_iter().all(is_number) && (has_year(word) || c.len() == 2)
}

/// A date with a four-digit year: `2026-03-05`, `5/3/2026 19:30`, `5 March 2026` or `Thu, March 5, 2026`.
pub fn is_full_date(text: &str) -> bool {
    let is_time = |word: &str| {
        word.contains(':')
            || ["am", "pm"]
                .iter()
                .any(|half| word.eq_ignore_ascii_case(half))
    };
    let mut words = date_words(text);
    let Some(first) = may_have_year(text).then(|| words.next()).flatten() else {
        return false;
    };
    if is_numeric_date(first) {
        return has_year(first) && first.len() <= "2026-03-05".len() && words.all(is_time);
    }
    let rest = [words.next(), words.next(), words.next()];
    matches!(rest, [Some(second), Some(year), None] if is_day_beside_month(first, second) && has_year(year))
}

/// A date that lacks its year: `March 12` or `Thursday 12 March`.
pub fn is_short_date(text: &str) -> bool {
    matches!(date_words(text).take(3).collect::<Vec<_>>()[..], [first, second] if is_day_beside_month(first, second))
}

/// A date with or without its year, or a weekday in full: `Sun` is a name.
pub fn is_day(text: &str) -> bool {
    let is_weekday = WEEKDAYS
        .split(' ')
        .any(|day| day.eq_ignore_ascii_case(text));
    is_weekday
        || is_full_date(text)
        || is_short_date(text)
        || is_numeric_date(text)
        || is_day_and_month(text, "day")
}

/// Every year starts with one of these, which no tidy game holds.
pub fn may_have_year(text: &str) -> bool {
    text.contains("20") || text.contains("19")
}

/// Without the weekday.
fn date_words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split([' ', ','])
        .filter(|word| !word.is_empty())
        .skip_while(|word| is_among(WEEKDAYS, word))
}

fn is_day_beside_month(first: &str, second: &str) -> bool {
    let is_day = |word: &str| {
        matches!(
            word.trim_end_matches(char::is_alphabetic).parse(),
            Ok(1..=31)
        )
    };
    (is_day(first) && is_month(second)) || (is_month(first) && is_day(second))
}

/// What people and exports put where a figure is missing.
pub fn is_blank_figure(cell: &str) -> bool {
    ["-", "–", "—", "na", "n/a", "#n/a", "nan", "null"]
        .iter()
        .any(|blank| cell.eq_ignore_ascii_case(blank))
}

/// Whether a cell holds what a spreadsheet makes of `8/1`: `1-Aug`, `08/01/2026`, `08/01` or `46235`.
pub fn is_date(cell: &str) -> bool {
    let parts: Vec<&str> = cell
        .split(['-', '/', '.', ' ', '月', '日'])
        .filter(|part| !part.is_empty())
        .take(4)
        .collect();
    match parts[..] {
        [serial] => matches!(serial.parse(), Ok(40_000..55_000)),
        [a, b] if is_number(a) && is_number(b) && !cell.contains(' ') => {
            cell.ends_with(['.', '日'])
                || (cell.len() == "08/01".len() && cell.starts_with('0') && cell.contains('/'))
        }
        [a, b] | [a, b, _] if (is_month(a) && is_number(b)) || (is_number(a) && is_month(b)) => {
            true
        }
        // A month in any language: `1-août`, `01. Mrz`.
        [day, month]
            if is_number(day) && month.len() > 2 && month.chars().all(char::is_alphabetic) =>
        {
            month.contains(is_word_letter) && cell.contains(['-', '.'])
        }
        _ => cell.split([' ', 'T']).next().is_some_and(is_numeric_date),
    }
}
