//! The 500 answer. A debug build panics at `Accept-Encoding: panic`, and no other build does.

use std::path::Path;

use crate::support::answers::string;
use crate::support::files::{BINARY, static_binary};
use crate::support::http::{Answer, FORM};
use crate::support::program::{bare_command, run};

const SHEET: &str = "throws=Ann:+X+7/";

struct Outcome {
    answer: Answer,
    /// What the server would log.
    log: String,
}

/// A request that asks for a panic. Its body is `SHEET`.
fn provoke(binary: impl AsRef<Path>, method: &str, query: &str) -> Outcome {
    let mut command = bare_command(binary);
    command.envs([
        ("REQUEST_METHOD", method),
        ("QUERY_STRING", query),
        ("HTTP_ACCEPT_ENCODING", "panic"),
        ("CONTENT_TYPE", FORM),
        ("CONTENT_LENGTH", &SHEET.len().to_string()),
    ]);
    let output = run(&mut command, SHEET.as_bytes());
    assert!(output.status.success(), "{output:?}");
    Outcome {
        answer: Answer::parse(&output.stdout),
        log: String::from_utf8(output.stderr).unwrap(),
    }
}

fn assert_fails_and_keeps_the_sheet(answer: &Answer) {
    assert_eq!(answer.status, 500);
    assert!(answer.body.contains("Ann: X 7/"), "{answer:?}");
}

#[test]
#[cfg_attr(not(debug_assertions), ignore = "needs a debug build")]
fn the_cgi_answers_a_panic_with_500_and_what_was_typed() {
    for (method, query) in [("GET", SHEET), ("POST", "")] {
        let Outcome { answer, log } = provoke(BINARY, method, query);
        assert_fails_and_keeps_the_sheet(&answer);
        assert!(log.starts_with("bowl-cgi: panicked"), "{log}");
    }
    let json = provoke(BINARY, "GET", "format=json").answer.json();
    assert!(string(&json["errors"][0]["message"]).contains("failed"));
    let head = provoke(BINARY, "HEAD", SHEET).answer;
    assert_eq!(head.status, 500);
    assert_eq!(head.bytes_sent, 0);
}

#[test]
#[cfg(feature = "cli")]
#[cfg_attr(not(debug_assertions), ignore = "needs a debug build")]
fn serve_answers_a_panic_with_500_and_carries_on() {
    use crate::support::commands::serve;
    use crate::support::http::{SCORER, request_with};

    let (_running, port) = serve(BINARY);
    let ask = |headers| request_with(port, "POST", SCORER, headers, SHEET);
    assert_fails_and_keeps_the_sheet(&ask("Accept-Encoding: panic\r\n"));
    assert_eq!(ask("").status, 200);
}

#[test]
#[ignore = "needs the deployment build"]
fn the_deployment_build_cannot_be_made_to_panic_so() {
    let outcome = provoke(static_binary(), "GET", SHEET);
    assert_eq!(outcome.answer.status, 200);
    assert_eq!(outcome.log, "");
}
