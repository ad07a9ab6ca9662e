//! The line-up: teams, averages, absentees and substitutes.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use crate::support::answers::{each, items};
use crate::support::html::{Change, Page};
use crate::support::model::config;
use crate::support::program::throws;
use crate::support::selectors;

const SECOND_GAME: [&str; 9] = [
    "Team: A",
    "Ann (avg 152): X 7/ 9- X -8 8/ -6 X X X81 = 228",
    "Cy: = 140",
    "Team: B",
    "Bob: = 133",
    "Nobody: vacant",
    "Game 2",
    "Ann: X",
    "Cy:\nBob:\nNobody: vacant",
];

/// One field of each game on the page's sheet.
fn column(page: &Page, field: &str) -> Value {
    each(&page.json()["games"], field)
}

#[test]
fn friends_become_two_teams_with_averages_and_an_absentee() {
    let page = Page::at("names=Ann,Bob,Cy").lineup(&[
        ("first-team", "Pin Pals"),
        ("first-1", "on"),
        ("first-3", "on"),
        ("second-team", "Gutter Gang"),
        ("average-3", "150"),
        ("kind-3", "blind"),
    ]);
    let page = page.lineup(&[
        ("new-names", "Leo"),
        ("new-average", "+20"),
        ("new-team", "Gutter Gang"),
    ]);
    assert_eq!(
        column(&page, "team"),
        json!(["Pin Pals", "Gutter Gang", "Pin Pals", "Gutter Gang"])
    );
    assert_eq!(page.texts(selectors::SIDE_TOTALS), ["203", "0"]);
    let page = page.lineup(&[("team-name-2", "Gang"), ("team-1", "Gutter Gang")]);
    assert_eq!(
        column(&page, "team"),
        json!(["Gang", "Gang", "Pin Pals", "Gang"])
    );
}

#[test]
fn a_substitute_takes_the_place_in_one_game_and_the_regular_can_come_back() {
    let replaced = [
        ("kind-2", "replaced"),
        ("substitute-2", "Sue"),
        ("substitute-average-2", "130"),
    ];
    let page = Page::of(&SECOND_GAME).lineup(&replaced);
    assert_eq!(
        page.texts(".card:not(.other-side):is(.cards *) tbody th"),
        ["Annhandicap 61", "Suehandicap 81"]
    );
    assert!(!page.has(selectors::NOTICES));
    assert_eq!(column(&page, "game")[5], 2);
    let page = page
        .next_game()
        .lineup(&[("kind-2", "replaced"), ("substitute-2", "cy")]);
    assert_eq!(
        each(&page.json()["bowlers"], "game_count"),
        json!([3, 2, 3, 3, 1])
    );
}

#[test]
fn a_refused_change_names_its_cause_and_keeps_what_was_typed() {
    let cases: [(&[Change], &str); 8] = [
        (&[("name-2", "ann")], "already on the sheet"),
        (&[("new-names", "Bob")], "already on the sheet"),
        (
            &[("kind-2", "replaced"), ("substitute-2", "Ann")],
            "already on the sheet",
        ),
        (&[("kind-1", "replaced")], "has pins in this game"),
        (&[("kind-2", "blind")], "Give her average"),
        (&[("kind-2", "total"), ("total-2", "301")], "from 1 to 300"),
        (&[("average-2", "high")], "not an average"),
        (&[("team-name-1", "b")], "already a team"),
    ];
    let also_typed = [("name-3", "Bob"), ("average-3", "131")];
    for (changes, cause) in cases {
        let page = Page::of(&SECOND_GAME).lineup(&[changes, &also_typed].concat());
        assert_eq!(page.status, 400, "{cause}");
        assert!(page.text(selectors::ERRORS).contains(cause), "{cause}");
        assert!(page.has("details[open] .field-error"), "{cause}");
        assert_eq!(page.attributes("#average-3", "value"), ["131"]);
    }
}

#[test]
fn a_bowler_who_has_finished_a_game_cannot_change_teams() {
    assert!(
        !Page::of(&SECOND_GAME)
            .follow(selectors::LINEUP)
            .has("#team-1")
    );
    let forced = Page::at(&(throws(&SECOND_GAME) + "&lineup=save&team-1=B"));
    assert!(
        forced
            .text(selectors::ERRORS)
            .contains("first finished game")
    );
}

#[test]
fn a_new_sheet_keeps_the_bowlers_their_teams_and_their_averages() {
    let page = Page::of(&SECOND_GAME)
        .edit()
        .follow(".same-bowlers")
        .tap("7");
    assert_eq!(column(&page, "team"), json!(["A", "A", "B", "B"]));
    assert_eq!(column(&page, "handicap"), json!([61, 0, 0, 90]));
}

/// One or two changes to a line-up, as keys of the address.
fn changes() -> impl Strategy<Value = String> {
    let fields = select(vec![
        ("kind", "bowled"),
        ("kind", "blind"),
        ("kind", "out"),
        ("kind", "total"),
        ("kind", "replaced"),
        ("kind", "vacant"),
        ("name", "Zed"),
        ("name", "Team"),
        ("average", "120"),
        ("average", "%2B30"),
        ("average", ""),
        ("team", "B"),
    ]);
    let change = (fields, 1..=4).prop_map(|((field, value), seat)| {
        let for_any_kind = format!("total-{seat}=155&blind-{seat}=111&substitute-{seat}=Sue");
        format!("{field}-{seat}={value}&{for_any_kind}")
    });
    prop::collection::vec(change, 1..3).prop_map(|changes| changes.join("&"))
}

/// The queries of sheets with several games: with handicaps, without, and with no teams.
fn sheets_of_several_games() -> impl Strategy<Value = String> {
    let scratch = [
        "Team: A",
        "Ann: = 150 160",
        "Cy: = 140 141",
        "Team: B",
        "Bob: X X\nBob: 72",
        "V: vacant\nV: vacant",
        "Game 3",
        "Ann: X\nCy:\nBob:\nV: vacant",
    ];
    let no_teams = ["Ann (avg 100): X\nCy: blind 99\nBob:\nDi: 7 out\nAnn: 7\nCy:\nBob: X\nDi:"];
    select(vec![
        throws(&SECOND_GAME),
        throws(&scratch),
        throws(&no_teams),
    ])
}

/// Each bowler's result and each team's, in every game but one.
fn results_outside(game: u32, page: &Page) -> Vec<Value> {
    let answer = page.json();
    let mut results = Vec::new();
    for line in items(&answer["games"]) {
        if line["game"] != game {
            results.push(json!([
                line["game"],
                line["kind"],
                line["total"],
                line["handicap"]
            ]));
        }
    }
    for team in items(&answer["teams"]) {
        let mut games = items(&team["games"]).to_vec();
        games.retain(|sum| sum["game"] != game);
        if !games.is_empty() {
            results.push(Value::Array(games));
        }
    }
    results
}

#[test]
fn no_lineup_change_alters_another_games_result() {
    let saved = Cell::new(0);
    proptest!(config(250), |(
        sheet in sheets_of_several_games(),
        game in 1..=2u32,
        changes in changes(),
    )| {
        let after = Page::at(&format!("{sheet}&game={game}&lineup=save&{changes}"));
        if after.status == 200 {
            saved.set(saved.get() + 1);
            let before = Page::at(&sheet);
            prop_assert_eq!(results_outside(game, &after), results_outside(game, &before));
        }
    });
    assert!(saved.get() > 100, "only {} were saved", saved.get());
}
