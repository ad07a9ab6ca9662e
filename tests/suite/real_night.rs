//! A night as it really goes: leavers, substitutes, latecomers and corrections.

use serde_json::json;

use crate::support::answers::{answer, each, errors};
use crate::support::html::{Change, Page};
use crate::support::program::throws;
use crate::support::round_trip::assert_survives;
use crate::support::selectors;

/// Handicaps of 63 and 54 against 81 and 90.
const TWO_TEAMS: [&str; 6] = [
    "Team: Pals",
    "Ann (avg 150):",
    "Cy (avg 160):",
    "Team: Gang",
    "Bob (avg 130):",
    "Leo (avg 120):",
];
const SIX_FRAMES: &str = "X 7/ 9- X -8 8/";

/// A match in which Pals bowl each of `ours`, and Gang 150 in every game.
fn match_of(ours: &[u16]) -> Page {
    let mut lines = Vec::new();
    for (number, total) in (1..).zip(ours) {
        lines.push(format!(
            "Game {number}\nTeam: Pals\nAnn: = {total}\nCy: blind 100"
        ));
        lines.push("Team: Gang\nBob: = 150\nLeo: = 100".into());
    }
    Page::of(&lines)
}

fn after_one_game() -> Page {
    let totals = [
        ("kind-1", "total"),
        ("total-1", "170"),
        ("kind-2", "blind"),
        ("kind-3", "total"),
        ("total-3", "140"),
        ("kind-4", "total"),
        ("total-4", "110"),
    ];
    Page::of(&TWO_TEAMS).lineup(&totals)
}

/// `Leo bowled 0`: the name, kind and total of each line of one game.
fn lines_in(game: u32, page: &Page) -> Vec<String> {
    let answer = page.json();
    let lines = answer["games"].as_array().unwrap().iter();
    lines
        .filter(|line| line["game"] == game)
        .map(|line| format!("{} {} {}", line["bowler"], line["kind"], line["total"]))
        .map(|line| line.replace('"', ""))
        .collect()
}

fn undo_label(page: &Page) -> String {
    page.attribute(selectors::UNDO, "aria-label")
}

#[test]
fn a_game_with_no_ball_changes_no_result_and_has_no_column() {
    let finished = match_of(&[200, 140, 140]);
    let opened = finished.next_game();
    assert_eq!(each(&opened.json()["teams"], "points"), json!([2, 2]));
    let result = opened.share();
    assert_eq!(result.text(selectors::VERDICT), "Pals and Gang tie 2–2.");
    assert_eq!(result.texts(".recap"), finished.share().texts(".recap"));

    let friends = Page::of(&["Ann: = 150 160", "Bo: = 140 141"]).next_game();
    assert_eq!(friends.share().text(selectors::VERDICT), "Ann wins on 310.");
}

#[test]
fn share_is_the_first_button_after_the_third_game() {
    let buttons = |page: Page| page.texts(".keypad .prompt a");
    assert_eq!(
        buttons(match_of(&[200, 140])),
        ["Next game", "New night", "Share"]
    );
    assert_eq!(
        buttons(match_of(&[200, 140, 140])),
        ["Share", "Next game", "New night"]
    );
}

#[test]
fn the_page_keeps_the_series_point_until_three_games_are_finished() {
    let page = match_of(&[200]);
    assert_eq!(
        page.text(selectors::FINAL_SCORE),
        "Pals lead 1–0. Game 1: Pals win 300–250. Pals are ahead by 50 pins."
    );
    assert_eq!(each(&page.json()["teams"], "points"), json!([2, 0]));
    assert_eq!(
        match_of(&[200, 140]).share().text(".verdict p"),
        "Pals and Gang level 1–1. Pals took game 1. Gang took game 2. Pals are ahead by 40 pins."
    );
    let page = match_of(&[200, 140, 151]);
    assert_eq!(page.share().text(selectors::VERDICT), "Pals win 3–1.");
}

