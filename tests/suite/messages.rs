//! However much is wrong with a sheet, its messages are few, short and safe to print.

use crate::support::answers::{items, json, string};
use crate::support::program::{post, throws};

/// They reorder a line or break it, in a page or in a terminal.
const UNSETTLING: &str = "\u{61C}\u{200E}\u{200F}\u{202A}\u{202B}\u{202C}\u{202D}\u{202E}\
                          \u{2066}\u{2067}\u{2068}\u{2069}\u{2028}\u{2029}";

/// The messages of a sheet's refusals and notices. It must have some.
fn messages(sheet: &str) -> Vec<String> {
    let answer = json(sheet);
    let mut messages = Vec::new();
    for list in [&answer["errors"], &answer["notices"]] {
        for item in list.as_array().into_iter().flatten() {
            messages.push(string(&item["message"]).to_owned());
        }
    }
    assert!(!messages.is_empty(), "{sheet:.60}");
    messages
}

/// Sheets whose messages quote a name, a figure, a cell, a title or a whole line.
fn sheets_quoting(words: &str) -> [String; 9] {
    [
        format!("Ann: X\n{words}"),
        format!("Ann: X {words}"),
        format!("Ann: = {words}"),
        format!("Ann (avg {words}): X"),
        format!("Ann; {words}: X"),
        format!("Name,Score\nAnn,{words}"),
        format!("Name,Hdcp,Score\nAnn,{words},150"),
        format!("Name,Game,Score\nAnn,{words},150"),
        format!("Name,Score,{words}\nAnn,150,7"),
    ]
}

#[test]
fn a_message_quotes_only_the_start_of_a_long_line() {
    for sheet in sheets_quoting(&"quite".repeat(2000)) {
        for message in messages(&sheet) {
            assert!(message.chars().count() < 500, "{message}");
        }
    }
}

#[test]
fn a_message_has_no_character_that_reorders_or_breaks_its_line() {
    for unsettling in UNSETTLING.chars() {
        for sheet in sheets_quoting(&format!("qu{unsettling}ite")) {
            for message in messages(&sheet) {
                assert!(!message.contains(unsettling), "{message:?}");
            }
        }
    }
}

#[test]
fn the_first_thousand_refusals_are_reported_and_the_rest_counted() {
    let body = throws(&["Ann: 56\n".repeat(1200)]);
    let answer = post("format=json", body.as_bytes()).json();
    assert_eq!(items(&answer["errors"]).len(), 1000);
    assert_eq!(answer["errors"][999]["line"], 1000);
    assert_eq!(answer["more_errors"], 200);
    for format in ["format=text", "format=html"] {
        let answer = post(format, body.as_bytes());
        assert!(answer.body.contains("200 more are not shown."), "{format}");
    }
}

#[test]
fn a_fix_reaches_the_lines_whose_notices_were_only_counted() {
    let body = throws(&["Ann: 150".to_owned(), "Bo: 72\n".repeat(1200)]);
    let answer = post("format=json", body.as_bytes()).json();
    assert_eq!(items(&answer["notices"]).len(), 1000);
    assert_eq!(answer["more_notices"], 200);

    let fixed = post("format=json&fix=total-as-balls", body.as_bytes()).json();
    assert_eq!(fixed["bowlers"][1]["scratch"], 72 * 1200);
}
