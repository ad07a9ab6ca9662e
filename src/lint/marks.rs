//! Marks written another way, or for other rules.

use super::line::{Hint, Line, Swap};
use crate::diagnostic::{At, Code, LabelDoubt, MarkDoubt, Quote};
use crate::game::{FRAMES, Rules};
use crate::notation::{Span, is_word_letter};
use crate::syntax::Shape;
use crate::syntax::tokens::is_padding;
use crate::syntax::words::is_words;

/// The mark that a word names.
fn mark_for(word: &str) -> Option<&'static str> {
    const WORDS: [(&str, &str); 5] = [
        ("strike", "X"),
        ("spare", "/"),
        ("miss", "-"),
        ("gutter", "-"),
        ("foul", "F"),
    ];
    let mut known = WORDS.into_iter();
    let (_, mark) = known.find(|(known, _)| known.eq_ignore_ascii_case(word))?;
    Some(mark)
}

/// World Bowling's totals under ten-pin rules
pub fn total_of_other_rules(line: &Line) -> Option<Hint> {
    if !line.is_refused_as(Code::WRONG_TOTAL) {
        return None;
    }
    let chosen = line.rules();
    let fitting = Rules::ALL.into_iter().find(|&rules| {
        has_as_many_balls(rules, chosen) && line.reread(&line.text, rules).is_some()
    })?;
    let guess = MarkDoubt::TotalFitsOtherRules { fitting, chosen };
    Some(line.hint(line.refusal()?.problem.explained_by(guess), line.text, None))
}

/// A ten-pin game under three-ball rules
pub fn throws_of_other_rules(line: &Line) -> Option<Hint> {
    if line.is_refused_as(Code::WRONG_TOTAL) || line.is_refused_as(Code::GAME_OVER) {
        return None;
    }
    let chosen = line.rules();
    let fitting = Rules::ALL
        .into_iter()
        .find(|&rules| !has_as_many_balls(rules, chosen) && is_half_a_game_under(rules, line))?;
    let doubt = MarkDoubt::ThrowsFitOtherRules { fitting, chosen };
    Some(line.hint(doubt, line.text, None))
}

fn has_as_many_balls(rules: Rules, other: Rules) -> bool {
    rules.is_three_ball() == other.is_three_ball()
}

/// A few frames could fit any rules by chance.
fn is_half_a_game_under(rules: Rules, line: &Line) -> bool {
    let records = line.reread(&line.text, rules).unwrap_or_default();
    let mut games = records.iter().filter_map(|record| record.score.game());
    games.any(|game| game.lane().frame() > FRAMES / 2)
}

/// `X, 7 spare, 9 miss`
pub fn word_as_mark(line: &Line) -> Option<Hint> {
    let fault = line.fault()?;
    let text = match line.shape {
        // The first frame may have been taken for a name.
        Shape::FirstCell { .. } => line.text,
        _ => line.throws()?,
    };
    let words = text.split(|c| !c.is_alphabetic());
    let word = words.clone().find(|word| word.bytes().contains(&fault))?;
    let mark = mark_for(&word)?;
    // `Gutter Gang` is a team.
    if is_words(&line.text) && text.split(is_padding).any(is_other_word) {
        return None;
    }
    let swaps = words.filter_map(|word| Some(Swap::new(word, mark_for(&word)?)));
    let doubt = MarkDoubt::WordAsMark {
        word: Quote::of(&word),
        mark,
    };
    Some(line.hint(doubt, word, line.fix_pieces(swaps)))
}

/// A word that is neither marks nor the name of one.
fn is_other_word(word: Span) -> bool {
    word.contains(is_word_letter) && mark_for(&word).is_none()
}

/// `8s1`
pub fn split_after_count(line: &Line) -> Option<Hint> {
    let fault = line.fault()?;
    let items = line.throws()?.split(is_padding);
    let item = items.clone().find(|item| item.bytes().contains(&fault))?;
    let moved = Quote::of(&with_split_first(item)?.new);
    let fix = line.fix_pieces(items.filter_map(with_split_first));
    Some(line.hint(MarkDoubt::SplitAfterCount { moved }, item, fix))
}

fn with_split_first(item: Span) -> Option<Swap> {
    let [count @ b'1'..=b'8', b's' | b'S', ..] = item.as_bytes() else {
        return None;
    };
    let moved = format!("S{}{}", char::from(*count), &item[2..]);
    Some(Swap::new(item, moved))
}

/// `z, 7/, 9-`, `l 4, 4 5` and `Strike, 7/, 9-`: with frame 1 taken for a name, the game comes up
/// short.
pub fn name_or_ball(line: &Line) -> Option<Hint> {
    let Shape::FirstCell { name, .. } = line.shape else {
        return None;
    };
    if line.first_entry()?.score.is_complete() {
        return None;
    }
    if mark_for(&name).is_none() && !is_stray_letter(&name) {
        return None;
    }
    Some(LabelDoubt::NameOrBall(Quote::of(&name)).at(name))
}

/// One letter, and no initial's full stop or handicap to show that it is a name.
fn is_stray_letter(name: &str) -> bool {
    let mut letters = name.chars().filter(|c| c.is_alphabetic());
    let Some(letter) = letters.next() else {
        return false;
    };
    let is_alone = letters.next().is_none() && !name.contains(['(', '.']);
    is_alone && is_european(letter) && is_word_letter(letter)
}

/// Latin, Greek or Cyrillic. In other scripts one character may be a whole name.
fn is_european(letter: char) -> bool {
    letter < '\u{530}'
}
