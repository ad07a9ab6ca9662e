//! A bowler's terms, read and written: `(+18)`, `(avg 152)` or `(+18 avg 152)`.

use super::column::Column;
use super::figure::whole_number;
use super::vocabulary::Title;
use crate::game::Rules;
use crate::message::{At, LineProblem, Quote, Refusal};
use crate::notation::Span;
use crate::notation::chars::{fold, is_blank};
use crate::sheet::Terms;

/// In the CSV's column of averages, for a bowler whose handicap comes from her own games alone.
pub const NONE_STATED: &str = "none";

pub fn read_pins(text: Span, rules: Rules) -> Result<Terms, Refusal> {
    match whole_number(&text, rules.best_score()) {
        Some(pins) => Ok(Terms::Pins(pins)),
        None => Err(LineProblem::NotAHandicap(Quote::of(&text), rules).at(text)),
    }
}

/// An average loses its fraction.
pub fn read_average(text: Span, rules: Rules) -> Result<Terms, Refusal> {
    let whole = match text.trim().split_once(|c| matches!(c, '.' | ',')) {
        Some((whole, fraction)) if whole.len() > 1 && fraction.parse::<u64>().is_ok() => whole,
        _ => text,
    };
    match whole_number(&whole, rules.best_score()) {
        Some(average) => Ok(Terms::Average(average)),
        None => Err(LineProblem::NotAnAverage(Quote::of(&whole), rules).at(whole)),
    }
}

/// `+18` or `+18 avg 152`.
pub fn read_pins_and_any_average(text: Span, rules: Rules) -> Result<Terms, Refusal> {
    let after_pins = text.trim_start_by(|c| !c.is_alphabetic());
    let title = title_in(after_pins);
    if column_titled(title) != Column::Average {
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
    let terms = match column_titled(title) {
        Column::Average => read_average(figure, rules),
        Column::Handicap => read_pins(figure, rules),
        _ if inside.starts_with(starts_figure) => read_pins_and_any_average(inside, rules),
        _ => return (who, None),
    };
    (
        name,
        Some(terms.map_err(|refusal| refusal.moved_to(inside))),
    )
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
        Terms::Pins(pins) => format!("+{pins}"),
        Terms::Average(average) => format!("avg {average}"),
        Terms::PinsAndAverage { pins, average } => format!("+{pins} avg {average}"),
    }
}

/// All that stands before the figure, as in `book avg 152`, or else the first word, as in `avg high`.
fn title_in(inside: Span) -> Span {
    let before_figure = inside.until(inside.trim_start_by(|c| !starts_figure(c)));
    if column_titled(before_figure) == Column::Unknown {
        inside.until(inside.trim_start_by(char::is_alphabetic))
    } else {
        before_figure
    }
}

fn column_titled(words: Span) -> Column {
    Title::of(words.trim().trim_end_matches([':', '='])).column
}

fn starts_figure(c: char) -> bool {
    matches!(fold(c), '0'..='9' | '+' | '-')
}
