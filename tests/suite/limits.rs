//! Inside its stated limits `score` answers in 256 MiB, and past them it refuses clearly.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;

use crate::support::files::project;
use crate::support::program::{run, utf8};
use crate::support::samples::numbered;

const FORMATS: [&str; 4] = ["csv", "json", "text", "html"];
const GAME: &str = "X 7/ 9- X -8 8/ -6 X X X81";
const LONGEST_GAME: &str = "11 11 11 11 11 11 11 11 11 1/1";
const LONGEST_FILE: usize = 32 << 20;

/// A debug build would take many minutes over these sheets. This one has a target folder of its own,
/// or it would replace the deployment build.
static RELEASE_BUILD: LazyLock<PathBuf> = LazyLock::new(|| {
    let target_folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("limits");
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["build", "--release", "--locked", "--target-dir"]);
    cargo.arg(&target_folder).current_dir(project(""));
    let output = run(&mut cargo, b"");
    assert!(output.status.success(), "{}", utf8(&output.stderr));
    target_folder.join("release/bowl-cgi")
});

/// The limit is on address space, which is stricter than one on memory in use.
fn score_in_256_mib(sheet: &str, format: &str) -> Output {
    let script =
        "ulimit -v 262144 && exec \"$0\" score --format \"$1\" --pairs listed --establish 3";
    let mut shell = Command::new("sh");
    shell.args(["-c", script]).arg(&*RELEASE_BUILD).arg(format);
    run(&mut shell, sheet.as_bytes())
}

fn answer(sheet: &str, format: &str) -> Output {
    let output = score_in_256_mib(sheet, format);
    assert!(output.status.success(), "{:.300}", utf8(&output.stderr));
    output
}

/// What is written on standard error.
fn refusals(sheet: &str) -> String {
    let output = score_in_256_mib(sheet, "csv");
    let stderr = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1), "{stderr:.300}");
    stderr
}

fn assert_is_past(sheet: &str, limit: &str) {
    let refusals = refusals(sheet);
    assert_eq!(refusals.lines().count(), 1);
    let expected = format!("past the limit of {limit}");
    assert!(refusals.contains(&expected), "{refusals}");
}

#[test]
#[ignore = "makes a release build"]
fn every_line_may_be_refused() {
    let refusals = refusals(&"7/2 8/1 X\n".repeat(176_000));
    assert_eq!(refusals.lines().count(), 1001);
    assert!(refusals.ends_with("175000 more are not shown.\n"));
}

#[test]
#[ignore = "makes a release build"]
fn comments_that_look_like_games_are_noticed_up_to_their_limit() {
    let sheet = |comments| format!("Ann: X\n{}", "#1 Dad: X 7/\n".repeat(comments));
    let notices = answer(&sheet(50_000), "csv").stderr;
    assert!(utf8(&notices).ends_with("49000 more are not shown.\n"));
    assert_is_past(&sheet(343_000), "50000 titles");
}

#[test]
#[ignore = "makes a release build"]
fn too_many_games_bowlers_teams_or_nights_are_refused() {
    assert_is_past(&format!("Ann: {GAME}\n").repeat(500_001), "500000 games");
    let bowlers = numbered(500_000, |bowler| format!("B{bowler}: {GAME}\n"));
    assert_is_past(&bowlers, "100000 bowlers");
    let teams = numbered(10_001, |team| format!("Team: t{team}\n"));
    assert_is_past(
        &teams,
        "10000 teams in a sheet of several nights or matches",
    );
    let nights = numbered(100_001, |night| format!("Night: n{night}\nAnn: 150\n"));
    assert_is_past(&nights, "100000 nights");
    let large = numbered(200_001, |game| format!("B{}: = 150\n", game % 10_000));
    assert_is_past(&large, "10000 bowlers, teams and nights together");
    assert_is_past(
        &format!("{LONGEST_GAME}\n").repeat(480_000),
        "10000000 balls",
    );
}

#[test]
#[ignore = "makes a release build"]
fn a_file_that_is_full_of_empty_nights_is_answered() {
    let nights = numbered(990_000, |night| {
        format!("Night: the night numbered {night}\n")
    });
    assert!(nights.len() > 32_000_000);
    let csv = answer(&(nights + "Ann: X"), "csv").stdout;
    assert_eq!(utf8(&csv).lines().count(), 2);
}

#[test]
#[ignore = "makes a release build"]
fn tables_that_fill_a_file_with_bad_rows_are_refused() {
    let header = "Name,G1,G2\n";
    assert_is_past(
        &format!("{header}{}", "Al\n".repeat(2_000_000)),
        "2,000,000 lines",
    );
    assert_is_past(&header.repeat(40_000), "100000 column titles");
    let worksheet = |week| format!("Worksheet: \"Week {week}\"\n{header}Al,150\n");
    assert_is_past(&numbered(2000, worksheet), "1,000 worksheets");

    let wide_row = "Al,150".to_owned() + &",".repeat(16_000) + "\n";
    refusals(&numbered(1000, |tab| {
        format!("Worksheet: \"t{tab}\"\nAl,2031-03-05,150\n{wide_row}")
    }));
    let team_mates = numbered(90_000, |bowler| format!(",B{bowler},150\n"));
    refusals(&format!(
        "Team,Name,G1\n{},Al,150\n{team_mates}",
        "t".repeat(1 << 20)
    ));
}

#[test]
#[ignore = "makes a release build"]
fn a_file_may_be_one_line_and_its_refusal_is_short() {
    for piece in ["X ", "a", "150 "] {
        let line = format!("Ann: {}", piece.repeat((LONGEST_FILE - 5) / piece.len()));
        let refusals = refusals(&line);
        assert!(refusals.len() < 500, "{refusals:.500}");
    }
}

/// One night of teams that are paired as listed, in a file that long names fill.
fn league(games: usize, bowlers: usize, teams: usize, throws: &str) -> String {
    let width = (LONGEST_FILE / games - throws.len() - 6).min(95);
    numbered(games, |game| {
        let line = format!("B{:x<width$}: {throws}\n", game / (games / bowlers));
        match game % (games / teams) {
            0 => format!("Team: t{game}\n{line}"),
            _ => line,
        }
    })
}

fn assert_is_answered_in_every_format(sheet: &str) {
    std::thread::scope(|scope| {
        for format in FORMATS {
            scope.spawn(move || assert!(utf8(&answer(sheet, format).stdout).contains("B0xxx")));
        }
    });
}

#[test]
#[ignore = "makes a release build"]
fn the_most_games_and_balls_are_answered_in_every_format() {
    let twenty_balls = "11 11 11 11 11 11 11 11 11 11";
    assert_is_answered_in_every_format(&league(500_000, 5000, 2500, twenty_balls));
}

#[test]
#[ignore = "makes a release build"]
fn the_most_bowlers_and_teams_are_answered_in_every_format() {
    assert_is_answered_in_every_format(&league(200_000, 100_000, 10_000, LONGEST_GAME));
}
