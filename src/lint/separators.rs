//! Dashes and slashes that were meant only to separate.

use super::line::{Hint, Line, Swap};
use crate::diagnostic::{MarkDoubt, Quote};
use crate::notation::Span;
use crate::notation::chars::is_blank;
use crate::syntax::play::is_equals;
use crate::syntax::throws_cells::is_slashed;
use crate::syntax::tokens::is_padding;

fn is_dash(c: char) -> bool {
    matches!(c, '-' | '–')
}

/// `10-7-3-9-0`, `7-2 8-1` and `X - 7/ - 81`, but not `9-9-9-`
pub fn dash_as_separator(line: &Line) -> Option<Hint> {
    // Among other separators, dashes that are accepted are misses.
    let after_run = line
        .play()?
        .trim_start_by(is_blank)
        .trim_start_by(|c| !is_padding(c) && !is_equals(c));
    let is_one_run = after_run
        .chars()
        .find(|&c| !is_blank(c))
        .is_none_or(is_equals);
    if !is_one_run && line.refusal().is_none() {
        return None;
    }
    let throws = line.throws().filter(|throws| throws.contains(is_dash))?;
    let items = || throws.split(is_padding).filter(|item| !item.is_empty());
    let is_joined =
        |item: &Span| item.contains(is_dash) && item.split(is_dash).all(|part| !part.is_empty());
    let is_lone_dash = |item: &Span| item.chars().count() == 1 && item.starts_with(is_dash);
    let alternates = items()
        .enumerate()
        .all(|(index, item)| is_lone_dash(&item) == (index % 2 == 1));
    let fix =
        if !is_one_run && alternates && items().any(|item| item.len() > 1 && item.text != "10") {
            line.fix(
                throws,
                &items()
                    .step_by(2)
                    .map(|item| item.text)
                    .collect::<Vec<_>>()
                    .join(" "),
            )
        // `7-2` is a whole frame of three balls.
        } else if is_one_run && throws.chars().count() == 3 && line.rules().is_three_ball() {
            None
        } else {
            line.fix_pieces(
                items()
                    .filter(is_joined)
                    .map(|item| Swap::new(item, item.replace(is_dash, " "))),
            )
        };
    Some(line.hint(
        MarkDoubt::DashAsSeparator {
            is_refused: line.refusal().is_some(),
        },
        throws,
        Some(fix?),
    ))
}

/// `7/2 8/1 X`. A line that also writes a spare as `7/` gets no guess.
pub fn slash_as_separator(line: &Line) -> Option<Hint> {
    let (fault, throws) = (line.refusal()?.bytes()?, line.throws()?);
    let has_cells = throws.contains(|c| c != ' ' && is_padding(c));
    let items = throws
        .split(move |c| is_padding(c) && !(has_cells && c == ' '))
        .map(Span::trim);
    let slashed = items.clone().filter(|item| item.contains('/'));
    let first = slashed
        .clone()
        .next()
        .filter(|first| first.bytes().start <= fault.start)?;
    slashed.clone().all(is_slashed).then_some(())?;
    let packed = |item: Span| match item.replace(' ', "").as_str() {
        "10/0" | "10/-" | "X/0" | "X/-" => "X".into(),
        "0/10" | "-/10" => "-/".into(),
        item => item.replace("10", "X").replace('/', ""),
    };
    let strikes_too = |item: Span| (item.text == "10").then(|| "X".into());
    let pieces = items.filter_map(|item| {
        Some(Swap::new(
            item,
            if is_slashed(item) {
                packed(item)
            } else {
                strikes_too(item)?
            },
        ))
    });
    Some(line.hint(
        MarkDoubt::SlashAsSeparator {
            typed: Quote::of(&first),
            packed: Quote::of(&packed(first)),
        },
        first,
        Some(line.fix_pieces(pieces)?),
    ))
}
