//! Marks that are in another order, or belong to other rules.

use super::line::{Hint, Line, Swap};
use crate::game::{FRAMES, Rules};
use crate::lines::tokens::is_padding;
use crate::message::{Code, MarkDoubt, Quote};
use crate::notation::Span;

/// World Bowling's totals under ten-pin rules
pub fn total_of_other_rules(line: &Line) -> Option<Hint> {
    if !line.is_refused_as(Code::WRONG_TOTAL) {
        return None;
    }
    let chosen = line.rules();
    let fitting = with_same_pins(chosen).find(|&rules| {
        has_as_many_balls(rules, chosen) && line.reread(&line.text, rules).is_some()
    })?;
    let guess = MarkDoubt::TotalFitsOtherRules { fitting, chosen };
    Some(line.hint(line.refusal()?.problem.explained_by(guess), line.text, None))
}

/// A ten-pin game under three-ball rules
pub fn throws_of_other_rules(line: &Line) -> Option<Hint> {
    if line.is_refused_as(Code::WRONG_TOTAL) || line.is_refused_as(Code::GAME_OVER) {
        return None;
    }
    let chosen = line.rules();
    let fitting = with_same_pins(chosen)
        .find(|&rules| !has_as_many_balls(rules, chosen) && is_half_a_game_under(rules, line))?;
    let doubt = MarkDoubt::ThrowsFitOtherRules { fitting, chosen };
    Some(line.hint(doubt, line.text, None))
}

/// Counts that fit a rack of other pins do so by chance.
fn with_same_pins(chosen: Rules) -> impl Iterator<Item = Rules> {
    let all = Rules::all().iter().copied();
    all.filter(move |rules| rules.rack().pins == chosen.rack().pins)
}

fn has_as_many_balls(rules: Rules, other: Rules) -> bool {
    rules.is_three_ball() == other.is_three_ball()
}

/// A few frames could fit any rules by chance.
fn is_half_a_game_under(rules: Rules, line: &Line) -> bool {
    let records = line.reread(&line.text, rules).unwrap_or_default();
    let mut games = records.iter().filter_map(|record| record.score.game());
    games.any(|game| game.lane().frame() > FRAMES / 2)
}

/// `8s1`
pub fn split_after_count(line: &Line) -> Option<Hint> {
    let fault = line.fault_start()?;
    let items = line.throws()?.split(is_padding);
    let item = items.clone().find(|item| item.bytes().contains(&fault))?;
    let moved = Quote::of(&with_split_first(item)?.new);
    let fix = line.fix_pieces(items.filter_map(with_split_first));
    Some(line.hint(MarkDoubt::SplitAfterCount { moved }, item, fix))
}

fn with_split_first(item: Span) -> Option<Swap> {
    let [count @ b'1'..=b'8', b's' | b'S', ..] = item.as_bytes() else {
        return None;
    };
    let moved = format!("S{}{}", char::from(*count), &item[2..]);
    Some(Swap::new(item, moved))
}
