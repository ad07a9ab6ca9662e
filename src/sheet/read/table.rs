//! The rows that a header explains. Position alone decides what each cell is.

use super::judge::{is_words, looks_like_a_frame};
use super::records::Cell;
use super::row::Row;
use super::vocabulary::Column;
use crate::game::Rules;
use crate::notation::{Marks, Span, is_word_letter};
use crate::sheet::name::{Who, is_colon};
use crate::sheet::{Diagnostic, Handicap, Problem};

pub struct Table {
    pub header: String,
    pub delimiter: char,
    pub columns: Vec<Column>,
    /// The columns that hold throws, in the order of play.
    pub throws: Vec<usize>,
}

impl Table {
    pub fn is_repeated_by(&self, record: Span) -> bool {
        self.header.eq_ignore_ascii_case(&record.trim())
    }

    /// Whether a line such as `Ann: X 7/` was typed below the table.
    pub fn is_typed_line(&self, line: Span) -> bool {
        let (first, others) = line.split_once(|c| c == self.delimiter).unzip();
        let first = Some(first.unwrap_or(line).trim()).filter(|first| !first.starts_with('"') || !first.ends_with('"'));
        let Some((name, throws)) = first.and_then(|first| first.split_once(is_colon)) else { return false };
        let is_time = name.ends_with(char::is_numeric) && throws.starts_with(char::is_numeric);
        others.is_none() || !(is_time || name.starts_with('"') || throws.is_empty() || throws.contains(is_word_letter))
    }

    /// `None` for a row that fills in only ignored columns, such as next week's date.
    pub fn row<'text>(
        &self,
        record: Span,
        cells: &[Cell<'text>],
        rules: Rules,
    ) -> Result<Option<Row<'text>>, Diagnostic> {
        let (mut who, mut claims, mut pins, mut average, mut is_used) = (Who::default(), Vec::new(), None, None, false);
        let is_in_frames = !self.columns.contains(&Column::Throws);
        for (index, &Cell { text, was_quoted }) in cells.iter().enumerate().filter(|(_, cell)| !cell.text.is_empty()) {
            match self.columns.get(index) {
                Some(Column::Name) => who = Who::read(text, was_quoted)?,
                // The corner above the names is often left blank.
                Some(Column::Untitled) if index == 0 && !self.columns.contains(&Column::Name) && is_words(&text) => {
                    who = Who::read(text, was_quoted)?;
                }
                Some(Column::Total) => claims.push(text),
                Some(Column::Handicap) => pins = Some(text),
                Some(Column::Average) => average = Some(text),
                Some(Column::Throws | Column::Frame { .. }) => {}
                Some(Column::Other | Column::Marks) => continue,
                Some(Column::Untitled) if self.throws.iter().all(|&it| it > index) || text.contains(is_word_letter) => {
                    continue;
                }
                Some(Column::Untitled) | None => {
                    return Err(Problem::UnderNoTitle { typed: &text, is_in_frames }.at(text));
                }
            }
            is_used = true;
        }
        if cells.len() < self.columns.len() && (cells.len() == 1 || !is_used) {
            return Err(Problem::ShortRow { cells: cells.len(), columns: self.columns.len() }.at(record));
        }
        let handicap = pins.map(Handicap::read_pins).or_else(|| average.map(Handicap::read_average));
        who.handicap = handicap.transpose()?.or(who.handicap);
        let mut marks = Marks::default();
        for &index in &self.throws {
            marks.push_cell(cells.get(index).copied().unwrap_or_default().text, self.columns[index].frame());
        }
        let row = Row { who, ..Row::new(marks, claims, rules) };
        match self.spilled_throws(cells).filter(|_| !row.is_finished_game()) {
            Some(text) => Err(Problem::SpilledThrows { typed: &text, is_in_frames }.at(text)),
            None => Ok(is_used.then_some(row)),
        }
    }

    /// Marks in the ignored column just after the throws, as in `Ann,X,7/` under `Name,Throws,Notes`.
    fn spilled_throws<'text>(&self, cells: &[Cell<'text>]) -> Option<Span<'text>> {
        let last = *self.throws.iter().max()?;
        let [throws, next, ..] = cells.get(last..)? else { return None };
        let is_ignored = self.columns.get(last + 1) == Some(&Column::Other);
        (is_ignored && !throws.was_quoted && !throws.text.is_empty() && looks_like_a_frame(&next.text))
            .then_some(next.text)
    }
}
