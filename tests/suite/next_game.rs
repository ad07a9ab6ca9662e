//! From one game to the next: who comes, who stays and who goes.

use crate::support::html::Page;
use crate::support::program::throws;
use crate::support::selectors;

#[test]
fn the_next_game_is_always_on_offer_and_earlier_ones_can_be_edited() {
    let first_game = throws(&["Ann (avg 120): X", "Bo: 72"]);
    let page = Page::at(&format!("percent=80&{first_game}")).next_game();
    assert_eq!(page.games(), ["Ann: X", "Bo: 72", "Ann:", "Bo:"]);
    assert_eq!(page.follow(selectors::UNDO).games(), ["Ann: X", "Bo: 72"]);

    let earlier = page.tap("Strike").follow(selectors::EARLIER_GAME);
    let page = earlier.tap_frame(2, 1).tap("Strike").next_game();
    assert_eq!(page.games(), ["Ann: X", "Bo: X", "Ann: X", "Bo:"]);
    assert_eq!(page.text(".cards th small"), "handicap 80");
    assert_eq!(page.up(), "Bo");

    let unnamed = Page::of(&["X"]).next_game();
    assert_eq!(unnamed.tap("5").games(), [": X", ": 5"]);
}

#[test]
fn a_correction_that_is_left_for_an_earlier_game_takes_nobodys_turn() {
    let second_game = Page::of(&["Ann: = 150", "Bo: = 140"]).next_game();
    let correcting_ann = second_game.tap("Strike").tap_frame(1, 1);
    let back = correcting_ann.follow(selectors::EARLIER_GAME).next_game();
    assert_eq!(back.up(), "Bo");
    assert_eq!(back.games()[2..], ["Ann: X", "Bo:"]);
}

#[test]
fn next_game_is_offered_only_while_a_game_can_follow() {
    let last = Page::of(&["Game 999998", "Ann: = 100"]).next_game();
    assert_eq!(last.status, 200);
    assert!(!last.has(selectors::NEXT_GAME));
}

#[test]
fn undo_takes_back_next_game_even_before_any_ball() {
    assert_eq!(
        Page::at("names=Ann,Bo").next_game().tap("Undo").games(),
        ["Ann:", "Bo:"]
    );
}

#[test]
fn an_added_bowler_joins_the_current_game_under_a_new_name() {
    let adding = |name: &str| Page::at(&format!("{}&add={name}", throws(&["Ann: X", "Ann: 72"])));
    assert_eq!(
        adding("Bo").tap("Strike Strike").games(),
        ["Ann: X", "Ann: 72 X", "Bo:", "Bo: X"]
    );
    assert_eq!(
        adding("%231+fan+(18)").texts(".cards tbody th > :first-child"),
        ["Ann", "#1 fan tap to catch up"]
    );
    for (name, cause) in [
        ("ANN", "already on the sheet"),
        ("Bo: X", "just the name"),
        ("a;b", "semicolon"),
    ] {
        let page = adding(name);
        assert_eq!(page.status, 400);
        assert!(page.text("#names-error").contains(cause));
        assert_eq!(page.attributes("#names", "value"), [name]);
    }
    assert_eq!(Page::at("throws=&add=Ann").games(), ["Ann:"]);
}

#[test]
fn a_game_may_have_fewer_bowlers_than_the_one_before() {
    let page = Page::of(&["Ann: X", "Bo: X", "Ann: X"])
        .tap("7")
        .next_game();
    assert_eq!(page.games(), ["Ann: X", "Bo: X", "Ann: X 7", "Ann:"]);
}

#[test]
fn a_child_who_leaves_is_passed_over_and_left_out_of_the_next_game() {
    let page = Page::of(&["Ann: X X X", "Leo: 71 X 9-"])
        .lineup(&[("kind-2", "out")])
        .tap(&["Strike"; 9].join(" "));
    assert_eq!(page.text(selectors::FINAL_SCORE), "Ann wins on 300.");
    assert_eq!(page.next_game().games()[2..], ["Ann:"]);
}

#[test]
fn a_bowler_dropped_in_game_2_keeps_her_win_and_does_not_come_back() {
    let page = Page::of(&["Ann: = 150", "Bob: = 140", "Dee: = 160"]).next_game();
    for page in [
        page.lineup(&[("kind-3", "out")]),
        page.submit(&[("line-6", "")]),
    ] {
        assert_eq!(page.text(selectors::EARLIER_GAME), "Game 1 Dee wins on 160");
        assert_eq!(
            page.next_game().texts(selectors::NAMES_ON_CARDS),
            ["Ann", "Bob"]
        );
    }
}

#[test]
fn a_name_corrected_in_game_2_is_corrected_in_every_game() {
    let page = Page::of(&["Ann: = 150", "Chirsta: = 140"]).next_game();
    let on_one_line = page.submit(&[("line-4", "Christa:")]);
    assert!(on_one_line.has(".hint button[value=name-misspelt]"));
    for page in [
        page.lineup(&[("name-2", "Christa")]),
        on_one_line.submit(&[("fix", "name-misspelt")]),
    ] {
        assert_eq!(page.games(), ["Ann:", "Christa:", "Ann:", "Christa:"]);
        assert!(!page.has(selectors::NOTICES));
    }
}

#[test]
fn a_figure_after_a_name_is_her_average_once_she_says_so() {
    let page = Page::at("throws=X&names=Ann+152,Mike+2&figures=averages");
    assert_eq!(page.games(), ["Ann: X", "Mike 2:"]);
    assert_eq!(page.json()["games"][0]["handicap"], 61);
}
