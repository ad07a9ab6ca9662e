//! Bowlers' names: what one may hold, when two are the same, and how one is written back.

use std::borrow::Cow;

use super::read::judge::looks_like_throws;
use super::{Diagnostic, Handicap, Problem};
use crate::notation::Span;
use crate::notation::chars::{decomposed, fold, is_blank, is_invisible, is_quote, is_shaping, is_unprintable, trim};

const LONGEST: usize = 100;

/// What stands before a line's throws.
#[derive(Default)]
pub struct Who {
    pub name: Option<String>,
    pub handicap: Option<Handicap>,
}

impl Who {
    /// In a name that `was_quoted`, `""` stands for one quote.
    pub fn read(text: Span, was_quoted: bool) -> Result<Self, Diagnostic> {
        let (name, handicap) = Handicap::split_from(trim_name(text));
        Ok(Self { name: read_name(name, was_quoted)?, handicap: handicap.transpose()? })
    }
}

pub fn is_colon(c: char) -> bool {
    matches!(c, ':' | '：')
}

fn trim_name(text: Span) -> Span {
    text.trim().trim_end_by(|c| is_colon(c) || is_blank(c))
}

fn read_name(text: Span, was_quoted: bool) -> Result<Option<String>, Diagnostic> {
    let text = trim_name(text);
    if let Some((at, c)) = text.char_indices().find(|&(_, c)| c == ';' || is_unprintable(c)) {
        return Err(Problem::InName(c).at(text.split_at(at).1.split_at(c.len_utf8()).0));
    }
    let mut name = String::new();
    for word in text.split_whitespace().map(trim).filter(|word| !word.is_empty()) {
        name.push_str(if name.is_empty() { "" } else { " " });
        name.extend(word.chars().filter(|&c| is_shaping(c) || !is_invisible(c)));
    }
    if was_quoted && name.contains('"') {
        name = name.replace("\"\"", "\"");
    }
    if name.chars().nth(LONGEST).is_some() {
        return Err(Problem::TooMany { limit: LONGEST, what: "characters in a name" }.at(text));
    }
    if Handicap::split_from(Span::new(&name)).1.is_some() || ends_in_loose_handicap(&name) {
        return Err(Problem::LooseHandicap.at(text));
    }
    Ok((!name.is_empty()).then_some(name))
}

/// `Ann +18` and `Ann (18`, which would otherwise make a new bowler with no handicap.
fn ends_in_loose_handicap(name: &str) -> bool {
    let before_figure =
        name.trim_end_matches(')').strip_suffix(char::is_numeric).map(|rest| rest.trim_end_matches(char::is_numeric));
    before_figure.is_some_and(|rest| [" +", "(+", "(", "(avg "].iter().any(|opening| rest.ends_with(opening)))
}

/// Equal for names that differ only in letter case or in how their accents are encoded.
pub fn identity(name: Option<&str>) -> String {
    match name.unwrap_or_default() {
        name if name.is_ascii() => name.to_ascii_lowercase(),
        name => {
            // There and back again, so that ß meets SS and ς meets σ.
            decomposed(&name.replace(is_shaping, "")).to_lowercase().to_uppercase().to_lowercase()
        }
    }
}

/// The name as a line must spell it to read back the same.
pub fn spelled(name: &str) -> Cow<'_, str> {
    let needs_quotes = name.starts_with(|c| fold(c) == '#' || is_quote(c))
        || name.contains(|c| is_colon(c) || matches!(c, ',' | '|'))
        || looks_like_throws(name);
    if needs_quotes { format!("\"{}\"", name.replace('"', "\"\"")).into() } else { name.into() }
}
