//! A workbook's worksheets, each as the lines that saving it as CSV would give.

mod archive;
mod budget;
mod cells;
mod ods;
mod value;
mod xls;
mod xls_records;
mod xlsx;

pub use budget::check_worksheets;

use calamine::SheetType;

use self::budget::Budget;
use self::cells::Cells;
use crate::message::Quote;
use crate::table::file::FileRefusal;

/// `.xlsx` and `.ods` files are zip archives.
const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
/// An `.xls` file is a compound file, and so is an `.xlsx` that has a password.
const COMPOUND_FILE_SIGNATURE: &[u8] = b"\xD0\xCF\x11\xE0";

/// A workbook while it is being read.
struct Workbook<'a> {
    wanted: Option<&'a str>,
    budget: Budget,
    worksheets: Vec<Worksheet>,
    /// The names of those that were not asked for.
    passed_over: Vec<Quote>,
}

/// One tab of a workbook.
pub struct Worksheet {
    pub name: String,
    /// A line of CSV for each row, down to the last that holds anything.
    pub text: String,
}

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP_SIGNATURE) || bytes.starts_with(COMPOUND_FILE_SIGNATURE)
}

/// Reads the worksheet that is `wanted`, or else all of them, in the order of their tabs.
pub fn read(mut bytes: Vec<u8>, wanted: Option<&str>) -> Result<Vec<Worksheet>, FileRefusal> {
    let mut workbook = Workbook {
        wanted,
        budget: Budget::new(),
        worksheets: Vec::new(),
        passed_over: Vec::new(),
    };
    if bytes.starts_with(ZIP_SIGNATURE) {
        archive::align_timestamps(&mut bytes).ok_or(FileRefusal::Damaged)?;
        read_archive(&bytes, &mut workbook)?;
    } else {
        xls::read(bytes, &mut workbook)?;
    }
    match wanted {
        Some(wanted) if workbook.worksheets.is_empty() => Err(FileRefusal::NoSuchWorksheet {
            wanted: Quote::of(wanted),
            others: workbook.passed_over,
        }),
        _ => Ok(workbook.worksheets),
    }
}

fn read_archive(bytes: &[u8], workbook: &mut Workbook) -> Result<(), FileRefusal> {
    let mut archive = archive::open(bytes)?;
    if ods::is_locked(&mut archive) {
        Err(FileRefusal::Locked)
    } else if archive::has_part(&archive, ods::CONTENT) {
        ods::read(&mut archive, workbook)
    } else if archive::has_part(&archive, "workbook.xml") {
        xlsx::read(bytes, &mut archive, workbook)
    } else if archive::has_part(&archive, "workbook.bin") {
        Err(FileRefusal::BinaryWorkbook)
    } else {
        Err(FileRefusal::Foreign("another kind of document or archive"))
    }
}

/// A tab that holds only a chart is no worksheet.
fn worksheet_names(tabs: &[calamine::Sheet]) -> Result<Vec<String>, FileRefusal> {
    check_worksheets(tabs.len())?;
    let worksheets = tabs.iter().filter(|tab| tab.typ == SheetType::WorkSheet);
    Ok(worksheets.map(|tab| tab.name.clone()).collect())
}

impl Workbook<'_> {
    /// Reads a worksheet if it is wanted, and gives whether it was.
    fn add(
        &mut self,
        name: &str,
        read: impl FnOnce(&mut Cells) -> Result<(), FileRefusal>,
    ) -> Result<bool, FileRefusal> {
        check_worksheets(self.worksheets.len() + self.passed_over.len() + 1)?;
        let is_another = |wanted: &str| name.trim().to_lowercase() != wanted.trim().to_lowercase();
        if self.wanted.is_some_and(is_another) {
            self.passed_over.push(Quote::of(name));
            return Ok(false);
        }
        let mut cells = Cells::new(&mut self.budget);
        read(&mut cells)?;
        self.worksheets.push(cells.into_worksheet(name)?);
        Ok(true)
    }
}
