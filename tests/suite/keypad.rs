//! Scoring by taps: each is a link to the sheet so far.

use crate::support::html::Page;
use crate::support::program::get;
use crate::support::selectors;

fn undo_label(page: &Page) -> String {
    page.attribute(selectors::UNDO, "aria-label")
}

#[test]
fn the_empty_form_leads_to_a_keypad_for_one_bowler() {
    let page = Page::at("").submit(&[]);
    assert_eq!(
        page.attributes(&selectors::key("Strike"), "href"),
        ["?throws=X&undo=0.1*+364b&tap=1#up"]
    );
    assert!(!page.has(".keypad a[href]:not([rel=nofollow])"));
    assert_eq!(
        page.tap("7").attributes(selectors::UNDO, "href"),
        ["?throws=&tap=1#up"]
    );
}

#[test]
fn illegal_keys_keep_their_places_and_lose_their_links() {
    let page = Page::of(&[""]).tap("7");
    assert_eq!(page.texts(".keypad > a").len(), 15);
    assert_eq!(
        page.live_keys(),
        [
            "1 pin",
            "2 pins",
            "3 pins",
            "Undo the 7",
            "Spare, the rest",
            "Split: circle the 7",
            "Miss",
            "Foul"
        ]
    );
}

#[test]
fn bowlers_take_turns_and_undo_names_the_ball_it_removes() {
    let page = Page::of(&["Ann:", "Bo:"]).tap("7 Spare Strike Foul 9");
    assert_eq!(page.games(), ["Ann: 7/ F9", "Bo: X"]);
    assert_eq!(page.up(), "Bo");
    assert_eq!(undo_label(&page), "Undo Ann’s 9");

    let page = page.tap("Undo Undo");
    assert_eq!(undo_label(&page), "Undo Bo’s strike");
    assert_eq!(page.up(), "Ann");
    assert_eq!(page.tap("Undo Undo Undo").games(), ["Ann:", "Bo:"]);
}

#[test]
fn a_bowler_put_up_finishes_the_frame_and_then_the_order_returns() {
    let page = Page::of(&["Ann: 7", "Bo:", "Cy:"]).put_up("Cy").tap("8");
    assert_eq!(page.up(), "Cy");
    let page = page.tap("1");
    assert_eq!(page.up(), "Ann");
    assert_eq!(undo_label(&page), "Undo Cy’s 1");
    assert_eq!(page.tap("2 Strike").games(), ["Ann: 72", "Bo: X", "Cy: 81"]);
}

#[test]
fn split_toggles_and_stays_with_undo_after_the_last_ball() {
    assert_eq!(Page::of(&["7"]).tap("Split 2").games(), [": S72"]);
    assert_eq!(Page::of(&["7"]).tap("Split Split").games(), [": 7"]);
    let finished = Page::of(&["XXXXXXXXXXX"]).tap("8");
    assert_eq!(finished.live_keys(), ["Undo the 8", "Split: circle the 8"]);
    assert_eq!(finished.tap("Split").games(), [": X X X X X X X X X XXS8"]);
    for no_split in ["9", "X", "-", "F", "72"] {
        assert!(!Page::of(&[no_split]).has(".split-key[href]"), "{no_split}");
    }
}

#[test]
fn a_frame_entered_again_keeps_the_later_ones() {
    let start = Page::of(&["Ann: X 72 9- = 37", "Bo: 81 X"]);
    assert_eq!(start.games(), ["Ann: X 72 9-", "Bo: 81 X"]);
    let half_done = start.tap_frame(1, 1).tap("8 Split");
    assert_eq!(
        half_done.games(),
        start.games(),
        "the old balls stay until the frame is finished"
    );

    let done = half_done.tap("Spare");
    assert_eq!(done.games(), ["Ann: S8/ 72 9-", "Bo: 81 X"]);
    assert_eq!(done.up(), "Bo");

    let abandoned = start.tap_frame(1, 2).tap("3 Undo Undo");
    assert_eq!(abandoned.games(), start.games());
    assert_eq!(abandoned.up(), "Bo");

    let tenth = Page::of(&["XXXXXXXXXXXX"]).tap_frame(1, 10);
    assert_eq!(tenth.tap("7 Spare 3").games(), [": X X X X X X X X X 7/3"]);
}

#[test]
fn three_ball_games_can_take_ten_with_the_third_ball() {
    let page = Page::at("throws=&rules=candlepin").tap("Miss Miss");
    for key in ["Strike", "Spare", "Foul"] {
        assert!(!page.has(&selectors::key(key)), "{key}");
    }
    assert_eq!(page.tap("The 7 2 1").games(), [": - - 10, 7 2 1"]);
}

