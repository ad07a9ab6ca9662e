//! A sheet read back from what the product wrote of it.

use serde_json::Value;

use super::answers::{answer, codes, holds, items, without};
use super::html::Page;
use super::program::{post, throws};

/// These are about what the sheet holds, so no tidy spelling settles them.
const LASTING_NOTICES: [&str; 15] = [
    "substitutes-average",
    "unfinished-match",
    "repeated-games",
    "numbered-frames",
    "no-opponent",
    "odd-match",
    "no-average",
    "unfinished-game",
    "uneven-teams",
    "missing-night",
    "name-misspelt",
    "name-shared",
    "vacancy-score",
    "lone-vacancy",
    "heading-in-comment",
];

/// The sheet's own link and its CSV give the same answer, and no notice of how they are written.
pub fn assert_survives(lines: &[String], keys: &str) {
    let direct = answer(lines, keys);
    assert_survives_its_link(lines, keys, &direct);
    // A CSV holds no settings.
    if !lines.iter().any(|line| line.contains("Rules:")) {
        assert_survives_its_csv(lines, keys, &direct);
    }
}

fn assert_survives_its_link(lines: &[String], keys: &str, direct: &Value) {
    let linked = Page::from(post(keys, throws(lines).as_bytes())).json();
    assert_eq!(
        holds(&linked, &without(direct, &["notices"])),
        Ok(()),
        "{lines:?} as a link"
    );
    for code in codes(items(&linked["notices"])) {
        assert!(
            LASTING_NOTICES.contains(&code),
            "{lines:?} as a link: {code}"
        );
    }
}

fn assert_survives_its_csv(lines: &[String], keys: &str, direct: &Value) {
    let csv = post(&format!("format=csv&{keys}"), throws(lines).as_bytes()).body;
    let saved = answer(&[&csv], keys);
    for code in codes(items(&saved["notices"])) {
        assert!(LASTING_NOTICES.contains(&code), "{csv}: {code}");
    }
    let not_saved = ["notices", "title", "schedule"];
    assert_eq!(
        holds(&saved, &without(direct, &not_saved)),
        Ok(()),
        "{lines:?} as {csv}"
    );
}
