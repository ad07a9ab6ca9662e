//! A worksheet's cells, gathered from any of the formats and written as lines of CSV.

use std::collections::BTreeSet;
use std::ops::Range;

use super::Worksheet;
use super::budget::Budget;
use crate::diagnostic::FileProblem;

/// Where a cell is, counting from 0. Positions sort in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub row: u32,
    pub column: u32,
}

impl From<(u32, u32)> for Position {
    fn from((row, column): (u32, u32)) -> Self {
        Self { row, column }
    }
}

/// A cell that is not empty.
struct Cell {
    position: Position,
    /// Its part of the grid's text. A `String` for each would take four times the memory.
    text: Range<u32>,
}

/// Cells that are merged into one. Only the first holds a value.
struct Merge {
    first: Position,
    last_row: u32,
}

/// The smallest rectangle that holds every value.
#[derive(Clone, Copy)]
struct UsedRange {
    first: Position,
    last: Position,
}

impl UsedRange {
    fn of(position: Position) -> Self {
        Self {
            first: position,
            last: position,
        }
    }

    fn extend_to(&mut self, position: Position) {
        self.first.row = self.first.row.min(position.row);
        self.first.column = self.first.column.min(position.column);
        self.last.row = self.last.row.max(position.row);
        self.last.column = self.last.column.max(position.column);
    }

    fn cells(&self) -> usize {
        let height = (self.last.row - self.first.row) as usize + 1;
        let width = (self.last.column - self.first.column) as usize + 1;
        height.saturating_mul(width)
    }
}

/// One worksheet while it is being read.
pub struct Grid<'budget> {
    budget: &'budget mut Budget,
    /// Every cell's text as it is written in CSV, end to end.
    text: String,
    cells: Vec<Cell>,
    merges: Vec<Merge>,
    used: Option<UsedRange>,
    /// How many cells the budget has been charged for.
    paid_cells: usize,
    uncalculated_rows: BTreeSet<u32>,
}

impl<'budget> Grid<'budget> {
    pub fn new(budget: &'budget mut Budget) -> Self {
        Self {
            budget,
            text: String::new(),
            cells: Vec::new(),
            merges: Vec::new(),
            used: None,
            paid_cells: 0,
            uncalculated_rows: BTreeSet::new(),
        }
    }

    /// A value that is only white space leaves the cell empty.
    pub fn set(&mut self, position: Position, value: &str) -> Result<(), FileProblem> {
        let value = value.trim_matches(is_spacing);
        if value.is_empty() {
            return Ok(());
        }
        let start = self.text.len() as u32;
        self.text += &as_csv(value);
        let text = start..self.text.len() as u32;
        self.add(Cell { position, text })
    }

    /// Notes that the cell at `first` reaches down to `last_row`.
    pub fn merge(&mut self, first: Position, last_row: u32) {
        if last_row > first.row {
            self.merges.push(Merge { first, last_row });
        }
    }

    /// Notes a formula whose value was never saved.
    pub fn mark_uncalculated(&mut self, position: Position) {
        self.uncalculated_rows.insert(position.row + 1);
    }

    pub fn into_worksheet(mut self, name: &str) -> Result<Worksheet, FileProblem> {
        self.cells.sort_unstable_by_key(|cell| cell.position);
        self.drop_unused_rows();
        self.fill_merges()?;

        let mut text = String::new();
        let mut rows = Vec::new();
        for row in self.cells.chunk_by(|a, b| a.position.row == b.position.row) {
            self.write_row(row, &mut text);
            rows.push(row[0].position.row.saturating_add(1));
        }
        Ok(Worksheet {
            name: name.replace(is_spacing, " ").trim().into(),
            text,
            rows,
            uncalculated_rows: self.uncalculated_rows.into_iter().collect(),
        })
    }

    fn add(&mut self, cell: Cell) -> Result<(), FileProblem> {
        let used = self.used.get_or_insert(UsedRange::of(cell.position));
        used.extend_to(cell.position);
        // A damaged file may give one cell over and over.
        let cells = used.cells().max(self.cells.len() + 1);
        self.budget.spend_cells(cells - self.paid_cells)?;
        self.paid_cells = cells;
        self.budget.spend_text(cell.text.len())?;
        self.cells.push(cell);
        Ok(())
    }

    /// People copy their formulas far down, ready for later weeks. With nothing to work on, a sum
    /// is 0 and an average is `#DIV/0!`, and a row that holds only those is as good as empty.
    fn drop_unused_rows(&mut self) {
        let mut used_rows = BTreeSet::new();
        for cell in &self.cells {
            if !matches!(self.text_of(cell), "0" | "\"#DIV/0!\"") {
                used_rows.insert(cell.position.row);
            }
        }
        self.cells
            .retain(|cell| used_rows.contains(&cell.position.row));
    }

    fn text_of(&self, cell: &Cell) -> &str {
        &self.text[cell.text.start as usize..cell.text.end as usize]
    }

    /// Repeats each merged value down its rows.
    ///
    /// A row with nothing of its own stays empty: it is only the lower half of a tall row, and
    /// filling it would count that row's games twice.
    fn fill_merges(&mut self) -> Result<(), FileProblem> {
        if self.merges.is_empty() {
            return Ok(());
        }
        let own_cells = self.cells.len();
        let own_rows: BTreeSet<u32> = self.cells.iter().map(|cell| cell.position.row).collect();
        for Merge { first, last_row } in std::mem::take(&mut self.merges) {
            let sorted = &self.cells[..own_cells];
            let Ok(index) = sorted.binary_search_by_key(&first, |cell| cell.position) else {
                continue;
            };
            for &row in own_rows.range(first.row + 1..=last_row) {
                let position = Position { row, ..first };
                let text = self.cells[index].text.clone();
                self.add(Cell { position, text })?;
            }
        }
        // A merge may hide older values. The one that is seen has the earliest text, so it sorts first.
        self.cells
            .sort_unstable_by_key(|cell| (cell.position, cell.text.start));
        Ok(())
    }

    /// Every line has a place for each column of the used range.
    fn write_row(&self, row: &[Cell], out: &mut String) {
        let Some(used) = self.used else {
            return;
        };
        for column in used.first.column..=used.last.column {
            if column > used.first.column {
                out.push(',');
            }
            let index = row.partition_point(|cell| cell.position.column < column);
            if let Some(cell) = row.get(index)
                && cell.position.column == column
            {
                out.push_str(self.text_of(cell));
            }
        }
        out.push('\n');
    }
}

fn is_spacing(c: char) -> bool {
    c.is_whitespace() || c.is_control()
}

/// The value on one line, in quotes if the reader could take any of it for more than a cell's text:
/// a comma for another cell, a colon for a heading, or a leading `#` for a comment.
fn as_csv(value: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || " -/.'’()".contains(c);
    let value = value.replace(is_spacing, " ");
    if value.chars().all(is_plain) && !value.starts_with(['\'', '’']) {
        return value;
    }
    format!("\"{}\"", value.replace('"', "\"\""))
}
