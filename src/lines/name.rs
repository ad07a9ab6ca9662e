//! Bowlers' names: what one may hold, what it may be mistaken for, and how one is written back.

use std::borrow::Cow;

use super::dates::is_day;
use super::terms::{self, is_title_of_terms};
use super::title_key::TitleKey;
use super::tokens::{in_quotes, quoted, undoubled};
use super::words::{is_counting_word, looks_like_throws};
use crate::game::Rules;
use crate::message::{Code, Limit, Refusal};
use crate::notation::Span;
use crate::notation::chars::{
    fold, is_blank, is_invisible, is_quote, is_shaping, is_unprintable, trim,
};
use crate::sheet::Terms;

/// What people write before a colon that is no bowler, as `TitleKey`s.
#[rustfmt::skip]
const LABELS: &[&str] = &[
    "team", "team 0", "team #", "teamname", "night", "date", "week", "week 0", "week #", "wk",
    "season", "game", "game 0", "game #", "g 0", "games", "round", "lanes", "score", "scores",
    "results", "scratch", "scr", "series", "pins", "pinfall", "scratchpins", "scratchseries",
    "hdcpseries", "withhandicap", "+ hdcp", "hc", "sum", "summe", "gesamt", "totaal", "totale",
    "tot", "points", "pointswon", "won", "lost", "marks", "best", "high", "highgame", "highseries",
];

/// What stands before a line's throws.
#[derive(Default)]
pub struct Who {
    pub name: Option<String>,
    pub terms: Option<Terms>,
}

impl Who {
    /// In a name that `was_quoted`, `""` stands for one quote.
    pub fn read(text: Span, was_quoted: bool, rules: Rules) -> Result<Self, Refusal> {
        let (name, terms) = terms::split_from(trim_name(text), rules);
        Ok(Self {
            name: read_name(trim_name(name), was_quoted, rules)?,
            terms: terms.transpose()?,
        })
    }

    /// `"Smith, Ann" (+18)`. `None` unless quotes hold the whole name, as they don't in `"Duke" Smith`.
    pub fn read_quoted(text: Span, rules: Rules) -> Option<Result<Self, Refusal>> {
        let (inside, after_quotes) = quoted(text)?;
        let after = Self::read(after_quotes, false, rules).ok();
        let terms = after.filter(|after| after.name.is_none())?.terms;
        let with_terms = |who: Self| Self {
            terms: terms.or(who.terms),
            ..who
        };
        Some(Self::read(inside, true, rules).map(with_terms))
    }
}

pub fn is_colon(c: char) -> bool {
    matches!(c, ':' | '：')
}

fn trim_name(text: Span) -> Span {
    text.trim_start_by(is_blank)
        .trim_end_by(|c| is_colon(c) || is_blank(c))
}

fn read_name(text: Span, was_quoted: bool, rules: Rules) -> Result<Option<String>, Refusal> {
    check_characters(text)?;
    let mut name = tidied(&text);
    if was_quoted && name.contains('"') {
        name = undoubled(&name);
    }
    if name.chars().count() > Limit::NAME.most {
        return Err(Limit::NAME.refusal().at(text));
    }
    if has_stray_terms(&name, rules) {
        let words = "A name takes one handicap, in brackets after it: Ann (+18) or Ann (avg 152).";
        return Err(Code::BAD_NAME.says(words).at(text));
    }
    Ok((!name.is_empty()).then_some(name))
}

fn check_characters(name: Span) -> Result<(), Refusal> {
    let Some(found) = name.find_char(|c| c == ';' || is_unprintable(c)) else {
        return Ok(());
    };
    let words = match found.chars().find(|&c| c != ';') {
        Some(unseen) => format!(
            "A name can't hold the unseen character U+{:04X}.",
            u32::from(unseen)
        ),
        None => "A name can't hold a semicolon.".into(),
    };
    Err(Code::BAD_NAME.says(words).at(found))
}

