//! The files that hold workbooks: their archives, and how each kind marks a cell.

use serde_json::{Value, json};

use crate::support::answers::{codes, each, errors, string};
use crate::support::uploads::{archive, upload, xlsx, xlsx_parts};

const MEBIBYTE: usize = 1024 * 1024;
const ONE_GAME: &str = "Bowler,Score\nAnn,150";

fn opened(file: &[u8]) -> Value {
    upload("format=json", file).json()
}

/// The message of a file's one refusal.
fn refusal(file: &[u8], code: &str) -> String {
    let answer = opened(file);
    assert_eq!(codes(errors(&answer)), [code]);
    string(&answer["errors"][0]["message"]).to_owned()
}

/// An `.xlsx` whose tabs all stand for one worksheet, which is padded to 60 MiB.
fn tabs_of_one_large_part(tabs: usize) -> Vec<u8> {
    let mut parts = xlsx_parts(&[("Scores", ONE_GAME)]);
    let padding = format!("<!--{}-->", " ".repeat(MEBIBYTE)).repeat(60);
    let more_tabs: String = (1..tabs)
        .map(|tab| format!("<sheet name=\"Week {tab}\" r:id=\"tab0\"/>"))
        .collect();
    for (_, xml) in &mut parts {
        *xml = xml
            .replace("</sheets>", &format!("{more_tabs}</sheets>"))
            .replace("<sheetData>", &format!("{padding}<sheetData>"));
    }
    archive(&parts)
}

#[test]
fn a_part_counts_against_the_limit_for_each_tab_that_reads_it() {
    let message = refusal(&tabs_of_one_large_part(1000), "past-limit");
    assert!(message.contains("64 MiB"), "{message}");
}

#[test]
fn a_large_part_with_one_tab_is_within_the_limit() {
    let answer = opened(&tabs_of_one_large_part(1));
    assert_eq!(each(&answer["games"], "total"), json!([150]));
}

#[test]
fn a_parts_two_timestamps_may_differ() {
    // The file begins with the header of its worksheet.
    const TIME_IN_HEADER: usize = 10;
    let mut file = xlsx(&[("Scores", ONE_GAME)]);
    file[TIME_IN_HEADER] ^= 1;
    assert_eq!(each(&opened(&file)["games"], "total"), json!([150]));
}

#[test]
fn a_binary_workbook_is_named_with_what_to_do() {
    let message = refusal(&archive(&[("xl/workbook.bin", "")]), "bad-request");
    assert!(
        message.contains("(.xlsb). Save a copy as .xlsx."),
        "{message}"
    );
}
