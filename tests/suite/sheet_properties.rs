//! What holds for every sheet: its fixes are accepted, right games raise no alarm, and it reads back.

use std::cell::RefCell;
use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};

use crate::properties::{Ball, MODELS, Model, STYLES, Style, config, games, spell, wishes};
use crate::reading::{answer, assert_survives, fixed};
use crate::support::{AWKWARD_NAMES, each};

/// Names that are also marks, titles or dates.
const CONFUSING_NAMES: [&str; 14] = [
    "Ann",
    "Bo",
    "Malcolm X",
    "X",
    "S",
    "G1",
    "7",
    "Ann 2",
    "May",
    "Friday",
    "Max",
    "Strike",
    "Blind",
    "Player",
];
const LABELS: [&str; 9] = [
    "Pin Pals",
    "7",
    "X",
    "5 March",
    "2026-03-05",
    "Week 2",
    "A, B",
    "\"Q\"",
    "3/5/26",
];
const FRAME_BY_FRAME: Style = (Ball::mark, " ", ", ");

fn names() -> impl Strategy<Value = &'static str> {
    select([&CONFUSING_NAMES[..], &AWKWARD_NAMES].concat())
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

/// A game that is finished half of the time, with one of the habits or slips that the hints know.
fn mangled_game() -> impl Strategy<Value = String> {
    const HABITS: [Style; 4] = [
        (Ball::count, "-", "-"),
        (Ball::mark, "", " - "),
        (Ball::count, "/", " "),
        (Ball::count, "-", " "),
    ];
    const SLIPS: [(&str, &str); 7] = [
        ("", ""),
        ("10", "10,0"),
        ("X", "strike"),
        ("/", " spare"),
        ("8", "8s"),
        ("9-", "-9"),
        (" ", "  "),
    ];
    let (styles, endings) = (
        [&STYLES[..], &HABITS, &HABITS].concat(),
        vec!["", "", " 167", " = 100", ","],
    );
    (
        games(&MODELS[..1]),
        1..40usize,
        select(styles),
        select(&SLIPS[..]),
        select(endings),
    )
        .prop_map(|((_, game), balls, style, (right, slip), ending)| {
            spell(&game[..balls.min(game.len())], style).replace(right, slip) + ending
        })
}

fn mangled_line() -> impl Strategy<Value = String> {
    let who = vec![
        "", "Ann: ", "Ann ", "Bo,", "Bo\t", "Bo,152,", "Total: ", "Total,", "Team: ", "Game 2:",
        "#1 Dad: ",
    ];
    let others = vec![
        "",
        "3",
        "72",
        "187",
        "98 127",
        "187/201",
        "120,130,250",
        "3/5/26",
        "March 12",
        "blind",
    ];
    let headers = vec![
        "Name,Score",
        "Name,G1,G2,G3",
        "Name,Throws",
        "Week 3",
        "Gutter Gang,",
        "Gutter Gang",
    ];
    let play = prop_oneof![mangled_game(), select(others).prop_map(String::from)];
    let game = (select(who), play).prop_map(|(who, play)| format!("{who}{play}"));
    prop_oneof![6 => game, 1 => select(headers).prop_map(String::from)]
}

#[test]
fn every_offered_fix_is_accepted() {
    let codes_fixed = RefCell::new(BTreeSet::new());
    let sheets = (
        select(&MODELS[..]),
        prop::collection::vec(mangled_line(), 1..5),
    );
    let outcome = TestRunner::new(config(600)).run(&sheets, |(model, lines)| {
        let keys = format!("rules={}", model.key);
        let before = answer(&lines, &keys);
        let told = ["errors", "notices"]
            .iter()
            .filter_map(|list| before[list].as_array())
            .flatten();
        let with_fix: Vec<&Value> = told.filter(|item| item["fix"].is_string()).collect();
        let after = answer(&fixed(&lines, &before), &keys);
        for item in with_fix {
            // A sheet that was refused may have had no game to begin with.
            let is_its = |error: &Value| {
                error["line"] == item["line"]
                    && (error["code"] != "no-games" || before["errors"].is_null())
            };
            let is_refused = after["errors"]
                .as_array()
                .is_some_and(|errors| errors.iter().any(is_its));
            prop_assert!(!is_refused, "{item} led to {after}");
            codes_fixed.borrow_mut().insert(item["code"].to_string());
        }
        Ok(())
    });
    outcome.unwrap();
    assert!(codes_fixed.borrow().len() >= 10, "{codes_fixed:?}");
}

