//! Why a file can't be opened.

use std::fmt;

use crate::message::{Code, Quote, Refusal, listed};

const WHAT_OPENS: &str =
    "The scorer opens CSV, TSV and text files, and .xlsx, .xls and .ods workbooks.";
/// A list of worksheets stops here, and counts the rest.
const MOST_NAMED: usize = 20;

#[derive(Clone)]
pub enum FileRefusal {
    /// It holds what the file is instead, such as "a PDF".
    Foreign(&'static str),
    /// Excel's `.xlsb`.
    BinaryWorkbook,
    NotText,
    Empty,
    Damaged,
    Locked,
    NotSent,
    /// It holds the limit, such as "4 MiB".
    PastLimit(&'static str),
    NoSuchWorksheet {
        wanted: Quote,
        others: Vec<Quote>,
    },
}

impl From<FileRefusal> for Refusal {
    fn from(refusal: FileRefusal) -> Self {
        let code = match refusal {
            FileRefusal::PastLimit(_) => Code::PAST_LIMIT,
            FileRefusal::NoSuchWorksheet { .. } => Code::BAD_VALUE,
            _ => Code::BAD_REQUEST,
        };
        code.says(refusal.to_string())
    }
}

impl fmt::Display for FileRefusal {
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
            Self::PastLimit(limit) => write!(
                f,
                "This file is past the limit of {limit}. Save the scores by themselves as CSV, in parts if need be."
            ),
            Self::NoSuchWorksheet { wanted, others } => write!(
                f,
                "This workbook has no worksheet named {wanted}. It has {}.",
                listed(others, MOST_NAMED)
            ),
        }
    }
}
