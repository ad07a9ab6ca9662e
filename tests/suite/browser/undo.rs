//! A captain makes every change to the line-up, and takes each back.

use serde_json::Value;

use crate::support::browsing::{address_of, start_browser};
use crate::support::chromium::{Browser, PHONE};
use crate::support::selectors;

const MATCH: [&str; 7] = [
    "Team: Pals",
    "Ann (avg 150): X 7/",
    "Cy (avg 160): 9- 81",
    "Team: Gang",
    "Bob (avg 130): 72",
    "Leo (avg 120):",
    "Di (avg 140):",
];

/// The fields that each change sets. A choice among several is given by its value.
const CHANGES: [&[(&str, &str)]; 12] = [
    &[("average-1", "171")],
    &[("name-2", "Cyril")],
    &[("kind-4", "blind")],
    &[("kind-4", "vacant")],
    &[("kind-1", "total"), ("total-1", "180")],
    &[("kind-2", "out")],
    &[("kind-2", "replaced"), ("substitute-2", "Sue")],
    &[("kind-4", "removed")],
    &[("place-5", "2")],
    &[("team-5", "Pals")],
    &[("team-name-1", "Pin Pals")],
    &[("new-names", "Flo")],
];

/// Opens whatever the field is folded in, and fills it in.
async fn set(browser: &Browser, name: &str, value: &str) {
    let field = format!("document.querySelector('[name={name}]')");
    let unfold = format!("{field}.closest('details')?.setAttribute('open', '')");
    browser.measure(&unfold).await;
    if browser.measure(&format!("{field}.type")).await == "radio" {
        let choice = format!("[name={name}][value={value}]");
        browser.scroll_and_click(&choice).await;
    } else {
        browser.measure(&format!("{field}.value = {value:?}")).await;
    }
}

/// The cards, both teams' totals, who is up, and what Undo would take back.
async fn lane(browser: &Browser) -> Value {
    browser
        .measure("document.querySelector('.play').textContent")
        .await
}

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn a_captain_makes_every_change_to_the_line_up_and_undoes_each() {
    let browser = start_browser(PHONE).await;
    browser.open(&address_of(&MATCH, "&up=1#up")).await;
    browser.tap("8").await;
    let before = lane(&browser).await;
    for change in CHANGES {
        browser.submit(selectors::LINEUP).await;
        for (name, value) in change {
            set(&browser, name, value).await;
        }
        browser.submit(selectors::SAVE_LINEUP).await;
        let undo = browser.texts(selectors::UNDO).await;
        assert_eq!(undo, ["Undo the change"], "{change:?}");
        browser.tap("Undo").await;
        assert_eq!(lane(&browser).await, before, "{change:?}");
    }
}
