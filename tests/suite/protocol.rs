//! The CGI: RFC 3875, the keys, the statuses and the limits.

use std::ffi::OsStr;
use std::io::{Seek, Write};
use std::os::unix::ffi::OsStrExt;
use std::process::{Command, Stdio};

use serde_json::json;

use crate::support::answers::{each, games, string};
use crate::support::files::BINARY;
use crate::support::html::Page;
use crate::support::http::{Answer, FORM};
use crate::support::program::{bare_command, cgi, get, post, run};
use crate::support::selectors;

/// The first error's message.
fn message(answer: &Answer) -> String {
    string(&answer.json()["errors"][0]["message"]).to_owned()
}

#[test]
fn a_bare_get_prints_the_front_page() {
    let answer = cgi(&[("REQUEST_METHOD", "GET")], b"");
    assert_eq!(
        answer.header("Content-Type"),
        Some("text/html; charset=utf-8")
    );
    assert_eq!(
        answer.header("Content-Length"),
        Some(answer.body.len().to_string().as_str())
    );
    assert_eq!(answer.header("X-Content-Type-Options"), Some("nosniff"));
    let policy = answer.header("Content-Security-Policy").unwrap();
    assert!(policy.starts_with("default-src 'none'"));
    assert!(!policy.contains("script"));
    assert_eq!(answer.header("Set-Cookie"), None);
    assert_eq!(answer.header("Location"), None);
    let page = Page::from(answer);
    assert_eq!(page.status, 200);
    assert!(page.has(selectors::LINES));
    assert!(page.has("#names") && page.has("#paste"));
    assert!(!page.has("script, link[rel=stylesheet]"));
}

#[test]
fn arguments_are_ignored() {
    for (name, value) in [("REQUEST_METHOD", "GET"), ("GATEWAY_INTERFACE", "CGI/1.1")] {
        let mut command = bare_command(BINARY);
        command.env(name, value).args(["score", "--help"]);
        let output = run(&mut command, b"");
        assert!(output.status.success());
        assert!(output.stdout.starts_with(b"Status: "));
    }
}

#[test]
fn keys_ignore_case_and_the_last_one_wins() {
    let first_keys = "format=csv&rules=nonsense&throws=X&utm=%FF";
    let last_keys = "throws=7/%0D%0A9&rules=WORLD&format=Json&percent=";
    let answer = get(&format!("{first_keys}&{last_keys}")).json();
    assert_eq!(answer["rules"], "world");
    assert_eq!(each(&answer["games"], "total"), json!([30, 17, 9]));

    let emptied = get("format=json&throws=X&rules=world&rules=").json();
    assert_eq!(emptied["rules"], "tenpin");
}

#[test]
fn a_query_with_no_equals_sign_is_a_line_of_throws() {
    for query in ["X+7/+9-", "X 7/ 9-", "X%207%2F%209-"] {
        assert_eq!(Page::at(query).text("title"), "48 so far");
    }
    assert_eq!(Page::at("X&7").text("mark"), "&");
    assert_eq!(Page::at("X+7/+9-&fbclid=abc").text("title"), "48 so far");
    assert_eq!(Page::at("X+7/&rules=world").text("title"), "47 so far");
    assert_eq!(Page::at("Ann:+=+187").text("title"), "Ann bowled 187");
    assert_eq!(Page::at("embed&throws=X").text("title"), "10 so far");
}

#[test]
fn a_value_that_cannot_be_read_is_refused_by_name() {
    for (key, value) in [
        ("rules", "ninepin"),
        ("percent", "101"),
        ("percent", "-1"),
        ("basis", "301"),
        ("basis", "2x"),
    ] {
        let answer = get(&format!("format=json&throws=X&{key}={value}"));
        assert_eq!(answer.status, 400, "{answer:?}");
        assert!(message(&answer).contains(key), "{answer:?}");
        assert!(message(&answer).contains(value), "{answer:?}");
    }
    assert!(
        Page::at("throws=X&format=xml")
            .text(selectors::ERRORS)
            .contains("html, json, text, csv")
    );
}

