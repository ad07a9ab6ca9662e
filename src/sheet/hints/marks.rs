//! Marks written another way, or for other rules.

use super::Subject;
use crate::game::Rules;
use crate::notation::{Span, is_word_letter};
use crate::sheet::read::judge::is_words;
use crate::sheet::read::records::is_padding;
use crate::sheet::read::{Options, Shape, Source, reread};
use crate::sheet::{Diagnostic, Entry, Problem};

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
pub fn other_rules(line: &Subject) -> Option<Diagnostic> {
    let (refusal, Source { record, mode, .. }) = (
        line.refusal()
            .filter(|refusal| refusal.code != "game-over")?,
        line.source,
    );
    let is_total_wrong = refusal.code == "wrong-total";
    let explains = |&rules: &Rules| {
        let Some(games) = reread(
            record,
            mode,
            &Options {
                rules,
                ..*line.options
            },
        ) else {
            return false;
        };
        let frames = |entry: &Entry| entry.score.game().map_or(0, |game| game.lane().frame());
        is_total_wrong || games.iter().any(|entry| frames(entry) > 5)
    };
    let could_explain = |rules: &Rules| {
        is_total_wrong != (rules.is_three_ball() != line.options.rules.is_three_ball())
    };
    let rules = Rules::ALL
        .into_iter()
        .filter(could_explain)
        .find(explains)?;
    let totals = is_total_wrong.then_some(refusal);
    line.hint(
        Problem::OtherRules {
            fitting: rules,
            chosen: line.options.rules,
            totals,
        },
        *record,
        None,
    )
}

/// `X, 7 spare, 9 miss`
pub fn word_as_mark(line: &Subject) -> Option<Diagnostic> {
    let fault = line.refusal()?.bytes()?;
    let text = if let Shape::FirstCell { .. } = line.source.shape {
        line.source.record
    } else {
        line.throws()?
    };
    let words = text
        .split(|c| !c.is_alphabetic())
        .filter_map(|word| Some((word, mark_for(&word)?.to_owned())));
    let (word, mark) = words
        .clone()
        .find(|(word, _)| word.bytes().contains(&fault.start))?;
    // `Gutter Gang` is a team.
    let is_other_word = |word: Span| word.contains(is_word_letter) && mark_for(&word).is_none();
    if is_words(&line.source.record) && text.split(is_padding).any(is_other_word) {
        return None;
    }
    line.hint(
        Problem::WordAsMark {
            word: &word,
            mark: &mark,
        },
        word,
        line.fix_pieces(words),
    )
}

/// `8s1`
pub fn split_after_count(line: &Subject) -> Option<Diagnostic> {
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
    line.hint(
        Problem::SplitAfterCount(&moved),
        item,
        line.fix_pieces(items),
    )
}

/// `z, 7/, 9-`, `l 4, 4 5` and `Strike, 7/, 9-`: with frame 1 taken for a name, the game comes up short.
pub fn name_or_ball(line: &Subject) -> Option<Diagnostic> {
    let (Shape::FirstCell { name, .. }, [entry]) = (&line.source.shape, line.entries()) else {
        return None;
    };
    let mut letters = name.chars().filter(|c| c.is_alphabetic());
    let is_one_letter = letters
        .next()
        .is_some_and(|c| c < '\u{530}' && is_word_letter(c))
        && letters.next().is_none();
    let is_slip =
        mark_for(name).is_some() || (is_one_letter && !name.contains(|c| "(.".contains(c)));
    (is_slip && !entry.score.is_complete()).then(|| Problem::NameOrBall(name).at(*name))
}
