//! A file's bytes to text: UTF-8, UTF-16 with a byte-order mark, or Windows-1252.

use anyhow::{Result, bail};
use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE_SIGNATURE: &[u8] = b"\xD0\xCF\x11\xE0";

/// Bytes that make no sense become U+FFFD, which the sheet's reader refuses with its place.
pub fn decode(bytes: Vec<u8>) -> Result<String> {
    if bytes.starts_with(ZIP_SIGNATURE) || bytes.starts_with(COMPOUND_FILE_SIGNATURE) {
        bail!("This is a workbook, not text. Save it as CSV.");
    }
    let (text, _had_errors) = encoding_of(&bytes).decode_with_bom_removal(&bytes);
    if text.contains('\0') {
        bail!(
            "This holds NUL bytes: it is UTF-16 with no byte-order mark, UTF-32, or not text. \
             Save it as UTF-8."
        );
    }
    Ok(text.into_owned())
}

fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    if let Some((encoding, _mark_length)) = Encoding::for_bom(bytes) {
        return encoding;
    }
    // One accented letter in UTF-8 shows that a file is UTF-8, even if it is damaged elsewhere.
    let has_utf8_letter = bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii());
    if has_utf8_letter { UTF_8 } else { WINDOWS_1252 }
}