#[test]
fn the_other_formats_need_throws() {
    for (format, media_type) in [
        ("json", "application/json"),
        ("text", "text/plain"),
        ("csv", "text/plain"),
    ] {
        let answer = get(&format!("format={format}&throws="));
        assert_eq!(answer.status, 400);
        assert!(answer.body.contains("throws"));
        assert_eq!(
            answer.header("Content-Type").unwrap(),
            format!("{media_type}; charset=utf-8")
        );
    }
}

#[test]
fn bytes_that_are_not_utf8_are_refused() {
    for query in [
        &b"throws=X+\xFF"[..],
        b"throws=Zo%EB:+X",
        b"\xC3",
        b"throws=%23+%FF&throws=X",
        b"add=%FF",
    ] {
        let answer = cgi(
            &[
                ("REQUEST_METHOD", OsStr::new("GET")),
                ("QUERY_STRING", OsStr::from_bytes(query)),
            ],
            b"",
        );
        assert_eq!(answer.status, 400, "{query:?}");
        assert!(answer.body.contains("UTF-8"), "{query:?}");
    }
}

#[test]
fn head_has_the_headers_of_get_and_no_body() {
    for query in ["X", "9+9"] {
        let head = cgi(&[("REQUEST_METHOD", "HEAD"), ("QUERY_STRING", query)], b"");
        let whole = get(query);
        assert_eq!(head.status, whole.status);
        assert_eq!(
            head.header("Content-Length"),
            whole.header("Content-Length")
        );
        assert_eq!(head.body, "");
    }
}

#[test]
fn json_may_be_fetched_from_any_origin() {
    let header = "Access-Control-Allow-Origin";
    assert_eq!(get("X&format=json").header(header), Some("*"));
    assert_eq!(get("99&format=json").header(header), Some("*"));
    assert_eq!(get("X").header(header), None);
}

#[test]
fn a_post_reads_the_query_and_then_the_body() {
    assert_eq!(
        games(&post("format=json&throws=Ann:+X", b"throws=Bo:+72").json()),
        ["Ann: X", "Bo: 72"]
    );
}

/// A POST that claims this length, with its type spelled as a client might.
fn posting(length: usize) -> Command {
    let content_type = format!("{}; charset=UTF-8", FORM.to_uppercase());
    let mut command = bare_command(BINARY);
    command.envs([
        ("REQUEST_METHOD", "POST"),
        ("QUERY_STRING", "format=json"),
        ("CONTENT_TYPE", &content_type),
        ("CONTENT_LENGTH", &length.to_string()),
    ]);
    command
}

#[test]
fn a_post_reads_not_a_byte_past_its_length() {
    let mut stdin = tempfile::tempfile().unwrap();
    stdin.write_all(b"throws=XXXX").unwrap();
    stdin.rewind().unwrap();
    let output = posting(8)
        .stdin(stdin.try_clone().unwrap())
        .output()
        .unwrap();
    assert_eq!(games(&Answer::parse(&output.stdout).json()), [": X"]);
    assert_eq!(stdin.stream_position().unwrap(), 8);
}

#[test]
fn a_body_past_the_limit_is_refused_without_waiting_for_it() {
    let mut child = posting(1 << 30)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let _held_open = child.stdin.take();
    let answer = Answer::parse(&child.wait_with_output().unwrap().stdout);
    assert_eq!(answer.status, 413);
    assert!(message(&answer).contains("1 MiB"));
}

/// A request with these variables is refused in JSON, with this status and cause.
fn assert_faulty(variables: &[(&str, &str)], status: u16, cause: &str) {
    let variables = [variables, &[("QUERY_STRING", "format=json")]].concat();
    let answer = cgi(&variables, b"throws=X");
    assert_eq!(answer.status, status, "{variables:?}");
    assert!(message(&answer).contains(cause), "{answer:?}");
    let allowed = if status == 405 {
        Some("GET, HEAD, POST")
    } else {
        None
    };
    assert_eq!(answer.header("Allow"), allowed);
}

