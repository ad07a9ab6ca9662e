//! A header whose titles the vocabulary doesn't know, such as `Wer,Punkte` above `Ann,150`. It is
//! looked for before any line is read, since what stands above it is only the sheet's title.

use super::top::{has_header, is_title, with_wrapped_titles};
use crate::game::Rules;
use crate::lines::dates::is_day;
use crate::lines::figure::whole_number;
use crate::lines::game_line::GameLine;
use crate::lines::header::Titles;
use crate::lines::play::is_bare_total;
use crate::lines::tokens::{self, DELIMITERS, bare, has_delimiter, is_blank_or_rule, lines};
use crate::lines::words::{is_words, looks_like_a_frame, looks_like_throws};
use crate::lines::{fixtures, heading, table};
use crate::notation::{Span, is_word_letter};

/// How far down the header is looked for, and then a row for it.
const LINES_SEARCHED: usize = 30;
/// A lower figure in a header may number a game, a frame or a day.
const LOWEST_SCORE: u16 = 32;

/// Of the rows above the first score, the one with the most titles.
pub fn find(text: Span<'_>, rules: Rules) -> Option<Titles<'_>> {
    let mut best: Option<Titles> = None;
    let mut most_titles = 1;
    for line in lines(text).take(LINES_SEARCHED) {
        let is_in_best = best
            .as_ref()
            .is_some_and(|best| line.bytes().end <= best.line.bytes().end);
        let bare = bare(line);
        if is_in_best || !has_delimiter(&bare) || is_note_or_heading(bare) {
            continue;
        }
        let titles = Titles::widest(with_wrapped_titles(line, text))?;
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
    best.filter(|titles| !has_header(text) && heads_a_row(titles, text, rules))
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

/// How many titles count up from 1. A lone `1` numbers nothing.
fn count_numbered(titles: &Titles) -> usize {
    let numbers = titles.texts().filter(|text| !is_word(text)).map(number_in);
    let mut count = 0;
    for number in numbers.skip_while(|&number| number != Some(1)) {
        if number != Some(count + 1) {
            break;
        }
        count += 1;
    }
    if count > 1 { count } else { 0 }
}

/// The 2 of `2` or of `S2`.
fn number_in(title: &str) -> Option<usize> {
    let digits = title.trim_matches(|c: char| c.is_alphabetic() || c == ' ');
    digits.parse().ok()
}

fn is_word(cell: &str) -> bool {
    cell.contains(is_word_letter) && !is_day(cell)
}

fn has_score(titles: &Titles, rules: Rules) -> bool {
    let is_total = |cell| whole_number(cell, rules.best_score()) >= Some(LOWEST_SCORE);
    let is_throws = |cell| looks_like_a_frame(cell) || looks_like_throws(cell);
    titles.texts().any(is_total) || (titles.texts().any(is_throws) && count_numbered(titles) == 0)
}

/// Whether a row of the same width stands below, and makes more sense under these titles than with
/// their line read as a game or as the sheet's title.
fn heads_a_row(titles: &Titles, text: Span, rules: Rules) -> bool {
    let below = text.after(titles.line);
    let mut rows = lines(below)
        .take(LINES_SEARCHED)
        .filter(|&line| !is_blank_or_rule(line));
    if is_readable(titles.line, rules) {
        // `Wer,1,2,3` is three balls too, but not above three totals.
        let is_of_totals = |row| is_as_wide(row, titles) && has_total(row, titles.delimiter, rules);
        count_numbered(titles) > 1 && rows.any(is_of_totals)
    } else if is_title(bare(titles.line), below) {
        // `Tuesday, late` stays a title above a row that can do without a header.
        let needs_header =
            |row| is_as_wide(row, titles) && !is_readable(row, rules) && !is_words(&row);
        rows.next().is_some_and(needs_header)
    } else {
        rows.any(|row| is_as_wide(row, titles))
    }
}

fn is_as_wide(row: Span, titles: &Titles) -> bool {
    let cells = tokens::cells(row, titles.delimiter).unwrap_or_default();
    cells.len() == titles.cells.len() && !table::is_typed_line(row, titles.delimiter)
}

fn has_total(row: Span, delimiter: char, rules: Rules) -> bool {
    let mut after_name = row.split(|c| c == delimiter).skip(1);
    after_name.any(|cell| is_bare_total(cell.trim(), rules))
}

fn is_readable(line: Span, rules: Rules) -> bool {
    GameLine::read(line, bare(line), rules).is_ok_and(|game| game.is_readable())
}
