//! Links, CSV files and JSON that a release wrote mean what they meant then.

use serde_json::{Value, json};

use crate::support::answers::{answer, codes, errors, holds, items, json_under, string, without};
use crate::support::files::json_lines;
use crate::support::html::Page;
use crate::support::program::{get, throws};
use crate::support::selectors;

fn stored(file: &str) -> Vec<Value> {
    json_lines(&format!("tests/cases/{file}"))
}

fn answer_at(query: &str) -> Value {
    get(&format!("{query}&format=json")).json()
}

/// These fields of each item, as a list of lists.
fn table(list: &Value, fields: &[&str]) -> Value {
    let row = |item: &Value| -> Value { fields.iter().map(|field| item[field].clone()).collect() };
    items(list).iter().map(row).collect()
}

/// The part of an answer that `released-1` keeps.
fn meaning(answer: &Value) -> Value {
    assert!(errors(answer).is_empty(), "{answer}");
    let games = table(
        &answer["games"],
        &["bowler", "throws", "total", "max", "handicap"],
    );
    let bowlers = table(
        &answer["bowlers"],
        &["name", "game_count", "with_handicap", "average"],
    );
    json!([answer["title"], games, bowlers])
}

/// Who is up on a link's page, and for which ball.
fn turn(query: &str) -> Value {
    let page = Page::at(query);
    json!([
        page.text_if_any(selectors::BOWLER_UP),
        page.text_if_any(selectors::BALL_UP)
    ])
}

#[test]
fn every_link_of_the_first_release_opens_on_the_same_sheet_and_the_same_turn() {
    let links = stored("released-1/links.jsonl");
    assert!(links.len() > 250);
    for link in links {
        let [query, old_meaning, old_turn] = items(&link) else {
            panic!("{link}");
        };
        let query = string(query);
        let answer = answer_at(query);
        assert_eq!(&meaning(&answer), old_meaning, "{query}");
        // That release let a candlepin bowler roll only one box a turn, which was wrong.
        let is_corrected = query.contains("candlepin") && items(&answer["bowlers"]).len() > 1;
        if !is_corrected {
            assert_eq!(&turn(query), old_turn, "{query}");
        }
    }
}

#[test]
fn every_csv_file_of_the_first_release_opens_on_the_same_sheet() {
    let files = stored("released-1/csv.jsonl");
    assert_eq!(files.len(), 48);
    for file in files {
        let [rules, csv, old_meaning] = items(&file) else {
            panic!("{file}");
        };
        let answer = json_under(string(rules), string(csv));
        assert_eq!(&meaning(&answer), old_meaning, "{csv}");
    }
}

/// `query` gives the link's stored answer, and its turn if one was stored.
fn assert_opens_as_stored(query: &str, link: &Value) {
    assert_is_as_stored(&answer_at(query), link);
    if let Some(old) = link.get("turn") {
        assert_eq!(turn(query), json!([old["bowler"], old["ball"]]), "{query}");
    }
}

fn assert_reads_as_stored(file: &Value) {
    let csv = string(&file["csv"]);
    let answer = answer(&[csv], string(&file["keys"]));
    assert_is_as_stored(&answer, file);
    let codes = codes(items(&answer["notices"]));
    assert!(
        codes.iter().all(|code| ["vacancy-score"].contains(code)),
        "{csv}: {codes:?}"
    );
}

/// Where the points were `corrected`, the games still hold.
fn assert_is_as_stored(answer: &Value, stored: &Value) {
    let changed = stored.get("corrected").map_or(&[][..], |_| &["teams"]);
    assert_eq!(
        holds(answer, &without(&stored["answer"], changed)),
        Ok(()),
        "{stored}"
    );
}

#[test]
fn every_link_of_the_second_release_opens_on_the_same_sheet_and_the_same_turn() {
    let links = stored("released-2/links.jsonl");
    assert_eq!(links.len(), 183);
    for link in links {
        assert_opens_as_stored(string(&link["query"]), &link);
    }
}

