//! The CGI: RFC 3875, the keys, the statuses and the limits.

use std::ffi::OsStr;
use std::io::{Seek, Write};
use std::os::unix::ffi::OsStrExt;
use std::process::{Command, Stdio};

use crate::support::html::Page;
use crate::support::{Answer, BINARY, FORM, cgi, each, games, get, post, run};

fn message(answer: &Answer) -> String {
    answer.json()["errors"][0]["message"]
        .as_str()
        .unwrap()
        .into()
}

#[test]
fn a_bare_get_prints_the_form_and_a_blank_card() {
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
    assert!(policy.starts_with("default-src 'none'") && !policy.contains("script"));
    assert_eq!(
        (answer.header("Set-Cookie"), answer.header("Location")),
        (None, None)
    );
    let page = Page::from(answer);
    assert!(
        page.status == 200
            && page.has("input[name=throws]")
            && page.has(".card")
            && !page.has("script, link[rel=stylesheet]")
    );
}

#[test]
fn arguments_are_ignored() {
    for variable in [("REQUEST_METHOD", "GET"), ("GATEWAY_INTERFACE", "CGI/1.1")] {
        let output = run(
            Command::new(BINARY)
                .env_clear()
                .envs([variable])
                .args(["score", "--help"]),
            b"",
        );
        assert!(output.status.success() && output.stdout.starts_with(b"Status: "));
    }
}

#[test]
fn keys_ignore_case_and_the_last_one_wins() {
    let answer =
        get("format=csv&rules=nonsense&throws=X&utm=%FF&throws=7/%0D%0A9&rules=WORLD&format=Json&percent=").json();
    assert_eq!(answer["rules"], "world");
    assert_eq!(
        each(&answer["games"], "total"),
        serde_json::json!([30, 17, 9])
    );
    assert_eq!(
        get("format=json&throws=X&rules=world&rules=").json()["rules"],
        "tenpin"
    );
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
        ("rules", "fivepin"),
        ("percent", "101"),
        ("percent", "-1"),
        ("basis", "301"),
        ("basis", "2x"),
    ] {
        let answer = get(&format!("format=json&throws=X&{key}={value}"));
        assert!(
            answer.status == 400
                && message(&answer).contains(key)
                && message(&answer).contains(value),
            "{answer:?}"
        );
    }
    assert!(
        Page::at("throws=X&format=xml")
            .text(".errors")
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
        assert!(answer.status == 400 && answer.body.contains("throws"));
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
        assert!(
            answer.status == 400 && answer.body.contains("UTF-8"),
            "{query:?}"
        );
    }
}

#[test]
fn head_has_the_headers_of_get_and_no_body() {
    for query in ["X", "9+9"] {
        let (head, get) = (
            cgi(&[("REQUEST_METHOD", "HEAD"), ("QUERY_STRING", query)], b""),
            get(query),
        );
        assert_eq!(
            (
                head.status,
                head.header("Content-Length"),
                head.body.as_str()
            ),
            (get.status, get.header("Content-Length"), "")
        );
    }
}

#[test]
fn json_may_be_fetched_from_any_origin() {
    let allowed = |query| {
        get(query)
            .header("Access-Control-Allow-Origin")
            .map(String::from)
    };
    assert_eq!(
        ["X&format=json", "99&format=json", "X"].map(allowed),
        [Some("*".into()), Some("*".into()), None]
    );
}

#[test]
fn a_post_reads_the_query_and_then_the_body() {
    assert_eq!(
        games(&post("format=json&throws=Ann:+X", b"throws=Bo:+72").json()),
        ["Ann: X", "Bo: 72"]
    );
}

fn posting(length: usize) -> Command {
    let mut command = Command::new(BINARY);
    command
        .env_clear()
        .envs([("REQUEST_METHOD", "POST"), ("QUERY_STRING", "format=json")]);
    command
        .env(
            "CONTENT_TYPE",
            format!("{}; charset=UTF-8", FORM.to_uppercase()),
        )
        .env("CONTENT_LENGTH", length.to_string());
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
    assert!(answer.status == 413 && message(&answer).contains("1 MiB"));
}

#[test]
fn each_faulty_request_gets_its_status_in_the_format_asked_for() {
    let post = |content_type, length| {
        vec![
            ("REQUEST_METHOD", "POST"),
            ("CONTENT_TYPE", content_type),
            ("CONTENT_LENGTH", length),
        ]
    };
    let cases = [
        (
            400,
            "no method",
            vec![("GATEWAY_INTERFACE", "CGI/1.1"), ("REQUEST_METHOD", "")],
        ),
        (400, "cut short", post(FORM, "99")),
        (400, "not a number", post(FORM, "-1")),
        (
            404,
            "no such page",
            vec![("REQUEST_METHOD", "GET"), ("PATH_INFO", "/other")],
        ),
        (405, "GET, HEAD or POST", vec![("REQUEST_METHOD", "PUT")]),
        (411, "Content-Length", post(FORM, "")),
        (413, "1 MiB", post(FORM, "99999999999999999999999")),
        (415, FORM, post("multipart/form-data", "8")),
        (415, FORM, post("", "8")),
    ];
    for (status, cause, mut variables) in cases {
        variables.push(("QUERY_STRING", "format=json"));
        let answer = cgi(&variables, b"throws=X");
        assert!(
            answer.status == status && message(&answer).contains(cause),
            "{variables:?}: {answer:?}"
        );
        assert_eq!(
            answer.header("Allow"),
            (status == 405).then_some("GET, HEAD, POST")
        );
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

#[test]
fn each_limit_admits_its_figure_and_refuses_one_more() {
    let padded = |length: usize| format!("format=json&throws=X{}", "+".repeat(length - 20));
    let many = |games: usize| format!("format=json{}", "&throws=X".repeat(games));
    let named = |length: usize| format!("format=json&throws={}:X", "%C3%AB".repeat(length));
    let cases = [
        (get(&padded(65_536)), get(&padded(65_537)), 414, "64 KiB"),
        (
            post("", padded(1 << 20).as_bytes()),
            post("format=json", padded((1 << 20) + 1).as_bytes()),
            413,
            "1 MiB",
        ),
        (
            post("", many(10_000).as_bytes()),
            post("", many(10_001).as_bytes()),
            413,
            "10000 games",
        ),
        (get(&named(100)), get(&named(101)), 413, "100 characters"),
    ];
    for (within, past, status, limit) in cases {
        assert_eq!((within.status, past.status), (200, status), "{limit}");
        assert!(message(&past).contains(limit));
    }
}
