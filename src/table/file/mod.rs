//! A file's bytes to text, which the page can give back for editing.
//!
//! A workbook's grids travel as text too: each worksheet under its heading, with a line of CSV for
//! each row.

mod refusal;
mod text;
mod workbook;

pub use refusal::FileRefusal;
#[cfg(feature = "cli")]
pub use text::LONGEST_TEXT;
#[cfg(all(feature = "cli", any(test, fuzzing)))]
pub use text::decode;
pub(super) use workbook::check_worksheets;

use super::answers::Answers;
use super::divide::{divide, worksheet_heading};
use super::{grids_in, guess};
use crate::lines::Options;
use crate::lines::tokens::undoubled;
use crate::notation::Span;
use workbook::Worksheet;

/// What the file holds decides how it is read, whatever its name. Of a workbook it gives the
/// `worksheet` that is named, or else them all.
pub fn open(
    bytes: Vec<u8>,
    worksheet: Option<&str>,
    answers: &Answers,
    options: Options,
) -> Result<String, FileRefusal> {
    if !workbook::is_workbook(&bytes) {
        return text::decode(&bytes);
    }
    let mut worksheets = workbook::read(bytes, worksheet)?;
    worksheets.retain(|worksheet| !worksheet.text.is_empty());
    if worksheets.is_empty() {
        return Err(FileRefusal::Empty);
    }
    if worksheets.len() > 1 {
        empty_those_not_needed(&mut worksheets, answers, options);
    }
    Ok(as_text(&worksheets))
}

fn as_text(worksheets: &[Worksheet]) -> String {
    let mut text = String::new();
    for worksheet in worksheets {
        text += &worksheet_heading(&worksheet.name);
        text.push('\n');
        text += &worksheet.text;
    }
    text + &worksheet_heading("")
}

/// Only their names are kept. They may hold fees or addresses, which no page or link should carry.
fn empty_those_not_needed(worksheets: &mut [Worksheet], answers: &Answers, options: Options) {
    let text = as_text(worksheets);
    let parts = divide(Span::new(&text), answers, options.settings.rules).unwrap_or_default();
    let needed = guess::worksheets_needed(&grids_in(&parts), answers, options);
    let needed: Vec<String> = needed.into_iter().map(undoubled).collect();
    for worksheet in worksheets {
        if !needed.is_empty() && !needed.contains(&worksheet.name) {
            worksheet.text.clear();
        }
    }
}
