//! Frames that were given their numbers, as on a paper score sheet: `1. X 2. 7/`.

use super::{Candidate, Habit, REWRITES, readings, words};
use crate::game::{FRAMES, Game, Rules};

/// What may stand before a frame's number, and what may follow it.
const OPENINGS: [&str; 9] = ["", "F", "FR", "FRM", "FRAME", "BOX", "#", "(", "["];
const CLOSINGS: [&str; 8] = [":", ".", ")", "]", "=", " -", "-", " "];
/// They add nothing to the number in `1st`.
const ORDINALS: [(&str, &str); 4] = [("ST", ""), ("ND", ""), ("RD", ""), ("TH", "")];

/// `1. X 2. 7/` to `X 7/`
pub fn without_frame_numbers(throws: &str, rules: Rules) -> Vec<Candidate> {
    let Some(opening) = opening_of(throws) else {
        return Vec::new();
    };
    let has_ordinals = throws.starts_with("1ST");
    let throws = words::swap_words(throws, &ORDINALS);
    // After a letter the frame may follow at once, as in `F172`.
    let no_closing = opening.starts_with(char::is_alphabetic).then_some("");
    let mut closings = CLOSINGS.into_iter().chain(no_closing);
    let candidate = closings.find_map(|closing| {
        let frames = frames_between_labels(&throws, opening, closing, rules)?;
        // A game may well open with `1 7 2 2` or `1- 2-`.
        let is_bare = opening.is_empty() && !has_ordinals && matches!(closing, " " | "-");
        let fewest = if is_bare { 3 } else { 2 };
        let has_spaces = frames.iter().any(|frame| frame.contains(' '));
        let plain = frames.join(if has_spaces { ", " } else { " " });
        (frames.len() >= fewest).then(|| Candidate::new(Habit::NumberedFrames, plain))
    });
    candidate.into_iter().collect()
}

/// `None` unless each label is followed by one frame.
fn frames_between_labels<'a>(
    throws: &'a str,
    opening: &str,
    closing: &str,
    rules: Rules,
) -> Option<Vec<&'a str>> {
    let label = |number: u8| format!("{opening}{number}{closing}");
    let mut rest = throws.strip_prefix(&label(1))?;
    let mut frames = Vec::new();
    for number in 2..=FRAMES {
        let label = label(number);
        // In `1 7 2 2 8 1` a count looks like the label, but doesn't follow a whole frame.
        let follows_frame = |&at: &usize| {
            rest[at..].starts_with(&label)
                && rest[..at].ends_with(is_gap)
                && may_be(&rest[..at], rules, |game| game.lane().is_at_start_of(2))
        };
        let Some(at) = rest.char_indices().map(|(at, _)| at).find(follows_frame) else {
            may_be(rest, rules, is_within_one_frame).then_some(())?;
            break;
        };
        frames.push(rest[..at].trim_matches(is_gap));
        rest = &rest[at + label.len()..];
    }
    frames.push(rest.trim_matches(is_gap));
    Some(frames)
}

/// Whether `text` makes a game that passes `test`, as it stands or in another habit.
fn may_be(text: &str, rules: Rules, test: fn(&Game) -> bool) -> bool {
    /// In bytes. `seven - three - miss` is shorter.
    const LONGEST_FRAME: usize = 40;
    let text = text.trim_matches(is_gap);
    text.len() <= LONGEST_FRAME
        && (Game::parse(text, rules).is_ok_and(|game| test(&game))
            || readings(text, &REWRITES[1..], rules)
                .iter()
                .any(|(_, game)| test(game)))
}

fn is_within_one_frame(game: &Game) -> bool {
    game.rolls().last().is_some_and(|roll| roll.frame == 1)
}

pub fn is_gap(c: char) -> bool {
    matches!(c, ' ' | '\t' | ',' | ';' | '|')
}

/// What stands before the number of frame 1, if `throws` may open with its label.
fn opening_of(throws: &str) -> Option<&str> {
    let (opening, number) = throws.split_at(throws.find(|c: char| c.is_ascii_digit())?);
    let word = opening.trim_end_matches([' ', '.']);
    let is_known = OPENINGS
        .iter()
        .any(|known| known.eq_ignore_ascii_case(word));
    (is_known && number.starts_with('1')).then_some(opening)
}

pub fn may_be_numbered(throws: &str) -> bool {
    let opens_with_ten = throws.trim_start_matches('[').starts_with("10");
    !opens_with_ten && opening_of(throws).is_some()
}

/// Labels that are plain to see, though a slip or a missing number spoils the fix.
pub fn is_plainly_numbered(throws: &str) -> bool {
    throws.starts_with("1. ") || (throws.starts_with("F1") && throws.contains("F2"))
}
