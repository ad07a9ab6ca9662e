//! Compresses a response for a client that accepts gzip (RFC 9110, 12.5.3).

use std::io::Write;

use flate2::{Compression, write::DeflateEncoder};

use crate::respond::Response;

/// A smaller body shares one packet with its headers anyway.
const FEWEST_BYTES: usize = 1024;
/// A league night's page is 10% larger at level 4, and only 1% smaller at level 9.
const LEVEL: Compression = Compression::new(6);
/// Deflate, with no name, time or system (RFC 1952, 2.3).
const HEADER: [u8; 10] = [0x1F, 0x8B, 8, 0, 0, 0, 0, 0, 0, 255];

pub fn compress(response: &mut Response, accept_encoding: &[u8]) {
    response.headers.push(("Vary", "Accept-Encoding".into()));
    if response.body.len() < FEWEST_BYTES || !is_accepted(&String::from_utf8_lossy(accept_encoding)) {
        return;
    }
    let mut encoder = DeflateEncoder::new(HEADER.to_vec(), LEVEL);
    let Ok(mut body) = encoder.write_all(&response.body).and_then(|()| encoder.finish()) else { return };
    body.extend([crc32(&response.body), response.body.len() as u32].map(u32::to_le_bytes).as_flattened());
    response.headers.retain(|(name, _)| *name != "Content-Length");
    response.headers.extend([("Content-Encoding", "gzip".into()), ("Content-Length", body.len().to_string())]);
    response.body = body;
}

/// RFC 1952, 8. The one behind `GzEncoder` adds 21 KB to the CGI.
fn crc32(bytes: &[u8]) -> u32 {
    let shift = |crc: u32, _| if crc & 1 == 1 { (crc >> 1) ^ 0xEDB8_8320 } else { crc >> 1 };
    let table: [u32; 256] = std::array::from_fn(|byte| (0..8).fold(byte as u32, shift));
    !bytes.iter().fold(!0, |crc, byte| (crc >> 8) ^ table[usize::from(crc as u8 ^ byte)])
}

fn is_accepted(accept_encoding: &str) -> bool {
    let codings = accept_encoding.split(',').map(|item| item.split_once(';').unwrap_or((item, "q=1")));
    let find = |wanted| codings.clone().find(|(coding, _)| coding.trim().eq_ignore_ascii_case(wanted));
    // Any weight above zero has such a digit, and a float parser would add to every request's load.
    find("gzip").or_else(|| find("*")).is_some_and(|(_, weight)| weight.contains(|c| matches!(c, '1'..='9')))
}