#[test]
fn a_stale_cursor_changes_nothing() {
    for cursor in [
        "up=9",
        "up=0&last=7",
        "game=99",
        "up=1&frame=0",
        "up=1&frame=5",
        "up=1&frame=1&balls=X",
        "up=1&frame=1&balls=?",
    ] {
        assert_eq!(
            get(&format!("throws=72&{cursor}")).body,
            get("throws=72").body,
            "{cursor}"
        );
    }
}

fn party() -> Page {
    Page::at("names=Ann,Bob,Chirs,Dee")
}

#[test]
fn candlepin_bowlers_roll_two_boxes_a_turn_and_duckpin_bowlers_one() {
    let start = |rules: &str| Page::at(&format!("rules={rules}&names=Ann,Bo"));
    assert_eq!(start("candlepin").tap("Strike").up(), "Ann");
    assert_eq!(start("candlepin").tap("Strike 7 2 1").up(), "Bo");
    assert_eq!(start("duckpin").tap("Strike").up(), "Bo");
}

#[test]
fn whoever_was_put_up_stays_up_through_a_form_a_correction_and_the_shared_link() {
    let page = party().tap("Strike Strike Strike Strike").put_up("Dee");
    assert_eq!(page.submit(&[("percent", "80%")]).up(), "Dee");
    let without_a_line_above = page.submit(&[("line-2", "")]);
    assert_eq!(without_a_line_above.up(), "Dee");
    let refused = page.submit(&[("line-2", "Bob: 99")]);
    assert_eq!(refused.submit(&[("line-2", "Bob: 9-")]).up(), "Dee");
    assert_eq!(page.lineup(&[("average-1", "150")]).up(), "Dee");
    assert_eq!(page.tap_frame(2, 1).tap("7 2").up(), "Dee");
    assert_eq!(page.share().follow(selectors::EDIT).up(), "Dee");

    let second_game = page.next_game().put_up("Dee");
    let first_game = second_game.follow(selectors::EARLIER_GAME);
    let corrected = first_game.tap_frame(1, 1).tap("7 2");
    assert_eq!(corrected.next_game().up(), "Dee");
}

#[test]
fn a_correction_in_progress_and_the_game_on_show_survive_too() {
    let page = party()
        .tap("Strike Strike")
        .next_game()
        .follow(selectors::EARLIER_GAME)
        .tap_frame(1, 1)
        .tap("7");
    for page in [
        page.submit(&[]),
        page.lineup(&[]),
        page.share().follow(selectors::EDIT),
    ] {
        assert_eq!(page.tap("2").games()[..2], ["Ann: 72", "Bob: X"]);
    }
}

#[test]
fn undo_brings_back_a_frame_that_was_corrected_wrongly() {
    let page = Page::of(&["Ann: X X 72 X", "Dee: X X X X"]);
    let corrected = page.tap_frame(1, 3).tap("8 1");
    assert_eq!(undo_label(&corrected), "Undo Ann’s frame 3");
    assert_eq!(corrected.tap("Undo").games(), page.games());
}

#[test]
fn a_second_undo_follows_the_order_in_which_bowlers_were_up() {
    let page = Page::at("throws=Ann:+X+X+X&add=Bo").tap("Strike Strike Undo Undo");
    assert_eq!(page.games(), ["Ann: X X X", "Bo:"]);
}

#[test]
fn split_circles_the_frame_that_was_just_corrected_and_undo_takes_the_circle_off() {
    let page = Page::of(&["Bob: X X X X 7", "Chirs: X X X 9-"])
        .tap_frame(2, 4)
        .tap("8 1 Split");
    assert_eq!(page.games(), ["Bob: X X X X 7", "Chirs: X X X S81"]);
    assert_eq!(page.tap("Undo").games()[1], "Chirs: X X X 81");
}

#[test]
fn each_team_keeps_its_own_order_and_one_key_changes_sides() {
    let teams = ["Team: A", "Ann:", "Cy:", "Team: B", "Bob:", "Leo:"];
    let page = Page::of(&teams).tap("Strike Strike 7");
    assert_eq!(page.up(), "Ann");

    let page = page.switch_sides().tap("Strike");
    assert_eq!(page.up(), "Leo");
    assert_eq!(page.texts(selectors::SIDE_TOTALS), ["34", "10"]);
    assert_eq!(page.switch_sides().tap("2").up(), "Cy");
    assert_eq!(page.put_up("Bob").switch_sides().switch_sides().up(), "Bob");
    let undone = page.switch_sides().tap("Undo Undo Undo Undo");
    assert_eq!(undone.games(), ["Ann: X", "Cy: X", "Bob:", "Leo:"]);

    let gone = Page::of(&teams[..5])
        .tap("Strike")
        .lineup(&[("kind-2", "out")]);
    assert_eq!(gone.up(), "Ann", "the side on show stays");
    assert!(!party().has(".side"));
    assert!(!party().edit().has("details[open] #points"));
    assert!(!party().follow(selectors::LINEUP).has("select"));
}
