//! Places in a worksheet.

/// Where a cell is, counting from 0. Positions sort in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct CellPosition {
    pub row: u32,
    pub column: u32,
}

impl From<(u32, u32)> for CellPosition {
    fn from((row, column): (u32, u32)) -> Self {
        Self { row, column }
    }
}

/// The smallest rectangle that holds every value.
#[derive(Clone, Copy)]
pub struct UsedRange {
    pub first: CellPosition,
    pub last: CellPosition,
}

impl UsedRange {
    pub fn of(position: CellPosition) -> Self {
        Self {
            first: position,
            last: position,
        }
    }

    pub fn extend_to(&mut self, position: CellPosition) {
        self.first.row = self.first.row.min(position.row);
        self.first.column = self.first.column.min(position.column);
        self.last.row = self.last.row.max(position.row);
        self.last.column = self.last.column.max(position.column);
    }

    pub fn cells(&self) -> usize {
        let height = (self.last.row - self.first.row) as usize + 1;
        let width = (self.last.column - self.first.column) as usize + 1;
        height.saturating_mul(width)
    }
}
