//! The files that hold workbooks: their archives, and how each kind marks a cell.

use serde_json::{Value, json};

use crate::support::answers::{codes, each, errors, items, string};
use crate::support::uploads::{archive, fixture, ods, upload, xlsx, xlsx_parts};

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

/// An `.ods` in which Ann's first game is 150, and her second is this cell.
fn ods_with_second_game(cell: &str) -> Vec<u8> {
    let cell_of = |text| format!("<table:table-cell><text:p>{text}</text:p></table:table-cell>");
    let titles = ["Bowler", "Game 1", "Game 2"].map(cell_of).concat();
    let games = ["Ann", "150"].map(cell_of).concat() + cell;
    let rows = [titles, games].map(|row| format!("<table:table-row>{row}</table:table-row>"));
    ods(&rows.concat())
}

#[test]
fn an_error_that_excel_wrote_in_an_ods_is_refused() {
    let opening = r##"<table:table-cell office:value-type="error" office:string-value="#N/A">"##;
    for shown in ["<text:p>#N/A</text:p>", ""] {
        let file = ods_with_second_game(&format!("{opening}{shown}</table:table-cell>"));
        let message = refusal(&file, "bad-figure");
        assert!(message.contains("the error #N/A"), "{message}");
    }
}

#[test]
fn a_formula_with_no_saved_value_is_reported_in_each_format() {
    for file in [
        fixture("uncalculated.xlsx"),
        fixture("uncalculated.xls"),
        ods_with_second_game(r#"<table:table-cell table:formula="of:=[.B2]+10"/>"#),
    ] {
        let answer = opened(&file);
        assert_eq!(each(&answer["games"], "total"), json!([150]));
        assert_eq!(codes(items(&answer["notices"])), ["formula-unsaved"]);
        assert_eq!(answer["notices"][0]["row"], 2);
    }
}

#[test]
fn a_formula_that_gave_empty_text_is_only_a_blank() {
    for name in ["blank.xlsx", "blank.xls", "blank.ods"] {
        let answer = opened(&fixture(name));
        assert_eq!(each(&answer["games"], "total"), json!([150]), "{name}");
        assert_eq!(answer["notices"], json!([]), "{name}");
    }
}
