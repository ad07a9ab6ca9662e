//! A header that the vocabulary doesn't know. It is looked for first, since what stands above it
//! is only its title.

use super::top::{has_header, is_title, through_wrapped_titles};
use crate::game::Rules;
use crate::notation::{Span, is_word_letter};
use crate::syntax::choices::TableChoices;
use crate::syntax::dates::is_day;
use crate::syntax::figure::whole_number;
use crate::syntax::game_line::GameLine;
use crate::syntax::header::Titles;
use crate::syntax::play::is_bare_total;
use crate::syntax::tokens::{self, DELIMITERS, bare, has_delimiter, is_blank_or_rule, lines};
use crate::syntax::words::{is_words, looks_like_a_frame, looks_like_throws};
use crate::syntax::{fixtures, heading, table};

/// How far down a header is looked for, by the titles that a user names and by its looks.
const LINES_FOR_CHOSEN: usize = 200;
const LINES_FOR_UNKNOWN: usize = 30;
/// A lower figure in a header may number a game, a frame or a day.
const LOWEST_SCORE: u16 = 32;

pub fn find<'text>(
    text: Span<'text>,
    choices: &TableChoices,
    rules: Rules,
) -> Option<Titles<'text>> {
    by_choices(text, choices).or_else(|| by_looks(text, rules))
}

/// The first row with all the named titles, or else with more than half of them.
fn by_choices<'text>(text: Span<'text>, choices: &TableChoices) -> Option<Titles<'text>> {
    let wanted = choices.wanted_titles().count();
    if wanted == 0 {
        return None;
    }
    let mut best = None;
    let mut most_found = wanted / 2;
    for line in lines(text).take(LINES_FOR_CHOSEN) {
        if let Some((titles, found)) = Titles::most_chosen(wrapped(line, text), choices)
            && found > most_found
        {
            best = Some(titles);
            most_found = found;
        }
        if most_found == wanted {
            break;
        }
    }
    best
}

/// `line`, and the further lines that a quoted title runs on to.
fn wrapped<'text>(line: Span<'text>, text: Span<'text>) -> Span<'text> {
    let (_, from_line) = text.split_at(text.until(line).len());
    through_wrapped_titles(from_line)
}

/// Of the rows above the first score, the one with the most titles: `Wer,Punkte` above `Ann,150`.
fn by_looks(text: Span<'_>, rules: Rules) -> Option<Titles<'_>> {
    let mut best: Option<Titles> = None;
    let mut most_titles = 1;
    for line in lines(text).take(LINES_FOR_UNKNOWN) {
        let is_in_best = best
            .as_ref()
            .is_some_and(|it| line.bytes().end <= it.line.bytes().end);
        let bare = bare(line);
        if is_in_best || !has_delimiter(&bare) || is_note_or_heading(bare) {
            continue;
        }
        let titles = Titles::widest(wrapped(line, text))?;
        if table::is_typed_line(line, titles.delimiter) {
            break;
        }
        if has_score(&titles, rules) {
            // With no header yet, figures that are no game may be a banner's.
            if best.is_some() || is_readable(line, rules) {
                break;
            }
            continue;
        }
        let count = count_titles(&titles);
        if count > most_titles {
            best = Some(titles);
            most_titles = count;
        }
    }
    best.filter(|titles| !has_header(text) && is_needed(titles, text, rules))
}

fn is_note_or_heading(bare: Span) -> bool {
    let is_comment = bare.starts_with('#') && !bare[1..].starts_with(DELIMITERS);
    is_comment || heading::read(bare).is_some() || fixtures::heading::read(bare).is_some()
}

/// Beside a word, dates are titles too, and so are numbers that count from 1: `Wer,1,2,3`,
/// or `Wer,S1,S2`, whose letters are marks.
fn count_titles(titles: &Titles) -> usize {
    let words = titles.texts().filter(|text| is_word(text)).count();
    let dates = titles.texts().filter(|text| is_day(text)).count();
    if words == 0 {
        return 0;
    }
    words + dates + count_numbered(titles)
}

fn count_numbered(titles: &Titles) -> usize {
    let number = |text: &str| {
        text.trim_matches(|c: char| c.is_alphabetic() || c == ' ')
            .parse()
    };
    let unworded = titles.texts().filter(|text| !is_word(text));
    let from_first = unworded.map(number).skip_while(|number| *number != Ok(1));
    let counting = from_first
        .zip(1..)
        .take_while(|(number, place)| *number == Ok(*place));
    match counting.count() {
        1 => 0,
        count => count,
    }
}

fn is_word(cell: &str) -> bool {
    cell.contains(is_word_letter) && !is_day(cell)
}

fn has_score(titles: &Titles, rules: Rules) -> bool {
    let is_total = |cell| whole_number(cell, rules.best_score()) >= Some(LOWEST_SCORE);
    let is_throws = |cell| looks_like_a_frame(cell) || looks_like_throws(cell);
    titles.texts().any(is_total) || (titles.texts().any(is_throws) && count_numbered(titles) == 0)
}

/// Whether the line can be nothing else, and has a row of its own width below it.
fn is_needed(titles: &Titles, text: Span, rules: Rules) -> bool {
    let below = text.after(titles.line);
    let mut rows = lines(below)
        .take(LINES_FOR_UNKNOWN)
        .filter(|&line| !is_blank_or_rule(line));
    let is_as_wide = |row: Span| {
        let cells = tokens::cells(row, titles.delimiter).unwrap_or_default();
        cells.len() == titles.cells.len() && !table::is_typed_line(row, titles.delimiter)
    };
    if is_readable(titles.line, rules) {
        // `Wer,1,2,3` is three balls too, but not above three totals.
        let is_of_totals = |row: Span| {
            let cells = row.split(|c| c == titles.delimiter);
            is_as_wide(row) && cells.skip(1).any(|cell| is_bare_total(cell.trim(), rules))
        };
        return count_numbered(titles) > 1 && rows.any(is_of_totals);
    }
    if !is_title(bare(titles.line), below) {
        return rows.any(is_as_wide);
    }
    // `Tuesday, late` stays a title above a row that can do without a header.
    let needs_header = |row| is_as_wide(row) && !is_readable(row, rules) && !is_words(&row);
    rows.next().is_some_and(needs_header)
}

fn is_readable(line: Span, rules: Rules) -> bool {
    GameLine::read(line, bare(line), rules).is_ok_and(|game| game.is_readable())
}
