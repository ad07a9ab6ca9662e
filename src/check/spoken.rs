//! Marks that were written out in words, as they are spoken.

use super::line::{Hint, Line, Swap, swapped};
use super::separators;
use crate::lines::Shape;
use crate::lines::tokens::{bare, is_padding};
use crate::lines::words::is_words;
use crate::message::{At, Fix, MarkDoubt, Quote};
use crate::notation::{Separator, Span, is_word_letter};

const MARKS: [(&str, &str); 16] = [
    ("strike", "X"),
    ("spare", "/"),
    ("miss", "-"),
    ("gutter", "-"),
    ("foul", "F"),
    ("zero", "0"),
    ("one", "1"),
    ("two", "2"),
    ("three", "3"),
    ("four", "4"),
    ("five", "5"),
    ("six", "6"),
    ("seven", "7"),
    ("eight", "8"),
    ("nine", "9"),
    ("ten", "10"),
];

/// A title such as `Ten Strike` or `Strike 3` is shorter.
const FEWEST_IN_TITLE: usize = 3;

/// `X, 7 spare, 9 miss`, and `strike, 7 spare`, whose first word was taken for a name or a title
pub fn word_as_mark(line: &Line) -> Option<Hint> {
    let whole = bare(line.text);
    if !matches!(line.shape, Shape::Colon { .. }) && is_spoken(whole) {
        let word = words(whole).find(|word| mark_for(word).is_some())?;
        return Some(doubt_about(word)?.at(word).with_fix(fix(line, whole)));
    }
    let play = line.play_or_cell()?;
    let word = word_at_fault(line, play)?;
    Some(line.hint(doubt_about(word)?, word, fix(line, play)))
}

fn doubt_about(word: Span) -> Option<MarkDoubt> {
    Some(MarkDoubt::WordAsMark {
        word: Quote::of(&word),
        mark: mark_for(&word)?,
    })
}

/// `strike, 7 spare, 9 miss` above other games
pub fn words_as_title(line: &Line) -> Option<Hint> {
    if !matches!(line.shape, Shape::Title) {
        return None;
    }
    let items = line.text.split(is_padding).filter(|item| !item.is_empty());
    if items.count() < FEWEST_IN_TITLE {
        return None;
    }
    word_as_mark(line)
}

fn word_at_fault<'a>(line: &Line, play: Span<'a>) -> Option<Span<'a>> {
    // `Gutter Gang` is a team.
    if is_words(&line.text) && words(play).any(is_other_word) {
        return None;
    }
    let fault = line.fault_start()?;
    words(play).find(|word| word.bytes().contains(&fault))
}

/// Whether `text` has a word for a mark, and no other word.
pub fn is_spoken(text: Span) -> bool {
    words(text).any(|word| mark_for(&word).is_some()) && !words(text).any(is_other_word)
}

/// The line with marks for the words in `part`.
pub fn fix(line: &Line, part: Span) -> Option<Fix> {
    let marks = in_marks(part);
    // A dash that was a word is a miss. Only one that was typed may be a separator.
    if part.contains(|c| Separator::of(c).is_some()) {
        return line.fix(part, &separators::taken_out(&marks, line.rules())?);
    }
    line.fix(part, &marks)
}

pub fn in_marks(text: Span) -> String {
    // Beside dashes that may be separators, a miss is safer as a 0.
    let has_dash = text.contains(|c| Separator::of(c) == Some(Separator::Dash));
    let swaps = words(text).filter_map(|word| match mark_for(&word)? {
        "-" if has_dash => Some(Swap::new(word, "0")),
        mark => Some(Swap::new(word, mark)),
    });
    swapped(text, swaps)
}

fn words(text: Span<'_>) -> impl Iterator<Item = Span<'_>> {
    text.split(|c| !c.is_alphabetic())
}

fn mark_for(word: &str) -> Option<&'static str> {
    let mut known = MARKS.into_iter();
    let (_, mark) = known.find(|(known, _)| known.eq_ignore_ascii_case(word))?;
    Some(mark)
}

/// A word that is neither marks nor the name of one.
fn is_other_word(word: Span) -> bool {
    word.contains(is_word_letter) && mark_for(&word).is_none()
}
