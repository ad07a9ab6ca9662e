//! Latecomers, and bowlers who move in the order.

use serde_json::json;

use super::{TWO_TEAMS, lines_in, undo_label};
use crate::support::answers::each;
use crate::support::html::Page;
use crate::support::selectors;

/// Who is up for each of so many strikes.
fn order_of_play(mut page: Page, strikes: usize) -> String {
    let mut names = Vec::new();
    for _ in 0..strikes {
        names.push(page.up());
        page = page.tap("Strike");
    }
    names.join(" ")
}

#[test]
fn a_latecomer_joins_the_order_and_catches_up_when_her_name_is_tapped() {
    let joined = || Page::of(&["Ann: X X X X", "Bo: X X X"]).lineup(&[("new-names", "Cy")]);
    assert_eq!(order_of_play(joined(), 6), "Bo Cy Ann Bo Cy Ann");
    assert_eq!(
        order_of_play(joined().put_up("Cy"), 7),
        "Cy Cy Cy Bo Cy Ann Bo"
    );
    let in_her_turn = joined().tap("Strike").put_up("Cy");
    assert_eq!(order_of_play(in_her_turn, 6), "Cy Cy Cy Cy Ann Bo");
}

#[test]
fn an_absentee_who_turns_up_is_a_latecomer_too() {
    let page = Page::of(&["Cy: blind 140", "Ann: X X X", "Bo: X X"]);
    let page = page.lineup(&[("kind-1", "bowled")]);
    assert_eq!(order_of_play(page, 5), "Bo Cy Ann Bo Cy");
}

#[test]
fn a_bowler_with_no_ball_can_be_removed_or_moved() {
    let page = Page::of(&TWO_TEAMS).switch_sides().tap("7");
    let names = |page: &Page| each(&page.json()["games"], "bowler");

    let removed = page.lineup(&[("kind-1", "removed")]);
    assert_eq!(names(&removed), json!(["Cy", "Bob", "Leo"]));
    assert_eq!(removed.up(), "Bob");
    assert_eq!(undo_label(&removed.tap("Undo")), "Undo Bob’s 7");

    let moved = page.lineup(&[("place-2", "1")]);
    assert_eq!(moved.switch_sides().up(), "Cy");

    let changed_sides = page.lineup(&[("team-1", "Gang")]);
    assert_eq!(changed_sides.up(), "Bob");
    assert_eq!(order_of_play(changed_sides.tap("2"), 3), "Leo Ann Bob");

    let added = Page::at("throws=Ann:X&throws=Ann:7&add=Bo");
    assert_eq!(
        added.lineup(&[("kind-2", "removed")]).games(),
        ["Ann: X", "Ann: 7"]
    );
}

#[test]
fn a_move_in_one_game_leaves_the_others_though_each_bowlers_lines_stand_together() {
    let page = Page::of(&["Ann (+5): = 150", "Ann (+9):", "Bo: = 140", "Bo:"]);
    let moved = page.lineup(&[("place-2", "1")]).tap("Strike 7");
    assert_eq!(lines_in(1, &moved), ["Ann total 150", "Bo total 140"]);
    assert_eq!(lines_in(2, &moved), ["Bo bowled 10", "Ann bowled 7"]);
    assert_eq!(moved.json()["bowlers"][0]["handicap"], 5 + 9);
}

#[test]
fn the_line_up_asks_for_its_link_once() {
    let form = Page::of(&TWO_TEAMS).follow(selectors::LINEUP);
    assert_eq!(form.attributes("[name=then]", "value"), ["link"]);
}
