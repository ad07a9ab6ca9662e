//! Sheets so long that no test here would finish if the reader took quadratic time.

use crate::support::commands::score;
use crate::support::program::utf8;
use crate::support::samples::numbered;

const MANY: usize = 100_000;

/// How `score --format csv` ended.
struct Outcome {
    exit_code: Option<i32>,
    /// The CSV's, with its header.
    rows: usize,
    /// Lines of errors and notices.
    remarks: usize,
}

/// The exit status, and how many lines the CSV and the diagnostics have.
fn outcome(sheet: &str) -> Outcome {
    let output = score(&["--format", "csv"], sheet.as_bytes());
    Outcome {
        exit_code: output.status.code(),
        rows: utf8(&output.stdout).lines().count(),
        remarks: utf8(&output.stderr).lines().count(),
    }
}

#[test]
fn a_quote_left_open_on_every_row_is_refused() {
    let sheet = format!("Name,Throws\n{}", "Ann\",\"X\n".repeat(MANY));
    assert_eq!(outcome(&sheet).exit_code, Some(1));
}

#[test]
#[ignore = "slow in a debug build"]
fn every_line_may_have_a_heading_of_its_own() {
    let sheets = [
        numbered(MANY, |night| format!("Night: n{night}\nAnn: 150\n")),
        numbered(MANY, |team| format!("Team: t{team}\nB{team}: 150\n")),
        numbered(MANY, |team| format!("Team: t{team}\nAnn: 150\n")),
        "Game 1\nAnn: 150\n".repeat(MANY),
    ];
    for sheet in sheets {
        let outcome = outcome(&sheet);
        assert_eq!(outcome.exit_code, Some(0));
        assert_eq!(outcome.rows, MANY + 1);
        // Teams that have no opponents get one notice between them.
        assert_eq!(outcome.remarks, usize::from(sheet.starts_with("Team")));
        let as_json = score(&["--format", "json"], sheet.as_bytes());
        assert!(as_json.status.success());
    }
}

#[test]
#[ignore = "slow in a debug build"]
fn every_line_may_have_a_notice_with_a_fix() {
    let sheet = format!("Ann: 150\n{}", "Bo: 72\n".repeat(MANY));
    let answer = score(&["--format", "json"], sheet.as_bytes()).stdout;
    assert_eq!(utf8(&answer).matches("\"Bo: = 72\"").count(), 1000);
    assert!(utf8(&answer).contains("\"more_notices\":99000"));
}

#[test]
#[ignore = "slow in a debug build"]
fn a_short_row_does_not_pay_for_a_wide_header() {
    let more_titles = numbered(16_000, |column| format!(",c{column}"));
    let rows = "Ann,150\n".repeat(MANY);
    let outcome = outcome(&format!("Name,Score{more_titles}\n{rows}"));
    assert_eq!(outcome.exit_code, Some(0));
    assert_eq!(outcome.rows, MANY + 1);
    assert_eq!(outcome.remarks, 1);
}
