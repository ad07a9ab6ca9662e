//! Whole games and a whole match, by taps alone and with no script.

use crate::support::browsing::{FOUR_NAMES, start_browser};
use crate::support::chromium::{Browser, PHONE};
use crate::support::selectors;

const TOTALS: &str = ".cards td:nth-of-type(11) b";
const STANDING: &str = ".side b, .final-score b";

/// The address holds these throws for the four bowlers.
async fn assert_throws(browser: &Browser, throws: [&str; 4], when: &str) {
    let mut expected = Vec::new();
    for (name, throws) in FOUR_NAMES.into_iter().zip(throws) {
        expected.push(format!("{name}: {throws}"));
    }
    let address = browser.client.current_url().await.unwrap();
    let lines = address.query_pairs().filter(|(key, _)| key == "throws");
    let lines: Vec<_> = lines.map(|(_, line)| line).collect();
    assert_eq!(lines, expected, "{when}");
}

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn four_bowlers_tap_a_whole_game_without_javascript() {
    let browser = start_browser(PHONE).await;
    browser.start_with_names(&FOUR_NAMES.join(", ")).await;
    browser.tap("Strike Foul 9 8 Split Spare 6 Undo 7 2").await;
    browser.tap_link(&selectors::put_up("Dev")).await;
    browser.tap("7 2 Strike 9 Miss 5").await;
    let so_far = ["X X", "F9 9-", "S8/ 5", "72 72"];
    assert_throws(&browser, so_far, "after the taps").await;
    browser.client.refresh().await.unwrap();
    assert_throws(&browser, so_far, "reload adds no ball").await;
    browser.client.back().await.unwrap();
    let one_ball_fewer = ["X X", "F9 9-", "S8/", "72 72"];
    assert_throws(&browser, one_ball_fewer, "Back takes one away").await;

    browser.tap("5 Spare").await;
    for _frame in 3..=9 {
        browser.tap("Strike 9 Miss 5 Spare 7 2").await;
    }
    browser.tap_link(&selectors::frame(4, 2)).await;
    browser.tap("Strike").await;
    browser
        .tap("Strike Strike Strike 9 Miss 5 Spare 5 7 2")
        .await;
    assert_eq!(browser.texts(TOTALS).await, ["300", "90", "150", "100"]);

    browser.tap_link(selectors::NEXT_GAME).await;
    browser.tap("8").await;
    assert_eq!(browser.texts(TOTALS).await, ["8", "0", "0", "0"]);
    assert_eq!(browser.texts(selectors::NAMES_ON_CARDS).await, FOUR_NAMES);
}

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn two_teams_are_set_up_and_bowl_a_match_without_notation() {
    let browser = start_browser(PHONE).await;
    set_up_two_teams_with_cy_absent(&browser).await;
    bowl_the_first_game(&browser).await;
    browser.tap_link(selectors::NEXT_GAME).await;
    bowl_the_second_game(&browser).await;
    browser.tap_link(selectors::NEXT_GAME).await;
    bowl_the_third_game(&browser).await;
    browser.tap_link(selectors::SHARE).await;
    let series = browser
        .texts(".recap tfoot tr:nth-last-child(2) td:last-child")
        .await;
    assert_eq!(series, ["1930, won", "1927"]);
}

async fn set_up_two_teams_with_cy_absent(browser: &Browser) {
    let names = "Ann, Cy, Dee, Mia, Christopher, Bob, Leo, Priya, Omar, Gus";
    browser.start_with_names(names).await;
    browser.click(selectors::LINEUP).await;
    browser.type_into("#team-1", "Pin Pals").await;
    browser.type_into("#team-6", "Gutter Gang").await;
    browser.choose(2, "blind").await;
    browser.type_into("#average-2", "150").await;
    browser.submit(selectors::SAVE_LINEUP).await;
}

/// Cy's blind is 140 + 63. The four others make 90 each, and the five opponents 80.
async fn bowl_the_first_game(browser: &Browser) {
    for _frame in 1..=10 {
        browser.tap(&["9 Miss"; 4].join(" ")).await;
        if browser.texts("[aria-current] span").await == ["Pin Pals"] {
            browser.tap_link(selectors::SWITCH_SIDES).await;
        }
        browser.tap(&["7 1"; 5].join(" ")).await;
        browser.tap_link(selectors::SWITCH_SIDES).await;
    }
    assert_eq!(
        browser.texts(STANDING).await,
        ["Pin Pals lead 1–0.", "563", "400"]
    );
}

/// Sue stands in for Dee, and Leo goes home after one strike.
async fn bowl_the_second_game(browser: &Browser) {
    browser.click(selectors::LINEUP).await;
    browser.choose(3, "replaced").await;
    browser.type_into("#substitute-3", "Sue").await;
    browser.submit(selectors::SAVE_LINEUP).await;
    browser.tap_link(selectors::SWITCH_SIDES).await;
    browser.tap("Strike Strike").await;

    browser.click(selectors::LINEUP).await;
    browser.give_total(&[1, 3, 4, 5], 100).await;
    browser.give_total(&[6, 8, 9, 10], 190).await;
    browser.choose(7, "out").await;
    browser.submit(selectors::SAVE_LINEUP).await;
    browser
        .assert_layout_is_sound("the second game's totals")
        .await;
    assert_eq!(
        browser.texts(STANDING).await,
        ["Pin Pals and Gutter Gang level 1–1.", "603", "770"]
    );
}

/// It all comes down to Christopher's tenth frame.
async fn bowl_the_third_game(browser: &Browser) {
    browser.click(selectors::LINEUP).await;
    browser.give_total(&[1, 3, 4], 150).await;
    browser.give_total(&[6, 7, 8], 200).await;
    browser.give_total(&[9], 157).await;
    browser.submit(selectors::SAVE_LINEUP).await;
    browser
        .assert_layout_is_sound("the third game's totals")
        .await;

    browser.tap(&["9 Miss"; 9].join(" ")).await;
    assert_eq!(browser.texts(selectors::BOWLER_UP).await, ["Christopher"]);
    assert_eq!(
        browser.texts(selectors::NEWS).await,
        ["Needs two strikes and 4 to win."]
    );
    browser.tap("Strike Strike Strike").await;
    assert_eq!(browser.texts(".final-score b").await, ["Pin Pals win 3–1."]);
}
