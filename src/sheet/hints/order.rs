//! Lines whose bowler or game was only inferred from their order.

use std::collections::HashMap;

use super::Subject;
use super::totals::total_as_balls;
use crate::sheet::name::identity;
use crate::sheet::read::Shape;
use crate::sheet::{Diagnostic, Problem};

/// `X 7/` under `Ann:`, or a first row with a blank name. A colon before it says that it is meant.
pub fn unnamed_game(line: &Subject) -> Option<Diagnostic> {
    let is_unnamed = line.sheet.name(line.entries().first()?).is_none() && !line.source.is_own();
    let is_meant = matches!(line.source.shape, Shape::Colon { .. });
    let is_odd = is_unnamed && !is_meant && line.has_names && line.refusal().is_none();
    is_odd.then(|| Problem::UnnamedGame.at(line.source.record.trim()))
}

/// A game stops early, and her next has begun.
pub fn unfinished_games(lines: &[Subject]) -> Vec<Diagnostic> {
    let Some(sheet) = lines.first().map(|line| line.sheet) else { return Vec::new() };
    let begun = |bowler| sheet.entries_of(bowler).filter(|entry| entry.counts()).map(|entry| entry.round).max();
    let last_begun: Vec<Option<usize>> = sheet.bowlers.iter().map(begun).collect();
    let unfinished = |line: &Subject| {
        let entry = line.entries().first().filter(|entry| entry.counts() && !line.source.is_own())?;
        let game = entry.score.in_play().filter(|_| Some(entry.round) < last_begun[entry.bowler])?;
        // To end `187` with “out” would only fix its misreading in place.
        total_as_balls(line).is_none().then_some(())?;
        Some(Problem::UnfinishedGame { frame: game.lane().frame(), total: entry.total }.at(line.source.record.trim()))
    };
    lines.iter().filter_map(unfinished).collect()
}

/// With no game heading, a latecomer lands in game 1. So does a name that was corrected on one line.
pub fn guessed_games(lines: &[Subject]) -> Vec<Diagnostic> {
    let Some(sheet) = lines.first().map(|line| line.sheet) else { return Vec::new() };
    let whose = |line: &Subject| line.entries().first().map(|entry| (sheet.rounds[entry.round].night, entry.bowler));
    let (mut counts, mut most, mut late, mut notices) =
        (HashMap::new(), vec![0; sheet.nights.len()], Vec::new(), Vec::new());
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| !line.source.is_own()) {
        let Some((night, bowler)) = whose(line) else { continue };
        let count = counts.entry((night, bowler)).or_insert(0);
        *count += 1;
        late.extend(
            (*count == 1 && most[night] > 1 && line.source.wanted_game.is_none()).then_some((index, night, bowler)),
        );
        most[night] = most[night].max(*count);
        let number = sheet.rounds[line.entries()[0].round].number;
        if let (Shape::Table(cells), Some(wanted)) = (&line.source.shape, line.source.wanted_game)
            && cells.is_numbered
            && wanted != number
        {
            notices.push(Problem::GameTaken { wanted, number }.at(line.source.record));
        }
    }
    late.retain(|&(_, night, bowler)| counts[&(night, bowler)] < most[night]);
    for &(index, night, bowler) in &late {
        let name = sheet.bowlers[bowler].name.as_deref().unwrap_or_default();
        notices.push(Problem::GameGuessed(name).at(lines[index].source.record.trim()));
        // Only a lone latecomer is worth a search for the name that she may be correcting.
        if late.len() == 1 {
            let is_short = |line: &&Subject| {
                whose(line).is_some_and(|her| her.0 == night && counts.get(&her) < Some(&most[night]))
            };
            notices.extend(lines[..index].iter().filter(is_short).filter_map(|line| misspelt(line, name)));
        }
    }
    notices
}

fn misspelt(line: &Subject, later: &str) -> Option<Diagnostic> {
    let (Shape::Colon { name, .. } | Shape::FirstCell { name, .. }) = line.source.shape else { return None };
    let earlier = line.sheet.name(line.entries().first()?).filter(|earlier| is_one_slip_apart(earlier, later))?;
    let typed = Some(name.trim()).filter(|name| name.starts_with(earlier) && line.refusal().is_none())?;
    let typed = typed.split_at(earlier.len()).0;
    line.hint(Problem::Misspelt { earlier, later }, typed, Some(line.fix(typed, later)?))
}

/// One letter more, less or different, or two swapped.
fn is_one_slip_apart(first: &str, second: &str) -> bool {
    let [first, second] = [first, second].map(|name| identity(name).chars().collect::<Vec<_>>());
    let start = first.iter().zip(&second).take_while(|(a, b)| a == b).count();
    let end = first[start..].iter().rev().zip(second[start..].iter().rev()).take_while(|(a, b)| a == b).count();
    match (&first[start..first.len() - end], &second[start..second.len() - end]) {
        ([a, b], [c, d]) => (a, b) == (d, c),
        (one, other) => one.len().max(other.len()) == 1 && start + end > 2,
    }
}
