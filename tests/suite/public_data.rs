//! Other people's games, read in place. `shared/public/README.md` credits them.

use bowl_cgi::{Game, Rules};
use serde_json::Value;

use crate::support::{json, json_under, project, rows};

#[test]
#[ignore = "reads ../shared/public"]
fn every_public_game_gets_its_recorded_total() {
    let rows = rows(project("../shared/public/games.tsv"));
    assert_eq!(rows.len(), 417);
    for row in rows {
        let answer = json_under(&row[1], &row[2]);
        let outcome = if answer["errors"].is_array() {
            "error".into()
        } else {
            answer["games"][0]["total"].to_string()
        };
        assert_eq!(outcome, row[3], "{row:?}: {answer}");
    }
}

fn exercism_cases() -> Vec<Value> {
    let data: Value =
        serde_json::from_slice(&std::fs::read(project("../shared/public/exercism.json")).unwrap())
            .unwrap();
    let cases = data["cases"].as_array().unwrap();
    assert_eq!(cases.len(), 31);
    cases.clone()
}

#[test]
#[ignore = "reads ../shared/public"]
fn the_exercism_cases_hold_ball_by_ball() {
    for case in exercism_cases() {
        let mut game = Game::new(Rules::TenPin);
        for pins in case["input"]["previousRolls"].as_array().unwrap() {
            game.roll(pins.as_u64().unwrap() as u8).unwrap();
        }
        let Some(last) = case["input"]["roll"].as_i64() else {
            assert_eq!(
                game.is_complete().then(|| game.total().into()),
                case["expected"].as_u64(),
                "{case}"
            );
            continue;
        };
        // The type holds no negative count. Cast, -1 is 255.
        let (before, refusal) = (game.clone(), game.roll(last as u8).unwrap_err());
        let is_over = case["expected"]["error"]
            .as_str()
            .unwrap()
            .contains("game is over");
        assert_eq!(
            (refusal.code(), game),
            (
                if is_over {
                    "game-over"
                } else {
                    "too-many-pins"
                },
                before
            ),
            "{case}"
        );
    }
}

#[test]
#[ignore = "reads ../shared/public"]
fn the_exercism_cases_hold_as_lines() {
    for case in exercism_cases() {
        let rolls = case["input"]["previousRolls"]
            .as_array()
            .unwrap()
            .iter()
            .chain(case["input"].get("roll"));
        let line = rolls.map(Value::to_string).collect::<Vec<_>>().join(" ");
        let answer = json(&format!("Ann: {line}"));
        let game = &answer["games"][0];
        match (
            case["property"].as_str().unwrap(),
            case["expected"].as_u64(),
            line.as_str(),
        ) {
            ("score", Some(total), _) => {
                assert!(
                    game["total"] == total && game["complete"] == true,
                    "{case}: {answer}"
                )
            }
            // Exercism refuses to score a game in play.
            ("score", None, _) => assert_eq!(game["complete"], false, "{case}"),
            // Alone, these are packed frames.
            (_, _, "-1" | "11") => assert_eq!(game["throws"], line),
            _ => assert!(answer["errors"].is_array(), "{case}: {answer}"),
        }
    }
}
