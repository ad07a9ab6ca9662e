//! How much a workbook may hold. A small file can stand for a huge one, so all is counted as it is read.

use crate::table::file::FileRefusal;

const MEBIBYTE: usize = 1024 * 1024;

pub const MOST_UNPACKED_BYTES: usize = 64 * MEBIBYTE;
pub const MOST_CELLS: usize = 2_000_000;
pub const MOST_TEXT_BYTES: usize = 16 * MEBIBYTE;
const MOST_WORKSHEETS: usize = 1_000;

pub const PAST_UNPACKED_BYTES: FileRefusal = FileRefusal::PastLimit("64 MiB once it is unpacked");
pub const PAST_CELLS: FileRefusal =
    FileRefusal::PastLimit("2,000,000 cells in the used ranges of its worksheets");
pub const PAST_TEXT_BYTES: FileRefusal = FileRefusal::PastLimit("16 MiB of text in its cells");

/// What is left for the worksheets that are still to be read.
pub struct Budget {
    cells: usize,
    text_bytes: usize,
}

impl Budget {
    pub fn new() -> Self {
        Self {
            cells: MOST_CELLS,
            text_bytes: MOST_TEXT_BYTES,
        }
    }

    pub fn spend_cells(&mut self, cells: usize) -> Result<(), FileRefusal> {
        self.cells = self.cells.checked_sub(cells).ok_or(PAST_CELLS)?;
        Ok(())
    }

    pub fn spend_text(&mut self, bytes: usize) -> Result<(), FileRefusal> {
        self.text_bytes = self.text_bytes.checked_sub(bytes).ok_or(PAST_TEXT_BYTES)?;
        Ok(())
    }
}

pub fn check_worksheets(count: usize) -> Result<(), FileRefusal> {
    if count > MOST_WORKSHEETS {
        return Err(FileRefusal::PastLimit("1,000 worksheets"));
    }
    Ok(())
}
