//! A text file's bytes to text, in the encoding that its byte-order mark names or that it seems to have.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use crate::lines::tokens::{lines, most_lines_in};
use crate::notation::Span;
use crate::table::file::FileRefusal;

/// With a longer one, the rest of the program would not fit in 256 MiB.
pub const LONGEST_TEXT: usize = 32 * 1024 * 1024;

/// Each takes time to read, however short it is.
const MOST_LINES: usize = 2_000_000;

/// The detector is slow once it has met a byte that is not ASCII, so it sees only this many more.
const SAMPLE_BYTES: usize = 64 * 1024;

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
pub fn decode(bytes: &[u8]) -> Result<String, FileRefusal> {
    for (signature, kind) in FOREIGN_SIGNATURES {
        if bytes.starts_with(signature) {
            return Err(FileRefusal::Foreign(kind));
        }
    }
    // A byte-order mark overrules the guess.
    let (text, _encoding, _had_errors) = guess_encoding(bytes).decode(bytes);
    if text.len() > LONGEST_TEXT {
        return Err(FileRefusal::PastLimit("32 MiB of text"));
    }
    if most_lines_in(&text) > MOST_LINES && lines(Span::new(&text)).nth(MOST_LINES).is_some() {
        return Err(FileRefusal::PastLimit("2,000,000 lines"));
    }
    if text.contains('\0') {
        return Err(FileRefusal::NotText);
    }
    let opening = opening_of(&text);
    for (start, kind) in FOREIGN_OPENINGS {
        if opening.starts_with(start) {
            return Err(FileRefusal::Foreign(kind));
        }
    }
    // The decoder made room for the worst case, which is three times the file.
    let mut text = text.into_owned();
    text.shrink_to_fit();
    Ok(text)
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let sample_end = bytes
        .len()
        .min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..sample_end], sample_end == bytes.len());
    detector.guess(None, Utf8Detection::Allow)
}

fn opening_of(text: &str) -> String {
    let visible = text.chars().filter(|c| !c.is_whitespace());
    visible.take(16).collect::<String>().to_ascii_lowercase()
}

#[test]
fn a_file_that_passes_the_limit_once_it_is_decoded_is_refused() {
    // The euro sign takes two bytes in UTF-16, and three in UTF-8.
    let euros = [
        b"\xFF\xFE".to_vec(),
        b"\xAC\x20".repeat(LONGEST_TEXT / 3 + 1),
    ]
    .concat();
    assert!(matches!(decode(&euros), Err(FileRefusal::PastLimit(_))));
}

#[test]
fn names_are_read_in_their_own_code_page() {
    use encoding_rs::{SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};

    for (encoding, names) in [
        (WINDOWS_1252, ["Begoña", "José", "Inés", "Raúl"]),
        (WINDOWS_1250, ["Łukasz", "Małgorzata", "Paweł", "Błażej"]),
        (WINDOWS_1251, ["Иван", "Мария", "Сергей", "Ольга"]),
        (SHIFT_JIS, ["さくら", "たかし", "ゆうこ", "ひろし"]),
    ] {
        let table = names.map(|name| format!("{name},150\n")).concat();
        let (bytes, ..) = encoding.encode(&table);
        assert_eq!(decode(&bytes).ok(), Some(table));
    }
}

#[test]
fn the_sample_may_start_late_and_end_inside_a_letter() {
    let text = "Ann: X\n".repeat(SAMPLE_BYTES) + &"李".repeat(SAMPLE_BYTES);
    assert!(decode(text.as_bytes()).is_ok_and(|decoded| decoded == text));
}
