//! Scoring by taps: each is a link to the sheet so far.

use crate::support::html::Page;
use crate::support::{get, throws};

const UP: &str = ".keypad strong";

fn undo_label(page: &Page) -> String {
    page.attributes(".undo", "aria-label").remove(0)
}

#[test]
fn the_blank_page_starts_a_game_with_one_tap() {
    let page = Page::at("");
    assert_eq!(page.attributes(".keypad a[aria-label=Strike]", "href"), ["?throws=X#up"]);
    assert_eq!(page.attributes(".keypad a:not([rel=nofollow])", "href"), [""; 0]);
    assert_eq!(page.tap("7").attributes(".undo", "href"), ["?#up"]);
}

#[test]
fn illegal_keys_keep_their_places_and_lose_their_links() {
    let page = Page::of(&["7"]);
    assert_eq!(page.texts(".keypad a").len(), 15);
    assert_eq!(
        page.live_keys(),
        ["1 pin", "2 pins", "3 pins", "Undo the 7", "Spare", "Split: circle the 7", "Miss", "Foul"]
    );
}

#[test]
fn bowlers_take_turns_and_undo_names_the_ball_it_removes() {
    let page = Page::of(&["Ann:", "Bo:"]).tap("7 Spare Strike Foul 9");
    assert_eq!((page.games(), page.text(UP)), (vec!["Ann: 7/ F9".into(), "Bo: X".into()], "Bo".into()));
    assert_eq!(undo_label(&page), "Undo Ann’s 9");
    let page = page.tap("Undo Undo");
    assert_eq!((undo_label(&page), page.text(UP)), ("Undo Bo’s strike".into(), "Ann".into()));
    assert_eq!(page.tap("Undo Undo Undo").games(), ["Ann:", "Bo:"]);
}

#[test]
fn a_bowler_put_up_finishes_the_frame_and_then_the_order_returns() {
    let page = Page::of(&["Ann: 7", "Bo:", "Cy:"]).follow("tr:nth-child(3) th a").tap("8");
    assert_eq!(page.text(UP), "Cy");
    let page = page.tap("1");
    assert_eq!((page.text(UP), undo_label(&page)), ("Ann".into(), "Undo Cy’s 1".into()));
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
        assert!(!Page::of(&[no_split]).has(".circle[href]"), "{no_split}");
    }
}

#[test]
fn a_frame_entered_again_keeps_the_later_ones() {
    let start = || Page::of(&["Ann: X 72 9- = 37", "Bo: 81 X"]);
    assert_eq!(start().games(), ["Ann: X 72 9-", "Bo: 81 X"]);
    let half_done = start().tap_frame(1, 1).tap("8 Split");
    assert_eq!(half_done.games(), start().games(), "the old balls stay until the frame is finished");
    let done = half_done.tap("Spare");
    assert_eq!((done.games(), done.text(UP)), (vec!["Ann: S8/ 72 9-".into(), "Bo: 81 X".into()], "Bo".into()));
    let abandoned = start().tap_frame(1, 2).tap("3 Undo Undo");
    assert_eq!((abandoned.games(), abandoned.text(UP)), (start().games(), "Bo".into()));
    assert_eq!(Page::of(&["XXXXXXXXXXXX"]).tap_frame(1, 10).tap("7 Spare 3").games(), [": X X X X X X X X X 7/3"]);
}

#[test]
fn the_next_game_is_always_on_offer_and_earlier_ones_can_be_edited() {
    let next = |page: Page| page.follow("main > .columns .standing a");
    let page = next(Page::at(&format!("percent=80&{}", throws(&["Ann (avg 120): X", "Bo: 72"]))));
    assert_eq!(page.games(), ["Ann: X", "Bo: 72", "Ann:", "Bo:"]);
    assert_eq!(page.follow(".undo").games(), ["Ann: X", "Bo: 72"]);
    let page = next(page.tap("Strike").follow(".folded-game .standing a").tap_frame(2, 1).tap("Strike"));
    assert_eq!(page.games(), ["Ann: X", "Bo: X", "Ann: X", "Bo:"]);
    assert_eq!((page.text("main > .card th small"), page.text(UP)), ("handicap 80".into(), "Bo".into()));
    assert_eq!(next(Page::of(&["X"])).tap("5").games(), [": X", ": 5"]);
}

#[test]
fn an_added_bowler_joins_the_current_game_under_a_new_name() {
    let adding = |name: &str| Page::at(&format!("{}&add={name}", throws(&["Ann: X", "Ann: 72"])));
    assert_eq!(adding("Bo").tap("Strike").games(), ["Ann: X", "Ann: 72", "Bo:", "Bo: X"]);
    assert_eq!(adding("%231+fan+(18)").texts("main > .card tbody th > :first-child"), ["Ann", "#1 fan"]);
    for (name, cause) in [("ANN", "already on the sheet"), ("Bo: X", "just the name"), ("a;b", "semicolon")] {
        let page = adding(name);
        assert!(page.status == 400 && page.text("#add-error").contains(cause));
        assert_eq!(page.attributes("#add", "value"), [name]);
    }
    assert_eq!(Page::at("throws=&add=Ann").games(), ["Ann:"]);
}

#[test]
fn a_game_may_have_fewer_bowlers_than_the_one_before() {
    let page = Page::of(&["Ann: X", "Bo: X", "Ann: X"]).tap("7").follow("main > .columns .standing a");
    assert_eq!(page.games(), ["Ann: X", "Bo: X", "Ann: X 7", "Ann:"]);
}

#[test]
fn a_new_game_is_not_undone_once_it_holds_a_new_bowler_or_handicap() {
    for query in ["throws=Ann:X&throws=Ann:&add=Cy", "throws=Ann:X&throws=Ann+(20):"] {
        assert!(!Page::at(query).has(".undo[href]"), "{query}");
    }
}

#[test]
fn three_ball_games_can_take_ten_with_the_third_ball() {
    let page = Page::at("rules=candlepin").tap("Miss Miss");
    assert!(!page.live_keys().iter().any(|key| ["Strike", "Spare", "Foul"].contains(&key.as_str())));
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
        assert_eq!(get(&format!("throws=72&{cursor}")).body, get("throws=72").body, "{cursor}");
    }
}
