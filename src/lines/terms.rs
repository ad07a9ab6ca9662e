//! A bowler's terms, read and written: `(+18)`, `(avg 152)` or `(+18 avg 152)`.

use super::figure::{is_number, whole_number};
use super::title_key::TitleKey;
use crate::game::Rules;
use crate::message::{Code, Quote, Refusal};
use crate::notation::Span;
use crate::notation::chars::{fold, is_blank};
use crate::sheet::Terms;

/// In the CSV's column of averages, for a bowler whose handicap comes from her own games alone.
pub const NONE_STATED: &str = "none";
const OWN_AVERAGE: &str = "avg own";

/// The words for each, as `TitleKey`s. They title columns too.
pub const HANDICAP_TITLES: &[&str] = &["handicap", "hdcp", "hcp", "hcap", "hdc", "oldhdcp"];
#[rustfmt::skip]
pub const AVERAGE_TITLES: &[&str] = &[
    "average", "avg", "ave", "enteringaverage", "enteringavg", "enteringave", "bookaverage",
    "bookavg", "bookave", "leagueaverage", "leagueavg", "leagueave", "avgbefore", "av", "oldavg",
];

pub fn read_pins(text: Span, rules: Rules) -> Result<Terms, Refusal> {
    without_fraction(text, "a handicap", rules).map(Terms::Pins)
}

pub fn read_average(text: Span, rules: Rules) -> Result<Terms, Refusal> {
    without_fraction(text, "an average", rules).map(Terms::Average)
}

/// `what` the figure should be is for its refusal.
fn without_fraction(text: Span, what: &str, rules: Rules) -> Result<u16, Refusal> {
    let whole = match text.trim().split_once(|c| matches!(c, '.' | ',')) {
        // `1,520` is no figure with a fraction.
        Some((whole, thousands)) if whole.len() == 1 && thousands.len() == 3 => text,
        Some((whole, fraction)) if is_number(&fraction) => whole,
        _ => text,
    };
    let best = rules.best_score();
    whole_number(&whole, best).ok_or_else(|| {
        let typed = Quote::of(&whole);
        let words = format!("{typed} is not {what}, which is a whole number from 0 to {best}.");
        Code::BAD_FIGURE.says(words).at(whole)
    })
}

/// `+18` or `+18 avg 152`.
pub fn read_pins_and_any_average(text: Span, rules: Rules) -> Result<Terms, Refusal> {
    let after_pins = text.trim_start_by(|c| !c.is_alphabetic());
    let title = title_in(after_pins);
    if !is_among(AVERAGE_TITLES, &title) {
        return read_pins(text, rules);
    }
    let pins = text
        .until(after_pins)
        .trim_end_by(|c| c == ',' || is_blank(c));
    let average = read_average(after_pins.after(title), rules)?;
    Ok(read_pins(pins, rules)?.beside(average))
}

/// Splits `Ann (+18)` into the name and the terms. `Ann (Jr)` is all name.
pub fn split_from(who: Span<'_>, rules: Rules) -> (Span<'_>, Option<Result<Terms, Refusal>>) {
    let Some((name, inside)) = bracketed(who) else {
        return (who, None);
    };
    let title = title_in(inside);
    let figure = inside
        .after(title)
        .trim_start_by(|c| is_blank(c) || matches!(fold(c), '.' | '=' | ':'));
    let terms = if inside.text == OWN_AVERAGE {
        Ok(Terms::Own)
    } else if is_among(AVERAGE_TITLES, &title) {
        read_average(figure, rules)
    } else if is_among(HANDICAP_TITLES, &title) {
        read_pins(figure, rules)
    } else if inside.starts_with(starts_figure) {
        read_pins_and_any_average(inside, rules)
    } else {
        return (who, None);
    };
    (name, Some(terms.map_err(|refusal| refusal.at(inside))))
}

/// What stands before the brackets that end `who`, and what they hold.
pub fn bracketed(who: Span<'_>) -> Option<(Span<'_>, Span<'_>)> {
    let opened = who.trim().strip_suffix(|c| fold(c) == ')')?;
    let (name, inside) = opened.rsplit_once(|c| fold(c) == '(')?;
    Some((name, inside.trim()))
}

pub fn spelled(terms: Terms) -> String {
    format!("({})", without_brackets(terms))
}

pub fn without_brackets(terms: Terms) -> String {
    match terms {
        Terms::Own => OWN_AVERAGE.into(),
        Terms::Pins(pins) => format!("+{pins}"),
        Terms::Average(average) => format!("avg {average}"),
        Terms::PinsAndAverage { pins, average } => format!("+{pins} avg {average}"),
    }
}

/// All that stands before the figure, as in `book avg 152`, or else the first word, as in `avg high`.
fn title_in(inside: Span) -> Span {
    let before_figure = inside.until(inside.trim_start_by(|c| !starts_figure(c)));
    if !is_title_of_terms(&before_figure) {
        inside.until(inside.trim_start_by(char::is_alphabetic))
    } else {
        before_figure
    }
}

pub fn is_title_of_terms(words: &str) -> bool {
    is_among(AVERAGE_TITLES, words) || is_among(HANDICAP_TITLES, words)
}

pub fn is_among(titles: &[&str], words: &str) -> bool {
    TitleKey::of(words.trim_end_matches([':', '=', ' '])).is_some_and(|key| key.is_among(titles))
}

fn starts_figure(c: char) -> bool {
    matches!(fold(c), '0'..='9' | '+' | '-')
}
