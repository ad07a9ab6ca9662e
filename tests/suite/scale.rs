//! Sheets so long that no test here would finish if the reader took quadratic time.

use std::process::Command;

use crate::command_line::score;
use crate::support::{BINARY, run};

const MANY: usize = 100_000;

fn numbered(count: usize, lines: impl Fn(usize) -> String) -> String {
    (0..count).map(lines).collect()
}

/// The exit status, and how many lines the CSV and the diagnostics have.
fn outcome(sheet: &str) -> (Option<i32>, usize, usize) {
    let output = score(&["--format", "csv"], sheet.as_bytes());
    let lines = |bytes: &[u8]| bytes.iter().filter(|&&byte| byte == b'\n').count();
    (
        output.status.code(),
        lines(&output.stdout),
        lines(&output.stderr),
    )
}

#[test]
fn a_quote_left_open_on_every_row_is_refused() {
    assert_eq!(
        outcome(&format!("Name,Throws\n{}", "Ann\",\"X\n".repeat(MANY))).0,
        Some(1)
    );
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
        assert_eq!(outcome(&sheet), (Some(0), MANY + 1, 0));
        assert!(
            score(&["--format", "json"], sheet.as_bytes())
                .status
                .success()
        );
    }
}

#[test]
#[ignore = "slow in a debug build"]
fn every_line_may_have_a_notice_or_a_fix() {
    let answer = score(
        &["--format", "json"],
        format!("Ann: 150\n{}", "Bo: 72\n".repeat(MANY)).as_bytes(),
    )
    .stdout;
    assert_eq!(
        String::from_utf8(answer)
            .unwrap()
            .matches("\"Bo: = 72\"")
            .count(),
        MANY
    );
    let (status, _, refusals) = outcome(&"7/2 8/1 X\n".repeat(MANY));
    assert!(status == Some(1) && refusals > 0);
}

#[test]
#[ignore = "slow in a debug build"]
fn a_short_row_does_not_pay_for_a_wide_header() {
    let header = format!(
        "Name,Score{}\n",
        numbered(16_000, |column| format!(",c{column}"))
    );
    assert_eq!(
        outcome(&(header + &"Ann,150\n".repeat(MANY))),
        (Some(0), MANY + 1, 1)
    );
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow in a debug build"]
fn one_game_too_many_is_refused_in_little_memory() {
    let sheet = numbered(500_001, |bowler| {
        format!("B{bowler}: X 7/ 9- X -8 8/ -6 X X X81\n")
    });
    let limited = "ulimit -v 262144 && exec \"$0\" score --format csv";
    let output = run(
        Command::new("sh").args(["-c", limited, BINARY]),
        sheet.as_bytes(),
    );
    let stderr = String::from_utf8(output.stderr).unwrap();
    assert!(
        output.status.code() == Some(1) && stderr.contains("past the limit of 500000 games"),
        "{stderr}"
    );
}