#[test]
fn both_teams_start_at_their_full_handicap() {
    let page = Page::of(&TWO_TEAMS);
    assert_eq!(page.texts(selectors::SIDE_TOTALS), ["117", "171"]);
    let page = page.tap("7");
    assert_eq!(page.texts(selectors::SIDE_TOTALS), ["124", "171"]);
    assert_eq!(page.text(selectors::NEWS), "Gang lead by 47.");
    assert_eq!(each(&page.json()["teams"], "handicap"), json!([63, 0]));

    let second_game = after_one_game().next_game();
    assert_eq!(second_game.texts(selectors::SIDE_TOTALS), ["267", "171"]);
}

#[test]
fn a_corrected_average_holds_for_the_whole_night_and_so_does_its_blind() {
    let corrections = [("average-1", "180"), ("average-2", "170")];
    let page = after_one_game().next_game().tap("7").lineup(&corrections);
    let games = &page.json()["games"];
    assert_eq!(
        each(games, "handicap"),
        json!([36, 45, 81, 90, 36, 45, 0, 0])
    );
    assert_eq!(
        each(games, "total"),
        json!([170, 160, 140, 110, 7, 160, 0, 0])
    );
}

#[test]
fn an_average_can_change_from_this_game_on_and_the_recap_shows_both_handicaps() {
    let change = [("average-1", "180"), ("from-this-game-1", "on")];
    let page = after_one_game().next_game().tap("7").lineup(&change);
    let handicaps = each(&page.json()["games"], "handicap");
    assert_eq!(handicaps, json!([63, 54, 81, 90, 36, 54, 0, 0]));
    let result = page.share();
    assert_eq!(result.text(".recap tbody td"), "63→36");
    assert!(
        result
            .text("main")
            .contains("Ann’s handicap is 36 from game 2.")
    );
}

fn with_sue_from_frame_7() -> Page {
    let ann = format!("Ann (avg 150): {SIX_FRAMES}");
    let page = Page::of(&["Team: Pals", &ann, "Team: Gang", "Bob: = 200"]);
    page.lineup(&[
        ("kind-1", "replaced"),
        ("substitute-1", "Sue"),
        ("substitute-average-1", "200"),
    ])
}

#[test]
fn a_substitute_finishes_the_line_for_the_team_and_for_nobodys_average() {
    let page = with_sue_from_frame_7();
    assert_eq!(page.up(), "Sue");
    assert_eq!(page.text(selectors::BALL_UP), "Frame 7, ball 1");
    let page = page.tap("Miss 6 Strike Strike Strike 8 1");
    assert_eq!(page.texts(selectors::SIDE_TOTALS), ["230", "200"]);
    let answer = page.json();
    assert_eq!(
        answer["games"][0]["substitute"],
        json!({"name": "Sue", "from_frame": 7})
    );
    let ann = &answer["bowlers"][0];
    assert_eq!([&ann["average"], &ann["high_game"]], [&json!(null); 2]);
    assert_eq!(ann["stats"]["strikes"], 2, "only those that she threw");
    assert!(
        page.share()
            .text("main")
            .contains("Sue took over Ann’s game 1 in frame 7.")
    );

    let next = page.next_game().tap("7");
    assert_eq!(lines_in(2, &next), ["Sue bowled 7", "Bob bowled 0"]);
    assert_eq!(next.json()["games"][2]["handicap"], 18);
}

#[test]
fn a_substitute_who_was_forgotten_can_be_named_after_the_game() {
    let page = Page::of(&["Ann: X 7/ 9- X -8 8/ -6 X X X81", "Bo: X"]);
    let named = [("kind-1", "replaced"), ("substitute-1", "Sue")];
    assert!(
        page.lineup(&named)
            .text(selectors::ERRORS)
            .contains("from 1 to 10")
    );
    let page = page.lineup(&[named[0], named[1], ("from-frame-1", "4")]);
    assert_eq!(page.json()["games"][0]["substitute"]["from_frame"], 4);
    let page = page.lineup(&[("kind-1", "bowled")]);
    assert_eq!(page.json()["bowlers"][0]["average"], 167);
}

