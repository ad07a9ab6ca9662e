//! A league night where nothing goes to plan, bowled with no notation. The figures are a captain's.

use serde_json::json;

use crate::support::browsing::{SIZES, address_of, start_browser};
use crate::support::chromium::{Browser, PHONE, Setup};
use crate::support::night::{NINE_FRAMES, two_teams};
use crate::support::selectors;

// Their rows in the line-up.
const ANN: usize = 1;
const CY: usize = 2;
const BOB: usize = 3;
const LEO: usize = 4;

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn a_night_has_an_absentee_a_leaver_a_substitute_and_a_mistyped_average() {
    let browser = start_browser(PHONE).await;
    set_up_with_cy_absent_and_bobs_average_mistyped(&browser).await;
    leo_leaves_in_the_first_game(&browser).await;
    browser.tap_link(selectors::NEXT_GAME).await;
    bobs_average_is_corrected(&browser).await;
    sue_takes_over_in_frame_7(&browser).await;
    browser.tap_link(selectors::NEXT_GAME).await;
    the_third_game_is_given_as_totals(&browser).await;
    browser.tap_link(selectors::NEXT_GAME).await;
    the_result_ignores_a_fourth_game_with_no_ball(&browser).await;
}

async fn assert_totals(browser: &Browser, pin_pals: u32, gutter_gang: u32) {
    let totals = [pin_pals, gutter_gang].map(|total| total.to_string());
    assert_eq!(browser.texts(selectors::SIDE_TOTALS).await, totals);
}

/// The words of each match, with one space between them.
async fn words(browser: &Browser, selector: &str) -> Vec<String> {
    let script = format!("[...document.querySelectorAll({selector:?})].map(it => it.innerText)");
    let texts: Vec<String> = serde_json::from_value(browser.measure(&script).await).unwrap();
    let tidied = |text: &String| text.split_whitespace().collect::<Vec<_>>().join(" ");
    texts.iter().map(tidied).collect()
}

/// The handicaps are 63 and 54 against 96 and 90, and Cy's blind is 150.
async fn set_up_with_cy_absent_and_bobs_average_mistyped(browser: &Browser) {
    browser.start_with_names("Ann, Cy, Bob, Leo").await;
    browser.click(selectors::LINEUP).await;
    browser.type_into("#team-1", "Pin Pals").await;
    browser.type_into("#team-3", "Gutter Gang").await;
    for (seat, average) in [(ANN, "150"), (BOB, "113"), (LEO, "120")] {
        browser
            .type_into(&format!("#average-{seat}"), average)
            .await;
    }
    browser.choose(CY, "blind").await;
    browser.type_into("#average-2", "160").await;
    browser.submit(selectors::SAVE_LINEUP).await;
    assert_totals(browser, 150 + 117, 186).await;
}

async fn leo_leaves_in_the_first_game(browser: &Browser) {
    for _frame in 1..=3 {
        browser.tap("9 Miss").await;
        browser.tap_link(selectors::SWITCH_SIDES).await;
        browser.tap("8 1 7 2").await;
        browser.tap_link(selectors::SWITCH_SIDES).await;
    }
    browser.click(selectors::LINEUP).await;
    browser.choose(LEO, "out").await;
    browser.scroll_and_click("[name=next-4][value=blind]").await;
    browser.submit(selectors::SAVE_LINEUP).await;
    assert_totals(browser, 27 + 150 + 117, 27 + 27 + 186).await;

    browser.tap(&["9 Miss"; 7].join(" ")).await;
    browser.tap(&["8 1"; 7].join(" ")).await;
    assert_eq!(
        words(browser, selectors::FINAL_SCORE).await,
        ["Pin Pals lead 1–0. Game 1: Pin Pals win 357–303. Pin Pals are ahead by 54 pins."]
    );
}

