//! A substitute who finishes a game, and how a handover is written.

use serde_json::json;

use super::{lines_in, with_sue_from_frame_7};
use crate::support::answers::{answer, errors};
use crate::support::html::Page;
use crate::support::program::throws;
use crate::support::round_trip::assert_survives;
use crate::support::selectors;

#[test]
fn a_substitute_finishes_the_line_for_the_team_and_for_nobodys_average() {
    let page = with_sue_from_frame_7();
    assert_eq!(page.up(), "Sue");
    assert_eq!(page.text(selectors::BALL_UP), "Frame 7, ball 1");
    let page = page.tap("Miss 6 Strike Strike Strike 8 1");
    assert_eq!(page.texts(selectors::SIDE_TOTALS), ["212", "200"]);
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
fn a_shared_handicap_survives_a_link_and_the_csv() {
    for (starter, substitute, handicap) in [
        ("(avg 200)", "(avg 120)", 75),
        ("(+18)", "(+90)", 75),
        ("(+18 avg 200)", "(avg 120)", 75),
        ("(+20 avg 200)", "(+0)", 4),
        ("", "(avg 120)", 72),
    ] {
        let ann = format!("Ann {starter}: X X 7 sub Sue {substitute} from frame 3");
        let lines = [ann, "Bo (+5): = 99".into()];
        for keys in ["", "establish=3"] {
            assert_eq!(answer(&lines, keys)["games"][0]["handicap"], handicap);
            assert_survives(&lines, keys);
        }
    }
}

#[test]
fn a_total_with_the_starters_handicap_goes_when_her_game_is_shared() {
    let page = Page::of(&["Ann (+18): X X 72 = 73", "Bo:"]);
    let page = page.lineup(&[("kind-1", "replaced"), ("substitute-1", "Sue (+90)")]);
    assert_eq!(
        page.lines()[0],
        "Ann (+18): X X 72 sub Sue (+90) from frame 4"
    );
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

#[test]
fn a_fix_keeps_the_handover_on_its_line() {
    let answer = answer(&["Leo: 87 next game nobody"], "");
    assert_eq!(errors(&answer)[0]["fix"], "Leo: = 87 next game nobody");
}

#[test]
fn a_substitute_who_is_renamed_is_renamed_in_the_game_that_she_finished() {
    let page = with_sue_from_frame_7()
        .next_game()
        .lineup(&[("name-1", "Susan")]);
    assert_eq!(page.json()["games"][0]["substitute"]["name"], "Susan");
}

#[test]
fn a_starters_statistics_leave_out_her_substitutes_balls() {
    let shared = "Ann: 9- 9- X X X X X X X XXX sub Sue from frame 3";
    let rows = |game| Page::of(&["Week 1", game, "Week 2", "Ann: X"]).texts(".statistics dd");
    assert_eq!(rows(shared)[0], "1/3 33%");
    assert_eq!(rows(shared), rows("Ann: 9- 9- out"));
}

#[test]
fn someone_who_bowls_for_two_teams_has_one_section_of_statistics() {
    let first = "Week 1\nTeam: Pals\nSue: X\nTeam: Gang\nBob: 7";
    let second = "Week 2\nTeam: Pals\nAnn: 8\nTeam: Gang\nSue: 9";
    let page = Page::of(&[first, second]);
    assert_eq!(page.texts("#statistics > h2"), ["Sue", "Bob", "Ann"]);
}

#[test]
fn a_substitute_who_is_named_after_next_game_is_in_it_until_it_has_a_ball() {
    let second_game = || Page::of(&["Ann (avg 150): X X", "Bo: X"]).next_game();
    let with_sue = |page: Page| {
        let first_game = page.follow(selectors::EARLIER_GAME);
        first_game.lineup(&[("kind-1", "replaced"), ("substitute-1", "Sue (avg 200)")])
    };
    let page = with_sue(second_game());
    assert_eq!(lines_in(2, &page), ["Sue bowled 0", "Bo bowled 0"]);
    assert_eq!(page.next_game().tap("7").json()["games"][2]["handicap"], 18);

    let as_it_was = second_game().json();
    assert_eq!(page.lineup(&[("kind-1", "bowled")]).json(), as_it_was);
    assert_eq!(page.tap("Undo").json(), as_it_was);

    let begun = with_sue(second_game().put_up("Bo").tap("7"));
    assert_eq!(lines_in(2, &begun), ["Ann bowled 0", "Bo bowled 7"]);
}

fn first_game_of_sues_night(handover: &str) -> Page {
    let ann = format!("Ann (avg 150): X X {handover}");
    let later = "Game 2\nSue (avg 130): = 131\nBo: = 99\nGame 3\nSue: 7\nBo:";
    let sheet = throws(&[
        "Week 1\nSue (avg 140): = 100\nWeek 2\nGame 1",
        &ann,
        "Bo: X",
        later,
    ]);
    Page::at(&format!("{sheet}&game=2"))
}

#[test]
fn a_substitute_who_is_corrected_where_she_was_named_is_corrected_for_the_night() {
    for (handover, name, average) in [
        (
            "sub Sue (avg 130) from frame 3",
            "substitute-1",
            "substitute-average-1",
        ),
        (
            "out next game sub Sue (avg 130)",
            "next-substitute-1",
            "next-average-1",
        ),
    ] {
        let page = first_game_of_sues_night(handover);
        let games = &page.lineup(&[(name, "Susan"), (average, "200")]).json()["games"];
        let told = |at: usize| json!([games[at]["bowler"], games[at]["handicap"]]);
        assert_eq!(told(0), json!(["Sue", 72]), "another night");
        assert_eq!(told(3), json!(["Susan", 18]));
        assert_eq!(told(5), json!(["Susan", 18]));
        assert_eq!(page.lineup(&[(name, "SUE")]).games()[5], "SUE: 7");
    }
}

#[test]
fn a_substitutes_average_that_is_corrected_later_reaches_the_game_that_she_shared() {
    let later = first_game_of_sues_night("sub Sue (avg 130) from frame 3").next_game();
    let shared = |changes| later.lineup(changes).json()["games"][1]["handicap"].clone();
    assert_eq!(shared(&[("average-1", "200")]), (2 * 63 + 8 * 18) / 10);
    let from_now = [("average-1", "200"), ("from-this-game-1", "on")];
    assert_eq!(shared(&from_now), (2 * 63 + 8 * 81) / 10);
}

#[test]
fn a_second_substitute_in_one_game_is_refused() {
    let page = with_sue_from_frame_7().tap("Strike Strike");
    let second = page.lineup(&[("substitute-1", "Tom"), ("from-frame-1", "9")]);
    assert!(
        second
            .text(selectors::ERRORS)
            .contains("only one substitute")
    );
    assert_eq!(second.attributes("#substitute-1", "value"), ["Tom"]);
}
