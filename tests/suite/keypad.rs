//! Scoring by taps: each is a link to the sheet so far.

use crate::support::html::Page;
use crate::support::{get, throws};

fn undo_label(page: &Page) -> String {
    page.attributes(".undo", "aria-label").remove(0)
}

#[test]
fn the_blank_page_starts_a_game_with_one_tap() {
    let page = Page::at("");
    assert_eq!(
        page.attributes(".keypad a[aria-label^=Strike]", "href"),
        ["?throws=X#up"]
    );
    assert_eq!(
        page.attributes(".keypad a:not([rel=nofollow])", "href"),
        [""; 0]
    );
    assert_eq!(page.tap("7").attributes(".undo", "href"), ["?#up"]);
}

#[test]
fn illegal_keys_keep_their_places_and_lose_their_links() {
    let page = Page::of(&["7"]);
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
    assert_eq!(
        (page.games(), page.up()),
        (vec!["Ann: 7/ F9".into(), "Bo: X".into()], "Bo".into())
    );
    assert_eq!(undo_label(&page), "Undo Ann’s 9");
    let page = page.tap("Undo Undo");
    assert_eq!(
        (undo_label(&page), page.up()),
        ("Undo Bo’s strike".into(), "Ann".into())
    );
    assert_eq!(page.tap("Undo Undo Undo").games(), ["Ann:", "Bo:"]);
}

#[test]
fn a_bowler_put_up_finishes_the_frame_and_then_the_order_returns() {
    let page = Page::of(&["Ann: 7", "Bo:", "Cy:"])
        .follow("tr:nth-child(3) th a")
        .tap("8");
    assert_eq!(page.up(), "Cy");
    let page = page.tap("1");
    assert_eq!(
        (page.up(), undo_label(&page)),
        ("Ann".into(), "Undo Cy’s 1".into())
    );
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
    assert_eq!(
        half_done.games(),
        start().games(),
        "the old balls stay until the frame is finished"
    );
    let done = half_done.tap("Spare");
    assert_eq!(
        (done.games(), done.up()),
        (
            vec!["Ann: S8/ 72 9-".into(), "Bo: 81 X".into()],
            "Bo".into()
        )
    );
    let abandoned = start().tap_frame(1, 2).tap("3 Undo Undo");
    assert_eq!(
        (abandoned.games(), abandoned.up()),
        (start().games(), "Bo".into())
    );
    assert_eq!(
        Page::of(&["XXXXXXXXXXXX"])
            .tap_frame(1, 10)
            .tap("7 Spare 3")
            .games(),
        [": X X X X X X X X X 7/3"]
    );
}

#[test]
fn the_next_game_is_always_on_offer_and_earlier_ones_can_be_edited() {
    let next = |page: Page| page.next_game();
    let page = next(Page::at(&format!(
        "percent=80&{}",
        throws(&["Ann (avg 120): X", "Bo: 72"])
    )));
    assert_eq!(page.games(), ["Ann: X", "Bo: 72", "Ann:", "Bo:"]);
    assert_eq!(page.follow(".undo").games(), ["Ann: X", "Bo: 72"]);
    let page = next(
        page.tap("Strike")
            .follow(".folded-game .standing a")
            .tap_frame(2, 1)
            .tap("Strike"),
    );
    assert_eq!(page.games(), ["Ann: X", "Bo: X", "Ann: X", "Bo:"]);
    assert_eq!(
        (page.text(".cards th small"), page.up()),
        ("handicap 80".into(), "Bo".into())
    );
    assert_eq!(next(Page::of(&["X"])).tap("5").games(), [": X", ": 5"]);
}

