//! A night's games, entered twice.

use std::collections::BTreeMap;

use super::line::Lines;
use crate::message::{Code, Messages};
use crate::sheet::{BowlerId, Entry, NightId, Sheet};

const REPEATED_GAMES: Code =
    Code::asking("repeated-games", "Were these games entered twice?").lasting();
/// The most games of one bowler that are looked for again.
const LONGEST_REPEAT: usize = 30;

pub fn check(lines: &Lines, notices: &mut Messages) {
    let sheet = lines.sheet();
    let mut sources = lines.built.sources.iter();
    let has_other_games = sources.any(|it| !it.is_saved() && !it.entries().is_empty());
    for night in sheet.nights() {
        let Some(repeats) = repeats_in(sheet, night) else {
            continue;
        };
        let first = repeats.iter().map(|entry| entry.id).min();
        let Some(line) = first.and_then(|first| lines.line_of(first)) else {
            continue;
        };
        // One game may well score what the last one did, but a CSV below other lines is a copy.
        let is_copy = line.source.is_saved() && has_other_games;
        let bowled = repeats.iter().filter(|entry| entry.is_in_average());
        if bowled.count() > usize::from(!is_copy) {
            let words = format!(
                "From here, every bowler of the night has the same games again, {} in all. They \
                 count twice until one copy is taken out.",
                repeats.len()
            );
            notices.push(REPEATED_GAMES.says(words).at(line.text));
        }
    }
}

/// `None` unless every bowler of the night repeats her games.
fn repeats_in(sheet: &Sheet, night: NightId) -> Option<Vec<Entry<'_>>> {
    let entries = sheet.in_night(night);
    // Nearly every night is cleared by its first bowler.
    let first = entries.clone().next()?.bowler;
    let hers = entries.clone().filter(|entry| entry.bowler == first);
    repeated(&hers.take(2 * LONGEST_REPEAT).collect::<Vec<_>>())?;

    let mut by_bowler: BTreeMap<BowlerId, Vec<Entry>> = BTreeMap::new();
    for entry in entries {
        by_bowler.entry(entry.bowler).or_default().push(entry);
    }
    let mut repeats = Vec::new();
    for hers in by_bowler.values_mut() {
        hers.sort_by_key(|entry| entry.id);
        repeats.extend(repeated(hers)?);
    }
    Some(repeats)
}

/// The games that repeat her first ones, straight after them.
fn repeated<'a, 'sheet>(hers: &'a [Entry<'sheet>]) -> Option<&'a [Entry<'sheet>]> {
    let repeats_after = |&count: &usize| {
        let mut pairs = hers.iter().zip(&hers[count..2 * count]);
        pairs.all(|(game, again)| game.score == again.score)
    };
    // A run of one score, such as a blind's, neither shows a copy nor rules one out.
    if hers.len() > 2 && hers.iter().all(|game| game.score == hers[0].score) {
        return Some(&[]);
    }
    // Two like games in a longer series are no copy.
    let shortest = if hers.len() == 2 { 1 } else { 2 };
    let longest = LONGEST_REPEAT.min(hers.len() / 2);
    let count = (shortest..=longest).rev().find(repeats_after)?;
    Some(&hers[count..2 * count])
}
