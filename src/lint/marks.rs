//! Marks written another way, or for other rules.

use super::line::{Hint, Line};
use crate::diagnostic::{At, Code, LabelDoubt, MarkDoubt, Quote};
use crate::game::Rules;
use crate::notation::{Span, is_word_letter};
use crate::syntax::Shape;
use crate::syntax::tokens::is_padding;
use crate::syntax::words::is_words;

const WORDS: [(&str, &str); 5] = [
    ("strike", "X"),
    ("spare", "/"),
    ("miss", "-"),
    ("gutter", "-"),
    ("foul", "F"),
];

fn mark_for(word: &str) -> Option<&'static str> {
    WORDS
        .iter()
        .find(|(known, _)| known.eq_ignore_ascii_case(word))
        .map(|&(_, mark)| mark)
}

/// A ten-pin game under three-ball rules, or World Bowling's totals under ten-pin
pub fn other_rules(line: &Line) -> Option<Hint> {
    let refusal = line.refusal()?;
    let chosen = line.rules();
    let mut all = Rules::ALL.into_iter();
    let has_as_many_balls = |rules: Rules| rules.is_three_ball() == chosen.is_three_ball();
    let problem = match refusal.code() {
        code if code == Code::GAME_OVER => return None,
        code if code == Code::WRONG_TOTAL => {
            let fitting = all.find(|&rules| {
                has_as_many_balls(rules) && line.reread(&line.text, rules).is_some()
            })?;
            refusal
                .problem
                .explained_by(MarkDoubt::TotalFitsOtherRules { fitting, chosen })
        }
        _ => {
            let fitting =
                all.find(|&rules| !has_as_many_balls(rules) && is_half_a_game_under(rules, line))?;
            MarkDoubt::ThrowsFitOtherRules { fitting, chosen }.into()
        }
    };
    Some(line.hint(problem, line.text, None))
}

/// A few frames could fit any rules by chance.
fn is_half_a_game_under(rules: Rules, line: &Line) -> bool {
    let records = line.reread(&line.text, rules).unwrap_or_default();
    let mut games = records.iter().filter_map(|record| record.score.game());
    games.any(|game| game.lane().frame() > 5)
}

/// `X, 7 spare, 9 miss`
pub fn word_as_mark(line: &Line) -> Option<Hint> {
    let fault = line.refusal()?.bytes()?;
    let text = if let Shape::FirstCell { .. } = line.shape {
        line.text
    } else {
        line.throws()?
    };
    let words = text
        .split(|c| !c.is_alphabetic())
        .filter_map(|word| Some((word, mark_for(&word)?)));
    let (word, mark) = words
        .clone()
        .find(|(word, _)| word.bytes().contains(&fault.start))?;
    // `Gutter Gang` is a team.
    let is_other_word = |word: Span| word.contains(is_word_letter) && mark_for(&word).is_none();
    if is_words(&line.text) && text.split(is_padding).any(is_other_word) {
        return None;
    }
    Some(line.hint(
        MarkDoubt::WordAsMark {
            word: Quote::of(&word),
            mark,
        },
        word,
        line.fix_pieces(words.map(|(word, mark)| (word, mark.into()))),
    ))
}

/// `8s1`
pub fn split_after_count(line: &Line) -> Option<Hint> {
    let fault = line.refusal()?.bytes()?;
    let moved = |item: Span| match item.as_bytes() {
        [b'1'..=b'8', b's' | b'S', ..] => Some(format!("S{}{}", &item[..1], &item[2..])),
        _ => None,
    };
    let items = line
        .throws()?
        .split(is_padding)
        .filter_map(|item| Some((item, moved(item)?)));
    let (item, moved) = items
        .clone()
        .find(|(item, _)| item.bytes().contains(&fault.start))?;
    Some(line.hint(
        MarkDoubt::SplitAfterCount {
            moved: Quote::of(&moved),
        },
        item,
        line.fix_pieces(items),
    ))
}

/// `z, 7/, 9-`, `l 4, 4 5` and `Strike, 7/, 9-`: with frame 1 taken for a name, the game comes up short.
pub fn name_or_ball(line: &Line) -> Option<Hint> {
    let (Shape::FirstCell { name, .. }, Some(entry)) = (&line.shape, line.first_entry()) else {
        return None;
    };
    let mut letters = name.chars().filter(|c| c.is_alphabetic());
    let is_one_letter = letters
        .next()
        .is_some_and(|c| c < '\u{530}' && is_word_letter(c))
        && letters.next().is_none();
    let is_slip =
        mark_for(name).is_some() || (is_one_letter && !name.contains(|c| "(.".contains(c)));
    (is_slip && !entry.score.is_complete())
        .then(|| LabelDoubt::NameOrBall(Quote::of(name)).at(*name))
}
