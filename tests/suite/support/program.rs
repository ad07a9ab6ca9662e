//! The binary, run as a CGI.

use std::ffi::OsStr;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Output, Stdio};

use super::files::BINARY;
use super::http::{Answer, FORM};

/// A command with no environment, since a stray `REQUEST_METHOD` would make it a CGI.
pub fn bare_command(binary: impl AsRef<Path>) -> Command {
    let mut command = Command::new(binary.as_ref());
    command.env_clear();
    command
}

/// Runs a command to its end, and gives all that it wrote.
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

/// What a program wrote, which must be UTF-8.
pub fn utf8(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}

/// One request. Whatever its status, the program must exit with 0 and log nothing.
pub fn cgi(variables: &[(&str, impl AsRef<OsStr>)], stdin: &[u8]) -> Answer {
    let mut command = bare_command(BINARY);
    for (name, value) in variables {
        command.env(name, value);
    }
    let output = run(&mut command, stdin);
    assert!(output.status.success(), "{output:?}");
    assert!(output.stderr.is_empty(), "{output:?}");
    assert!(output.stdout.starts_with(b"Status: "));
    Answer::parse(&output.stdout)
}

pub fn get(query: &str) -> Answer {
    cgi(&[("REQUEST_METHOD", "GET"), ("QUERY_STRING", query)], b"")
}

pub fn post(query: &str, body: &[u8]) -> Answer {
    let length = body.len().to_string();
    let variables = [
        ("REQUEST_METHOD", "POST"),
        ("QUERY_STRING", query),
        ("CONTENT_TYPE", FORM),
        ("CONTENT_LENGTH", &length),
    ];
    cgi(&variables, body)
}

/// A request with an `Accept-Encoding` header.
pub fn accepting(encodings: &str, method: &str, query: &str) -> Answer {
    let variables = [
        ("REQUEST_METHOD", method),
        ("QUERY_STRING", query),
        ("HTTP_ACCEPT_ENCODING", encodings),
    ];
    cgi(&variables, b"")
}

/// A query with a `throws` for each line.
pub fn throws(lines: &[impl AsRef<str>]) -> String {
    let pairs: Vec<_> = lines.iter().map(|line| ("throws", line.as_ref())).collect();
    serde_urlencoded::to_string(pairs).unwrap()
}

/// A sheet in the text format.
pub fn as_text(lines: &[impl AsRef<str>]) -> String {
    get(&format!("format=text&{}", throws(lines))).body
}