#[test]
fn each_faulty_request_gets_its_status_in_the_format_asked_for() {
    let no_method = [("GATEWAY_INTERFACE", "CGI/1.1"), ("REQUEST_METHOD", "")];
    assert_faulty(&no_method, 400, "no method");
    let other_path = [("REQUEST_METHOD", "GET"), ("PATH_INFO", "/other")];
    assert_faulty(&other_path, 404, "no such page");
    assert_faulty(&[("REQUEST_METHOD", "PUT")], 405, "GET, HEAD or POST");

    let posts = [
        (FORM, "99", 400, "cut short"),
        (FORM, "-1", 400, "not a number"),
        (FORM, "", 411, "Content-Length"),
        (FORM, "99999999999999999999999", 413, "1 MiB"),
        ("text/csv", "8", 415, FORM),
        ("", "8", 415, FORM),
    ];
    for (content_type, length, status, cause) in posts {
        let variables = [
            ("REQUEST_METHOD", "POST"),
            ("CONTENT_TYPE", content_type),
            ("CONTENT_LENGTH", length),
        ];
        assert_faulty(&variables, status, cause);
    }
}

#[test]
fn the_form_of_an_unknown_path_is_sent_to_the_program() {
    for (script, action) in [
        ("/a club/bowl.cgi", "/a%20club/bowl.cgi?"),
        ("//cgi-bin/bowl-cgi", "/cgi-bin/bowl-cgi?"),
    ] {
        let variables = [
            ("REQUEST_METHOD", "GET"),
            ("SCRIPT_NAME", script),
            ("PATH_INFO", "/other/page"),
            ("QUERY_STRING", "throws=X"),
        ];
        let page = Page::from(cgi(&variables, b""));
        assert_eq!(page.status, 404);
        assert_eq!(page.attributes("form", "action"), [action]);
        assert_eq!(page.lines(), ["X"]);
        assert!(!page.has("a[href^='?']"));
    }
}

#[test]
fn path_info_may_repeat_the_scripts_name() {
    for path in ["", "/", "/cgi-bin/score.cgi", "/score.cgi"] {
        let variables = [
            ("REQUEST_METHOD", "GET"),
            ("SCRIPT_NAME", "/cgi-bin/score.cgi"),
            ("PATH_INFO", path),
        ];
        assert_eq!(cgi(&variables, b"").status, 200, "{path}");
    }
}

/// `ask` makes a request of the size given. One past `figure` gets `status`, and names the limit.
fn assert_limit(ask: impl Fn(usize) -> Answer, figure: usize, status: u16, limit: &str) {
    assert_eq!(ask(figure).status, 200, "{limit}");
    let past = ask(figure + 1);
    assert_eq!(past.status, status, "{limit}");
    assert!(message(&past).contains(limit), "{limit}");
}

#[test]
fn each_limit_admits_its_figure_and_refuses_one_more() {
    let start = "format=json&throws=X";
    let padded = |length: usize| format!("{start}{}", "+".repeat(length - start.len()));
    let long_query = |length| get(&padded(length));
    assert_limit(long_query, 64 << 10, 414, "64 KiB");

    let long_body = |length| post("format=json", padded(length).as_bytes());
    assert_limit(long_body, 1 << 20, 413, "1 MiB");

    let many_games = |games| {
        post(
            "",
            format!("format=json{}", "&throws=X".repeat(games)).as_bytes(),
        )
    };
    assert_limit(many_games, 10_000, 413, "10000 games");

    let long_name = |letters| {
        get(&format!(
            "format=json&throws={}:X",
            "%C3%AB".repeat(letters)
        ))
    };
    assert_limit(long_name, 100, 413, "100 characters");
}
