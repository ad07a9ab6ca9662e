//! The games, refusals and sheets in `tests/cases`.

use serde_json::{Value, json};

use crate::support::answers::{each, holds, json, json_under, string};
use crate::support::case_files::check_cases;
use crate::support::files::{read, rows};

#[test]
fn every_case_of_typed_lines_holds() {
    check_cases("typed-lines.json");
}

#[test]
fn every_case_of_habits_holds() {
    check_cases("habits.json");
}

#[test]
fn every_case_of_pins_holds() {
    check_cases("pins.json");
}

#[test]
fn every_case_of_tables_holds() {
    check_cases("tables.json");
}

#[test]
fn every_case_of_table_sums_holds() {
    check_cases("table-sums.json");
}

#[test]
fn every_case_of_table_questions_holds() {
    check_cases("table-questions.json");
}

#[test]
fn every_case_of_matches_holds() {
    check_cases("matches.json");
}

#[test]
fn every_case_of_league_holds() {
    check_cases("league.json");
}

#[test]
fn every_case_of_a_season_holds() {
    check_cases("season.json");
}

#[test]
fn every_game_gets_its_totals_and_its_tidy_spelling_reads_back() {
    for row in rows("tests/cases/games.tsv") {
        let [rules, throws, running, total, max, complete, ..] = &row[..] else {
            panic!("{row:?}")
        };
        let answer = json_under(rules, throws);
        let game = &answer["games"][0];
        assert_eq!(
            each(&game["frames"], "running"),
            running_totals(running),
            "{row:?}"
        );
        assert_eq!(&game["total"].to_string(), total, "{row:?}");
        assert_eq!(&game["max"].to_string(), max, "{row:?}");
        assert_eq!(&game["complete"].to_string(), complete, "{row:?}");
        assert_eq!(
            json_under(rules, string(&game["throws"])),
            answer,
            "{row:?}"
        );
    }
}

#[test]
fn every_refusal_gives_its_place_and_its_cause() {
    for row in rows("tests/cases/refused.tsv") {
        let [rules, throws, frame, column, code, message] = &row[..] else {
            panic!("{row:?}")
        };
        let expected = json!([{
            "line": 1,
            "column": column.parse::<u8>().unwrap(),
            "frame": frame.parse::<u8>().ok(),
            "code": code,
            "message": message,
        }]);
        let errors = &json_under(rules, throws)["errors"];
        assert_eq!(holds(errors, &expected), Ok(()), "{throws}");
    }
}

#[test]
fn every_spelling_of_a_game_is_the_same_game() {
    let spellings = [
        "✕ ７/ (8)− g5",
        "“x;7 3;⑧ 0;G5”",
        "\u{FEFF}X\u{A0}7\u{200B}/ S8- 05.",
        "[X][7/][S8-][-5]",
        "10\t7\t3\tS8\t0\t0\t5",
        "Ｘ，７／，（８）－，－５",
    ];
    for spelling in spellings {
        assert_eq!(
            json_under("tenpin", spelling)["games"][0]["throws"],
            "X 7/ S8- -5",
            "{spelling}"
        );
    }
}

#[test]
fn fill_balls_may_be_grouped_in_any_way() {
    let tenths = [
        "2/6", "2 /6", "2 /, 6", "2/|6", "X||6-", "X 6 0", "X, 6, 0", "X6 -",
    ];
    for two_misses in ["-- ", "0 0, "] {
        for tenth in tenths {
            let line = two_misses.repeat(9) + tenth;
            assert_eq!(json(&line)["games"][0]["total"], 16, "{line}");
        }
    }
}

#[test]
fn the_worked_games_in_the_rules_page_are_right() {
    let page = read("docs/rules.md");
    let examples: Vec<&str> = page.split("$ bowl-cgi score --rules ").skip(1).collect();
    assert_eq!(examples.len(), 9);
    for example in examples {
        let mut lines = example.lines();
        let (rules, quoted_throws) = lines.next().unwrap().split_once(' ').unwrap();
        let running = lines
            .next()
            .unwrap()
            .trim_start_matches("# running totals: ");
        let answer = json_under(rules, quoted_throws.trim_matches('\''));
        let frames = &answer["games"][0]["frames"];
        assert_eq!(each(frames, "running"), running_totals(running), "{rules}");
    }
}

/// Figures with spaces between, where anything else stands for a frame with no score yet.
fn running_totals(text: &str) -> Value {
    text.split(' ')
        .map(|total| total.parse::<u16>().ok())
        .collect()
}
