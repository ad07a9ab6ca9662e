//! What a spreadsheet leaves in a cell that has no value.

use crate::message::{Code, Refusal};
use crate::notation::Span;

/// A plain `#N/A` is how a pasted table says "none", so a workbook's error is written `#N/A!`.
pub const ERRORS: [&str; 8] = [
    "#DIV/0!", "#ERROR!", "#N/A!", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!",
];
/// It stands for a formula that was saved with no value.
pub const UNSAVED: &str = "#UNSAVED!";

pub fn is_error(cell: &str) -> bool {
    cell.starts_with('#') && (ERRORS.contains(&cell) || cell == UNSAVED)
}

pub fn refusal(cell: Span) -> Refusal {
    let words = format!(
        "This cell holds the error {}. Mend it in the spreadsheet, or type its value here.",
        cell.text
    );
    Code::BAD_FIGURE.says(words).at(cell)
}
