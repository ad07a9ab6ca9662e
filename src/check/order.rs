//! Lines whose bowler or game was only inferred from their order.

use std::collections::HashSet;

use super::line::{Line, Lines};
use super::totals::total_as_balls;
use crate::lines::Shape;
use crate::lines::attendance::Attendance;
use crate::lines::tokens::DELIMITERS;
use crate::message::{Code, Messages, Notice, Quote};

pub const UNFINISHED_GAME: Code =
    Code::asking("unfinished-game", "Did this game end early?").lasting();
const UNNAMED_GAME: Code = Code::asking("unnamed-game", "Whose game is this?");

pub fn hint(line: &Line) -> Option<Notice> {
    game_taken(line).or_else(|| unnamed_game(line))
}

/// A line that is `in_doubt` already has a better explanation.
pub fn check(lines: &Lines, in_doubt: &HashSet<usize>, notices: &mut Messages) {
    notices.extend(unfinished_games(lines));
    guessed_games(lines, in_doubt, notices);
}

/// A second row for one game lands in her next.
fn game_taken(line: &Line) -> Option<Notice> {
    let wanted = line
        .source
        .wanted_game
        .filter(|_| line.source.is_numbered)?;
    let number = Some(line.first_entry()?.number).filter(|&number| number != wanted)?;
    let words = format!(
        "This bowler already has a game {wanted}, so it counts as game {number}. Is the row \
         repeated, or from another night?"
    );
    Some(Code::GAME_GUESSED.says(words).at(line.text))
}

/// `X 7/` under `Ann:`, or a first row with a blank name. A colon before it says that it is meant.
fn unnamed_game(line: &Line) -> Option<Notice> {
    let is_named = line.first_entry()?.name().is_some();
    let is_meant = matches!(line.shape, Shape::Colon { .. });
    if is_named || is_meant || !line.all.has_names {
        return None;
    }
    let words = "This game has no name, so it is nobody else's. A name goes on its game's line.";
    Some(UNNAMED_GAME.says(words).at(line.text.trim()))
}

/// A game stops early, and her next has begun.
fn unfinished_games(lines: &Lines) -> impl Iterator<Item = Notice> {
    let sheet = lines.sheet();
    let last_round_begun = |bowler| {
        let begun = sheet.entries_of(bowler).filter(|entry| entry.counts());
        begun.map(|entry| entry.round).max()
    };
    let last_begun: Vec<_> = sheet.bowlers().map(last_round_begun).collect();
    lines.iter().filter_map(move |line| {
        let entry = line.first_entry()?;
        let frame = entry.score.in_play()?.lane().frame();
        let has_moved_on = Some(entry.round) < last_begun[entry.bowler.index()];
        // To end `187` with “out” would only fix its misreading in place.
        if !entry.counts() || !has_moved_on || total_as_balls(&line).is_some() {
            return None;
        }
        let words = format!(
            "This game stops in frame {frame} and counts as {}, though her next has begun. Finish \
             it or, if she left, end it with “out”.",
            entry.total
        );
        Some(UNFINISHED_GAME.says(words).at(line.text.trim()))
    })
}

/// With no game heading, a latecomer lands in game 1. So does a name that was corrected on one line.
fn guessed_games(lines: &Lines, in_doubt: &HashSet<usize>, notices: &mut Messages) {
    let mut attendance = Attendance::new();
    for line in lines.iter() {
        if let Some(first) = line.first_entry() {
            let is_guessed = !is_placed(&line) && !in_doubt.contains(&line.text.bytes().start);
            let guessed_line = is_guessed.then_some(line.source);
            attendance.add(guessed_line, first.record(), line.entries().len());
        }
    }
    for late in attendance.latecomers() {
        let Some(source) = late.first_line else {
            continue;
        };
        let her_line = lines.text.part(source.bytes());
        let name = lines.sheet()[late.bowler].name.as_deref();
        let name = name.unwrap_or_default();
        let words = format!(
            "{} has fewer games than others, and is counted from game 1. If that is right, put \
             Game 1 at the top. If she joined later, put a line such as Game 2 above each game.",
            Quote::of(name)
        );
        notices.push(Code::GAME_GUESSED.says(words).at(her_line.trim()));
    }
}

/// By a heading, by the titles of games, or by an empty cell for the game that she left before.
fn is_placed(line: &Line) -> bool {
    if line.source.wanted_game.is_some() || (line.source.is_row() && line.entries().len() > 1) {
        return true;
    }
    let is_of_totals = line.entries().all(|entry| entry.score.game().is_none());
    is_of_totals
        && line
            .after_name()
            .is_some_and(|play| play.ends_with(DELIMITERS))
}
