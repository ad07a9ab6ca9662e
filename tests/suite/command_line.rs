//! `bowl-cgi score`.

use std::process::Stdio;

use crate::support::answers::games;
use crate::support::commands::score;
use crate::support::files::BINARY;
use crate::support::program::{as_text, bare_command, get, run, throws, utf8};
use crate::support::samples::{NIGHT, SampleFile, faults_in, sample_files};

fn games_from(arguments: &[&str], stdin: &[u8]) -> Vec<String> {
    let output = score(&[&["--format", "json"], arguments].concat(), stdin);
    assert!(output.status.success(), "{arguments:?}: {output:?}");
    games(&serde_json::from_slice(&output.stdout).unwrap())
}

/// What `score` says on refusing. It must exit with 1, and print no result.
fn refusal(arguments: &[&str], stdin: &[u8]) -> String {
    let output = score(arguments, stdin);
    assert_eq!(output.status.code(), Some(1), "{arguments:?}");
    assert!(output.stdout.is_empty(), "{arguments:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn every_sample_file_gives_the_same_night_or_its_refusal() {
    let samples = sample_files();
    assert_eq!(samples.len(), 13);
    for SampleFile { name, bytes } in samples {
        let faults = faults_in(&name);
        if faults.is_empty() {
            assert_eq!(games_from(&["--file", &name], b""), NIGHT, "{name}");
            assert_eq!(games_from(&[], &bytes), NIGHT, "{name}");
            continue;
        }
        let stderr = refusal(&["--file", &name, "--format", "json"], b"");
        assert_eq!(stderr.lines().count(), faults.len());
        for (text, (line, cause)) in stderr.lines().zip(faults) {
            assert!(text.starts_with(&format!("{name}:{line}:")), "{text}");
            assert!(text.contains(cause), "{text}");
        }
    }
}

#[test]
fn the_web_and_the_command_line_give_the_same_bytes() {
    let sheet = "# Finals\n李雷 (avg 150): 9 7/ 81\nBo: X";
    let flags = ["--rules", "NoTap9", "--percent", "80", "--basis", "210"];
    let keys = format!("rules=notap9&percent=80&basis=210&{}", throws(&[sheet]));
    for format in ["text", "json", "csv", "html"] {
        let arguments = [&flags[..], &["--format", format, sheet]].concat();
        let on_the_web = get(&format!("format={format}&{keys}")).body;
        assert_eq!(utf8(&score(&arguments, b"").stdout), on_the_web);
    }
    assert_eq!(utf8(&score(&["X"], b"").stdout), as_text(&["X"]));
}

#[test]
fn throws_may_start_with_a_dash() {
    for (typed, tidy) in [
        ("-8 X", "-8 X"),
        ("-- 9-", "-- 9-"),
        ("--X", "-- X"),
        ("-", "-"),
        ("--", "--"),
        ("-f", "-F"),
        ("-/", "-/"),
    ] {
        assert_eq!(games_from(&[typed], b""), [format!(": {tidy}")]);
    }
}

#[test]
fn misuse_exits_2() {
    let misuses: [&[&str]; 7] = [
        &["--formt"],
        &["--formt=json"],
        &["X", "--rule", "world"],
        &["X", "7/"],
        &["X", "--file", "a"],
        &["--rules", "x"],
        &["--percent", "101"],
    ];
    for arguments in misuses {
        let output = score(arguments, b"X");
        assert_eq!(output.status.code(), Some(2), "{arguments:?}");
        assert_eq!(output.stdout.len(), 0, "{arguments:?}");
    }
}

#[test]
fn help_has_examples_and_version_has_the_number() {
    let help = score(&["--help"], b"").stdout;
    assert!(utf8(&help).contains("bowl-cgi score 'X 7/ 9-'"));
    let version = run(bare_command(BINARY).arg("--version"), b"").stdout;
    assert_eq!(
        utf8(&version),
        format!("bowl-cgi {}\n", env!("CARGO_PKG_VERSION"))
    );
}

#[test]
fn refusals_give_the_source_line_and_column_with_no_control_character() {
    assert_eq!(
        refusal(&["43 44 56"], b""),
        "throws:1:8: Frame 3: only 5 pins were standing, so the second ball can't take 6.\n"
    );
    assert!(
        refusal(&[], "\nZoë: X \u{1B}[2J".as_bytes())
            .starts_with("<stdin>:2:8: Frame 2: the unseen character U+001B")
    );
    assert!(
        refusal(&["--file", "no\u{1B}such"], b"")
            .starts_with("no\u{FFFD}such: This can't be opened")
    );
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn other_encodings_are_read_or_named() {
    let big_endian = utf16("\u{FEFF}Zoë: ×", u16::to_be_bytes);
    let little_endian = utf16("\u{FEFF}Zoë: ×", u16::to_le_bytes);
    let windows_1252 = b"Zo\xEB: \xD7".to_vec();
    for bytes in [big_endian, little_endian, windows_1252] {
        assert_eq!(games_from(&["--file", "-"], &bytes), ["Zoë: X"]);
    }
    let unmarked = utf16("Zoë: ×", u16::to_le_bytes);
    assert!(refusal(&[], &unmarked).contains("no byte-order mark"));
    let damaged = refusal(&[], b"\xEF\xBB\xBFZo\xC3\xAB: X\nZo\xEB: X");
    assert!(damaged.starts_with("<stdin>:2:3: This character did not arrive as UTF-8"));
    assert!(refusal(&[], b"PK\x03\x04").contains("cut short"));
    assert!(refusal(&[], b"").contains("no throws"));
}

#[test]
fn each_limit_is_named() {
    let long_file = " ".repeat((32 << 20) + 1);
    assert!(refusal(&[], long_file.as_bytes()).contains("32 MiB"));
    let many_games = "A:\n".repeat(500_001);
    assert!(refusal(&[], many_games.as_bytes()).contains("500000 games"));
    let wide_row = format!("name,throws\nAnn,X{}", ",".repeat(20_000));
    assert!(refusal(&[], wide_row.as_bytes()).contains("16384 cells"));
}

#[test]
fn a_closed_pipe_is_no_error() {
    let sheet = [NIGHT[0]].repeat(2000).join("\n");
    for format in ["text", "json", "csv", "html"] {
        let mut child = bare_command(BINARY)
            .args(["score", "--format", format, &sheet])
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success(), "{format}: {output:?}");
        assert!(output.stderr.is_empty(), "{format}: {output:?}");
    }
}
