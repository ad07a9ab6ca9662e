//! Marks that are written as they are spoken: `strike`, or `8s` for "eight, split".

use super::{Candidate, Habit};
use crate::game::Rules;

const MARKS: [(&str, &str); 16] = [
    ("STRIKE", "X"),
    ("SPARE", "/"),
    ("MISS", "-"),
    ("GUTTER", "-"),
    ("FOUL", "F"),
    ("ZERO", "0"),
    ("ONE", "1"),
    ("TWO", "2"),
    ("THREE", "3"),
    ("FOUR", "4"),
    ("FIVE", "5"),
    ("SIX", "6"),
    ("SEVEN", "7"),
    ("EIGHT", "8"),
    ("NINE", "9"),
    ("TEN", "10"),
];

/// `strike, 7 spare` to `X, 7 /`
pub fn with_marks_for_words(throws: &str, _: Rules) -> Vec<Candidate> {
    if_changed(Habit::Words, throws, swap_words(throws, &MARKS))
}

/// `8s1` to `S81`
pub fn with_splits_first(throws: &str, rules: Rules) -> Vec<Candidate> {
    // In five-pin an S is a ball of its own.
    if rules.rack().has_letters() {
        return Vec::new();
    }
    let mut moved = String::new();
    for item in throws.split_inclusive(|c: char| !c.is_alphanumeric()) {
        match item.as_bytes() {
            [b'1'..=b'8', b'S', ..] => moved.extend(["S", &item[..1], &item[2..]]),
            _ => moved.push_str(item),
        }
    }
    if_changed(Habit::SplitAfterCount, throws, moved)
}

/// `text` with each whole word that `swaps` lists replaced.
pub fn swap_words(text: &str, swaps: &[(&str, &str)]) -> String {
    let is_no_letter = |c: char| !c.is_alphabetic();
    let mut swapped = String::new();
    for piece in text.split_inclusive(is_no_letter) {
        let word = piece.trim_end_matches(is_no_letter);
        let swap = swaps.iter().find(|(known, _)| *known == word);
        swapped += swap.map_or(word, |(_, mark)| mark);
        swapped += &piece[word.len()..];
    }
    swapped
}

fn if_changed(habit: Habit, typed: &str, rewritten: String) -> Vec<Candidate> {
    if rewritten == typed {
        return Vec::new();
    }
    vec![Candidate::new(habit, rewritten)]
}