#[test]
fn every_csv_file_of_the_second_release_opens_on_the_same_sheet() {
    let files = stored("released-2/csv.jsonl");
    assert_eq!(files.len(), 40);
    files.iter().for_each(assert_reads_as_stored);
}

/// The address of a stored sheet.
fn query_for(stored: &Value) -> String {
    let lines: Vec<&str> = items(&stored["sheet"]).iter().map(string).collect();
    format!("{}&{}", throws(&lines), string(&stored["keys"]))
}

#[test]
fn the_csv_of_the_second_release_may_only_gain_last_columns() {
    for file in stored("released-2/csv.jsonl") {
        let old = string(&file["csv"]);
        let new = get(&format!("format=csv&{}", query_for(&file))).body;
        assert_eq!(new.lines().count(), old.lines().count(), "{new}");
        for (new_row, old_row) in new.lines().zip(old.lines()) {
            let is_kept = new_row == old_row || new_row.starts_with(&format!("{old_row},"));
            assert!(is_kept, "{old_row:?} became {new_row:?}");
        }
    }
}

#[test]
fn the_json_of_the_second_release_may_only_gain_fields_and_notices() {
    let sheets = stored("released-2/answers.jsonl");
    assert_eq!(sheets.len(), 39);
    for sheet in sheets {
        let query = query_for(&sheet);
        let old = &sheet["answer"];
        let new = get(&format!("format=json&{query}")).json();
        assert_eq!(
            holds(&new, &without(old, &["errors", "notices"])),
            Ok(()),
            "{query}"
        );
        assert_eq!(errors(&new).len(), errors(old).len(), "{query}");
        assert_still_told(errors(old), errors(&new));
        assert_still_told(items(&old["notices"]), items(&new["notices"]));
    }
}

/// Each old error or notice is among the new ones, though perhaps in other words.
fn assert_still_told(old: &[Value], new: &[Value]) {
    for diagnostic in old {
        let expected = without(diagnostic, &["message"]);
        let is_told = new.iter().any(|told| holds(told, &expected).is_ok());
        assert!(is_told, "{diagnostic} is not in {new:?}");
    }
}

#[test]
fn every_link_of_the_third_release_opens_on_the_same_sheet_and_the_same_turn() {
    let links = stored("released-3/links.jsonl");
    assert_eq!(links.len(), 158);
    for link in links {
        let query = answered_query(&link);
        if link.get("corrected").is_some() {
            assert_no_score_is_lost(&query, &link);
        } else {
            assert_opens_as_stored(&query, &link);
        }
    }
}

/// A link's query, with its `answers` added if it is now met with a question.
fn answered_query(link: &Value) -> String {
    let query = string(&link["query"]);
    match link.get("answers") {
        Some(answers) if codes(errors(&answer_at(query))) == ["bad-header"] => {
            format!("{query}&{}", string(answers))
        }
        _ => query.to_owned(),
    }
}

/// A corrected reading may find more games, but it keeps those with pins in their order.
fn assert_no_score_is_lost(query: &str, link: &Value) {
    let answer = answer_at(query);
    assert!(errors(&answer).is_empty(), "{query}: {answer}");
    let scores = |answer: &Value| table(&answer["games"], &["bowler", "total"]);
    let new_scores = scores(&answer);
    let mut unmatched = items(&new_scores).iter();
    for old in items(&scores(&link["answer"]))
        .iter()
        .filter(|old| old[1] != 0)
    {
        let is_kept = unmatched.any(|new| new == old);
        assert!(is_kept, "{query}: {old} has no place in {new_scores}");
    }
}

#[test]
fn every_csv_file_of_the_third_release_opens_on_the_same_sheet() {
    let files = stored("released-3/csv.jsonl");
    assert_eq!(files.len(), 53);
    for file in files {
        if file.get("corrected").is_some() {
            let query = format!(
                "{}&{}",
                throws(&[string(&file["csv"])]),
                string(&file["keys"])
            );
            assert_no_score_is_lost(&query, &file);
        } else {
            assert_reads_as_stored(&file);
        }
    }
}
