//! One-line games and refusals, from the tables in `tests/cases`.

use serde_json::{Value, json};

use crate::support::{each, json_under, project, rows};

#[test]
fn every_game_gets_its_totals_and_its_tidy_spelling_reads_back() {
    for row in rows(project("tests/cases/games.tsv")) {
        let [rules, throws, running, total, max, complete, ..] = &row[..] else {
            panic!("{row:?}")
        };
        let answer = json_under(rules, throws);
        let game = &answer["games"][0];
        let running: Value = running
            .split(' ')
            .map(|total| total.parse::<u16>().ok())
            .collect();
        assert_eq!(each(&game["frames"], "running"), running, "{row:?}");
        assert_eq!(
            ["total", "max", "complete"].map(|field| game[field].to_string()),
            [total, max, complete].map(String::clone)
        );
        assert_eq!(
            json_under(rules, game["throws"].as_str().unwrap()),
            answer,
            "{row:?}"
        );
    }
}

#[test]
fn every_refusal_gives_its_place_and_its_cause() {
    for row in rows(project("tests/cases/refused.tsv")) {
        let [rules, throws, frame, column, code, message] = &row[..] else {
            panic!("{row:?}")
        };
        let (frame, column) = (frame.parse::<u8>().ok(), column.parse::<u8>().unwrap());
        let expected = json!([[1], [column], [frame], [code], [message]]);
        let errors = &json_under(rules, throws)["errors"];
        assert_eq!(
            json!(["line", "column", "frame", "code", "message"].map(|it| each(errors, it))),
            expected,
            "{throws}"
        );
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
    for ninth in [
        "-- -- -- -- -- -- -- -- -- ",
        "0 0, 0 0, 0 0, 0 0, 0 0, 0 0, 0 0, 0 0, 0 0, ",
    ] {
        for tenth in [
            "2/6", "2 /6", "2 /, 6", "2/|6", "X||6-", "X 6 0", "X, 6, 0", "X6 -",
        ] {
            assert_eq!(
                json_under("tenpin", &format!("{ninth}{tenth}"))["games"][0]["total"],
                16,
                "{ninth}{tenth}"
            );
        }
    }
}

#[test]
fn every_code_is_on_the_page_of_hints() {
    let read = |file| std::fs::read_to_string(project(file)).unwrap();
    let (page, source) = (
        read("docs/hints.md"),
        read("src/sheet/problem.rs") + &read("src/notation/cause.rs"),
    );
    let is_code = |text: &&str| {
        text.len() > 4
            && text.contains('-')
            && text.chars().all(|c| c.is_ascii_lowercase() || c == '-')
    };
    let codes: Vec<&str> = source.split('"').filter(is_code).collect();
    assert!(codes.len() > 40);
    assert_eq!(
        codes
            .into_iter()
            .filter(|code| !page.contains(&format!("`{code}`")))
            .collect::<Vec<_>>(),
        [""; 0]
    );
}

#[test]
fn the_worked_games_in_the_rules_page_are_right() {
    let page = std::fs::read_to_string(project("docs/rules.md")).unwrap();
    let examples: Vec<Vec<&str>> = page
        .split("$ bowl-cgi score --rules ")
        .skip(1)
        .map(|text| text.lines().take(2).collect())
        .collect();
    assert_eq!(examples.len(), 6);
    for example in examples {
        let (rules, throws) = example[0].split_once(' ').unwrap();
        let running: Value = example[1]
            .trim_start_matches("# running totals: ")
            .split(' ')
            .map(|total| total.parse::<u16>().unwrap())
            .collect();
        assert_eq!(
            each(
                &json_under(rules, throws.trim_matches('\''))["games"][0]["frames"],
                "running"
            ),
            running,
            "{rules}"
        );
    }
}
