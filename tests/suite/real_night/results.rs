//! Who leads while the night goes on.

use serde_json::json;

use crate::support::answers::each;
use crate::support::html::Page;
use crate::support::selectors;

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
        "Pals and Gang level 1–1. Pals are ahead by 40 pins."
    );
    let page = match_of(&[200, 140, 151]);
    assert_eq!(page.share().text(selectors::VERDICT), "Pals win 3–1.");
}

#[test]
fn friends_are_told_who_leads_the_series_too() {
    let page = Page::of(&["Ann: = 190", "Bo: = 140", "Ann: = 150", "Bo: XXXXXXXXX"]);
    assert_eq!(
        page.tap("Miss Miss").text(selectors::FINAL_SCORE),
        "Game 2: Bo wins on 240. Bo leads the series by 40."
    );
}
