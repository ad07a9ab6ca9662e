//! Why a file can't be opened, and what the reader of a workbook should know about it.

use std::fmt;
use std::rc::Rc;

use super::code::Code;
use super::quote::Quote;
use super::wording::listed;

const WHAT_OPENS: &str =
    "The scorer opens CSV, TSV and text files, and .xlsx, .xls and .ods workbooks.";
/// A list of worksheets stops here, and counts the rest.
const MOST_NAMED: usize = 20;

/// Where in a workbook a line came from.
#[derive(Clone)]
pub struct Origin {
    pub worksheet: Rc<str>,
    /// As the spreadsheet shows it, counting from 1.
    pub row: u32,
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "Worksheet {}, row {}",
            Quote::of(&self.worksheet),
            self.row
        )
    }
}

/// Each is a refusal, except for the two that say they are notices.
#[derive(Clone)]
pub enum FileProblem {
    /// It holds what the file is instead, such as "a PDF".
    Foreign(&'static str),
    /// Excel's `.xlsb`.
    BinaryWorkbook,
    NotText,
    Empty,
    Damaged,
    Locked,
    NotSent,
    ErrorCell(&'static str),
    /// It holds the limit, such as "4 MiB".
    PastLimit(&'static str),
    NoSuchWorksheet {
        wanted: Quote,
        others: Vec<Quote>,
    },
    /// A notice.
    WorksheetsUnused {
        read: Vec<Quote>,
        unused: Vec<Quote>,
    },
    /// A notice, at the first of the rows.
    Uncalculated {
        rows: usize,
    },
}

impl FileProblem {
    pub fn code(&self) -> Code {
        match self {
            Self::Foreign(_)
            | Self::BinaryWorkbook
            | Self::NotText
            | Self::Empty
            | Self::Damaged
            | Self::Locked
            | Self::NotSent => Code::BAD_REQUEST,
            Self::ErrorCell(_) => Code::BAD_FIGURE,
            Self::PastLimit(_) => Code::PAST_LIMIT,
            Self::NoSuchWorksheet { .. } => Code::BAD_VALUE,
            Self::WorksheetsUnused { .. } => Code::SHEET_UNUSED,
            Self::Uncalculated { .. } => Code::FORMULA_UNSAVED,
        }
    }
}

impl fmt::Display for FileProblem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Foreign(kind) => write!(f, "This file is {kind}. {WHAT_OPENS}"),
            Self::BinaryWorkbook => write!(
                f,
                "This file is an Excel binary workbook (.xlsb). Save a copy as .xlsx. {WHAT_OPENS}"
            ),
            Self::NotText => write!(
                f,
                "This file is not text or a workbook. {WHAT_OPENS} \
                 If it is UTF-16 with no byte-order mark, or UTF-32, save it as UTF-8."
            ),
            Self::Empty => write!(f, "This file has nothing in it to read. {WHAT_OPENS}"),
            Self::Damaged => write!(
                f,
                "This workbook is cut short or damaged. Save it again. {WHAT_OPENS}"
            ),
            Self::Locked => write!(
                f,
                "This workbook is locked. Save a copy that has no password. {WHAT_OPENS}"
            ),
            Self::NotSent => write!(
                f,
                "The file was not sent. Choose it again, and press the Open button beside it."
            ),
            Self::ErrorCell(error) => write!(
                f,
                "This cell holds the error {error}. Mend it in the spreadsheet, or type its value here."
            ),
            Self::PastLimit(limit) => write!(
                f,
                "This file is past the limit of {limit}. Save the scores by themselves as CSV, in parts if need be."
            ),
            Self::NoSuchWorksheet { wanted, others } => write!(
                f,
                "This workbook has no worksheet named {wanted}. It has {}.",
                listed(others, MOST_NAMED)
            ),
            Self::WorksheetsUnused { read, unused } => write!(
                f,
                "The scores were read from {}, and not from {}. \
                 To read another worksheet, choose it by name and open the file again.",
                spanned(read),
                listed(unused, MOST_NAMED)
            ),
            Self::Uncalculated { rows } => {
                let place = match rows {
                    1 => "A formula in this row was".to_owned(),
                    _ => format!("Formulas in {rows} rows, from this one on, were"),
                };
                write!(
                    f,
                    "{place} saved with no value, and read as blank. \
                     Open the workbook in a spreadsheet and save it again."
                )
            }
        }
    }
}

/// A season's worksheets are too many to list, and their first and last say enough.
fn spanned(names: &[Quote]) -> String {
    match names {
        [first, _, _, .., last] => format!("{} worksheets, {first} to {last}", names.len()),
        few => listed(few, MOST_NAMED),
    }
}
