//! Compresses a body for a client that accepts gzip (RFC 9110, 12.5.3).

use std::io::Write;

use flate2::{Compression, write::GzEncoder};

/// A smaller body shares one packet with its headers anyway.
const FEWEST_BYTES: usize = 1024;
/// A league night's page is some 2% larger at level 7, and 9% at level 6.
const LEVEL: Compression = Compression::new(8);

/// The compressed body, or `None` if it should be sent as it is.
pub fn gzip(body: &[u8], accept_encoding: &[u8]) -> Option<Vec<u8>> {
    if body.len() < FEWEST_BYTES || !accepts_gzip(&String::from_utf8_lossy(accept_encoding)) {
        return None;
    }
    let mut encoder = GzEncoder::new(Vec::new(), LEVEL);
    encoder.write_all(body).ok()?;
    encoder.finish().ok()
}

fn accepts_gzip(accept_encoding: &str) -> bool {
    let weight = weight_of("gzip", accept_encoding).or_else(|| weight_of("*", accept_encoding));
    weight.is_some_and(|weight| weight > 0.0)
}

/// The weight that a header such as `gzip;q=0.5, br` gives to a coding, if it names it.
fn weight_of(wanted: &str, accept_encoding: &str) -> Option<f32> {
    for item in accept_encoding.split(',') {
        let (coding, parameter) = item.split_once(';').unwrap_or((item, "q=1"));
        if coding.trim().eq_ignore_ascii_case(wanted) {
            let number = parameter.rsplit('=').next().unwrap_or_default();
            return Some(number.trim().parse().unwrap_or(0.0));
        }
    }
    None
}
