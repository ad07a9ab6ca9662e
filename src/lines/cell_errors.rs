//! The errors that a spreadsheet leaves in cells. One is refused only if its column is used.

use super::column::Column;
use super::header::Header;
use super::tokens::TableCell;
use crate::message::{At, FileProblem, Refusal};

/// A plain `#N/A` is how a pasted table says "none", so a workbook's error is written `#N/A!`.
pub const CELL_ERRORS: [&str; 8] = [
    "#DIV/0!", "#ERROR!", "#N/A!", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!",
];

/// In a row with no score, an average or a series has nothing to work on, and nothing uses it.
pub fn clear_idle(header: &Header, cells: &mut [TableCell]) {
    let mut with_columns = cells.iter().zip(&header.columns);
    if with_columns.any(|(cell, column)| column.gives_scores() && !cell.text.is_empty()) {
        return;
    }
    for (cell, column) in cells.iter_mut().zip(&header.columns) {
        let is_worked_out = matches!(
            column,
            Column::Average | Column::Handicap | Column::Series(_) | Column::GameWithHandicap(_)
        );
        if is_worked_out && CELL_ERRORS.contains(&cell.text.text) {
            (cell.text, _) = cell.text.split_at(0);
        }
    }
}

pub fn check(header: &Header, cells: &[TableCell]) -> Result<(), Refusal> {
    // The product's own CSV holds only what was accepted, whatever a bowler is called.
    if header.is_own_csv {
        return Ok(());
    }
    for (cell, column) in cells.iter().zip(&header.columns) {
        let is_used = column.is_known() && *column != Column::Skipped;
        let error = CELL_ERRORS
            .into_iter()
            .find(|error| *error == cell.text.text);
        if is_used && let Some(error) = error {
            return Err(FileProblem::ErrorCell(error).at(cell.text));
        }
    }
    Ok(())
}
