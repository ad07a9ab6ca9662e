//! Compresses a response for a client that accepts gzip (RFC 9110, 12.5.3).

use std::io::Write;

use flate2::{Compression, write::GzEncoder};

use crate::respond::Response;

/// A smaller body shares one packet with its headers anyway.
const FEWEST_BYTES: usize = 1024;
/// A league night's page is 10% larger at level 4, and only 1% smaller at level 9.
const LEVEL: Compression = Compression::new(6);

pub fn compress(response: &mut Response, accept_encoding: &[u8]) {
    response.headers.push(("Vary", "Accept-Encoding".into()));
    if response.body.len() < FEWEST_BYTES || !is_accepted(&String::from_utf8_lossy(accept_encoding))
    {
        return;
    }
    let mut encoder = GzEncoder::new(Vec::new(), LEVEL);
    let Ok(body) = encoder
        .write_all(&response.body)
        .and_then(|()| encoder.finish())
    else {
        return;
    };
    response
        .headers
        .retain(|(name, _)| *name != "Content-Length");
    response.headers.extend([
        ("Content-Encoding", "gzip".into()),
        ("Content-Length", body.len().to_string()),
    ]);
    response.body = body;
}

fn is_accepted(accept_encoding: &str) -> bool {
    let codings = accept_encoding
        .split(',')
        .map(|item| item.split_once(';').unwrap_or((item, "q=1")));
    let find = |wanted| {
        codings
            .clone()
            .find(|(coding, _)| coding.trim().eq_ignore_ascii_case(wanted))
    };
    // Any weight above zero has such a digit, and a float parser would add to every request's load.
    find("gzip")
        .or_else(|| find("*"))
        .is_some_and(|(_, weight)| weight.contains(|c| matches!(c, '1'..='9')))
}
