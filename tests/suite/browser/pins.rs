//! A bowler's own season by pins, and five-pin, by taps alone and with no script.

use serde_json::json;

use crate::support::browsing::{SIZES, address_of, start_browser};
use crate::support::chromium::{Browser, PHONE, Setup};
use crate::support::http::SCORER;
use crate::support::selectors;

const TOTAL: &str = ".cards td:nth-of-type(11) b";

/// The pins that are too small for a thumb, or are covered.
const AWKWARD_PINS: &str =
    "[...document.querySelectorAll('.deck [name=pin], .throw')].filter(pin => {
    const box = pin.getBoundingClientRect();
    const found = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    return Math.min(box.width, box.height) < 44 || !pin.contains(found);
}).map(pin => pin.value)";

async fn leave(browser: &Browser, pins: &[u8]) {
    browser.settle().await;
    assert_eq!(browser.measure(AWKWARD_PINS).await, json!([]));
    for &pin in pins {
        browser.click(&selectors::pin(pin)).await;
    }
    browser.submit(selectors::THROW).await;
    browser.assert_layout_is_sound("a ball by pins").await;
}

/// She faces the 10 pin twice, and makes it once.
async fn bowl_a_game(browser: &Browser) {
    leave(browser, &[10]).await;
    browser.tap("Spare").await;
    leave(browser, &[10]).await;
    browser.tap("Miss").await;
    leave(browser, &[7, 10]).await;
    leave(browser, &[7]).await;
    browser.tap(&["Strike"; 9].join(" ")).await;
    assert_eq!(browser.texts(TOTAL).await, ["247"]);
}

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn she_taps_three_games_by_pins_and_comes_back_next_week_to_her_ten_pin() {
    let browser = start_browser(PHONE).await;
    browser.start_with_names("Ann").await;
    browser.tap_link(selectors::SWITCH_PAD).await;
    bowl_a_game(&browser).await;
    for _game in 2..=3 {
        browser.tap_link(selectors::NEXT_GAME).await;
        bowl_a_game(&browser).await;
    }
    let bookmark = browser.client.current_url().await.unwrap();

    browser.open("/").await;
    browser.client.goto(bookmark.as_str()).await.unwrap();
    browser.click(selectors::NEW_NIGHT).await;
    browser.submit(".main-action").await;
    leave(&browser, &[10]).await;
    browser.tap("Spare").await;
    leave(&browser, &[7]).await;
    browser.client.refresh().await.unwrap();
    assert_eq!(browser.texts(TOTAL).await, ["28"], "reload adds no ball");
    browser.tap("Undo").await;

    browser.scroll_and_click(selectors::TO_LEAVES).await;
    browser.wait_for(selectors::LEAVES).await;
    assert_eq!(browser.texts(".leaves b").await, ["10 pin", "7-10"]);
    assert_eq!(browser.texts(".leaves span").await[0], "57% made 4 of 7");
    assert_eq!(browser.texts(".nights a").await.len(), 2);
}

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn five_pin_is_typed_as_the_pages_own_example_shows() {
    let browser = start_browser(PHONE).await;
    browser.open(&format!("{SCORER}?rules=fivepin")).await;
    let example = browser
        .measure("document.querySelector('#line-1').placeholder")
        .await;
    browser
        .type_into("#line-1", example.as_str().unwrap())
        .await;
    browser.submit(".first-way .main-action").await;
    assert_eq!(browser.texts(TOTAL).await, ["78"]);
    assert!(browser.texts(selectors::NOTICES).await.is_empty());
    browser.tap("Strike").await;
}

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn a_five_pin_game_is_tapped_to_its_end_at_every_size() {
    for size in SIZES {
        let browser = start_browser(Setup { size, ..PHONE }).await;
        browser
            .open(&address_of(&["Ann:"], "&rules=fivepin#up"))
            .await;
        let place = browser.keypad_place().await;
        leave(&browser, &[1, 5]).await;
        leave(&browser, &[5]).await;
        browser.tap("The").await;
        leave(&browser, &[1]).await;
        browser.tap("Spare").await;
        browser.tap(&["Strike"; 9].join(" ")).await;
        assert_eq!(browser.keypad_place().await, place, "{size:?}");
        leave(&browser, &[1, 2, 4, 5]).await;
        assert_eq!(browser.texts(TOTAL).await, ["395"]);
        assert_eq!(browser.texts(selectors::FINAL_SCORE).await.len(), 1);
    }
}
