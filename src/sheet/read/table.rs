//! A header row, and the rows that it explains.

use super::cells::{Cell, DELIMITERS, MOST_COLUMNS, Record, Splitter};
use super::header::{Column, is_header};
use super::row::Row;
use super::words::is_plain;
use crate::game::{FRAMES, Rules};
use crate::notation::chars::{excerpt, fold, is_mark, is_word_letter};
use crate::sheet::Handicap;
use crate::sheet::name::{Heading, is_colon};
use crate::sheet::refusal::Problem;

pub struct Table {
    pub delimiter: char,
    columns: Vec<Column>,
    /// The columns that hold throws, in the order of play.
    throws_columns: Vec<usize>,
}

impl Table {
    /// `None` if the line is no header.
    pub fn from_header<'text>(line: &'text str, splitter: &mut Splitter) -> Option<Result<Self, Problem<'text>>> {
        // Most lines are games, and this rough look at them is much cheaper than a true split.
        if line.len() > "\"throws\"".len() && !line.contains(DELIMITERS) {
            return None;
        }
        let has_colon = line.contains(is_colon);
        let rough: Vec<Column> = line.split(DELIMITERS).take(MOST_COLUMNS).map(Column::titled).collect();
        if !is_header(&rough, has_colon) {
            return None;
        }
        let splits = DELIMITERS.into_iter().filter_map(|delimiter| {
            let cells = splitter.split(line, delimiter).ok()?.cells;
            Some((delimiter, cells.iter().map(|cell| Column::titled(cell.text)).collect::<Vec<_>>(), cells))
        });
        let known =
            |columns: &[Column]| columns.iter().filter(|column| column.is_word() || column.frame().is_some()).count();
        let (delimiter, columns, cells) = splits.min_by_key(|(_, columns, _)| std::cmp::Reverse(known(columns)))?;
        is_header(&columns, has_colon).then(|| Self::new(delimiter, columns, &cells))
    }

    fn new<'text>(delimiter: char, columns: Vec<Column>, titles: &[Cell<'text>]) -> Result<Self, Problem<'text>> {
        let refuse = |index: usize, what: &str| {
            let title = titles[index].text;
            Err(Problem::new(title, format!("In this header row, “{}” {what}", excerpt(title))))
        };
        for single in [Column::Name, Column::Throws, Column::Handicap, Column::Average] {
            if let Some(second) = (0..columns.len()).filter(|&index| columns[index] == single).nth(1) {
                return refuse(second, "means the same as an earlier column. Rename one of them.");
            }
        }
        let holds_throws = |&index: &usize| columns[index] == Column::Throws || columns[index].frame().is_some();
        let mut throws_columns: Vec<usize> = (0..columns.len()).filter(holds_throws).collect();
        throws_columns.sort_unstable_by_key(|&index| (columns[index].frame(), index));
        for (&index, expected) in throws_columns.iter().zip(1..=FRAMES + 1) {
            match columns[index].frame() {
                None if throws_columns.len() > 1 => {
                    return refuse(index, "and the frame columns both hold throws. Keep one.");
                }
                Some(frame) if frame < expected => return refuse(index, "comes twice. Give each frame one column."),
                Some(frame) if frame > FRAMES => return refuse(index, "is no frame. Put the fill balls in column 10."),
                Some(frame) if frame > expected => {
                    return refuse(index, &format!("is there, but frame {expected} is not."));
                }
                _ => {}
            }
        }
        if throws_columns.is_empty() {
            let name = columns.iter().position(|&column| column == Column::Name).unwrap_or_default();
            return refuse(name, "has no throws beside it. Title a column “throws”, or one for each frame: 1 to 10.");
        }
        Ok(Self { delimiter, columns, throws_columns })
    }

    /// Whether a line such as `Ann: X 7/` was typed below the table.
    pub fn is_typed_line(&self, record: &Record) -> bool {
        let first = record.cells.first().filter(|cell| !cell.was_quoted);
        let Some((name, throws)) = first.and_then(|cell| cell.text.split_once(is_colon)) else { return false };
        let is_time = name.ends_with(char::is_numeric) && throws.starts_with(char::is_numeric);
        record.cells.len() == 1 || !(is_time || throws.is_empty() || throws.contains(is_word_letter))
    }

    /// `None` for a row that fills in only ignored columns, such as next week's date.
    pub fn row<'text>(&self, record: &Record<'text>, rules: Rules) -> Result<Option<Row<'text>>, Problem<'text>> {
        let cells = &record.cells;
        let mut row = Row::default();
        let (mut pins, mut average, mut is_used) = (None, None, false);
        for (index, cell) in cells.iter().enumerate().filter(|(_, cell)| !cell.text.is_empty()) {
            match self.columns.get(index) {
                Some(Column::Name) => row.heading = Heading::read(cell.text, cell.was_quoted)?,
                // The corner above the names is often left blank.
                Some(Column::Untitled)
                    if index == 0 && !self.columns.contains(&Column::Name) && is_plain(cell.text) =>
                {
                    row.heading = Heading::read(cell.text, cell.was_quoted)?;
                }
                Some(Column::Claim) => row.claims.push(cell.text),
                Some(Column::Handicap) => pins = Some(cell.text),
                Some(Column::Average) => average = Some(cell.text),
                Some(Column::Throws | Column::Frame { .. }) => {}
                Some(Column::Other | Column::Marks) => continue,
                Some(Column::Untitled) if !self.may_hold_stray_throws(index, cell.text) => continue,
                Some(Column::Untitled) | None => {
                    return Err(self.misplaced(cell.text, "stands under no title in the header row."));
                }
            }
            is_used = true;
        }
        if cells.len() < self.columns.len() && (cells.len() == 1 || !is_used) {
            let message = format!("This row has {} of the header's {} columns.", cells.len(), self.columns.len());
            return Err(Problem::new(record.text, message + " If it is a note, start it with #."));
        }
        let handicap = pins.map(Handicap::read_pins).or_else(|| average.map(Handicap::read_average));
        row.heading.handicap = handicap.transpose()?.or(row.heading.handicap);
        for &index in &self.throws_columns {
            row.marks.push_cell(cells.get(index).map_or("", |cell| cell.text), self.columns[index].frame());
        }
        match self.spilled_throws(cells).filter(|_| !row.is_finished_game(rules)) {
            Some(text) => Err(self.misplaced(text, "looks like more throws, in a column that is ignored.")),
            None => Ok(is_used.then_some(row)),
        }
    }

    /// Marks in the ignored column just after the throws, as in `Ann,X,7/` under `Name,Throws,Notes`.
    fn spilled_throws<'text>(&self, cells: &[Cell<'text>]) -> Option<&'text str> {
        let last = *self.throws_columns.iter().max()?;
        let [throws, next, ..] = cells.get(last..)? else { return None };
        let is_frame = next.text.chars().all(|c| is_mark(c) || c == ' ') && next.text.contains(|c| fold(c) == 'X')
            || next.text.len() > 1 && next.text.ends_with(['/', '-']);
        let is_ignored = self.columns.get(last + 1) == Some(&Column::Other);
        let is_open_ended = !throws.was_quoted && !throws.text.is_empty();
        (is_frame && is_ignored && is_open_ended && !next.text.contains(is_word_letter)).then_some(next.text)
    }

    fn may_hold_stray_throws(&self, index: usize, text: &str) -> bool {
        self.throws_columns.iter().any(|&throws| throws < index) && !text.contains(is_word_letter)
    }

    fn misplaced<'text>(&self, text: &'text str, what: &str) -> Problem<'text> {
        let advice = match self.columns.contains(&Column::Throws) {
            true => "If it belongs to the throws, put quotes round them.",
            false => "Keep each frame's balls in one cell.",
        };
        Problem::new(text, format!("“{}” {what} {advice}", excerpt(text)))
    }
}
