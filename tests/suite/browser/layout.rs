//! Things stay where the thumb expects them, and fit the paper.

use serde_json::{Value, json};

use crate::support::browsing::{FOUR_NAMES, SIZES, address_of, four_bowlers, start_browser};
use crate::support::chromium::{Browser, PHONE, Setup};
use crate::support::night::two_teams;
use crate::support::samples::CLASSIC;
use crate::support::selectors;

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn the_frame_in_play_stays_in_view_and_the_keypad_in_place_in_a_third_game() {
    let night = four_bowlers(&["XXXXXXXXXXXX", "XXXXXXXXXXXX", "X X X X X X X X"]);
    for size in SIZES {
        let browser = start_browser(Setup { size, ..PHONE }).await;
        for (rules, frame) in [("tenpin", "7 2"), ("candlepin", "7 2 1")] {
            let address = address_of(&night, &format!("&rules={rules}#up"));
            browser.open(&address).await;
            let place = browser.keypad_place().await;
            for _turn in 0..8 {
                browser.tap(frame).await;
                assert_eq!(browser.keypad_place().await, place, "{size:?}");
            }
        }
    }
}

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn the_keypad_stays_put_with_six_bowlers_and_long_names() {
    let browser = start_browser(PHONE).await;
    let names = [
        "Christopher Anderson:",
        "Christopher Andrews:",
        "Al:",
        "Bo:",
        "Cy:",
        "Maximiliana Wolfeschlegelstein:",
    ];
    browser.open(&address_of(&names, "#up")).await;
    let place = browser.keypad_place().await;
    for _turn in 0..8 {
        browser.tap("7 Spare").await;
        assert_eq!(browser.keypad_place().await, place);
    }
    let names_are_one_row_high = "[...document.querySelectorAll('.cards th a')]
        .every(name => name.offsetHeight == 44)";
    assert_eq!(browser.measure(names_are_one_row_high).await, true);
}

/// A point just inside the top left of each ball's key, and one inside its bottom right.
const CORNERS_OF_KEYS: &str = "[...document.querySelectorAll('.keypad > a:not(.undo, .split-key)')]
    .map(key => key.getBoundingClientRect())
    .flatMap(box => [[box.left + 4, box.top + 2], [box.right - 4, box.bottom - 2]])";

/// The text of whatever a tap would press, at each of these points that has something.
async fn controls_at(browser: &Browser, points: &Value) -> Value {
    let script = format!(
        "{points}
            .map(([x, y]) => document.elementFromPoint(x, y).closest('a, button, summary'))
            .map(control => control?.textContent)
            .filter(Boolean)"
    );
    browser.measure(&script).await
}

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn a_second_tap_on_the_last_ball_lands_on_no_link() {
    let one_ball_left = "X X X X X X X X X XX";
    let alone = vec![one_ball_left.to_owned()];
    let mut friends = FOUR_NAMES.map(|name| format!("{name}: {CLASSIC}")).to_vec();
    friends.push(format!("Di: {one_ball_left}"));
    let sheets = [alone, friends, two_teams(one_ball_left)];
    for size in SIZES {
        let browser = start_browser(Setup { size, ..PHONE }).await;
        for sheet in &sheets {
            browser.open(&address_of(sheet, "#up")).await;
            let corners = browser.measure(CORNERS_OF_KEYS).await;
            browser.tap("Strike").await;
            assert_eq!(browser.texts(selectors::FINAL_SCORE).await.len(), 1);
            let controls = controls_at(&browser, &corners).await;
            assert_eq!(controls, json!([]), "{size:?} {sheet:?}");
        }
    }
}

/// How many pages an address prints on.
async fn pages_printed(browser: &Browser, address: &str, paper: &Value) -> usize {
    browser.open(address).await;
    browser.printed_pages(paper).await
}

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn the_recap_of_a_match_prints_on_one_page() {
    let browser = start_browser(PHONE).await;
    let recap = address_of(&two_teams(CLASSIC), "&view=result#share");
    let cards = address_of(&two_teams(CLASSIC), "");
    let a4 = json!({"paperWidth": 8.27, "paperHeight": 11.69});
    let letter = json!({"paperWidth": 8.5, "paperHeight": 11.0});
    for paper in [a4, letter] {
        assert_eq!(pages_printed(&browser, &recap, &paper).await, 1);
        assert!(pages_printed(&browser, &cards, &paper).await > 1);
    }
}
