//! Excel's `.xlsx`, read a cell at a time so that the budget can stop it.

use std::cell::Cell;
use std::collections::HashMap;
use std::io::{self, Cursor, Read, Seek, SeekFrom};

use calamine::{DataRef, Reader, Xlsx, XlsxError};

use super::archive::Archive;
use super::budget::{MOST_UNPACKED_BYTES, PAST_UNPACKED_BYTES};
use super::cells::Cells;
use super::{Workbook, value, worksheet_names};
use crate::table::errors::UNSAVED;
use crate::table::file::FileRefusal;

/// A worksheet is unpacked once for its cells, and again for its merges.
const MOST_BYTES_READ: u64 = 2 * MOST_UNPACKED_BYTES as u64;

pub fn read(
    bytes: &[u8],
    archive: &mut Archive,
    workbook: &mut Workbook,
) -> Result<(), FileRefusal> {
    let bytes_read = Cell::new(0);
    let file = MeteredFile {
        file: Cursor::new(bytes),
        part_sizes: part_sizes(archive).ok_or(FileRefusal::Damaged)?,
        bytes_read: &bytes_read,
    };
    let mut book = Xlsx::new(file).map_err(damaged)?;
    for name in worksheet_names(book.sheets_metadata())? {
        workbook.add(&name, |cells| read_cells(&mut book, &name, cells))?;
        if bytes_read.get() > MOST_BYTES_READ {
            return Err(PAST_UNPACKED_BYTES);
        }
    }
    Ok(())
}

fn read_cells(
    book: &mut Xlsx<MeteredFile>,
    name: &str,
    cells: &mut Cells,
) -> Result<(), FileRefusal> {
    let mut reader = book.worksheet_cells_reader(name).map_err(damaged)?;
    while let Some(cell) = reader.next_cell_with_formula_metadata().map_err(damaged)? {
        let is_formula = cell.formula.is_some();
        let text = match cell.value {
            DataRef::Empty if is_formula => UNSAVED,
            DataRef::Empty => continue,
            DataRef::SharedString(text) => text,
            DataRef::String(ref text) => text,
            other => &value::text_of(&other.into()),
        };
        cells.set(cell.pos, text, is_formula)?;
    }
    drop(reader);
    cells.merge(book.merge_cells_by_sheet_name(name).map_err(damaged)?);
    Ok(())
}

fn damaged(_: XlsxError) -> FileRefusal {
    FileRefusal::Damaged
}

/// Counts a part each time that calamine unpacks it. Any number of tabs may share one part, and
/// calamine doesn't say which part is a tab's.
struct MeteredFile<'a> {
    file: Cursor<&'a [u8]>,
    part_sizes: HashMap<u64, u64>,
    bytes_read: &'a Cell<u64>,
}

/// Each part's size, by where its data starts in the archive.
fn part_sizes(archive: &mut Archive) -> Option<HashMap<u64, u64>> {
    let mut sizes = HashMap::new();
    for index in 0..archive.len() {
        let part = archive.by_index_raw(index).ok()?;
        let total: &mut u64 = sizes.entry(part.data_start()?).or_default();
        // A long part may unpack to nothing, and still take its time.
        *total = total.saturating_add(part.size().max(part.compressed_size()));
    }
    Some(sizes)
}

impl Read for MeteredFile<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let Some(&size) = self.part_sizes.get(&self.file.position()) {
            self.bytes_read.update(|read| read.saturating_add(size));
        }
        self.file.read(buffer)
    }
}

impl Seek for MeteredFile<'_> {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.file.seek(position)
    }
}
