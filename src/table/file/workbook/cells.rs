//! A worksheet's cells, gathered from any of the formats and written as lines of CSV.

use std::collections::BTreeSet;
use std::ops::Range;

use super::Worksheet;
use super::budget::Budget;
use super::position::{CellPosition, UsedRange};
use crate::lines::tokens::in_quotes;
use crate::table::errors::UNSAVED;
use crate::table::file::FileRefusal;

/// What a formula gives while it has nothing to work on: a sum, an average, a look-up, and
/// arithmetic on empty text.
const IDLE_RESULTS: [&str; 4] = ["0", "#DIV/0!", "#N/A!", "#VALUE!"];

/// How a cell came by its value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Written {
    ByHand,
    ByFormula,
}

impl Written {
    pub fn of(has_formula: bool) -> Self {
        if has_formula {
            Self::ByFormula
        } else {
            Self::ByHand
        }
    }
}

/// A cell that is not empty.
struct Cell {
    position: CellPosition,
    /// Its part of the grid's text. A `String` for each would take four times the memory.
    text: Range<u32>,
}

/// Cells that are merged into one. Only the first holds a value.
struct Merge {
    first: CellPosition,
    last_row: u32,
}

/// One worksheet while it is being read.
pub struct Cells<'budget> {
    budget: &'budget mut Budget,
    /// Every cell's text as it is written in CSV, end to end.
    text: String,
    cells: Vec<Cell>,
    merges: Vec<Merge>,
    used: Option<UsedRange>,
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
        position: CellPosition,
        value: &str,
        written: Written,
    ) -> Result<(), FileRefusal> {
        // Even white space is paid for, since one long value may stand in any number of cells.
        self.budget.spend_text(value.len())?;
        let value = value.trim_matches(is_spacing);
        if value.is_empty() {
            return Ok(());
        }
        let is_idle = written == Written::ByFormula && IDLE_RESULTS.contains(&value);
        if !is_idle {
            self.rows_in_use.insert(position.row);
        }
        let start = self.text.len() as u32;
        self.text += &as_csv(value);
        let text = start..self.text.len() as u32;
        self.add(Cell { position, text })
    }

    /// Notes that the cell at `first` reaches down to `last_row`.
    pub fn merge(&mut self, first: CellPosition, last_row: u32) {
        if last_row > first.row {
            self.merges.push(Merge { first, last_row });
        }
    }

    /// For a formula whose value was never saved.
    pub fn mark_uncalculated(&mut self, position: CellPosition) -> Result<(), FileRefusal> {
        self.set(position, UNSAVED, Written::ByFormula)
    }

    pub fn into_worksheet(mut self, name: &str) -> Result<Worksheet, FileRefusal> {
        self.cells.sort_unstable_by_key(|cell| cell.position);
        self.cells
            .retain(|cell| self.rows_in_use.contains(&cell.position.row));
        self.fill_merges()?;

        let mut text = String::new();
        let mut next_row = 0;
        for row in self.cells.chunk_by(|a, b| a.position.row == b.position.row) {
            // An empty line for each empty row, so that a message can count its way to one.
            let empty_rows = (row[0].position.row - next_row) as usize;
            self.budget.spend_text(empty_rows)?;
            text.extend(std::iter::repeat_n('\n', empty_rows));
            self.write_row(row, &mut text);
            next_row = row[0].position.row.saturating_add(1);
        }
        let name = name.replace(is_spacing, " ");
        let name = if name.trim().is_empty() {
            "?"
        } else {
            name.trim()
        }
        .into();
        Ok(Worksheet { name, text })
    }

    fn add(&mut self, cell: Cell) -> Result<(), FileRefusal> {
        let used = self.used.get_or_insert(UsedRange::of(cell.position));
        used.extend_to(cell.position);
        // A damaged file may give one cell over and over.
        let cells = used.cells().max(self.cells.len() + 1);
        self.budget.spend_cells(cells - self.paid_cells)?;
        self.paid_cells = cells;
        self.cells.push(cell);
        Ok(())
    }

    fn text_of(&self, cell: &Cell) -> &str {
        &self.text[cell.text.start as usize..cell.text.end as usize]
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
        for Merge { first, last_row } in std::mem::take(&mut self.merges) {
            let sorted = &self.cells[..own_cells];
            let Ok(index) = sorted.binary_search_by_key(&first, |cell| cell.position) else {
                continue;
            };
            for &row in own_rows.range(first.row + 1..=last_row) {
                let position = CellPosition { row, ..first };
                let text = self.cells[index].text.clone();
                self.budget.spend_text(text.len())?;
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
/// a comma for another cell, or a colon for a typed line.
fn as_csv(value: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || " -/.'’()".contains(c);
    let value = value.replace(is_spacing, " ");
    if value.chars().all(is_plain) && !value.starts_with(['\'', '’']) {
        return value;
    }
    in_quotes(&value)
}
