//! The name under which a browser saves an answer (RFC 6266).

use crate::notation::chars::decomposed;

/// In characters.
const LONGEST_TITLE: usize = 60;
const UNTITLED: &str = "bowling-scores";

/// A `Content-Disposition` that names the file after the title. `how` is `inline` or `attachment`.
pub fn disposition(how: &str, title: &str, extension: &str) -> String {
    let title: String = title.chars().take(LONGEST_TITLE).collect();
    let stem = file_stem(&title);
    let ascii_stem = file_stem(&without_accents(&title));

    let mut header = format!("{how}; filename=\"{ascii_stem}.{extension}\"");
    if stem != ascii_stem {
        let encoded: String = form_urlencoded::byte_serialize(stem.as_bytes()).collect();
        header += &format!("; filename*=UTF-8''{encoded}.{extension}");
    }
    header
}

/// The title's letters and digits: `Pin Pals, week 3` gives `pin-pals-week-3`.
fn file_stem(title: &str) -> String {
    let words: Vec<&str> = title
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    if words.is_empty() {
        return UNTITLED.into();
    }
    words.join("-").to_lowercase()
}

/// Letters that have no ASCII form are left out.
fn without_accents(title: &str) -> String {
    decomposed(title).replace(|c: char| !c.is_ascii(), "")
}
