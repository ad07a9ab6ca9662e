//! A workbook's worksheets, each as the lines that saving it as CSV would give.

mod archive;
mod budget;
mod cells;
mod meter;
mod ods;
mod ods_xml;
mod position;
mod value;
mod xls;
mod xls_records;
mod xlsx;

pub use budget::check_worksheets;

use calamine::SheetType;

use self::meter::Meter;
use crate::message::Quote;
use crate::table::file::FileRefusal;

/// `.xlsx` and `.ods` files are zip archives.
const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
/// An `.xls` file is a compound file, and so is an `.xlsx` that has a password.
const COMPOUND_FILE_SIGNATURE: &[u8] = b"\xD0\xCF\x11\xE0";

/// The worksheets that were read, in the order of their tabs.
#[derive(Default)]
pub struct Workbook {
    pub worksheets: Vec<Worksheet>,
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

/// Reads the worksheet that is `wanted`, or else all of them.
pub fn read(mut bytes: Vec<u8>, wanted: Option<&str>) -> Result<Workbook, FileRefusal> {
    let workbook = if bytes.starts_with(ZIP_SIGNATURE) {
        archive::align_timestamps(&mut bytes).ok_or(FileRefusal::Damaged)?;
        read_archive(&bytes, wanted)?
    } else {
        xls::read(bytes, wanted)?
    };
    match wanted {
        Some(wanted) if workbook.worksheets.is_empty() => Err(FileRefusal::NoSuchWorksheet {
            wanted: Quote::of(wanted),
            others: workbook.passed_over,
        }),
        _ => Ok(workbook),
    }
}

fn read_archive(bytes: &[u8], wanted: Option<&str>) -> Result<Workbook, FileRefusal> {
    let mut archive = archive::open(bytes)?;
    if ods::is_locked(&mut archive) {
        Err(FileRefusal::Locked)
    } else if archive::has_part(&archive, ods::CONTENT) {
        ods::read(&mut archive, wanted)
    } else if archive::has_part(&archive, "workbook.xml") {
        xlsx::read(bytes, &Meter::of(&mut archive)?, wanted)
    } else if archive::has_part(&archive, "workbook.bin") {
        Err(FileRefusal::BinaryWorkbook)
    } else {
        Err(FileRefusal::Foreign("another kind of document or archive"))
    }
}

fn is_to_be_read(name: &str, wanted: Option<&str>) -> bool {
    wanted.is_none_or(|wanted| name.trim().to_lowercase() == wanted.trim().to_lowercase())
}

impl Workbook {
    /// Reads the wanted ones among calamine's `tabs`. A tab that holds only a chart is no worksheet.
    fn of_tabs(
        tabs: &[calamine::Sheet],
        wanted: Option<&str>,
        mut read: impl FnMut(&str) -> Result<Worksheet, FileRefusal>,
    ) -> Result<Self, FileRefusal> {
        check_worksheets(tabs.len())?;
        let mut workbook = Self::default();
        for tab in tabs.iter().filter(|tab| tab.typ == SheetType::WorkSheet) {
            if is_to_be_read(&tab.name, wanted) {
                workbook.worksheets.push(read(&tab.name)?);
            } else {
                workbook.passed_over.push(Quote::of(&tab.name));
            }
        }
        Ok(workbook)
    }
}
