//! The `packed` key: a long link's earlier lines, deflated and in URL-safe base64.
//!
//! The stream is zlib's, whose checksum tells a key that was cut or damaged.

use std::io::Read;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use flate2::{Compression, bufread};

use super::keys::Pairs;
use crate::message::{Code, Limit, Refusal};

pub const KEY: &str = "packed";
const DAMAGED: Code = Code::new("damaged-link");

/// The first `count` lines in one key, and a `throws` for each of the rest.
pub fn pairs(lines: &[String], count: usize) -> Pairs {
    let (earlier, later) = lines.split_at(count);
    let mut pairs = Pairs::new();
    if !earlier.is_empty() {
        pairs.push((KEY, pack(&earlier.join("\n"))));
    }
    pairs.extend(later.iter().map(|line| ("throws", line.clone())));
    pairs
}

pub fn pack(text: &str) -> String {
    let mut deflated = Vec::new();
    let mut encoder = bufread::ZlibEncoder::new(text.as_bytes(), Compression::new(7));
    // Reading from memory can't fail.
    encoder.read_to_end(&mut deflated).ok();
    BASE64_URL_SAFE_NO_PAD.encode(deflated)
}

pub fn unpack(value: &str) -> Result<String, Refusal> {
    let damaged = || {
        DAMAGED.says("This link was cut short or damaged, so its games can't be read. Copy the whole link again.")
    };
    let deflated = BASE64_URL_SAFE_NO_PAD
        .decode(value)
        .map_err(|_| damaged())?;
    let mut bytes = Vec::new();
    bufread::ZlibDecoder::new(&deflated[..])
        .take(Limit::PACKED.most as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|_| damaged())?;
    Limit::PACKED.allows(bytes.len())?;
    String::from_utf8(bytes).map_err(|_| damaged())
}
