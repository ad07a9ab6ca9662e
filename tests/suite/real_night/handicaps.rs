//! Handicaps at the start of a game, and averages that change in the night.

use serde_json::json;

use super::TWO_TEAMS;
use crate::support::answers::each;
use crate::support::html::Page;
use crate::support::selectors;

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
}
