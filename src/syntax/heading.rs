//! Headings, read and written. What could be a bowler stays one, and quotes settle it.
//!
//! ```text
//! night = ("Night" | "Date") ":" label | "Week" number | a date with a four-digit year
//! game  = "Game" number | "Game" ":" quoted number
//! team  = "Team" ":" label | "Team" number
//! label = quoted text | text that is no score
//! ```

use super::name::is_colon;
use super::play::{absence, is_equals, without_out};
use super::tokens::{in_quotes, is_padding, quoted};
use super::vocabulary::Key;
use super::words::{is_full_date, looks_like_throws};
use crate::diagnostic::{At, Limit, Refusal};
use crate::game::Rules;
use crate::notation::chars::{as_words, is_quote};
use crate::notation::{Span, is_mark};
use crate::sheet::HIGHEST_GAME;

/// An empty label is no night, or no team.
#[derive(Clone)]
pub enum Heading {
    Night(String),
    Game(u32),
    Team(String),
}

pub fn read(bare: Span) -> Option<Result<Heading, Refusal>> {
    if is_full_date(&bare) {
        return Some(label(bare, false).map(Heading::Night));
    }
    let Some((word, text)) = bare
        .find(|c| is_colon(c) || matches!(c, '"' | ','))
        .map(|at| bare.split_at(at))
    else {
        let key = bare
            .starts_with(char::is_alphabetic)
            .then(|| Key::of(&bare))??;
        return match key.pattern() {
            "week 0" | "wk 0" | "week # 0" => Some(label(bare, false).map(Heading::Night)),
            "team 0" | "team # 0" => Some(label(bare, false).map(Heading::Team)),
            "game 0" | "game # 0" => game_number(&bare).map(|number| Ok(Heading::Game(number))),
            _ => None,
        };
    };
    let (word, text) = (word.trim(), text.strip_prefix(is_colon)?);
    let is = |known: &str| word.eq_ignore_ascii_case(known);
    let kind = if is("team") {
        Heading::Team
    } else {
        Heading::Night
    };
    let text = ["team", "night", "date", "game"]
        .into_iter()
        .any(is)
        .then(|| text.trim_by(is_padding))?;
    let in_curly_quotes = || text.strip_prefix(|c| c == '“')?.strip_suffix(|c| c == '”');
    match quoted(text)
        .filter(|(_, after)| after.is_empty())
        .map(|(inside, _)| inside)
        .or_else(in_curly_quotes)
    {
        inside if is("game") => game_number(&inside?).map(|number| Ok(Heading::Game(number))),
        Some(inside) => Some(label(inside, true).map(kind)),
        None => (!could_be_score(text)).then(|| label(text, false).map(kind)),
    }
}

pub fn spelled(heading: &Heading) -> String {
    let (word, label) = match heading {
        Heading::Game(number) => return format!("Game {number}"),
        Heading::Night(label) => ("Night", label),
        Heading::Team(label) => ("Team", label),
    };
    let is_delicate = |c| is_quote(c) || is_padding(c) && c != ' ';
    let needs_quotes = could_be_score(Span::new(label)) || label.contains(is_delicate);
    format!(
        "{word}: {}",
        if needs_quotes {
            in_quotes(label)
        } else {
            label.clone()
        }
    )
}

/// In a label that `was_quoted`, `""` stands for one quote.
pub fn label(text: Span, was_quoted: bool) -> Result<String, Refusal> {
    let label = as_words(&text)
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ");
    let label = if was_quoted {
        label.replace("\"\"", "\"")
    } else {
        label
    };
    match label.chars().nth(Limit::LABEL.most) {
        Some(_) => Err(Limit::LABEL.at(text)),
        None => Ok(label),
    }
}

/// `2`, `Game 2` or `#2`.
pub fn game_number(text: &str) -> Option<u32> {
    let key = Key::of(text)?;
    let is_numbered = ["0", "# 0", "g 0", "game 0", "game # 0", "round 0"].contains(&key.pattern());
    let is_formatted = key.pattern() == "0 0" && key.numbers[1] == 0;
    key.numbers
        .first()
        .copied()
        .filter(|number| (is_numbered || is_formatted) && (1..=HIGHEST_GAME).contains(number))
}

fn could_be_score(text: Span) -> bool {
    let is_spare = |c| is_padding(c) || is_quote(c) || is_equals(c) || "[].".contains(c);
    let throws = without_out(
        text.split_once(is_equals)
            .map_or(text, |(throws, _)| throws),
    )
    .0;
    let is_marks = throws.chars().all(|c| is_mark(c) || is_spare(c));
    !is_full_date(&text) && (is_marks || looks_like_throws(&text) || could_be_absence(text))
}

fn could_be_absence(text: Span) -> bool {
    let mut every_rule_set = Rules::all().iter();
    every_rule_set.any(|&rules| matches!(absence(text, rules), Some(Ok(_))))
}
