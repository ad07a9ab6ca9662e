//! Bowlers who go home, and those who come back.

use serde_json::json;

use super::{STAND_INS, lines_in, with_leo_on};
use crate::support::answers::each;
use crate::support::html::Page;
use crate::support::program::throws;
use crate::support::selectors;

#[test]
fn a_bowler_can_go_home_at_any_time_and_her_place_in_the_order_is_filled() {
    for (choice, line) in STAND_INS {
        let leaving = [&[("kind-3", "out")], choice].concat();
        let expected = [&["Ann bowled 0", "Bob bowled 0"], line, &["Gus bowled 0"]].concat();
        for throws in ["", "71 X", "XXXXXXXXXXXX", "= 150"] {
            let before = with_leo_on(throws);
            let page = before.lineup(&leaving);
            assert_eq!(lines_in(2, &page.next_game()), expected, "{throws}");
            if !throws.is_empty() {
                assert_eq!(
                    page.json()["games"][2]["total"],
                    before.json()["games"][2]["total"]
                );
            }
        }
    }
}

#[test]
fn a_bowler_who_leaves_after_a_whole_game_keeps_it_in_her_average() {
    let page = with_leo_on("XXXXXXXXXXXX").lineup(&[("kind-3", "out")]);
    assert_eq!(page.json()["bowlers"][2]["average"], 300);
}

#[test]
fn someone_who_left_returns_to_her_team_with_her_average() {
    for stand_in in ["nobody", "blind", "vacant"] {
        let page = with_leo_on("71 X").lineup(&[("kind-3", "out"), ("next-3", stand_in)]);
        let page = page.next_game().lineup(&[("new-names", "leo")]);
        let answer = page.switch_sides().put_up("Leo").tap("7").json();
        assert_eq!(
            each(&answer["bowlers"], "name"),
            json!(["Ann", "Bob", "Leo", "Gus"])
        );
        let leo = &answer["bowlers"][2];
        assert_eq!(leo["team"], "Gang");
        assert_eq!(leo["handicap"], 180, "{stand_in}");
    }
}

#[test]
fn a_name_in_the_address_brings_a_leaver_back_too() {
    let second_game = "Game 2\nTeam: Gang\nBob:\nTeam: Pals\nAnn:";
    let sheet = ["Game 1\nTeam: Gang\nLeo (avg 120): X out", second_game];
    let page = Page::at(&format!("{}&names=Leo", throws(&sheet)));
    assert_eq!(
        lines_in(2, &page),
        ["Bob bowled 0", "Ann bowled 0", "Leo bowled 0"]
    );
    assert_eq!(page.texts(selectors::SIDE_TOTALS), ["90", "0"]);
}

#[test]
fn a_leaver_whose_place_was_vacant_is_herself_on_a_new_sheet() {
    let page = with_leo_on("71 X").lineup(&[("kind-3", "out"), ("next-3", "vacant")]);
    let new_sheet = page.next_game().edit().follow(selectors::SAME_BOWLERS);
    assert_eq!(lines_in(1, &new_sheet)[2], "Leo bowled 0");
    assert_eq!(new_sheet.texts(selectors::SIDE_TOTALS), ["0", "90"]);
}

#[test]
fn new_night_brings_back_in_her_place_someone_who_left_it_empty() {
    for leaving in ["71 X out", "= 150 next game nobody"] {
        let leo = format!("Leo (avg 120): {leaving}");
        let first = ["Game 1\nAnn: = 150", &leo, "Gus: = 130"].join("\n");
        let page = Page::of(&[&first, "Game 2\nAnn: = 151\nGus: = 131"]);
        let opened = || page.follow(selectors::NEW_NIGHT);
        let bowled = opened().tap("Strike 7");
        assert_eq!(bowled.games()[5..], ["Ann: X", "Leo: 7", "Gus:"]);
        assert_eq!(bowled.json()["games"][6]["handicap"], 90);
        assert_eq!(opened().tap("Undo").json(), page.json());
    }
}
