//! gzip: who gets it, and what it saves.

use crate::support::http::request_with;
use crate::support::night::two_teams;
use crate::support::{Answer, cgi, get, throws};

fn accepting(encodings: &str, method: &str, query: &str) -> Answer {
    cgi(
        &[
            ("REQUEST_METHOD", method),
            ("QUERY_STRING", query),
            ("HTTP_ACCEPT_ENCODING", encodings),
        ],
        b"",
    )
}

#[test]
fn a_page_is_compressed_only_for_a_client_that_accepts_it() {
    let accepted = [
        "gzip",
        "gzip, deflate, br",
        "br , GZip ; Q=0.001",
        "*",
        "br;q=0, *;q=0.5",
        "*;q=0,gzip;q=1.0",
    ];
    let refused = [
        "",
        "identity",
        "br",
        "gzipped",
        "gzip;q=0",
        " GZIP ; q=0.000 , br",
        "*;q=0",
        "*, gzip;q=0",
    ];
    let plain = get("X+7/");
    for (headers, encoding) in [(&accepted[..], Some("gzip")), (&refused[..], None)] {
        for header in headers {
            let answer = accepting(header, "GET", "X+7/");
            assert_eq!(
                (answer.header("Content-Encoding"), &answer.body),
                (encoding, &plain.body),
                "{header}"
            );
            assert_eq!(
                answer.header("Content-Length"),
                Some(answer.bytes_sent.to_string().as_str())
            );
            assert_eq!(answer.header("Vary"), Some("Accept-Encoding"));
        }
    }
}

#[test]
fn a_short_answer_is_left_as_it_is() {
    assert_eq!(
        accepting("gzip", "GET", "throws=X&format=csv").header("Content-Encoding"),
        None
    );
}

#[test]
fn head_has_the_headers_of_a_compressed_get() {
    let [head, get] = ["HEAD", "GET"].map(|method| accepting("gzip", method, "X"));
    assert_eq!((head.bytes_sent, &head.headers), (0, &get.headers));
}

#[test]
fn a_tap_in_two_teams_third_game_fits_a_new_connections_first_flight() {
    let query = throws(&two_teams("X 7/ 9- X 9/ 8/ 81 9/ X")) + "&last=10_5_5_10_10_4_4_9_0";
    let answer = accepting("gzip", "GET", &query);
    assert!(
        answer.status == 200 && answer.headers.len() + answer.bytes_sent <= 14_000,
        "{}",
        answer.bytes_sent
    );
}

/// `encoding` is what a client that accepts gzip gets from this server.
pub fn arrives_compressed_at_most_once(port: u16, path: &str, encoding: Option<&str>) {
    let ask = |method, accepted| {
        request_with(
            port,
            method,
            &format!("{path}?X+7/"),
            &format!("Accept-Encoding: {accepted}\r\n"),
            "",
        )
    };
    let (compressed, head, plain) = (
        ask("GET", "gzip, br"),
        ask("HEAD", "gzip, br"),
        ask("GET", "gzip;q=0"),
    );
    assert!(
        plain.status == 200
            && plain.body.starts_with("<!doctype")
            && plain.header("Content-Encoding").is_none()
    );
    assert_eq!(
        (compressed.header("Content-Encoding"), &compressed.body),
        (encoding, &plain.body)
    );
    assert_eq!(
        (head.header("Content-Encoding"), head.bytes_sent),
        (encoding, 0)
    );
    // Apache doesn't always send a CGI's length.
    assert!(
        head.header("Content-Length")
            .is_none_or(|length| length == compressed.bytes_sent.to_string())
    );
    assert!(
        [compressed, head, plain]
            .iter()
            .all(|answer| answer.header("Vary") == Some("Accept-Encoding"))
    );
}
