//! Words or throws. In doubt it is throws, which are never skipped.

use super::dates::{has_year, is_date, month};
use super::figure::is_number;
use super::tokens::DELIMITERS;
use crate::notation::chars::{fold, is_blank, is_quote, is_shaping};
use crate::notation::{is_mark, is_word_letter};

/// A number after one of these is a label, not a ball.
const COUNTING_WORDS: &[&str] = &[
    "week", "wk", "lane", "lanes", "game", "games", "round", "match", "night", "day", "squad",
    "division", "season", "team", "player", "bowler", "guest", "no", "number", "page", "and", "&",
];

/// Letters of other alphabets, and signs, that are typed for a strike.
const CROSSES: &str = "ХхΧχ✖✗✘❌╳";

#[derive(Clone, Copy, PartialEq, Eq)]
enum WordKind {
    Word,
    /// A number or a lone dash: only its neighbours can tell.
    Either,
    Throws,
}

pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|c| is_blank(c) || DELIMITERS.contains(&fold(c)))
        .map(|word| word.trim_matches(|c| is_quote(c) || ":.!#[]".contains(c)))
        .filter(|word| !word.is_empty())
}

/// Whether nothing in `text` may be a ball: `Spring league 2026` and `Week 3`, but not `Ann 72`.
pub fn is_words(text: &str) -> bool {
    if !text.contains(is_word_letter) {
        return false;
    }
    let mut before = "";
    let mut all = words(text).enumerate().peekable();
    while let Some((index, word)) = all.next() {
        let is_no_ball = match kind(word) {
            WordKind::Word => true,
            WordKind::Either => {
                // `Jan 72` is as likely a bowler as a date.
                let is_day = index > 1 && month(before).is_some();
                let leads_word = all.peek().is_some_and(|&(_, next)| is_word(next));
                is_counting_word(before) || is_day || leads_word
            }
            WordKind::Throws => index > 0 && is_date_after(before, word),
        };
        if !is_no_ball {
            return false;
        }
        before = word;
    }
    true
}

/// `12/25` can't be throws. `3/12` can, so it needs a word such as `league` before it.
fn is_date_after(before: &str, word: &str) -> bool {
    if !word.contains('/') || !is_date(word) {
        return false;
    }
    let first: Option<u8> = word.split('/').next().and_then(|first| first.parse().ok());
    let before = before.to_lowercase();
    let is_announced =
        is_counting_word(&before) || before.ends_with("league") || before.ends_with("day");
    first > Some(9) || is_announced
}

pub fn is_word(word: &str) -> bool {
    kind(word) == WordKind::Word
}

pub fn is_counting_word(word: &str) -> bool {
    let mut known = COUNTING_WORDS.iter();
    known.any(|known| known.eq_ignore_ascii_case(word))
}

/// `X 7/: 9-` and `Ann X 7/ 9-: 48` are slips of the finger, not bowlers.
pub fn looks_like_throws(name: &str) -> bool {
    // One word is throws only if it is a spare.
    if !name.contains([' ', ',', '/']) {
        return false;
    }
    let words = name.split([' ', ',']).filter(|word| !word.is_empty());
    let marks = words.clone().filter(|word| word.chars().all(is_mark));
    let has_count = |word: &str| word.contains(|c| matches!(fold(c), '0'..='9' | '/'));
    let is_frame = |word: &&str| has_count(word) || word.starts_with(['x', 'X']);
    let is_spare = |word: &str| word.len() > 1 && word.ends_with('/');

    let word_count = words.count();
    let is_all_marks = word_count > 1 && marks.clone().count() == word_count;
    (is_all_marks && has_count(name))
        || marks.clone().any(is_spare)
        || marks.filter(is_frame).count() > 2
}

/// Whether a cell that is no game's could be a stray frame: `X` or `7/`, but not a count.
pub fn looks_like_a_frame(cell: &str) -> bool {
    let is_marks = cell.chars().all(|c| is_mark(c) || c == ' ');
    let has_strike = is_marks && cell.contains(|c| fold(c) == 'X');
    let ends_like_frame = cell.len() > 1 && cell.ends_with(['/', '-']);
    has_strike || (ends_like_frame && !cell.contains(is_word_letter))
}

fn kind(word: &str) -> WordKind {
    let word = word.trim_matches(['(', ')']);
    if holds_frames(word) {
        WordKind::Throws
    } else if word.contains(|c| fold(c).is_ascii_digit()) {
        kind_with_digits(word)
    } else {
        kind_without_digits(word)
    }
}

fn kind_without_digits(word: &str) -> WordKind {
    let mut folded = word.chars().map(fold);
    match (folded.next(), folded.next()) {
        // An initial, though it is a mark too.
        (Some('F' | 'G' | 'S'), None) => WordKind::Word,
        (Some('-' | '—'), None) => WordKind::Either,
        _ if word.chars().map(fold).all(is_mark) => WordKind::Throws,
        _ => WordKind::Word,
    }
}

fn kind_with_digits(word: &str) -> WordKind {
    let is_time = word.contains(':') && is_digits_and(":", word);
    let is_calendar = is_digits_and("-/.", word) && (has_year(word) || is_short_year(word));
    if is_time || is_calendar || is_lettered(word) {
        WordKind::Word
    } else if word.split(['-', '–']).all(is_number) {
        WordKind::Either
    } else {
        WordKind::Throws
    }
}

/// `3/5/26`, but not `3/5`, which may as well be throws.
fn is_short_year(word: &str) -> bool {
    word.matches(['-', '/', '.']).count() == 2 && is_date(word)
}

fn is_digits_and(signs: &str, word: &str) -> bool {
    let mut folded = word.chars().map(fold);
    folded.all(|c| c.is_ascii_digit() || signs.contains(c))
}

/// `U12`, `2nd` or `1st`.
fn is_lettered(word: &str) -> bool {
    // An o beside a digit is a mistyped zero.
    let is_letter = |c: char| is_word_letter(c) && fold(c) != 'O';
    let has_letters = word.starts_with(is_letter) || word.matches(is_letter).count() > 1;
    (has_letters || word.ends_with("1st")) && !word.contains('/')
}

/// Catches throws with a slip in them, throws run into a name, and other crosses typed for X.
fn holds_frames(word: &str) -> bool {
    let is_all_crosses = !word.is_empty() && word.chars().all(|c| is_cross(c) || is_shaping(c));
    count_frames(word) > 2 || is_all_crosses || has_throws_after_colon(word)
}

/// Strikes, spares and misses after a count.
fn count_frames(word: &str) -> usize {
    let mut frames = 0;
    let mut follows_count = false;
    for c in word.chars() {
        if is_cross(c) || (follows_count && matches!(c, '/' | '-')) {
            frames += 1;
        }
        follows_count = c.is_numeric();
    }
    frames
}

/// `Ann:72`, but not the time `7:30`.
fn has_throws_after_colon(word: &str) -> bool {
    match word.split_once(':') {
        Some((name, throws)) => !name.ends_with(char::is_numeric) && throws.chars().all(is_mark),
        None => false,
    }
}

fn is_cross(c: char) -> bool {
    fold(c) == 'X' || CROSSES.contains(c)
}
