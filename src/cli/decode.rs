//! A file's bytes to text: UTF-8, UTF-16 with a byte-order mark, or Windows-1252.

use anyhow::{Result, bail};
use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

/// Bytes that make no sense become U+FFFD, which the sheet's reader refuses with its place.
pub fn decode(bytes: Vec<u8>) -> Result<String> {
    const WORKBOOK_SIGNATURES: [&[u8]; 2] = [b"PK\x03\x04", b"\xD0\xCF\x11\xE0"];
    if WORKBOOK_SIGNATURES
        .iter()
        .any(|signature| bytes.starts_with(signature))
    {
        bail!("This is a workbook, not text. Save it as CSV.");
    }
    let text = match Encoding::for_bom(&bytes) {
        Some((encoding, _)) => encoding.decode_with_bom_removal(&bytes).0.into_owned(),
        None => String::from_utf8(bytes).unwrap_or_else(|error| {
            // One accented letter in UTF-8 shows that the file is damaged UTF-8, not an older code page.
            let is_damaged = error
                .as_bytes()
                .utf8_chunks()
                .any(|chunk| !chunk.valid().is_ascii());
            let encoding = if is_damaged { UTF_8 } else { WINDOWS_1252 };
            encoding
                .decode_without_bom_handling(error.as_bytes())
                .0
                .into_owned()
        }),
    };
    if text.contains('\0') {
        bail!(
            "This holds NUL bytes: it is UTF-16 with no byte-order mark, UTF-32, or not text. Save it as UTF-8."
        );
    }
    Ok(text)
}
