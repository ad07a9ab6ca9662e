//! A text file's bytes to text: UTF-8, UTF-16 with a byte-order mark, or Windows-1252.

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use crate::message::FileProblem;

/// With a longer one, the rest of the program would not fit in 256 MiB.
pub const LONGEST_TEXT: usize = 32 * 1024 * 1024;

/// How the files that people mistake for a table begin, and what to call each.
const FOREIGN_SIGNATURES: [(&[u8], &str); 8] = [
    (b"%PDF-", "a PDF"),
    (b"\x89PNG", "a picture"),
    (b"\xFF\xD8\xFF", "a picture"),
    (b"GIF87a", "a picture"),
    (b"GIF89a", "a picture"),
    (b"II*\0", "a picture"),
    (b"MM\0*", "a picture"),
    (b"{\\rtf", "a word processor's document"),
];

/// The same for files that are text, in lower case and without white space.
const FOREIGN_OPENINGS: [(&str, &str); 6] = [
    ("{\"", "JSON"),
    ("[{\"", "JSON"),
    ("<?xml", "XML"),
    ("<!doctype", "a web page"),
    ("<html", "a web page"),
    ("<table", "a web page"),
];

/// Bytes that make no sense become U+FFFD, which the sheet's reader refuses with its place.
pub fn decode(bytes: &[u8]) -> Result<String, FileProblem> {
    for (signature, kind) in FOREIGN_SIGNATURES {
        if bytes.starts_with(signature) {
            return Err(FileProblem::Foreign(kind));
        }
    }
    let (text, _had_errors) = encoding_of(bytes).decode_with_bom_removal(bytes);
    if text.len() > LONGEST_TEXT {
        return Err(FileProblem::PastLimit("32 MiB of text"));
    }
    if text.contains('\0') {
        return Err(FileProblem::NotText);
    }
    let opening = opening_of(&text);
    for (start, kind) in FOREIGN_OPENINGS {
        if opening.starts_with(start) {
            return Err(FileProblem::Foreign(kind));
        }
    }
    // The decoder made room for the worst case, which is three times the file.
    let mut text = text.into_owned();
    text.shrink_to_fit();
    Ok(text)
}

fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    if let Some((encoding, _mark_length)) = Encoding::for_bom(bytes) {
        return encoding;
    }
    // One accented letter in UTF-8 shows that a file is UTF-8, even if it is damaged elsewhere.
    let has_utf8_letter = || bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii());
    if bytes.is_ascii() || has_utf8_letter() {
        UTF_8
    } else {
        WINDOWS_1252
    }
}

fn opening_of(text: &str) -> String {
    let visible = text.chars().filter(|c| !c.is_whitespace());
    visible.take(16).collect::<String>().to_ascii_lowercase()
}

#[test]
fn a_file_that_passes_the_limit_once_it_is_decoded_is_refused() {
    // In Windows-1252 this byte is the euro sign, which takes three in UTF-8.
    let euros = vec![0x80; LONGEST_TEXT / 3 + 1];
    assert!(matches!(decode(&euros), Err(FileProblem::PastLimit(_))));
}
