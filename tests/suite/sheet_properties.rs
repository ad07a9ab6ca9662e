//! What holds for every sheet: its fixes are accepted, right games raise no alarm, and it reads back.

use std::cell::RefCell;
use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};

use crate::support::answers::{answer, errors, fixed, with_fixes};
use crate::support::model::{
    Ball, FRAME_BY_FRAME, MODELS, Model, STYLES, Style, TEN_PIN, config, games_under, wishes,
};
use crate::support::round_trip::assert_survives;
use crate::support::samples::AWKWARD_NAMES;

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

fn names() -> impl Strategy<Value = &'static str> {
    select([&CONFUSING_NAMES[..], &AWKWARD_NAMES].concat())
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

/// Ways of writing a game that the product doesn't read, but has a hint for.
const HABITS: [Style; 4] = [
    Style::counts("-", "-"),
    Style::marks("", " - "),
    Style::counts("/", " "),
    Style::counts("-", " "),
];

/// What is right, and what is written in its place.
const SLIPS: [(&str, &str); 7] = [
    ("", ""),
    ("10", "10,0"),
    ("X", "strike"),
    ("/", " spare"),
    ("8", "8s"),
    ("9-", "-9"),
    (" ", "  "),
];

/// A game that is finished half of the time, with one of the habits or slips that the hints know.
fn mangled_game() -> impl Strategy<Value = String> {
    let balls = (wishes(), 1..40usize).prop_map(|(wishes, thrown)| {
        let mut game = TEN_PIN.bowl(&wishes);
        game.truncate(thrown);
        game
    });
    let styles = select([&STYLES[..], &HABITS, &HABITS].concat());
    let slips = select(&SLIPS[..]);
    let endings = select(vec!["", "", " 167", " = 100", ","]);
    (balls, styles, slips, endings).prop_map(|(balls, style, (right, slip), ending)| {
        style.spell(&balls).replace(right, slip) + ending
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

/// Whether a line that was fixed is refused in the answer `after`.
fn is_refused(line: &Value, before: &Value, after: &Value) -> bool {
    let was_refused = !errors(before).is_empty();
    errors(after).iter().any(|error| {
        // A sheet that was refused may have had no game to begin with.
        let is_excused = was_refused && error["code"] == "no-games";
        error["line"] == *line && !is_excused
    })
}

#[test]
fn every_offered_fix_is_accepted() {
    let codes_fixed = RefCell::new(BTreeSet::new());
    proptest!(config(600), |(
        model in select(&MODELS[..]),
        lines in prop::collection::vec(mangled_line(), 1..5),
    )| {
        let keys = format!("rules={}", model.key);
        let before = answer(&lines, &keys);
        let after = answer(&fixed(&lines, &before), &keys);
        for offer in with_fixes(&before) {
            let is_accepted = !is_refused(&offer["line"], &before, &after);
            prop_assert!(is_accepted, "{offer} led to {after}");
            codes_fixed.borrow_mut().insert(offer["code"].to_string());
        }
    });
    assert!(codes_fixed.borrow().len() >= 10, "{codes_fixed:?}");
}

/// A name goes in place of the `@`.
const HANDOVERS: [&str; 4] = [
    "= 150 sub @ from frame 7",
    "X out sub @ (+9) from frame 2 next game vacant",
    "X out next game sub @ (avg 99)",
    "blind 99 next game nobody",
];

/// What follows a name on a league's sheet, with no game left half done.
fn league_play(model: Model) -> impl Strategy<Value = String> {
    let finished = wishes().prop_map(move |wishes| FRAME_BY_FRAME.spell(&model.bowl(&wishes)));
    let gone_home = (wishes(), 0..9usize).prop_map(move |(wishes, thrown)| {
        let game = model.bowl(&wishes);
        format!("{} out", FRAME_BY_FRAME.spell(&game[..thrown]))
    });
    let total = (1..=300).prop_map(|total| format!("= {total}"));
    let others = select(vec!["", "= 150 98", "blind 140", "vacant", "vacant 130"]);
    let handed_over =
        (select(&HANDOVERS[..]), names()).prop_map(|(play, name)| play.replace('@', &quoted(name)));
    prop_oneof![
        finished,
        gone_home,
        total,
        handed_over,
        others.prop_map(String::from)
    ]
}

/// A game or a heading.
fn league_line(model: Model) -> impl Strategy<Value = String> {
    let regulars = select(vec!["Ann", "Bo", "", "Lane", "Total", "Team 2"]);
    let name = prop_oneof![regulars, names()].prop_map(quoted);
    let terms = select(vec!["", "", "", " (+18)", " (avg 152)", " (+0)"]);
    let game = (name, terms, league_play(model))
        .prop_map(|(name, terms, play)| format!("{name}{terms}: {play}"));
    let blind = names().prop_map(|name| format!("{} (avg 150): blind", quoted(name)));
    let labels = || select(&LABELS[..]).prop_map(quoted);
    prop_oneof![
        6 => game,
        1 => blind,
        1 => labels().prop_map(|label| format!("Night: {label}")),
        2 => labels().prop_map(|label| format!("Team: {label}")),
        2 => (1..5).prop_map(|number| format!("Game {number}")),
    ]
}

fn league_sheet() -> impl Strategy<Value = (Model, Vec<String>)> {
    select(&MODELS[..]).prop_flat_map(|model| {
        let lines = prop::collection::vec(league_line(model), 1..12);
        (Just(model), lines)
    })
}

/// Packed frames of three balls, such as 125, are more likely totals until a mark shows otherwise.
fn could_be_totals(throws: &str, model: Model) -> bool {
    let mut frames = throws.split([' ', '\t', '|']);
    model.balls_a_frame == 3
        && throws.len() < 28
        && frames.all(|frame| frame.parse::<u16>().is_ok())
}

/// A game and its first `thrown` balls, in each style that leaves no doubt.
fn clear_spellings(game: &[Ball], thrown: usize, model: Model) -> Vec<String> {
    let mut spellings = Vec::new();
    for style in STYLES {
        // Marks with nothing between them are neither frame by frame nor ball by ball.
        if !style.between_frames.is_empty() && style.can_spell(game) {
            spellings.push(style.spell(game));
            spellings.push(style.spell(&game[..thrown]));
        }
    }
    spellings.retain(|throws| !could_be_totals(throws, model));
    spellings
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn a_right_game_raises_no_alarm(
        (model, game) in games_under(&MODELS),
        stop in any::<Index>(),
        name in names(),
    ) {
        let thrown = stop.index(game.len()) + 1;
        // On a team of its own, each line is a different bowler's first game.
        let mut lines = Vec::new();
        for (team, throws) in (1..).zip(clear_spellings(&game, thrown, model)) {
            lines.push(format!("Team {team}\n{name}: {throws}"));
        }
        let answer = answer(&lines, &format!("rules={}&pairs=listed", model.key));
        prop_assert!(errors(&answer).is_empty(), "{lines:?}: {answer}");
        prop_assert_eq!(&answer["notices"], &json!([]), "{:?}", lines);
        prop_assert_eq!(&answer["games"][0]["bowler"], name);
    }

    #[test]
    fn any_league_sheet_survives_its_link_and_its_csv(
        (model, mut lines) in league_sheet(),
    ) {
        lines.push("Zed: = 200".into());
        assert_survives(&lines, &format!("rules={}", model.key));
    }
}
