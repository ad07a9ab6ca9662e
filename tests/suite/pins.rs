//! Leaves and five-pin, as they are typed.

use std::collections::HashSet;

use bowl_cgi::{Game, Rules};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::answers::{items, json_under, string};
use crate::support::model::{
    EVERY_MODEL, FIVE_PIN, FRAME_BY_FRAME, STYLES, TEN_PIN, config, games_under,
};
use crate::support::round_trip::assert_survives;

fn assert_refused(rules: Rules, code: &str, refusals: &[(&str, &str)]) {
    for (line, cause) in refusals {
        let refusal = Game::parse(line, rules).unwrap_err();
        assert_eq!(refusal.code(), code, "{line}");
        assert!(refusal.to_string().contains(cause), "{line}: {refusal}");
    }
}

#[test]
fn a_bad_leave_is_told_what_is_wrong_with_it() {
    let refusals = [
        ("8{10}/", "leaves {10} takes 9, not 8"),
        ("8{7-7}1", "from 1 to 10 once"),
        ("9{11}/", "no pin 11"),
        ("9{710}/", "no leave"),
        ("9{ten}/", "no leave"),
        ("8{7-10}1{4}", "pin 4 was already down"),
        ("8{7-10}{4}", "pin 4 was already down"),
        ("7 {1-2-3-4}", "can't all have been standing"),
        ("X{10}", "a spare leaves no pins"),
        ("10{10}", "a spare leaves no pins"),
        ("9/{10}", "a spare leaves no pins"),
        ("F{10}", "a foul has no leave"),
        ("8{}1", "list no pins"),
        ("8{7-10 1 X", "between braces"),
        ("8 {7-10} 1", "Write 8{7-10} with no gap"),
    ];
    assert_refused(Rules::TenPin, "bad-leave", &refusals);
}

#[test]
fn five_pin_says_what_it_would_have_taken() {
    let impossible = [("A 3", "0, 2, 4."), ("2 3 4", "0, 2, 3, 5, 7, 8, 10.")];
    assert_refused(Rules::FivePin, "no-such-pins", &impossible);
    let too_many = [
        ("13 3", "only 2 points"),
        ("583", "only 2 points"),
        ("16", "can't take 16"),
    ];
    assert_refused(Rules::FivePin, "too-many-pins", &too_many);
    let misplaced = [("5 A", "names a first ball"), ("F", "as its total")];
    assert_refused(Rules::FivePin, "misplaced-mark", &misplaced);
    let leaves = [
        ("C{3}", "chop-off"),
        ("C {1-4}", "can't all"),
        ("{6}", "1 to 5"),
    ];
    assert_refused(Rules::FivePin, "bad-leave", &leaves);
}

#[test]
fn a_five_pin_rack_is_legal_exactly_when_some_choice_of_pins_explains_it() {
    // Each pin falls to one of three balls, or to none.
    let mut possible = HashSet::new();
    for fates in 0..4_usize.pow(5) {
        let mut taken = [0; 4];
        for (pin, value) in (0..).zip([2, 3, 5, 3, 2]) {
            taken[fates / 4_usize.pow(pin) % 4] += value;
        }
        possible.insert([taken[0], taken[1], taken[2]]);
    }
    for first in 0..15 {
        for second in 0..15 - first {
            for third in 0..=16 {
                let mut game = Game::new(Rules::FivePin);
                let rack = [first, second, third];
                let is_legal = rack.iter().all(|&points| game.roll(points).is_ok());
                assert_eq!(is_legal, possible.contains(&rack), "{rack:?}");
            }
        }
    }
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn leaves_change_no_score_in_any_style((model, game) in games_under(&EVERY_MODEL)) {
        for style in STYLES {
            if !style.can_spell(&game) {
                continue;
            }
            let line = style.with_leaves().spell(&game);
            let read = Game::parse(&line, model.rules);
            prop_assert_eq!(read.as_ref().map(Game::total), Ok(model.total(&game)), "{}", line);
            let tidy = read.clone().unwrap().to_string();
            prop_assert_eq!(Game::parse(&tidy, model.rules), read);
        }
    }
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn every_leave_reaches_the_json_and_survives_the_link_and_the_csv(
        (model, game) in games_under(&[TEN_PIN, FIVE_PIN]),
    ) {
        let line = FRAME_BY_FRAME.with_leaves().spell(&game);
        let answer = json_under(model.key, &line);
        prop_assert_eq!(&answer["notices"], &json!([]), "{}", line);
        let frames = items(&answer["games"][0]["frames"]);
        let shown = frames.iter().flat_map(|frame| items(&frame["left"]));
        for (shown, ball) in shown.zip(&game) {
            let left = ball.left();
            let expected = if left.is_empty() { Value::Null } else { json!(left) };
            prop_assert_eq!(shown, &expected, "{}", line);
        }
        assert_survives(&[line], &format!("rules={}", model.key));
    }
}

#[test]
fn five_pin_throws_under_ten_pin_are_pointed_to_their_rules() {
    let names_five_pin = |line: &str| {
        let answer = json_under("tenpin", line);
        string(&answer["errors"][0]["message"]).contains("Five-pin")
    };
    for line in [
        "X, 13 /, 5 8 2, 10 3 -",
        "H55, A22, C32, R/, X",
        "H 5 5, A 2 2, L /",
        "Ann: X, R-2, X",
        "5 8 2, 10 3 2",
    ] {
        assert!(names_five_pin(line), "{line}");
    }
    for slip in ["X 56", "X 7/ 9 9", "X 7? 9-"] {
        assert!(!names_five_pin(slip), "{slip}");
    }
}
