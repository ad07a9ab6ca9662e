//! Bowlers' names: what one may hold, when two are the same, and how one is written back.

use std::borrow::Cow;

use super::terms;
use super::tokens::in_quotes;
use super::vocabulary::{Column, Key, Title};
use super::words::{is_counting_word, is_day, looks_like_throws};
use crate::diagnostic::{At, Limit, LineProblem, Refusal};
use crate::game::Rules;
use crate::notation::Span;
use crate::notation::chars::{
    fold, is_blank, is_invisible, is_quote, is_shaping, is_unprintable, trim,
};
use crate::sheet::Terms;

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
            name: read_name(name, was_quoted, rules)?,
            terms: terms.transpose()?,
        })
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
    let text = trim_name(text);
    if let Some((at, c)) = text
        .char_indices()
        .find(|&(_, c)| c == ';' || is_unprintable(c))
    {
        let problem = if c == ';' {
            LineProblem::SemicolonInName
        } else {
            LineProblem::UnseenInName(c)
        };
        return Err(problem.at(text.split_at(at).1.split_at(c.len_utf8()).0));
    }
    let mut name = String::with_capacity(text.len().min(Limit::NAME.most));
    for word in text
        .split_whitespace()
        .map(trim)
        .filter(|word| !word.is_empty())
    {
        name.push_str(if name.is_empty() { "" } else { " " });
        name.extend(word.chars().filter(|&c| is_shaping(c) || !is_invisible(c)));
    }
    if was_quoted && name.contains('"') {
        name = name.replace("\"\"", "\"");
    }
    if name.len() > Limit::NAME.most && name.chars().nth(Limit::NAME.most).is_some() {
        return Err(Limit::NAME.at(text));
    }
    let may_have_terms = name.contains(|c| matches!(fold(c), '(' | '+'));
    if may_have_terms
        && (terms::split_from(Span::new(&name), rules).1.is_some() || ends_in_loose_handicap(&name))
    {
        return Err(LineProblem::LooseHandicap.at(text));
    }
    Ok((!name.is_empty()).then_some(name))
}

/// `Ann +18` and `Ann (Avg 152`, which would otherwise make a new bowler with no handicap.
fn ends_in_loose_handicap(name: &str) -> bool {
    let Some(rest) = name.trim_end_matches(')').strip_suffix(char::is_numeric) else {
        return false;
    };
    let rest = rest.trim_end_matches(char::is_numeric);
    let is_title = |(_, words)| is_title_of_terms(words);
    [" +", "(+", "("]
        .iter()
        .any(|opening| rest.ends_with(opening))
        || rest.rsplit_once('(').is_some_and(is_title)
}

/// The end of `Ann avg 152`, which gives no handicap without its brackets.
pub fn ends_in_terms(name: Span) -> Option<Span> {
    let (words, _) = name
        .rsplit_once(|c| c == ' ')
        .filter(|(_, figure)| figure.parse::<u16>().is_ok())?;
    let (before, title) = words.rsplit_once(|c| c == ' ')?;
    is_title_of_terms(&title).then(|| name.after(before).trim())
}

/// The figure of `Ann [+20]` or `Ann (avg 140) (sub)`, but not of `Ann (Lane 12)` or `Ann (U12)`.
pub fn bracketed_figure(name: &str, rules: Rules) -> Option<&str> {
    let words = name[name.find(['(', '['])?..].split(|c: char| !c.is_alphanumeric());
    let figures = 10..=rules.best_score();
    let is_figure = |(before, word): &(&str, &str)| {
        word.parse().is_ok_and(|figure| figures.contains(&figure)) && !is_counting_word(before)
    };
    words
        .clone()
        .zip(words.skip(1))
        .find(is_figure)
        .map(|(_, figure)| figure)
}

fn is_title_of_terms(words: &str) -> bool {
    matches!(
        Title::of(words.trim_end_matches([':', ' '])).column,
        Column::Average | Column::Handicap
    )
}

/// Whether a name is more likely a label, as in `Week: 3` or `Pin Pals total: 290`. Quotes say that it is not.
pub fn is_label(name: &str) -> bool {
    use Column::*;
    const OTHERS: &str = "week 0,game 0,g 0,team 0,games,scores,results,lanes,points,pointswon,won,lost,marks,best,\
                          high,highgame,highseries,pins,scratchpins,withhandicap,+ hdcp,hc,sum,summe,gesamt,totaal,totale";
    let is_total = |word: &str| {
        ["total", "totals"]
            .iter()
            .any(|total| word.eq_ignore_ascii_case(total))
    };
    matches!(
        Title::of(name).column,
        Team | Night | GameNumber | Total | Series | Handicap | Average
    ) || Key::of(name).is_some_and(|key| OTHERS.split(',').any(|label| label == key.pattern()))
        || name.split(' ').any(is_total)
        || starts_with_team(name)
        || is_day(name)
}

pub fn starts_with_team(words: &str) -> bool {
    words
        .split_once(' ')
        .is_some_and(|(first, _)| first.eq_ignore_ascii_case("team"))
}

/// The name as a line must spell it to read back the same.
pub fn spelled(name: &str) -> Cow<'_, str> {
    let needs_quotes = || {
        name.starts_with(|c| fold(c) == '#' || is_quote(c))
            || name.contains(|c| is_colon(c) || matches!(c, ',' | '|'))
            || looks_like_throws(name)
            || is_label(name)
            || ends_in_terms(Span::new(name)).is_some()
            || Rules::all()
                .iter()
                .any(|&rules| bracketed_figure(name, rules).is_some())
    };
    if !name.is_empty() && needs_quotes() {
        in_quotes(name).into()
    } else {
        name.into()
    }
}