#[test]
fn an_added_bowler_joins_the_current_game_under_a_new_name() {
    let adding = |name: &str| Page::at(&format!("{}&add={name}", throws(&["Ann: X", "Ann: 72"])));
    assert_eq!(
        adding("Bo").tap("Strike").games(),
        ["Ann: X", "Ann: 72", "Bo:", "Bo: X"]
    );
    assert_eq!(
        adding("%231+fan+(18)").texts(".cards tbody th > :first-child"),
        ["Ann", "#1 fan"]
    );
    for (name, cause) in [
        ("ANN", "already on the sheet"),
        ("Bo: X", "just the name"),
        ("a;b", "semicolon"),
    ] {
        let page = adding(name);
        assert!(page.status == 400 && page.text("#add-error").contains(cause));
        assert_eq!(page.attributes("#add", "value"), [name]);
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
fn a_new_game_is_not_undone_once_it_holds_a_new_bowler_or_handicap() {
    for query in [
        "throws=Ann:X&throws=Ann:&names=Cy",
        "throws=Ann:X&throws=Ann+(20):",
    ] {
        assert!(!Page::at(query).has(".undo[href]"), "{query}");
    }
}

#[test]
fn three_ball_games_can_take_ten_with_the_third_ball() {
    let page = Page::at("rules=candlepin").tap("Miss Miss");
    assert!(!page.live_keys().iter().any(|key| {
        ["Strike", "Spare", "Foul"]
            .iter()
            .any(|word| key.starts_with(word))
    }));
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
    let after = |rules: &str, keys| {
        Page::at(&format!("rules={rules}&names=Ann,Bo"))
            .tap(keys)
            .up()
    };
    assert_eq!(
        [
            after("candlepin", "Strike"),
            after("candlepin", "Strike 7 2 1")
        ],
        ["Ann", "Bo"]
    );
    assert_eq!(after("duckpin", "Strike"), "Bo");
}

#[test]
fn whoever_was_put_up_stays_up_through_a_form_a_correction_and_the_shared_link() {
    let page = party().tap("Strike Strike Strike Strike").put_up("Dee");
    assert_eq!(page.submit(&[("percent", "80%")]).up(), "Dee");
    assert_eq!(
        page.submit(&[("line-2", "")]).up(),
        "Dee",
        "a line above hers was taken out"
    );
    assert_eq!(
        page.submit(&[("line-2", "Bob: 99")])
            .submit(&[("line-2", "Bob: 9-")])
            .up(),
        "Dee"
    );
    assert_eq!(page.lineup(&[("average-1", "150")]).up(), "Dee");
    assert_eq!(page.tap_frame(2, 1).tap("7 2").up(), "Dee");
    assert_eq!(page.follow("a[href$='#share']").follow(".edit").up(), "Dee");
    let second_game = page.next_game().put_up("Dee");
    assert_eq!(
        second_game
            .follow(".folded-game a.button")
            .tap_frame(1, 1)
            .tap("7 2")
            .next_game()
            .up(),
        "Dee"
    );
}

#[test]
fn a_correction_in_progress_and_the_game_on_show_survive_too() {
    let page = party()
        .tap("Strike Strike")
        .next_game()
        .follow(".folded-game a.button")
        .tap_frame(1, 1)
        .tap("7");
    for page in [
        page.submit(&[]),
        page.lineup(&[]),
        page.follow("a[href$='#share']").follow(".edit"),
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
    let far = Page::of(&["Ann: XXXXXXXXXXXX", "Bo:"])
        .tap(&["Miss"; 10].join(" "))
        .tap(&["Undo"; 8].join(" "));
    assert!(
        far.games()[1] == "Bo: --" && !far.has(".undo[href]"),
        "past its memory, Undo is disabled"
    );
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
fn undo_takes_back_next_game_even_before_any_ball() {
    assert_eq!(
        Page::at("names=Ann,Bo").next_game().tap("Undo").games(),
        ["Ann:", "Bo:"]
    );
}

#[test]
fn a_child_who_leaves_is_passed_over_and_left_out_of_the_next_game() {
    let page = Page::of(&["Ann: X X X", "Leo: 71 X 9-"])
        .lineup(&[("kind-2", "out")])
        .tap(&["Strike"; 9].join(" "));
    assert_eq!(page.text(".final"), "Ann wins on 300.");
    assert_eq!(page.next_game().games()[2..], ["Ann:"]);
}

#[test]
fn a_bowler_dropped_in_game_2_keeps_her_win_and_does_not_come_back() {
    let page = Page::of(&["Ann: = 150", "Bob: = 140", "Dee: = 160"]).next_game();
    for page in [
        page.lineup(&[("kind-3", "out")]),
        page.submit(&[("line-6", "")]),
    ] {
        assert_eq!(page.text(".folded-game strong"), "Dee wins on 160.");
        assert_eq!(page.next_game().texts(".cards tbody th"), ["Ann", "Bob"]);
    }
}

#[test]
fn a_name_corrected_in_game_2_is_corrected_in_every_game() {
    let page = Page::of(&["Ann: = 150", "Chirs: = 140"]).next_game();
    let on_one_line = page.submit(&[("line-4", "Chris:")]);
    assert!(on_one_line.has(".hint button[value=name-misspelt]"));
    for page in [
        page.lineup(&[("name-2", "Chris")]),
        on_one_line.submit(&[("fix", "name-misspelt")]),
    ] {
        assert_eq!(page.games(), ["Ann:", "Chris:", "Ann:", "Chris:"]);
        assert!(!page.has(".hint"));
    }
}

#[test]
fn each_team_keeps_its_own_order_and_one_key_changes_sides() {
    let page =
        Page::of(&["Team: A", "Ann:", "Cy:", "Team: B", "Bob:", "Leo:"]).tap("Strike Strike 7");
    assert_eq!(page.up(), "Ann");
    let page = page.follow("a.side").tap("Strike");
    assert_eq!(
        (page.up(), page.texts(".side b")),
        ("Leo".into(), vec!["34".to_owned(), "10".into()])
    );
    assert_eq!(page.follow("a.side").tap("2").up(), "Cy");
    assert_eq!(
        page.put_up("Bob").follow("a.side").follow("a.side").up(),
        "Bob"
    );
    assert_eq!(
        page.follow("a.side").tap("Undo Undo").games(),
        ["Ann: X", "Cy: X", "Bob:", "Leo:"]
    );
    let gone = Page::of(&["Team: A", "Ann:", "Cy:", "Team: B", "Bob:"])
        .tap("Strike")
        .lineup(&[("kind-2", "out")]);
    assert_eq!(gone.up(), "Ann", "the side on show stays");
    assert!(!party().has(".side, #points") && !party().follow(".to-lineup").has("select"));
}

#[test]
fn the_prompt_says_what_the_anchor_needs_and_tells_two_christophers_apart() {
    let page = Page::of(&[
        "Christopher Anderson: = 167",
        "Christopher Andrews: X 7/ 9- X 9/ 8/ 81 9/ X",
    ]);
    assert_eq!(
        [page.up(), page.text(".news")],
        ["C. Andrews", "Needs a spare and 5 to win."]
    );
    assert_eq!(
        Page::of(&["Ed: = 265", "Ann: X X X X X X X X X"]).text(".news"),
        "Needs a strike, or a spare and 6."
    );
}

#[test]
fn the_prompt_has_words_for_every_target_at_each_ball_of_the_tenth() {
    let news = |to_beat: u16, tenth| {
        Page::of(&[
            format!("Bob: = {to_beat}"),
            format!("Ann: {}X X {tenth}", "-- ".repeat(7)),
        ])
        .text(".news")
    };
    for tenth in ["", "-", "9", "9/", "X", "X-", "X9", "XX"] {
        assert!(
            (29..=91).all(|to_beat| news(to_beat, tenth).ends_with('.')),
            "{tenth}"
        );
    }
    assert_eq!(
        Page::of(&["Bob: = 100", &format!("Ann: {}X", "9- ".repeat(9))]).text(".news"),
        "Needs a spare to win."
    );
}

#[test]
fn next_game_is_offered_only_while_a_game_can_follow() {
    let last = Page::of(&["Game 999998", "Ann: = 100"]).follow(".next-game");
    assert!(last.status == 200 && !last.has(".next-game"));
}
