//! Other people's games, read in place. `shared/public/README.md` credits them.

use bowl_cgi::{Game, Rules};
use serde_json::Value;

use crate::support::answers::{errors, items, json, json_under, string};
use crate::support::files::{read, rows};

#[test]
#[ignore = "reads ../shared/public"]
fn every_public_game_gets_its_recorded_total() {
    let rows = rows("../shared/public/games.tsv");
    assert_eq!(rows.len(), 417);
    for row in rows {
        let [_, rules, throws, recorded, ..] = &row[..] else {
            panic!("{row:?}")
        };
        let answer = json_under(rules, throws);
        if recorded == "error" {
            assert!(!errors(&answer).is_empty(), "{row:?}: {answer}");
        } else {
            let total = answer["games"][0]["total"].to_string();
            assert_eq!(&total, recorded, "{row:?}: {answer}");
        }
    }
}

/// Each has some `previousRolls`, and then asks for the score or tries a `roll` that must fail.
fn exercism_cases() -> Vec<Value> {
    let data: Value = serde_json::from_str(&read("../shared/public/exercism.json")).unwrap();
    let cases = items(&data["cases"]);
    assert_eq!(cases.len(), 31);
    cases.to_vec()
}

#[test]
#[ignore = "reads ../shared/public"]
fn the_exercism_cases_hold_ball_by_ball() {
    for case in exercism_cases() {
        let mut game = Game::new(Rules::TenPin);
        for pins in items(&case["input"]["previousRolls"]) {
            game.roll(pins.as_u64().unwrap() as u8).unwrap();
        }
        if let Some(pins) = case["input"]["roll"].as_i64() {
            let before = game.clone();
            // The type holds no negative count. Cast, -1 is 255.
            let refusal = game.roll(pins as u8).unwrap_err();
            let is_over = string(&case["expected"]["error"]).contains("game is over");
            let code = if is_over {
                "game-over"
            } else {
                "too-many-pins"
            };
            assert_eq!(refusal.code(), code, "{case}");
            assert_eq!(game, before, "{case}");
        } else if let Some(total) = case["expected"].as_u64() {
            assert!(game.is_complete(), "{case}");
            assert_eq!(u64::from(game.total()), total, "{case}");
        } else {
            assert!(!game.is_complete(), "{case}");
        }
    }
}

#[test]
#[ignore = "reads ../shared/public"]
fn the_exercism_cases_hold_as_lines() {
    for case in exercism_cases() {
        let input = &case["input"];
        let rolls = items(&input["previousRolls"])
            .iter()
            .chain(input.get("roll"));
        let line = rolls.map(Value::to_string).collect::<Vec<_>>().join(" ");
        let answer = json(&format!("Ann: {line}"));
        let game = &answer["games"][0];
        if let Some(total) = case["expected"].as_u64() {
            assert_eq!(game["total"], total, "{case}");
            assert_eq!(game["complete"], true, "{case}");
        } else if case["property"] == "score" {
            // Exercism refuses to score a game in play.
            assert_eq!(game["complete"], false, "{case}");
        } else if line == "-1" || line == "11" {
            // Alone, these are packed frames.
            assert_eq!(game["throws"], line);
        } else {
            assert!(!errors(&answer).is_empty(), "{case}: {answer}");
        }
    }
}