/// His handicap falls from 96 to 80, in game 1 too. Leo's blind is 110.
async fn bobs_average_is_corrected(browser: &Browser) {
    assert_totals(browser, 150 + 117, 110 + 186).await;
    browser.click(selectors::LINEUP).await;
    let average = browser.wait_for("#average-3").await;
    average.clear().await.unwrap();
    browser.type_into("#average-3", "131").await;
    browser.submit(selectors::SAVE_LINEUP).await;
    assert_totals(browser, 150 + 117, 110 + 170).await;
    assert_eq!(
        words(browser, selectors::EARLIER_GAME).await,
        ["Game 1 Pin Pals win 357–287"]
    );
}

/// Six strikes and four nines make 204, and Ann's 63 and Sue's 18 make a handicap of 45.
async fn sue_takes_over_in_frame_7(browser: &Browser) {
    browser.tap(&["Strike"; 6].join(" ")).await;
    browser.click(selectors::LINEUP).await;
    browser.choose(ANN, "replaced").await;
    browser.type_into("#substitute-1", "Sue").await;
    browser.type_into("#substitute-average-1", "200").await;
    browser.submit(selectors::SAVE_LINEUP).await;
    assert_eq!(browser.texts(selectors::BOWLER_UP).await, ["Sue"]);
    assert_eq!(browser.texts(selectors::BALL_UP).await, ["Frame 7, ball 1"]);

    browser.tap(&["9 Miss"; 4 + 10].join(" ")).await;
    assert_totals(browser, 204 + 150 + 45 + 54, 90 + 110 + 170).await;
    assert_eq!(
        words(browser, selectors::FINAL_SCORE).await,
        ["Pin Pals lead 2–0. Game 2: Pin Pals win 453–370. Pin Pals are ahead by 153 pins."]
    );
}

/// Sue has Ann's place, with her own handicap of 18.
async fn the_third_game_is_given_as_totals(browser: &Browser) {
    assert_totals(browser, 150 + 72, 110 + 170).await;
    browser.click(selectors::LINEUP).await;
    browser.give_total(&[ANN], 118).await;
    browser.give_total(&[BOB], 200).await;
    browser.submit(selectors::SAVE_LINEUP).await;
    assert_eq!(
        words(browser, selectors::FINAL_SCORE).await,
        ["Pin Pals win 3–1. Game 3: Gutter Gang win 480–340."]
    );
    assert_eq!(
        words(browser, ".prompt a").await,
        ["Share", "Next game", "New night"]
    );
}

async fn the_result_ignores_a_fourth_game_with_no_ball(browser: &Browser) {
    browser.scroll_and_click(selectors::SHARE).await;
    assert_eq!(
        words(browser, selectors::VERDICT).await,
        ["Pin Pals win 3–1."]
    );
    assert_eq!(
        words(browser, ".recap tbody tr").await,
        [
            "Ann 63→45 90 s204 – 294",
            "Cy 54 b150 b150 b150 450",
            "Sue 18 – – 118 118",
            "Bob 80 90 90 200 380",
            "Leo 90 *27 b110 b110 247",
        ]
    );
    assert_eq!(
        words(browser, ".recap .team-total td:last-child").await,
        ["1150 , won", "1137"]
    );
}

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn a_second_tap_on_save_lands_on_no_key() {
    let save = format!("document.querySelector({:?})", selectors::SAVE_LINEUP);
    let friends = vec!["Ann: X".to_owned(), "Bo:".to_owned()];
    for size in SIZES {
        let browser = start_browser(Setup { size, ..PHONE }).await;
        for sheet in [&friends, &two_teams(NINE_FRAMES)] {
            for scrolled in [0, 10_000] {
                browser.open(&address_of(sheet, "&lineup=open")).await;
                browser.measure(&format!("scrollTo(0, {scrolled})")).await;
                let place = format!("{save}.getBoundingClientRect().toJSON()");
                let place = browser.measure(&place).await;
                browser.submit(selectors::SAVE_LINEUP).await;
                let keys_there = format!(
                    "[...document.querySelectorAll({:?})].filter(key => {{
                        const [a, b] = [key.getBoundingClientRect(), {place}];
                        return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
                    }}).map(key => key.ariaLabel)",
                    selectors::LIVE_KEYS
                );
                assert_eq!(browser.measure(&keys_there).await, json!([]), "{place}");
            }
        }
    }
}
