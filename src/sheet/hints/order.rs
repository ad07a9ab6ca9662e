//! Lines whose bowler or game was only inferred from their order.

use super::Subject;
use super::totals::total_as_balls;
use crate::sheet::attendance::Attendance;
use crate::sheet::name::identity;
use crate::sheet::read::Shape;
use crate::sheet::read::records::DELIMITERS;
use crate::sheet::{Diagnostic, Problem};

/// `X 7/` under `Ann:`, or a first row with a blank name. A colon before it says that it is meant.
pub fn unnamed_game(line: &Subject) -> Option<Diagnostic> {
    let is_unnamed = line.sheet.name(line.entries().first()?).is_none() && !line.source.is_own();
    let is_meant = matches!(line.source.shape, Shape::Colon { .. });
    let is_odd = is_unnamed && !is_meant && line.has_names;
    is_odd.then(|| Problem::UnnamedGame.at(line.source.record.trim()))
}

/// A game stops early, and her next has begun.
pub fn unfinished_games(lines: &[Subject]) -> Vec<Diagnostic> {
    let Some(sheet) = lines.first().map(|line| line.sheet) else {
        return Vec::new();
    };
    let begun = |bowler| {
        sheet
            .entries_of(bowler)
            .filter(|entry| entry.counts())
            .map(|entry| entry.round)
            .max()
    };
    let last_begun: Vec<Option<usize>> = sheet.bowlers.iter().map(begun).collect();
    let unfinished = |line: &Subject| {
        let entry = line
            .entries()
            .first()
            .filter(|entry| entry.counts() && !line.source.is_own())?;
        let game = entry
            .score
            .in_play()
            .filter(|_| Some(entry.round) < last_begun[entry.bowler])?;
        // To end `187` with “out” would only fix its misreading in place.
        total_as_balls(line).is_none().then_some(())?;
        Some(
            Problem::UnfinishedGame {
                frame: game.lane().frame(),
                total: entry.total,
            }
            .at(line.source.record.trim()),
        )
    };
    lines.iter().filter_map(unfinished).collect()
}

/// A second row for one game lands in her next.
pub fn repeated_games(lines: &[Subject]) -> Vec<Diagnostic> {
    let repeated = |line: &Subject| {
        let is_numbered = line.source.cells().is_some_and(|cells| cells.is_numbered);
        let wanted = line
            .source
            .wanted_game
            .filter(|_| is_numbered && !line.source.is_own())?;
        let number = line.sheet.rounds[line.entries().first()?.round].number;
        (wanted != number).then(|| Problem::GameTaken { wanted, number }.at(line.source.record))
    };
    lines.iter().filter_map(repeated).collect()
}

/// A form's timestamps make a night of every row.
pub fn nights_by_the_minute(lines: &[Subject]) -> Vec<Diagnostic> {
    let stamps = lines
        .iter()
        .filter(|line| !line.source.is_own())
        .filter_map(|line| {
            let (hour, minute) = line.source.cells()?.night.as_ref()?.split_once(':')?;
            let day = hour.trim_end_matches(char::is_numeric);
            let is_stamp = day.contains(char::is_numeric) && minute.starts_with(char::is_numeric);
            is_stamp.then_some((day, (hour, minute), line.source.record))
        });
    let split = stamps
        .clone()
        .zip(stamps.skip(1))
        .find(|(above, row)| above.0 == row.0 && above.1 != row.1);
    split
        .map(|(_, (.., record))| Problem::NightSplit.at(record))
        .into_iter()
        .collect()
}

/// With no game heading, a latecomer lands in game 1. So does a name that was corrected on one line.
pub fn guessed_games(lines: &[Subject]) -> Vec<Diagnostic> {
    let Some(sheet) = lines.first().map(|line| line.sheet) else {
        return Vec::new();
    };
    let whose = |line: &Subject| {
        line.entries()
            .first()
            .map(|it| (Some(sheet.rounds[it.round].night), it.bowler))
    };
    let (mut attendance, mut latecomers) = (Attendance::default(), Vec::new());
    for (index, line) in lines
        .iter()
        .enumerate()
        .filter(|(_, line)| !line.source.is_own())
    {
        let Some(her) = whose(line) else { continue };
        if attendance.add(her, line.entries().len()) && !is_placed(line) && !line.is_in_doubt {
            latecomers.push((index, her));
        }
    }
    latecomers.retain(|&(_, her)| attendance.has_fewer_games(her));
    let mut notices = Vec::new();
    for &(index, (night, bowler)) in &latecomers {
        let name = sheet.bowlers[bowler].name.as_deref().unwrap_or_default();
        notices.push(Problem::GameGuessed(name).at(lines[index].source.record.trim()));
        // Only a lone latecomer is worth a search for the name that she may be correcting.
        if latecomers.len() == 1 {
            let is_short = |line: &&Subject| {
                whose(line).is_some_and(|her| her.0 == night && attendance.has_fewer_games(her))
            };
            notices.extend(
                lines[..index]
                    .iter()
                    .filter(is_short)
                    .filter_map(|line| misspelt(line, name)),
            );
        }
    }
    notices
}

/// By a heading, by the titles of games, or by an empty cell for the game that she left before.
fn is_placed(line @ Subject { source, .. }: &Subject) -> bool {
    let is_of_totals = line
        .entries()
        .iter()
        .all(|entry| entry.score.game().is_none());
    let ends_in_empty_cell =
        is_of_totals && source.play().is_some_and(|play| play.ends_with(DELIMITERS));
    source.wanted_game.is_some()
        || source.header().is_some_and(|header| header.has_games)
        || ends_in_empty_cell
}

fn misspelt(line: &Subject, later: &str) -> Option<Diagnostic> {
    let (Shape::Colon { name, .. } | Shape::FirstCell { name, .. }) = line.source.shape else {
        return None;
    };
    let earlier = line
        .sheet
        .name(line.entries().first()?)
        .filter(|earlier| is_one_slip_apart(earlier, later))?;
    let typed =
        Some(name.trim()).filter(|name| name.starts_with(earlier) && line.refusal().is_none())?;
    let typed = typed.split_at(earlier.len()).0;
    line.hint(
        Problem::Misspelt { earlier, later },
        typed,
        Some(line.fix(typed, later)?),
    )
}

/// One letter more, less or different, or two swapped.
fn is_one_slip_apart(first: &str, second: &str) -> bool {
    let [first, second] = [first, second].map(|name| identity(name).chars().collect::<Vec<_>>());
    let start = first
        .iter()
        .zip(&second)
        .take_while(|(a, b)| a == b)
        .count();
    let end = first[start..]
        .iter()
        .rev()
        .zip(second[start..].iter().rev())
        .take_while(|(a, b)| a == b)
        .count();
    match (
        &first[start..first.len() - end],
        &second[start..second.len() - end],
    ) {
        ([a, b], [c, d]) => (a, b) == (d, c),
        (one, other) => one.len().max(other.len()) == 1 && start + end > 2,
    }
}
