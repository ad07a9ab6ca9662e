//! A line whose name ends at a colon: `Ann (+18): X 7/`.

use super::GameLine;
use crate::game::Rules;
use crate::lines::handover;
use crate::lines::name::{Who, is_colon};
use crate::lines::source::Shape;
use crate::lines::tokens::{DELIMITERS, quoted};
use crate::lines::typed_game::TypedGame;
use crate::lines::words::looks_like_throws;
use crate::message::{Code, Quote, Refusal};
use crate::notation::Span;
use crate::notation::chars::fold;

/// The name, with its quotes and brackets, and the throws. `None` if no colon could follow a name.
pub fn split(bare: Span<'_>) -> Option<(Span<'_>, Span<'_>)> {
    let outside_quotes = match quoted(bare) {
        Some((_, after)) if after.trim_start_matches(' ').starts_with(DELIMITERS) => return None,
        Some((_, after)) => after,
        None => bare,
    };
    let throws = after_colon(outside_quotes)?;
    let name = bare.until(throws).strip_suffix(is_colon)?;
    Some((name, throws))
}

/// The first colon of `Ann (avg: 152): X` is inside the brackets, and doesn't count.
fn after_colon(text: Span) -> Option<Span> {
    let (before, after_first) = text.split_at_sign(':')?;
    if has_open_bracket(before)
        && let Some((figure, after_second)) = after_first.split_at_sign(':')
        && figure.trim().ends_with(')')
    {
        return Some(after_second);
    }
    Some(after_first)
}

fn has_open_bracket(text: Span) -> bool {
    match text.rsplit_once(|c| fold(c) == '(') {
        Some((_, inside)) => !inside.contains(|c| fold(c) == ')'),
        None => false,
    }
}

pub fn read<'a>(name: Span<'a>, throws: Span<'a>, rules: Rules) -> Result<GameLine<'a>, Refusal> {
    let who = read_who(name, rules)?;
    let (throws, handover) = handover::split_from(throws);
    let mut games = TypedGame::all_after_name(throws, rules)?;
    if let Some(handover) = handover {
        handover::attach(handover, &mut games, rules)?;
    }
    Ok(GameLine::new(who, games, Shape::Colon { name, throws }))
}

fn read_who(typed: Span, rules: Rules) -> Result<Who, Refusal> {
    if let Some(who) = Who::read_quoted(typed, rules) {
        return who;
    }
    let who = Who::read(typed, false, rules)?;
    if who.name.as_deref().is_some_and(looks_like_throws) {
        let words = format!(
            "{} looks like throws, but a colon follows it as if it were a name.",
            Quote::of(&typed)
        );
        return Err(Code::BAD_NAME.says(words).at(typed));
    }
    Ok(who)
}
