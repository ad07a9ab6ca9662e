//! Typing, pasting, fixing and sharing.

use crate::support::browsing::{address_of, start_browser};
use crate::support::chromium::PHONE;
use crate::support::http::SCORER;
use crate::support::samples::{CLASSIC, CLASSIC_RUNNING, numbered, season};
use crate::support::selectors;

/// WebDriver's code for the Enter key.
const ENTER: &str = "\u{E007}";

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn the_static_form_leads_to_the_card() {
    let browser = start_browser(PHONE).await;
    browser.open("/").await;
    browser.type_into("#throws", CLASSIC).await;
    browser.submit("button").await;
    assert_eq!(
        browser.texts(selectors::FRAME_TOTALS).await,
        CLASSIC_RUNNING
    );
}

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn both_front_pages_have_a_button_for_one_bowlers_keypad() {
    let browser = start_browser(PHONE).await;
    for front in ["/", SCORER] {
        browser.open(front).await;
        browser.submit(".to-keypad").await;
        browser.tap("7 Spare").await;
        assert_eq!(browser.texts(selectors::LINES).await, ["7/"]);
    }
}

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn an_errors_link_lands_with_its_message_in_view() {
    let mut lines = ["Ann: X"; 30];
    lines[14] = "Bo: 99";
    let browser = start_browser(PHONE).await;
    browser.open(&address_of(&lines, "")).await;
    browser.click(".errors a").await;
    assert!(browser.is_in_view("#line-15").await);
    assert!(browser.is_in_view("#line-15-error").await);
}

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn a_notices_fix_takes_one_tap_on_a_linked_sheet_and_on_a_long_paste() {
    let browser = start_browser(PHONE).await;
    browser.open(&address_of(&["10-7-3-9-0"], "")).await;
    browser.submit(selectors::FIXES).await;
    assert_eq!(browser.texts("h1").await, ["48 so far"]);
    assert!(browser.texts(selectors::NOTICES).await.is_empty());

    let totals = [187, 72, 61];
    let sheet = numbered(1200, |bowler| {
        format!("Bowler {bowler}: {}\n", totals[bowler % 3])
    });
    browser.start_with_paste(&sheet).await;
    let asides = browser.texts(selectors::ASIDES).await.concat();
    assert!(asides.contains("too long for a link"));
    browser.submit(selectors::FIXES).await;
    assert!(browser.texts(".errors, .hint").await.is_empty());
    let totals_given = browser.texts(".cards .reason + .total b").await;
    assert_eq!(totals_given[..3], ["187", "72", "61"]);
}

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn a_paste_is_shared_and_gives_the_same_result_in_another_browser() {
    let table = "Team\tName\tG1\tG2\tG3\nPin Pals\tAnn\t150\t160\t170\nGang\tBob\t140\t170\t150";
    let browser = start_browser(PHONE).await;
    browser.open("/").await;
    browser.paste(table).await;
    // Whichever button is pressed, the paste goes with it.
    browser.submit(".with-paste").await;
    let own_address = browser.client.current_url().await.unwrap();
    browser.click(selectors::SHARE).await;
    let shared_address = browser
        .texts(selectors::SHARED_ADDRESS_ON_SHOW)
        .await
        .remove(0);

    let other = start_browser(PHONE).await;
    for address in [&shared_address, own_address.as_str()] {
        other.client.goto(address).await.unwrap();
        assert_eq!(other.client.title().await.unwrap(), "Pin Pals win 3–1");
    }

    // The second browser's server is another site, which puts the result in a frame.
    other.open("/").await;
    let result = browser.client.current_url().await.unwrap();
    let embed = format!("document.body.innerHTML = '<iframe src=\"{result}\"></iframe>'");
    other.measure(&embed).await;
    other.client.enter_frame(0).await.unwrap();
    let verdict = other.wait_for(selectors::VERDICT).await;
    assert_eq!(verdict.text().await.unwrap(), "Pin Pals win 3–1.");
}

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn enter_scores_the_sheet_and_back_from_an_error_finds_the_text() {
    let browser = start_browser(PHONE).await;
    browser.open(&address_of(&["10-7-3"], "&view=edit")).await;
    browser.type_into("#paste", "Bo: 99").await;
    browser.type_into("#names", ENTER).await;
    browser.wait_for(selectors::ERRORS).await;
    assert_eq!(
        browser.texts("[name=throws]").await,
        ["10-7-3", "Bo: 99"],
        "Enter must not press the fix"
    );
    browser.client.back().await.unwrap();
    assert_eq!(browser.texts("#paste").await, ["Bo: 99"]);
}

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn one_night_opens_from_a_pasted_season_and_can_be_tapped() {
    let browser = start_browser(PHONE).await;
    browser.start_with_paste(&season(4, 30)).await;
    browser.click(".nights li:nth-child(7) a").await;
    assert_eq!(browser.texts("header p").await, ["Week 7 · Game 3"]);
    browser.tap_link(selectors::NEXT_GAME).await;
    browser.tap("Strike").await;
    let totals = browser.texts(".cards tr:first-child .total b").await;
    assert_eq!(totals, ["10", "100"]);
}
