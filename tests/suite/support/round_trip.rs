//! A sheet read back from what the product wrote of it.

use serde_json::{Value, json};

use super::answers::{answer, codes, items, without};
use super::html::Page;
use super::program::{post, throws};

/// These are about what the sheet holds, so no tidy spelling settles them.
const LASTING_NOTICES: [&str; 4] = [
    "unfinished-game",
    "absent-once",
    "lone-vacancy",
    "heading-in-comment",
];

/// The sheet's own link and its CSV give the same answer, and the CSV no notice.
pub fn assert_survives(lines: &[String], keys: &str) {
    let direct = answer(lines, keys);
    assert_survives_its_link(lines, keys, &direct);
    assert_survives_its_csv(lines, keys, &direct);
}

fn assert_survives_its_link(lines: &[String], keys: &str, direct: &Value) {
    let linked = Page::from(post(keys, throws(lines).as_bytes())).json();
    assert_eq!(
        without(&linked, &["notices"]),
        without(direct, &["notices"]),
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
    assert_eq!(saved["notices"], json!([]), "{csv}");
    let not_saved = ["notices", "title"];
    assert_eq!(
        without(&saved, &not_saved),
        without(direct, &not_saved),
        "{lines:?} as {csv}"
    );
}
