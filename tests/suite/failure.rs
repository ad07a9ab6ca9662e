//! The 500 answer. A debug build panics at `Accept-Encoding: panic`, and no other build does.

use std::process::Command;

use crate::support::{Answer, BINARY, FORM, run, static_binary};

const SHEET: &str = "throws=Ann:+X+7/";

/// Gives the answer, and what the server would log.
fn provoke(command: &mut Command, method: &str, query: &str) -> (Answer, String) {
    command.env_clear().envs([
        ("REQUEST_METHOD", method),
        ("QUERY_STRING", query),
        ("HTTP_ACCEPT_ENCODING", "panic"),
    ]);
    let output = run(
        command
            .env("CONTENT_TYPE", FORM)
            .env("CONTENT_LENGTH", SHEET.len().to_string()),
        SHEET.as_bytes(),
    );
    assert!(output.status.success(), "{output:?}");
    (
        Answer::parse(&output.stdout),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
#[cfg_attr(not(debug_assertions), ignore = "needs a debug build")]
fn the_cgi_answers_a_panic_with_500_and_what_was_typed() {
    let provoke = |method, query| provoke(&mut Command::new(BINARY), method, query);
    for (answer, log) in [provoke("GET", SHEET), provoke("POST", "")] {
        assert!(
            answer.status == 500 && answer.body.contains("Ann: X 7/"),
            "{answer:?}"
        );
        assert!(log.starts_with("bowl-cgi: panicked"), "{log}");
    }
    assert!(
        provoke("GET", "format=json").0.json()["errors"][0]["message"]
            .to_string()
            .contains("failed")
    );
    let head = provoke("HEAD", SHEET).0;
    assert_eq!((head.status, head.bytes_sent), (500, 0));
}

#[test]
#[cfg(feature = "cli")]
#[cfg_attr(not(debug_assertions), ignore = "needs a debug build")]
fn serve_answers_a_panic_with_500_and_carries_on() {
    let (_running, port) = crate::serve::serve(BINARY);
    let ask = |headers| {
        crate::support::http::request_with(
            port,
            "POST",
            crate::real_servers::SCORER,
            headers,
            SHEET,
        )
    };
    let answer = ask("Accept-Encoding: panic\r\n");
    assert!(
        answer.status == 500 && answer.body.contains("Ann: X 7/"),
        "{answer:?}"
    );
    assert_eq!(ask("").status, 200);
}

#[test]
#[ignore = "needs the deployment build"]
fn the_deployment_build_cannot_be_made_to_panic_so() {
    let (answer, log) = provoke(&mut Command::new(static_binary()), "GET", SHEET);
    assert_eq!((answer.status, log.as_str()), (200, ""));
}
