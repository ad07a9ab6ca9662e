//! Hints: each looks at a line that was refused, and may know its cause better.

use super::read::judge::{is_date, is_word, is_words};
use super::read::{DELIMITERS, Row};
use super::{Diagnostic, Problem, name};
use crate::game::Rules;
use crate::notation::chars::{is_blank, is_quote};
use crate::notation::{Marks, Span, is_word_letter};

pub fn advise(mut refusal: Diagnostic, record: Span, row: &Row, rules: Rules) -> Diagnostic {
    let Some(at) = row.reading.fault.as_ref().map(|fault| fault.bytes.start) else { return refusal };
    let better = frame_as_date(record, at, row, rules).or_else(|| opening_word(record, at, row));
    // `League night: week 3` reads as a bowler and her throws.
    if record.split_once(name::is_colon).is_some_and(|(_, rest)| is_words(&rest)) {
        refusal.message += " If this line is a title, start it with #.";
    }
    better.unwrap_or(refusal)
}

fn frame_as_date(record: Span, at: usize, row: &Row, rules: Rules) -> Option<Diagnostic> {
    let cell = record.split(|c| DELIMITERS.contains(&c)).skip(1).find(|cell| cell.bytes().contains(&at))?;
    let cell = cell.trim().trim_by(|c| c == '"');
    let (before, first) =
        row.marks.list.split_at(row.marks.list.partition_point(|mark| mark.text.bytes().start < cell.bytes().start));
    let before = Marks { list: before.to_vec(), ..Marks::default() };
    let frame = first.first()?.column_frame.or_else(|| before.read(rules).game.lane().frame_in_play());
    is_date(&cell).then(|| Diagnostic { frame, ..Problem::Date(&cell).at(cell) })
}

/// A line that starts with words was meant as a name or a title, not as marks.
fn opening_word(record: Span, at: usize, row: &Row) -> Option<Diagnostic> {
    let words = record.split(|c| is_blank(c) || DELIMITERS.contains(&c));
    let words = words.map(|word| word.trim_by(|c| is_quote(c) || ":.!#[]".contains(c))).filter(|word| !word.is_empty());
    let word = words.take_while(|word| is_word(word)).find(|word| word.bytes().end > at)?;
    let is_surely_a_word = row.who.name.is_none() && word.contains(is_word_letter) && word.chars().nth(1).is_some();
    is_surely_a_word.then(|| Problem::NotThrows(&word).at(word))
}
