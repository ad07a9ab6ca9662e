//! A header row, and the rows that it explains.

use super::cells::{Cell, DELIMITERS, Record, Splitter};
use super::row::Row;
use crate::game::FRAMES;
use crate::notation::chars::{excerpt, fold, is_blank, is_mark, is_quote, is_word_letter};
use crate::sheet::Handicap;
use crate::sheet::name::{Heading, is_colon};
use crate::sheet::refusal::Problem;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    Name,
    Throws,
    /// `is_labelled` for `F1` and `Frame 1`; a bare `1` could be a ball.
    Frame {
        number: u8,
        is_labelled: bool,
    },
    Claim,
    Handicap,
    Average,
    /// Reads as throws, so it counts against the row being a header.
    Marks,
    Other,
    Untitled,
}

impl Column {
    fn titled(title: &str) -> Self {
        const LONGEST_TITLE: usize = "BOWLERNAME".len();
        let letters = title.chars().filter(|&c| !is_blank(c) && !is_quote(c) && !matches!(c, '_' | '.'));
        let key: String = letters.map(fold).take(LONGEST_TITLE + 1).collect();
        let number = key.strip_prefix("FRAME").or(key.strip_prefix('F')).unwrap_or(&key);
        match (key.as_str(), number.parse()) {
            ("NAME" | "BOWLER" | "PLAYER" | "BOWLERNAME" | "PLAYERNAME", _) => Self::Name,
            ("THROWS", _) => Self::Throws,
            ("TOTAL" | "SCORE", _) => Self::Claim,
            ("HANDICAP" | "HDCP", _) => Self::Handicap,
            ("AVERAGE" | "AVG", _) => Self::Average,
            ("", _) => Self::Untitled,
            (_, Ok(frame @ 1..=30)) if !number.starts_with('+') => {
                Self::Frame { number: frame, is_labelled: number != key }
            }
            _ if key.chars().all(is_mark) => Self::Marks,
            _ => Self::Other,
        }
    }

    fn is_word(self) -> bool {
        matches!(self, Self::Name | Self::Throws | Self::Claim | Self::Handicap | Self::Average)
    }

    fn frame(self) -> Option<u8> {
        match self {
            Self::Frame { number, .. } => Some(number),
            _ => None,
        }
    }
}

/// Whether these titles make a header, even a faulty one, and not a game such as `Ann,1,2,3,4`.
fn is_header(columns: &[Column], has_colon: bool) -> bool {
    let count = |wanted: fn(Column) -> bool| columns.iter().filter(|&&column| wanted(column)).count();
    let has_frame = |frame| columns.iter().any(|column| column.frame() == Some(frame));
    let (frames, marks) = (count(|column| column.frame().is_some()), count(|column| column == Column::Marks));
    let labelled = count(|column| matches!(column, Column::Frame { is_labelled: true, .. }));
    let others = count(|column| column == Column::Other);
    if columns.contains(&Column::Throws) || (1..=FRAMES).all(has_frame) {
        true
    } else if count(Column::is_word) == 0 {
        marks == 0 && labelled == frames && frames > others + 1 && (1..=frames.min(30) as u8).all(has_frame)
    } else if frames > 0 {
        frames > marks && (labelled > 0 || (has_frame(1) && (frames == 1 || has_frame(2))))
    } else {
        // `Name,Total` has no throws, and its rows must not be read as if they had.
        columns.contains(&Column::Name) && count(Column::is_word) + others > 1 && marks == 0 && !has_colon
    }
}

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
        let is_alone = record.cells.len() == 1;
        record
            .cells
            .first()
            .filter(|cell| !cell.was_quoted)
            .and_then(|cell| cell.text.split_once(is_colon))
            .is_some_and(|(_, throws)| {
                is_alone || (self.columns[0] == Column::Name && !throws.is_empty() && !throws.contains(is_word_letter))
            })
    }

    /// `None` for a row that fills in only ignored columns, such as next week's date.
    pub fn row<'text>(&self, record: &Record<'text>) -> Result<Option<Row<'text>>, Problem<'text>> {
        let cells = &record.cells;
        let mut row = Row::default();
        let (mut pins, mut average, mut is_used) = (None, None, false);
        for (index, cell) in cells.iter().enumerate().filter(|(_, cell)| !cell.text.is_empty()) {
            match self.columns.get(index) {
                Some(Column::Name) => row.heading = Heading::read(cell.text, cell.was_quoted)?,
                Some(Column::Claim) => row.claims.push(cell.text),
                Some(Column::Handicap) => pins = Some(cell.text),
                Some(Column::Average) => average = Some(cell.text),
                Some(Column::Throws | Column::Frame { .. }) => {}
                Some(Column::Other | Column::Marks) => continue,
                Some(Column::Untitled) if !self.may_hold_stray_throws(index, cell.text) => continue,
                Some(Column::Untitled) | None => return Err(self.stray_cell(cell.text)),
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
        Ok(is_used.then_some(row))
    }

    fn may_hold_stray_throws(&self, index: usize, text: &str) -> bool {
        self.throws_columns.iter().any(|&throws| throws < index) && !text.contains(is_word_letter)
    }

    fn stray_cell<'text>(&self, text: &'text str) -> Problem<'text> {
        let advice = match self.columns.contains(&Column::Throws) {
            true => "Give its column a title or, if it belongs to the throws, put quotes round them.",
            false => "Give its column a title, and keep each frame's balls in one cell.",
        };
        Problem::new(text, format!("“{}” stands under no title in the header row. {advice}", excerpt(text)))
    }
}

/// A spreadsheet's own limit. It keeps the look at an endless line short.
const MOST_COLUMNS: usize = 16_384;
