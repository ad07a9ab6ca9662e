//! `bowl-cgi score`.

use std::process::{Command, Output, Stdio};

use crate::sheets::{NIGHT, faults_in, samples};
use crate::support::{BINARY, games, get, project, run, throws};

pub fn score(arguments: &[&str], stdin: &[u8]) -> Output {
    run(
        Command::new(BINARY)
            .env_clear()
            .current_dir(project("tests/cases/sheets"))
            .arg("score")
            .args(arguments),
        stdin,
    )
}

fn games_from(arguments: &[&str], stdin: &[u8]) -> Vec<String> {
    let output = score(&[&["--format", "json"], arguments].concat(), stdin);
    assert!(output.status.success(), "{arguments:?}: {output:?}");
    games(&serde_json::from_slice(&output.stdout).unwrap())
}

fn refusal(arguments: &[&str], stdin: &[u8]) -> String {
    let output = score(arguments, stdin);
    assert_eq!(
        (output.status.code(), output.stdout.len()),
        (Some(1), 0),
        "{arguments:?}"
    );
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn every_sample_file_gives_the_same_night_or_its_refusal() {
    assert_eq!(samples().len(), 13);
    for (name, bytes) in samples() {
        if faults_in(&name).is_empty() {
            assert_eq!(
                [games_from(&["--file", &name], b""), games_from(&[], &bytes)],
                [NIGHT; 2],
                "{name}"
            );
            continue;
        }
        let stderr = refusal(&["--file", &name, "--format", "json"], b"");
        assert_eq!(stderr.lines().count(), faults_in(&name).len());
        for (text, (line, cause)) in stderr.lines().zip(faults_in(&name)) {
            assert!(
                text.starts_with(&format!("{name}:{line}:")) && text.contains(cause),
                "{text}"
            );
        }
    }
}

#[test]
fn the_web_and_the_command_line_give_the_same_bytes() {
    let sheet = "# Finals\n李雷 (avg 150): 9 7/ 81\nBo: X";
    for format in ["text", "json", "csv", "html"] {
        let output = score(
            &[
                "--format",
                format,
                "--rules",
                "NoTap9",
                "--percent",
                "80",
                "--basis",
                "210",
                sheet,
            ],
            b"",
        );
        let query = format!(
            "format={format}&rules=notap9&percent=80&basis=210&{}",
            throws(&[sheet])
        );
        assert_eq!(String::from_utf8(output.stdout).unwrap(), get(&query).body);
    }
    assert_eq!(
        score(&["X"], b"").stdout,
        get("format=text&throws=X").body.as_bytes()
    );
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
        assert_eq!(
            (output.status.code(), output.stdout.len()),
            (Some(2), 0),
            "{arguments:?}"
        );
    }
}

#[test]
fn help_has_examples_and_version_has_the_number() {
    assert!(
        String::from_utf8(score(&["--help"], b"").stdout)
            .unwrap()
            .contains("bowl-cgi score 'X 7/ 9-'")
    );
    let version = run(Command::new(BINARY).env_clear().arg("--version"), b"").stdout;
    assert_eq!(
        version,
        format!("bowl-cgi {}\n", env!("CARGO_PKG_VERSION")).as_bytes()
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

#[test]
fn other_encodings_are_read_or_named() {
    let utf16 = |bom: &str, to_bytes: fn(u16) -> [u8; 2]| {
        format!("{bom}Zoë: ×")
            .encode_utf16()
            .flat_map(to_bytes)
            .collect::<Vec<_>>()
    };
    for bytes in [
        utf16("\u{FEFF}", u16::to_be_bytes),
        utf16("\u{FEFF}", u16::to_le_bytes),
        b"Zo\xEB: \xD7".into(),
    ] {
        assert_eq!(games_from(&["--file", "-"], &bytes), ["Zoë: X"]);
    }
    assert!(refusal(&[], &utf16("", u16::to_le_bytes)).contains("no byte-order mark"));
    assert!(
        refusal(&[], b"Zo\xC3\xAB: X\nZo\xEB: X")
            .starts_with("<stdin>:2:3: This character did not arrive as UTF-8")
    );
    assert!(refusal(&[], b"PK\x03\x04").contains("Save it as CSV"));
    assert!(refusal(&[], b"").contains("no throws"));
}

#[test]
fn each_limit_is_named() {
    assert!(refusal(&[], &vec![b' '; (32 << 20) + 1]).contains("32 MiB"));
    assert!(refusal(&[], "A:\n".repeat(500_001).as_bytes()).contains("500000 games"));
    assert!(
        refusal(
            &[],
            format!("name,throws\nAnn,X{}", ",".repeat(20_000)).as_bytes()
        )
        .contains("16384 cells")
    );
}

#[test]
fn a_closed_pipe_is_no_error() {
    let sheet = [NIGHT[0]].repeat(2000).join("\n");
    for format in ["text", "json", "csv", "html"] {
        let mut command = Command::new(BINARY);
        let mut child = command
            .env_clear()
            .args(["score", "--format", format, &sheet])
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{format}: {output:?}"
        );
    }
}
