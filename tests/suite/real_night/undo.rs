//! What Undo takes back after a handover or Next game.

use super::{STAND_INS, TWO_TEAMS, undo_label, with_leo_on, with_sue_from_frame_7};
use crate::support::html::{Change, Page};
use crate::support::selectors;

#[test]
fn undo_takes_back_gone_home_and_then_the_balls_before_it() {
    let before = Page::of(&TWO_TEAMS)
        .tap("Strike")
        .switch_sides()
        .tap("Strike 7");
    let gone = before.lineup(&[("kind-4", "out"), ("next-4", "blind")]);
    assert_eq!(gone.up(), "Bob");
    let back = gone.tap("8 Undo");
    assert_eq!(undo_label(&back), "Undo Leo’s leaving");
    let back = back.tap("Undo");
    assert_eq!(back.json(), before.json());
    assert_eq!(back.up(), "Leo");
    assert_eq!(
        back.tap("Undo Undo").games(),
        ["Ann: X", "Cy:", "Bob:", "Leo:"]
    );

    let typed = Page::of(&["Ann: X", "Leo: 71 out"]).tap("Undo Undo");
    assert_eq!(typed.games(), ["Ann: X", "Leo: 7"]);
}

#[test]
fn undo_takes_back_a_stand_in_who_came_before_the_first_ball() {
    let second_game = with_leo_on("= 150").next_game();
    for (choice, _) in STAND_INS {
        let gone = second_game.lineup(&[&[("kind-3", "out")], choice].concat());
        let back = gone.tap("Undo");
        assert_eq!(back.json(), second_game.json());
        assert_eq!(undo_label(&back), "Undo new game");
    }
}

#[test]
fn undo_never_brings_a_bowler_back_without_her_average() {
    let page = Page::of(&TWO_TEAMS).tap("7");
    let gone = |stand_in| page.lineup(&[("kind-2", "out"), ("next-2", stand_in)]);
    assert_eq!(gone("blind").tap("Undo").json(), page.json());
    assert_eq!(gone("vacant").tap("Undo").json(), page.json());
}

fn can_undo(page: &Page) -> bool {
    page.live_keys().iter().any(|key| key.starts_with("Undo"))
}

#[test]
fn undo_brings_back_a_bowler_who_was_replaced_before_her_first_ball() {
    let changes: [&[Change]; 2] = [
        &[("kind-2", "replaced"), ("substitute-2", "Sue")],
        &[
            ("kind-2", "out"),
            ("next-2", "substitute"),
            ("next-substitute-2", "Sue"),
        ],
    ];
    for starter in ["Bob:", "Scout (avg 130):", "\"Zoë, <Jr>.\" (+18, avg 99):"] {
        let page = Page::of(&["Ann:", starter]).tap("Strike");
        for change in changes {
            let replaced = page.lineup(change).tap("7").lineup(&[("name-2", "Susan")]);
            let back = replaced.tap("Undo Undo");
            assert_eq!(back.json(), page.json());
            assert_eq!(undo_label(&back), "Undo Ann’s strike");
        }
    }
}

#[test]
fn undo_stops_at_a_change_that_it_cannot_take_back() {
    let page = Page::of(&["Ann:", "Bob: blind 120", "Cy:"]).tap("Strike");
    assert!(can_undo(&page));
    let changes: [&[Change]; 2] = [
        &[("kind-2", "replaced"), ("substitute-2", "Sue")],
        &[("kind-1", "total"), ("total-1", "150")],
    ];
    for change in changes {
        let changed = page.lineup(change);
        assert!(!can_undo(&changed));
        assert!(!can_undo(&changed.tap("7 Undo")));
    }
}

#[test]
fn undo_takes_back_a_total_that_took_the_place_of_no_frames() {
    let page = Page::of(&["Ann (avg 150):", "Bob (avg 130):"]).tap("Strike");
    let given = page.lineup(&[("kind-2", "total"), ("total-2", "150")]);
    assert_eq!(undo_label(&given), "Undo Bob’s total");
    let back = given.tap("Undo");
    assert_eq!(back.json(), page.json());
    assert_eq!(back.up(), "Bob");
    assert_eq!(undo_label(&back), "Undo Ann’s strike");
}

#[test]
fn undo_takes_back_a_substitutes_balls_then_her_and_then_the_starters() {
    let page = with_sue_from_frame_7().tap("7");
    assert_eq!(undo_label(&page), "Undo Sue’s 7");
    let page = page.tap("Undo Undo");
    assert_eq!(page.up(), "Ann");
    assert_eq!(undo_label(&page), "Undo Ann’s spare");
}

#[test]
fn undo_of_next_game_goes_back_to_the_side_and_the_turn_and_on_from_there() {
    let page = Page::of(&TWO_TEAMS).switch_sides().tap("Strike");
    let page = page.switch_sides().tap("7 2").switch_sides().put_up("Bob");
    let back = page.next_game().tap("9 Undo Undo");
    assert_eq!(back.up(), "Bob");
    assert_eq!(undo_label(&back), "Undo Ann’s 2");
    assert_eq!(undo_label(&back.tap("Undo Undo")), "Undo Bob’s strike");

    let friends = Page::at("names=Ann,Bo").tap("Strike Strike").next_game();
    assert_eq!(friends.tap("Undo Undo").games(), ["Ann: X", "Bo:"]);
}

#[test]
fn a_look_at_an_earlier_game_leaves_undo_as_it_was() {
    let second_game = || Page::of(&["Ann: = 150", "Bob: = 140"]).next_game();
    let there_and_back = |page: Page| page.follow(selectors::EARLIER_GAME).next_game();

    let in_turn = there_and_back(second_game().tap("Strike 7"));
    assert_eq!(undo_label(&in_turn), "Undo Bob’s 7");

    let out_of_turn = there_and_back(second_game().put_up("Bob").tap("Strike Strike"));
    assert_eq!(undo_label(&out_of_turn), "Undo Ann’s strike");
    assert_eq!(undo_label(&out_of_turn.tap("Undo")), "Undo Bob’s strike");
}
