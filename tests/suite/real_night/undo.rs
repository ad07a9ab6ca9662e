//! What Undo takes back after the line-up, Edit or Next game.

use super::{STAND_INS, TWO_TEAMS, undo_label, with_leo_on, with_sue_from_frame_7};
use crate::support::html::{Change, Page, query_of};
use crate::support::selectors;
use crate::support::year::lane_in_week;

#[test]
fn undo_takes_back_gone_home_and_then_the_balls_before_it() {
    let before = Page::of(&TWO_TEAMS)
        .tap("Strike")
        .switch_sides()
        .tap("Strike 7");
    let gone = before.lineup(&[("kind-4", "out"), ("next-4", "blind")]);
    assert_eq!(gone.up(), "Bob");
    let back = gone.tap("8 Undo");
    assert_eq!(undo_label(&back), "Undo the change");
    let back = back.tap("Undo");
    assert_eq!(back.json(), before.json());
    assert_eq!(back.up(), "Leo");
    assert_eq!(
        back.tap("Undo Undo").games(),
        ["Ann: X", "Cy:", "Bob:", "Leo:"]
    );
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
            let back = replaced.tap("Undo Undo Undo");
            assert_eq!(back.json(), page.json());
            assert_eq!(undo_label(&back), "Undo Ann’s strike");
        }
    }
}

#[test]
fn undo_takes_back_a_new_name_in_every_game_of_a_year() {
    let page = lane_in_week(52).tap("Strike");
    let back = page.lineup(&[("name-1", "Sandra")]).tap("Strike Undo Undo");
    assert_eq!(back.games(), page.games());
    assert_eq!(undo_label(&back), "Undo the strike");
}

#[test]
fn undo_takes_back_a_save_that_was_refused_at_first() {
    let page = Page::of(&["Ann: X", "Bo:"]).tap("7");
    let refused = page.submit(&[("line-1", "Ann: 99"), ("percent", "80")]);
    let back = refused.submit(&[("line-1", "Ann: 9-")]).tap("Undo");
    assert_eq!(back.json(), page.json());
    assert_eq!(undo_label(&back), "Undo Bo’s 7");
}

#[test]
fn lines_that_are_changed_in_the_address_lose_their_history() {
    let link = Page::of(&["Ann: 7"]).attribute(&selectors::key("2"), "href");
    let has_undo = |link: &str| Page::at(&query_of(link)).has(selectors::LIVE_UNDO);
    assert!(has_undo(&link) && !has_undo(&link.replace("Ann", "Anna")));
}

#[test]
fn a_shared_link_holds_nothing_that_was_taken_off_the_sheet() {
    let page = Page::of(&["Ann: X", "Secret:"]).lineup(&[("name-2", "Bo")]);
    assert!(
        page.attribute(selectors::TO_EDIT, "href")
            .contains("Secret")
    );
    assert!(!page.attribute(selectors::SHARE, "href").contains("Secret"));
}

#[test]
fn undo_takes_back_a_total_that_took_the_place_of_no_frames() {
    let page = Page::of(&["Ann (avg 150):", "Bob (avg 130):"]).tap("Strike");
    let given = page.lineup(&[("kind-2", "total"), ("total-2", "150")]);
    assert_eq!(undo_label(&given), "Undo the change");
    let back = given.tap("Undo");
    assert_eq!(back.json(), page.json());
    assert_eq!(back.up(), "Bob");
    assert_eq!(undo_label(&back), "Undo Ann’s strike");
}

#[test]
fn undo_takes_back_a_substitutes_balls_and_then_her() {
    let page = with_sue_from_frame_7().tap("7");
    assert_eq!(undo_label(&page), "Undo Sue’s 7");
    let page = page.tap("Undo Undo");
    assert_eq!(page.up(), "Ann");
    assert!(!page.has(selectors::LIVE_UNDO));
}

#[test]
fn undo_of_next_game_goes_back_to_the_side_and_the_turn_and_on_from_there() {
    let page = Page::of(&TWO_TEAMS).switch_sides().tap("Strike");
    let page = page.switch_sides().tap("7 2").switch_sides().put_up("Bob");
    let back = page.next_game().tap("9 Undo Undo");
    assert_eq!(back.up(), "Bob");
    assert_eq!(undo_label(&back), "Undo the switch");
    assert_eq!(undo_label(&back.tap("Undo Undo")), "Undo Ann’s 2");

    let friends = Page::at("names=Ann,Bo").tap("Strike Strike").next_game();
    assert_eq!(friends.tap("Undo Undo").games(), ["Ann: X", "Bo:"]);
}