#[test]
fn handovers_survive_a_link_and_the_csv() {
    for play in [
        "X X sub Sue from frame 3",
        "X X 7 = 51, Sub Mary Lou from frame 2",
        "X X 72 out sub \"X, \"\"next game\"\": from frame 2\" (+18) from frame 3 next game blind 99",
        "= 150 sub Sue (avg 130) from frame 10",
        "= 150 next game nobody",
        "X 7 out next game vacant",
        "X 7 out, next game blind",
        "XXXXXXXXXXXX next game sub Zoë (avg 99)",
    ] {
        let lines = [format!("Ann (avg 150): {play}"), "Bo: = 99".into()];
        assert!(errors(&answer(&lines, "")).is_empty(), "{play}");
        assert_survives(&lines, "");
    }
}

#[test]
fn a_handover_that_cannot_be_is_refused_and_takes_no_ball_for_a_name() {
    for (play, cause) in [
        ("X X sub Sue from frame 7", "from 1 to 3"),
        ("blind 100 sub Sue from frame 7", "no pins"),
        ("X X sub Sue", "sub Sue from frame 7"),
        ("X X sub Sue X X from frame 3", "sub Sue from frame 7"),
        ("X X sub Sue from frame 3 X 7/", "sub Sue from frame 7"),
        ("X out next game blind", "average"),
        ("X out next game Sue", "next game blind"),
        ("= 150 160 next game nobody", "one game"),
    ] {
        let answer = answer(&[format!("Ann: {play}")], "");
        let message = errors(&answer)[0]["message"].to_string();
        assert!(message.contains(cause), "{play}: {message}");
    }
}

/// Each choice for Leo's place, and the line that it gives.
const STAND_INS: [(&[Change], &[&str]); 4] = [
    (&[], &[]),
    (&[("next-3", "blind")], &["Leo blind 110"]),
    (&[("next-3", "vacant")], &["Leo vacant 120"]),
    (
        &[("next-3", "substitute"), ("next-substitute-3", "Sue")],
        &["Sue bowled 0"],
    ),
];

fn with_leo_on(throws: &str) -> Page {
    let leo = format!("Leo (avg 120): {throws}");
    let lines = ["Team: Pals", "Ann: 7", "Team: Gang", "Bob:", &leo, "Gus:"];
    Page::of(&lines)
}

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
    assert_eq!(undo_label(&removed), "Undo Bob’s 7");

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
fn friends_are_told_who_leads_the_series_too() {
    let page = Page::of(&["Ann: = 190", "Bo: = 140", "Ann: = 150", "Bo: XXXXXXXXX"]);
    assert_eq!(
        page.tap("Miss Miss").text(selectors::FINAL_SCORE),
        "Game 2: Bo wins on 240. Bo leads the series by 40."
    );
}

#[test]
fn a_fix_keeps_the_handover_on_its_line() {
    let answer = answer(&["Leo: 87 next game nobody"], "");
    assert_eq!(errors(&answer)[0]["fix"], "Leo: = 87 next game nobody");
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
fn a_move_in_one_game_leaves_the_others_though_each_bowlers_lines_stand_together() {
    let page = Page::of(&["Ann (+5): = 150", "Ann (+9):", "Bo: = 140", "Bo:"]);
    let moved = page.lineup(&[("place-2", "1")]).tap("Strike 7");
    assert_eq!(lines_in(1, &moved), ["Ann total 150", "Bo total 140"]);
    assert_eq!(lines_in(2, &moved), ["Bo bowled 10", "Ann bowled 7"]);
    assert_eq!(moved.json()["bowlers"][0]["handicap"], 5 + 9);
}

#[test]
fn a_leaver_whose_place_was_vacant_is_herself_on_a_new_sheet() {
    let page = with_leo_on("71 X").lineup(&[("kind-3", "out"), ("next-3", "vacant")]);
    let new_sheet = page.next_game().edit().follow(selectors::SAME_BOWLERS);
    assert_eq!(lines_in(1, &new_sheet)[2], "Leo bowled 0");
    assert_eq!(new_sheet.texts(selectors::SIDE_TOTALS), ["0", "90"]);
}

#[test]
fn a_substitute_who_is_renamed_is_renamed_in_the_game_that_she_finished() {
    let page = with_sue_from_frame_7()
        .next_game()
        .lineup(&[("name-1", "Susan")]);
    assert_eq!(page.json()["games"][0]["substitute"]["name"], "Susan");
}