/// A line of a league's sheet, with no game left half done.
fn league_line(model: Model) -> impl Strategy<Value = String> {
    let game = move |balls: usize| {
        wishes().prop_map(move |wishes| {
            let game = model.bowl(&wishes);
            spell(&game[..balls.min(game.len())], FRAME_BY_FRAME)
        })
    };
    let play = prop_oneof![
        game(usize::MAX),
        (0..9usize)
            .prop_flat_map(game)
            .prop_map(|throws| format!("{throws} out")),
        (1..=300).prop_map(|total| format!("= {total}")),
        select(vec!["", "= 150 98", "blind 140", "vacant", "vacant 130"]).prop_map(String::from),
    ];
    let terms = select(vec!["", "", "", " (+18)", " (avg 152)", " (+0)"]);
    let name = prop_oneof![
        select(vec!["Ann", "Bo", "", "Lane", "Total", "Team 2"]),
        names()
    ];
    prop_oneof![
        6 => (name, terms, play).prop_map(|(name, terms, play)| format!("{}{terms}: {play}", quoted(name))),
        1 => names().prop_map(|name| format!("{} (avg 150): blind", quoted(name))),
        1 => select(&LABELS[..]).prop_map(|label| format!("Night: {}", quoted(label))),
        2 => select(&LABELS[..]).prop_map(|label| format!("Team: {}", quoted(label))),
        2 => (1..5).prop_map(|number| format!("Game {number}")),
    ]
}

fn league_sheet() -> impl Strategy<Value = (Model, Vec<String>)> {
    select(&MODELS[..]).prop_flat_map(|model| {
        (
            Just(model),
            prop::collection::vec(league_line(model), 1..12),
        )
    })
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn a_right_game_raises_no_alarm((model, game) in games(&MODELS), stop in any::<Index>(), name in names()) {
        let can_pack = game.iter().all(|ball| ball.mark() != "10");
        // Marks with nothing between them are neither frame by frame nor ball by ball.
        let styles = STYLES.iter().filter(|style| !style.2.is_empty() && (can_pack || !style.1.is_empty()));
        let beginning = &game[..=stop.index(game.len())];
        let spellings = styles.flat_map(|&style| [spell(&game, style), spell(beginning, style)]);
        // Packed frames of three balls, such as 125, are more likely totals until a mark shows otherwise.
        let could_be_totals = |throws: &String| {
            model.balls == 3 && throws.len() < 28 && throws.split([' ', '\t', '|']).all(|it| it.parse::<u16>().is_ok())
        };
        let spellings = spellings.filter(|throws| !could_be_totals(throws));
        let lines: Vec<_> = spellings.zip(1..).map(|(throws, team)| format!("Team {team}\n{name}: {throws}")).collect();
        let answer = answer(&lines, &format!("rules={}", model.key));
        prop_assert_eq!(&answer["notices"], &json!([]), "{} {:?}", answer["errors"], lines);
        prop_assert_eq!(&each(&answer["games"], "bowler")[0], name);
    }

    #[test]
    fn any_league_sheet_survives_its_link_and_its_csv((model, mut lines) in league_sheet()) {
        lines.push("Zed: = 200".into());
        assert_survives(&lines, &format!("rules={}", model.key));
    }
}
