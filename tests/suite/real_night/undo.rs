//! What Undo takes back after a handover or Next game.

use super::{STAND_INS, TWO_TEAMS, undo_label, with_leo_on, with_sue_from_frame_7};
use crate::support::html::Page;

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
    assert_eq!(undo_label(&gone("vacant")), "Undo Ann’s 7");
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
