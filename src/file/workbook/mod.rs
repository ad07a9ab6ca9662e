//! A workbook's worksheets, each as the lines that saving it as CSV would give.

mod archive;
mod budget;
mod grid;
mod meter;
mod ods;
mod ods_xml;
mod position;
mod value;
mod xls;
mod xls_records;
mod xlsx;

use std::rc::Rc;

use calamine::SheetType;

use self::meter::Meter;
use crate::message::{FileProblem, Quote};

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
    pub name: Rc<str>,
    /// Each row that holds anything, as one line of CSV.
    text: String,
    /// The number of each line's row.
    rows: Vec<u32>,
    /// The rows that have a formula whose value was never saved. Its cell is left blank.
    pub uncalculated_rows: Vec<u32>,
}

/// A row of a worksheet.
#[derive(Clone, Copy)]
pub struct WorksheetRow<'a> {
    /// As the spreadsheet shows it, counting from 1.
    pub row: u32,
    pub text: &'a str,
}

impl Worksheet {
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The text of the first few lines.
    pub fn top(&self, lines: usize) -> &str {
        match self.text.match_indices('\n').nth(lines) {
            Some((end, _)) => &self.text[..end],
            None => &self.text,
        }
    }

    /// The line that holds this byte of the text.
    pub fn line_at(&self, offset: usize) -> Option<WorksheetRow<'_>> {
        let lines_above = self.text.get(..offset)?.matches('\n').count();
        self.lines().nth(lines_above)
    }

    pub fn lines(&self) -> impl Iterator<Item = WorksheetRow<'_>> {
        let numbered = self.rows.iter().zip(self.text.lines());
        numbered.map(|(&row, text)| WorksheetRow { row, text })
    }
}

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP_SIGNATURE) || bytes.starts_with(COMPOUND_FILE_SIGNATURE)
}

/// Reads the worksheet that is `wanted`, or else all of them.
pub fn read(mut bytes: Vec<u8>, wanted: Option<&str>) -> Result<Workbook, FileProblem> {
    let workbook = if bytes.starts_with(ZIP_SIGNATURE) {
        archive::align_timestamps(&mut bytes).ok_or(FileProblem::Damaged)?;
        read_archive(&bytes, wanted)?
    } else {
        xls::read(bytes, wanted)?
    };
    match wanted {
        Some(wanted) if workbook.worksheets.is_empty() => Err(FileProblem::NoSuchWorksheet {
            wanted: Quote::of(wanted),
            others: workbook.passed_over,
        }),
        _ => Ok(workbook),
    }
}

fn read_archive(bytes: &[u8], wanted: Option<&str>) -> Result<Workbook, FileProblem> {
    let mut archive = archive::open(bytes)?;
    if ods::is_locked(&mut archive) {
        Err(FileProblem::Locked)
    } else if archive::has_part(&archive, ods::CONTENT) {
        ods::read(&mut archive, wanted)
    } else if archive::has_part(&archive, "workbook.xml") {
        xlsx::read(bytes, &Meter::of(&mut archive)?, wanted)
    } else if archive::has_part(&archive, "workbook.bin") {
        Err(FileProblem::BinaryWorkbook)
    } else {
        Err(FileProblem::Foreign("another kind of document or archive"))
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
        mut read: impl FnMut(&str) -> Result<Worksheet, FileProblem>,
    ) -> Result<Self, FileProblem> {
        budget::check_worksheets(tabs.len())?;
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
