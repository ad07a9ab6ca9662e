//! Bowlers who go home, and those who come back.

use serde_json::json;

use super::{STAND_INS, lines_in, with_leo_on};
use crate::support::answers::each;
use crate::support::html::{Change, Page};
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
        let opened = || page.new_night();
        let bowled = opened().tap("Strike 7");
        assert_eq!(bowled.games()[5..], ["Ann: X", "Leo: 7", "Gus:"]);
        assert_eq!(bowled.json()["games"][6]["handicap"], 90);
        assert_eq!(opened().tap("Undo").json(), page.json());
    }
}

#[test]
fn a_game_that_nobody_has_bowled_in_follows_the_one_before_it() {
    let others: [&[Change]; 4] = [
        &[("kind-2", "removed")],
        &[("kind-2", "blind"), ("blind-2", "99")],
        &[("kind-2", "replaced"), ("substitute-2", "Tom")],
        &[("new-names", "Tom")],
    ];
    let leavings = STAND_INS.map(|(choice, _)| [&[("kind-3", "out")], choice].concat());
    for throws in ["", "71 X", "= 150"] {
        let before = with_leo_on(throws);
        let strayed = before.next_game().follow(selectors::EARLIER_GAME);
        for change in leavings.iter().map(Vec::as_slice).chain(others) {
            let mut in_order = lines_in(2, &before.lineup(change).next_game());
            let mut followed = lines_in(2, &strayed.lineup(change));
            // One who is added stands last, where Next game would put her with her team.
            in_order.sort();
            followed.sort();
            assert_eq!(followed, in_order, "{throws} {change:?}");
        }
    }
}

#[test]
fn a_leaver_goes_from_each_unplayed_game_and_can_come_back_to_them() {
    let sheet = throws(&[
        "Game 1\nAnn: X\nLeo: 7",
        "Game 2\nAnn:\nLeo:",
        "Game 3\nAnn:\nLeo:",
    ]);
    let gone = Page::at(&format!("{sheet}&game=1")).lineup(&[("kind-2", "out")]);
    assert_eq!(gone.games(), ["Ann: X", "Leo: 7", "Ann:", "Ann:"]);
    let back = gone.lineup(&[("kind-2", "bowled")]);
    assert_eq!(lines_in(3, &back), ["Ann bowled 0", "Leo bowled 0"]);
}

#[test]
fn a_place_that_was_changed_in_the_unplayed_game_stays_so() {
    let sheet = throws(&["Game 1\nAnn: X\nLeo: 7", "Game 2\nAnn:\nLeo: blind 99"]);
    let gone = Page::at(&format!("{sheet}&game=1")).lineup(&[("kind-2", "out")]);
    assert_eq!(lines_in(2, &gone), ["Ann bowled 0", "Leo blind 99"]);
}
