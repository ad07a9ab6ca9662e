//! Excel's older `.xls`: a compound file with one stream of records in it.

use std::io::{self, Cursor, Read, Write};

use calamine::{Reader, Xls, XlsError, XlsOptions};
use cfb::CompoundFile;

use super::budget::{MOST_CELLS, PAST_CELLS};
use super::cells::Cells;
use super::{Workbook, value, worksheet_names, xls_records};
use crate::table::errors::UNSAVED;
use crate::table::file::FileRefusal;

/// calamine reads all of an `.xls` at once, into some twenty times its size.
const MOST_STREAM_BYTES: u64 = 8 * 1024 * 1024;

type XlsBook = Xls<Cursor<Vec<u8>>>;

pub fn read(bytes: Vec<u8>, workbook: &mut Workbook) -> Result<(), FileRefusal> {
    let mut records = records_in(bytes)?;
    xls_records::make_safe(&mut records)?;
    let has_saved_values = xls_records::has_saved_values(&mut records);
    let file = file_of(records).or(Err(FileRefusal::Damaged))?;

    let mut options = XlsOptions::default();
    options.max_cells = MOST_CELLS;
    let mut book = Xls::new_with_options(file, options).map_err(problem_of)?;
    for name in worksheet_names(book.sheets_metadata())? {
        workbook.add(&name, |cells| {
            read_cells(&mut book, &name, has_saved_values, cells)
        })?;
    }
    Ok(())
}

fn records_in(bytes: Vec<u8>) -> Result<Vec<u8>, FileRefusal> {
    let mut file = CompoundFile::open(Cursor::new(bytes)).or(Err(FileRefusal::Damaged))?;
    if file.exists("EncryptedPackage") {
        return Err(FileRefusal::Locked);
    }
    // Excel 95 used the shorter name.
    let Ok(stream) = file
        .open_stream("Workbook")
        .or_else(|_| file.open_stream("Book"))
    else {
        return Err(FileRefusal::Foreign("another kind of document"));
    };
    let mut records = Vec::new();
    let read = stream.take(MOST_STREAM_BYTES + 1).read_to_end(&mut records);
    read.or(Err(FileRefusal::Damaged))?;
    if records.len() as u64 > MOST_STREAM_BYTES {
        return Err(FileRefusal::PastLimit("8 MiB for an .xls workbook"));
    }
    Ok(records)
}

/// calamine takes only a whole compound file.
fn file_of(records: Vec<u8>) -> io::Result<Cursor<Vec<u8>>> {
    let mut file = CompoundFile::create(Cursor::new(Vec::new()))?;
    file.create_stream("Workbook")?.write_all(&records)?;
    Ok(file.into_inner())
}

fn read_cells(
    book: &mut XlsBook,
    name: &str,
    has_saved_values: bool,
    cells: &mut Cells,
) -> Result<(), FileRefusal> {
    let range = book.worksheet_range(name).map_err(problem_of)?;
    let formulas = book.worksheet_formula(name).map_err(problem_of)?;
    let (top, left) = range.start().unwrap_or_default();
    for (down, across, cell) in range.used_cells() {
        let position = (top + down as u32, left + across as u32);
        let formula = formulas.get_value(position);
        let is_formula = formula.is_some_and(|formula| !formula.is_empty());
        if is_formula && !has_saved_values {
            cells.set(position, UNSAVED, is_formula)?;
        }
        cells.set(position, &value::text_of(cell), is_formula)?;
    }
    cells.merge(book.merge_cells_by_sheet_name(name).map_err(problem_of)?);
    Ok(())
}

fn problem_of(error: XlsError) -> FileRefusal {
    match error {
        XlsError::CellLimitExceeded { .. } => PAST_CELLS,
        _ => FileRefusal::Damaged,
    }
}
