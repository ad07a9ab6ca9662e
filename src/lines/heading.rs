//! Headings, read and written. What could be a bowler stays one, and quotes settle it.
//!
//! ```text
//! night = ("Night" | "Date") ":" label | "Week" number | a date with a four-digit year
//! day   = "Bowled" ":" quoted date
//! game  = "Game" number | "Game" ":" quoted number
//! team  = "Team" ":" label | "Team" number
//! label = quoted text | text that is no score
//! ```

use super::dates::is_full_date;
use super::title_key::TitleKey;
use super::tokens::{curly_quoted, in_quotes, is_padding, undoubled, wholly_quoted};
use super::typed_game::{absence, without_out};
use super::words::looks_like_throws;
use crate::game::Rules;
use crate::message::{Limit, Refusal};
use crate::notation::chars::{as_words, fold, is_quote};
use crate::notation::{Span, is_mark};
use crate::sheet::HIGHEST_GAME;

/// As `TitleKey`s.
const GAME_NUMBERS: [&str; 6] = ["0", "# 0", "g 0", "game 0", "game # 0", "round 0"];

/// An empty label is no night, or no team.
#[derive(Clone)]
pub enum Heading {
    Night(String),
    /// When the games below were bowled, where their night is a week.
    Day(String),
    Game(u32),
    Team(String),
}

/// `None` if the line is no heading. `bare` is the line without its padding.
pub fn read(bare: Span) -> Option<Result<Heading, Refusal>> {
    if is_full_date(&bare) {
        return Some(label(bare, false).map(Heading::Night));
    }
    match bare.split_at_sign(':') {
        Some((word, text)) => read_labelled(&word.trim(), text),
        None => read_numbered(bare),
    }
}

/// `Week 3`, `Team 2` or `Game 1`.
fn read_numbered(bare: Span) -> Option<Result<Heading, Refusal>> {
    if !bare.starts_with(|c| matches!(fold(c), 'W' | 'T' | 'G')) || bare.contains(['"', ',']) {
        return None;
    }
    match TitleKey::of(&bare)?.pattern() {
        "week 0" | "wk 0" | "week # 0" => Some(label(bare, false).map(Heading::Night)),
        "team 0" | "team # 0" => Some(label(bare, false).map(Heading::Team)),
        "game 0" | "game # 0" => Some(Ok(Heading::Game(game_number(&bare)?))),
        _ => None,
    }
}

/// The `word` before the colon, and the `text` after it.
fn read_labelled(word: &str, text: Span) -> Option<Result<Heading, Refusal>> {
    let is = |known: &str| word.eq_ignore_ascii_case(known);
    let text = text.trim_by(is_padding);
    if is("team") {
        Some(typed_label(text)?.map(Heading::Team))
    } else if is("night") || is("date") {
        Some(typed_label(text)?.map(Heading::Night))
    } else if is("bowled") {
        Some(label(inside_quotes(text)?, true).map(Heading::Day))
    } else if is("game") {
        let number = game_number(&inside_quotes(text)?)?;
        Some(Ok(Heading::Game(number)))
    } else {
        None
    }
}

/// `None` for the likes of `Team: X 7/`, which is a bowler called Team.
fn typed_label(text: Span) -> Option<Result<String, Refusal>> {
    match inside_quotes(text) {
        Some(inside) => Some(label(inside, true)),
        None if could_be_score(text) => None,
        None => Some(label(text, false)),
    }
}

fn inside_quotes(text: Span) -> Option<Span> {
    curly_quoted(text).or_else(|| wholly_quoted(text))
}

pub fn spelled(heading: &Heading) -> String {
    match heading {
        Heading::Game(number) => format!("Game {number}"),
        Heading::Night(label) => format!("Night: {}", spelled_label(label)),
        Heading::Day(label) => format!("Bowled: {}", in_quotes(label)),
        Heading::Team(label) => format!("Team: {}", spelled_label(label)),
    }
}

fn spelled_label(label: &str) -> String {
    let is_delicate = |c| is_quote(c) || (is_padding(c) && c != ' ');
    if could_be_score(Span::new(label)) || label.contains(is_delicate) {
        in_quotes(label)
    } else {
        label.into()
    }
}

/// In a label that `was_quoted`, `""` stands for one quote.
pub fn label(text: Span, was_quoted: bool) -> Result<String, Refusal> {
    let tidy = as_words(&text);
    let words: Vec<&str> = tidy.split_whitespace().collect();
    let mut label = words.join(" ");
    if was_quoted {
        label = undoubled(&label);
    }
    if label.chars().count() > Limit::LABEL.most {
        return Err(Limit::LABEL.refusal().at(text));
    }
    Ok(label)
}

/// `2`, `Game 2`, `#2` or a spreadsheet's `2.0`.
fn game_number(text: &str) -> Option<u32> {
    game_number_from(1, text)
}

/// Counted from 1, in a table whose games count from `first`.
pub fn game_number_from(first: u32, text: &str) -> Option<u32> {
    let key = TitleKey::of(text)?;
    let number = match key.numbers[..] {
        [number] if key.is_among(&GAME_NUMBERS) => number,
        [number, 0] if key.pattern() == "0 0" => number,
        _ => return None,
    };
    let number = number.checked_add(1 - first)?;
    (1..=HIGHEST_GAME).contains(&number).then_some(number)
}

fn could_be_score(text: Span) -> bool {
    if is_full_date(&text) {
        return false;
    }
    let before_claim = text.split_at_sign('=').map(|(throws, _)| throws);
    let (throws, _) = without_out(before_claim.unwrap_or(text));
    let is_punctuation = |c| is_padding(c) || is_quote(c) || "[].".contains(c);
    let is_marks = throws.chars().all(|c| is_mark(c) || is_punctuation(c));
    is_marks || looks_like_throws(&text) || could_be_absence(text)
}

fn could_be_absence(text: Span) -> bool {
    let mut every_rule_set = Rules::all().iter();
    every_rule_set.any(|&rules| matches!(absence(text, rules), Some(Ok(_))))
}
