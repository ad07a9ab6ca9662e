//! Excel's `.xlsx`, read a cell at a time so that the budget can stop it.

use calamine::{DataRef, Reader, Xlsx, XlsxError};

use super::budget::Budget;
use super::cells::{Cells, Written};
use super::meter::{Meter, MeteredFile};
use super::position::CellPosition;
use super::{Workbook, Worksheet, value};
use crate::table::file::FileRefusal;

type XlsxBook<'a> = Xlsx<MeteredFile<'a>>;

pub fn read(bytes: &[u8], meter: &Meter, wanted: Option<&str>) -> Result<Workbook, FileRefusal> {
    let mut book: XlsxBook = Xlsx::new(meter.watch(bytes)).map_err(damaged)?;
    let tabs = book.sheets_metadata().to_vec();
    let mut budget = Budget::new();
    Workbook::of_tabs(&tabs, wanted, |name| {
        let worksheet = read_worksheet(&mut book, name, &mut budget)?;
        meter.check()?;
        Ok(worksheet)
    })
}

fn read_worksheet(
    book: &mut XlsxBook,
    name: &str,
    budget: &mut Budget,
) -> Result<Worksheet, FileRefusal> {
    let mut grid = Cells::new(budget);
    read_cells(book, name, &mut grid)?;
    for merge in book.merge_cells_by_sheet_name(name).map_err(damaged)? {
        let last = CellPosition::from(merge.end);
        grid.merge(merge.start.into(), last.row);
    }
    grid.into_worksheet(name)
}

fn read_cells(book: &mut XlsxBook, name: &str, grid: &mut Cells) -> Result<(), FileRefusal> {
    let mut cells = book.worksheet_cells_reader(name).map_err(damaged)?;
    while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
        let position = CellPosition::from(cell.pos);
        let written = Written::of(cell.formula.is_some());
        match cell.value {
            DataRef::Empty if written == Written::ByFormula => grid.mark_uncalculated(position)?,
            DataRef::Empty => {}
            DataRef::SharedString(text) => grid.set(position, text, written)?,
            DataRef::String(text) => grid.set(position, &text, written)?,
            other => grid.set(position, &value::text_of(&other.into()), written)?,
        }
    }
    Ok(())
}

fn damaged(_: XlsxError) -> FileRefusal {
    FileRefusal::Damaged
}
