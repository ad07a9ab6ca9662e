//! gzip, and who gets it.

use crate::support::program::{accepting, get};

/// A client that sends this `Accept-Encoding` gets the usual page, in this encoding.
fn assert_encoding(header: &str, encoding: Option<&str>) {
    let answer = accepting(header, "GET", "X+7/");
    assert_eq!(answer.header("Content-Encoding"), encoding, "{header}");
    assert_eq!(answer.body, get("X+7/").body, "{header}");
    let length = answer.bytes_sent.to_string();
    assert_eq!(answer.header("Content-Length"), Some(length.as_str()));
    assert_eq!(answer.header("Vary"), Some("Accept-Encoding"));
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
    for header in accepted {
        assert_encoding(header, Some("gzip"));
    }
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
    for header in refused {
        assert_encoding(header, None);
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
    let head = accepting("gzip", "HEAD", "X");
    assert_eq!(head.bytes_sent, 0);
    assert_eq!(head.headers, accepting("gzip", "GET", "X").headers);
}
