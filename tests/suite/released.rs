//! Links and CSV files that a release wrote mean what they meant then.

use serde_json::{Value, json};

use crate::support::html::Page;
use crate::support::{get, json_under, project};

fn stored(file: &str) -> Vec<Value> {
    let text = std::fs::read_to_string(project("tests/cases/released-1").join(file)).unwrap();
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn meaning(answer: &Value) -> Value {
    let pick = |list: &str, fields: &[&str]| -> Value {
        let items = answer[list]
            .as_array()
            .unwrap_or_else(|| panic!("{answer}"));
        items
            .iter()
            .map(|item| {
                fields
                    .iter()
                    .map(|field| item[field].clone())
                    .collect::<Value>()
            })
            .collect()
    };
    let games = pick("games", &["bowler", "throws", "total", "max", "handicap"]);
    json!([
        answer["title"],
        games,
        pick(
            "bowlers",
            &["name", "game_count", "with_handicap", "average"]
        )
    ])
}

#[test]
fn every_released_link_opens_on_the_same_sheet_and_the_same_turn() {
    let links = stored("links.jsonl");
    assert!(links.len() > 250);
    for link in links {
        let query = link[0].as_str().unwrap();
        assert_eq!(
            meaning(&get(&format!("{query}&format=json")).json()),
            link[1],
            "{query}"
        );
        let page = Page::at(query);
        let prompt =
            [".keypad p strong", ".keypad p span"].map(|part| page.texts(part).into_iter().next());
        // That release let a candlepin bowler roll only one box a turn, which was wrong.
        let is_corrected = query.contains("candlepin") && link[1][2].as_array().unwrap().len() > 1;
        assert!(
            is_corrected || json!(prompt) == link[2],
            "{query}: {prompt:?}"
        );
    }
}

#[test]
fn every_released_csv_file_opens_on_the_same_sheet() {
    let files = stored("csv.jsonl");
    assert_eq!(files.len(), 48);
    for file in files {
        assert_eq!(
            meaning(&json_under(
                file[0].as_str().unwrap(),
                file[1].as_str().unwrap()
            )),
            file[2],
            "{}",
            file[1]
        );
    }
}