/// With one space between its words, and nothing unseen that doesn't shape a letter.
fn tidied(name: &str) -> String {
    let mut tidy = String::with_capacity(name.len().min(Limit::NAME.most));
    let words = name.split_whitespace().map(trim);
    for word in words.filter(|word| !word.is_empty()) {
        if !tidy.is_empty() {
            tidy.push(' ');
        }
        tidy.extend(word.chars().filter(|&c| is_shaping(c) || !is_invisible(c)));
    }
    tidy
}

/// Terms that are left in a name would make a new bowler, with no handicap.
fn has_stray_terms(name: &str, rules: Rules) -> bool {
    if !name.contains(|c| matches!(fold(c), '(' | '+')) {
        return false;
    }
    let (_, second_terms) = terms::split_from(Span::new(name), rules);
    second_terms.is_some() || ends_in_loose_handicap(name)
}

/// `Ann +18` and `Ann (Avg 152`.
fn ends_in_loose_handicap(name: &str) -> bool {
    let name = name.trim_end_matches(')');
    if !name.ends_with(char::is_numeric) {
        return false;
    }
    let before_figure = name.trim_end_matches(char::is_numeric);
    match before_figure.rsplit_once('(') {
        _ if before_figure.ends_with(" +") => true,
        Some((_, inside)) => matches!(inside, "" | "+") || is_title_of_terms(inside),
        None => false,
    }
}

/// The end of `Ann avg 152`, which gives no handicap without its brackets.
pub fn ends_in_terms(name: Span) -> Option<Span> {
    let (words, figure) = name.rsplit_once(|c| c == ' ')?;
    let (before, title) = words.rsplit_once(|c| c == ' ')?;
    let is_terms = figure.parse::<u16>().is_ok() && is_title_of_terms(&title);
    is_terms.then(|| name.after(before).trim())
}

/// The figure of `Ann [+20]` or `Ann (avg 140) (sub)`, but not of `Ann (Lane 12)` or `Ann (U12)`.
pub fn bracketed_figure(name: &str, rules: Rules) -> Option<&str> {
    let (_, inside) = name.split_once(['(', '['])?;
    let figures = 10..=rules.best_score();
    let mut before = "";
    for word in inside.split(|c: char| !c.is_alphanumeric()) {
        let is_figure = word.parse().is_ok_and(|figure| figures.contains(&figure));
        if is_figure && !is_counting_word(before) {
            return Some(word);
        }
        before = word;
    }
    None
}

/// Whether a name is more likely a label, as in `Week: 3` or `Pin Pals total: 290`.
/// Quotes say that it is not.
pub fn is_label(name: &str) -> bool {
    is_title_of_terms(name)
        || TitleKey::of(name).is_some_and(|key| key.is_among(LABELS))
        || name.split(' ').any(is_word_total)
        || starts_with_team(name)
        || is_day(name)
}

fn is_word_total(word: &str) -> bool {
    word.eq_ignore_ascii_case("total") || word.eq_ignore_ascii_case("totals")
}

pub fn starts_with_team(words: &str) -> bool {
    words
        .split_once(' ')
        .is_some_and(|(first, _)| first.eq_ignore_ascii_case("team"))
}

/// The name as a line must spell it to read back the same.
pub fn spelled(name: &str) -> Cow<'_, str> {
    if !name.is_empty() && needs_quotes(name) {
        in_quotes(name).into()
    } else {
        name.into()
    }
}

fn needs_quotes(name: &str) -> bool {
    let has_figure = |&rules| bracketed_figure(name, rules).is_some();
    name.starts_with(|c| fold(c) == '#' || is_quote(c))
        || name.contains(|c| is_colon(c) || matches!(c, ',' | '|'))
        || looks_like_throws(name)
        || is_label(name)
        || ends_in_terms(Span::new(name)).is_some()
        || Rules::all().iter().any(has_figure)
}
