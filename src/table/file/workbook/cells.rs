//! A worksheet's cells, gathered from any of the formats and written as lines of CSV.

use std::collections::BTreeSet;
use std::ops::Range;

use calamine::Dimensions;

use super::Worksheet;
use super::budget::Budget;
use crate::lines::tokens::in_quotes;
use crate::table::file::FileRefusal;

/// What a formula gives while it has nothing to work on: a sum, an average, a look-up, and
/// arithmetic on empty text.
const IDLE_RESULTS: [&str; 4] = ["0", "#DIV/0!", "#N/A!", "#VALUE!"];

/// A row and a column, counted from 0, so positions sort in reading order.
pub type Position = (u32, u32);

/// A cell that is not empty.
struct Cell {
    row: u32,
    column: u32,
    /// Its part of the worksheet's text. A `String` for each would take four times the memory.
    text: Range<u32>,
}

impl Cell {
    fn position(&self) -> Position {
        (self.row, self.column)
    }
}

/// One worksheet while it is being read.
pub struct Cells<'budget> {
    budget: &'budget mut Budget,
    /// Every cell's text as it is written in CSV, end to end.
    text: String,
    cells: Vec<Cell>,
    /// Of cells that are merged into one, only the first holds a value.
    merges: Vec<Dimensions>,
    /// The smallest rectangle that holds every value.
    used: Option<Dimensions>,
    /// How many cells the budget has been charged for.
    paid_cells: usize,
    /// People copy their formulas far down, ready for later weeks. A row is in use once it holds
    /// more than those.
    rows_in_use: BTreeSet<u32>,
}

impl<'budget> Cells<'budget> {
    pub fn new(budget: &'budget mut Budget) -> Self {
        Self {
            budget,
            text: String::new(),
            cells: Vec::new(),
            merges: Vec::new(),
            used: None,
            paid_cells: 0,
            rows_in_use: BTreeSet::new(),
        }
    }

    /// A value that is only white space leaves the cell empty.
    pub fn set(
        &mut self,
        position: Position,
        value: &str,
        is_formula: bool,
    ) -> Result<(), FileRefusal> {
        // Even white space is paid for, since one long value may stand in any number of cells.
        self.budget.spend_text(value.len())?;
        let value = value.trim_matches(is_spacing);
        if value.is_empty() {
            return Ok(());
        }
        let is_idle = is_formula && IDLE_RESULTS.contains(&value);
        if !is_idle {
            self.rows_in_use.insert(position.0);
        }
        let start = self.text.len() as u32;
        self.text += &as_csv(value);
        let text = start..self.text.len() as u32;
        self.add(position, text)
    }

    /// Only a merge that reaches down makes a difference.
    pub fn merge(&mut self, merges: impl IntoIterator<Item = Dimensions>) {
        let reaches_down = |merge: &Dimensions| merge.end.0 > merge.start.0;
        self.merges.extend(merges.into_iter().filter(reaches_down));
    }

    pub fn into_worksheet(mut self, name: &str) -> Result<Worksheet, FileRefusal> {
        self.cells.sort_unstable_by_key(Cell::position);
        self.cells
            .retain(|cell| self.rows_in_use.contains(&cell.row));
        self.fill_merges()?;

        let mut text = String::new();
        let mut next_row = 0;
        for row in self.cells.chunk_by(|a, b| a.row == b.row) {
            // An empty line for each empty row, so that a message can count its way to one.
            let empty_rows = (row[0].row - next_row) as usize;
            self.budget.spend_text(empty_rows)?;
            text.extend(std::iter::repeat_n('\n', empty_rows));
            self.write_row(row, &mut text);
            next_row = row[0].row.saturating_add(1);
        }
        let name = name.replace(is_spacing, " ");
        let name = Some(name.trim()).filter(|name| !name.is_empty());
        let name = name.unwrap_or("?").into();
        Ok(Worksheet { name, text })
    }

    fn add(&mut self, position: Position, text: Range<u32>) -> Result<(), FileRefusal> {
        let (row, column) = position;
        let Dimensions { start, end } =
            self.used.get_or_insert(Dimensions::new(position, position));
        *start = (start.0.min(row), start.1.min(column));
        *end = (end.0.max(row), end.1.max(column));
        let (height, width) = (
            (end.0 - start.0) as usize + 1,
            (end.1 - start.1) as usize + 1,
        );
        // A damaged file may give one cell over and over.
        let cells = height.saturating_mul(width).max(self.cells.len() + 1);
        self.budget.spend_cells(cells - self.paid_cells)?;
        self.paid_cells = cells;
        self.cells.push(Cell { row, column, text });
        Ok(())
    }

    /// Repeats each merged value down its rows.
    ///
    /// A row with nothing of its own stays empty: it is only the lower half of a tall row, and
    /// filling it would count that row's games twice.
    fn fill_merges(&mut self) -> Result<(), FileRefusal> {
        if self.merges.is_empty() {
            return Ok(());
        }
        let own_cells = self.cells.len();
        let own_rows = std::mem::take(&mut self.rows_in_use);
        for Dimensions { start, end } in std::mem::take(&mut self.merges) {
            let sorted = &self.cells[..own_cells];
            let Ok(index) = sorted.binary_search_by_key(&start, Cell::position) else {
                continue;
            };
            for &row in own_rows.range(start.0 + 1..=end.0) {
                let text = self.cells[index].text.clone();
                self.budget.spend_text(text.len())?;
                self.add((row, start.1), text)?;
            }
        }
        // A merge may hide older values. The one that is seen has the earliest text, so it sorts first.
        self.cells
            .sort_unstable_by_key(|cell| (cell.position(), cell.text.start));
        Ok(())
    }

    /// Every line has a place for each column of the used range.
    fn write_row(&self, row: &[Cell], out: &mut String) {
        let Dimensions { start, end } = self.used.unwrap_or_default();
        for column in start.1..=end.1 {
            if column > start.1 {
                out.push(',');
            }
            let index = row.partition_point(|cell| cell.column < column);
            if let Some(cell) = row.get(index).filter(|cell| cell.column == column) {
                out.push_str(&self.text[cell.text.start as usize..cell.text.end as usize]);
            }
        }
        out.push('\n');
    }
}

fn is_spacing(c: char) -> bool {
    c.is_whitespace() || c.is_control()
}

/// The value on one line, in quotes if the reader could take any of it for more than a cell's text:
/// a comma for another cell, or a colon for a typed line.
fn as_csv(value: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || " -/.'’()".contains(c);
    let value = value.replace(is_spacing, " ");
    if value.chars().all(is_plain) && !value.starts_with(['\'', '’']) {
        return value;
    }
    in_quotes(&value)
}
