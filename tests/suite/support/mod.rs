pub mod chromium;
pub mod firefox;
pub mod html;
pub mod http;
pub mod night;
pub mod servers;
pub mod stock;

use std::ffi::OsStr;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use serde_json::Value;

pub use http::Answer;

pub const BINARY: &str = env!("CARGO_BIN_EXE_bowl-cgi");
pub const CLASSIC: &str = "1 4, 4 5, 6 /, 5 /, x, 0 1, 7 /, 6 /, x, 2 /, 6";
pub const CLASSIC_RUNNING: [&str; 10] =
    ["5", "14", "29", "49", "60", "61", "77", "97", "117", "133"];
pub const FORM: &str = "application/x-www-form-urlencoded";
pub const AWKWARD_NAMES: [&str; 9] = [
    "<b>&\"Zoë\"",
    "O'Neil",
    "李雷",
    "=1+1",
    "Smith, Ann",
    "50% & more?",
    "Ann (Jr)",
    "Bo ❤\u{FE0F}",
    "</textarea><script>",
];

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The file that `cargo build-static` leaves.
pub fn static_binary() -> PathBuf {
    let binary = Path::new(BINARY)
        .ancestors()
        .nth(2)
        .unwrap()
        .join("release/bowl-cgi");
    assert!(binary.exists(), "run `cargo build-static` first");
    binary
}

/// The rows of a tab-separated file, without its header.
pub fn rows(path: impl AsRef<Path>) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(&path)
        .unwrap_or_else(|error| panic!("{}: {error}", path.as_ref().display()));
    text.lines()
        .skip(1)
        .map(|line| line.split('\t').map(String::from).collect())
        .collect()
}

pub fn run(command: &mut Command, stdin: &[u8]) -> Output {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut pipe = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        // The program may rightly stop reading.
        scope.spawn(move || pipe.write_all(stdin).ok());
        child.wait_with_output().unwrap()
    })
}

pub fn cgi(variables: &[(&str, impl AsRef<OsStr>)], stdin: &[u8]) -> Answer {
    let output = run(
        Command::new(BINARY)
            .env_clear()
            .envs(variables.iter().map(|(name, value)| (name, value))),
        stdin,
    );
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{output:?}"
    );
    assert!(output.stdout.starts_with(b"Status: "));
    Answer::parse(&output.stdout)
}

pub fn get(query: &str) -> Answer {
    cgi(&[("REQUEST_METHOD", "GET"), ("QUERY_STRING", query)], b"")
}

pub fn post(query: &str, body: &[u8]) -> Answer {
    let length = body.len().to_string();
    cgi(
        &[
            ("REQUEST_METHOD", "POST"),
            ("QUERY_STRING", query),
            ("CONTENT_TYPE", FORM),
            ("CONTENT_LENGTH", &length),
        ],
        body,
    )
}

/// A `throws` for each line.
pub fn throws(lines: &[impl AsRef<str>]) -> String {
    serde_urlencoded::to_string(
        lines
            .iter()
            .map(|line| ("throws", line.as_ref()))
            .collect::<Vec<_>>(),
    )
    .unwrap()
}

pub fn json_under(rules: &str, sheet: &str) -> Value {
    get(&format!("format=json&rules={rules}&{}", throws(&[sheet]))).json()
}

pub fn json(sheet: &str) -> Value {
    json_under("tenpin", sheet)
}

/// One field of each item in a list.
pub fn each(list: &Value, field: &str) -> Value {
    list.as_array()
        .unwrap_or_else(|| panic!("no list to take {field} from"))
        .iter()
        .map(|item| item[field].clone())
        .collect()
}

/// `Ann: X 7/`, for each game in a JSON answer.
pub fn games(answer: &Value) -> Vec<String> {
    let line = |game: &Value| {
        format!(
            "{}: {}",
            game["bowler"].as_str().unwrap_or(""),
            game["throws"].as_str().unwrap()
        )
    };
    answer["games"]
        .as_array()
        .unwrap_or_else(|| panic!("{answer}"))
        .iter()
        .map(|game| line(game).trim().to_owned())
        .collect()
}
