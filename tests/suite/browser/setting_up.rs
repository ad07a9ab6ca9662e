//! Two teams of five are set up, and their paper card is entered, with one save each.

use crate::support::browsing::start_browser;
use crate::support::chromium::{Browser, PHONE};
use crate::support::selectors;

const NAMES: &str = "Mia, Cy, Christopher, Dee, Ann, Bob, Sue, Priya, Omar and Gus";

/// One tap on a field that must be on show as it is, and then the typing.
async fn fill(browser: &Browser, field: &str, text: &str) {
    assert!(browser.is_in_view(field).await, "{field} is out of sight");
    browser.click(field).await;
    browser.type_into(field, text).await;
}

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn two_teams_and_then_their_totals_take_one_screen_and_one_save_each() {
    let browser = start_browser(PHONE).await;
    browser.start_with_names(NAMES).await;
    browser.submit(selectors::LINEUP).await;
    fill(&browser, "#team-1", "Pin Pals").await;
    fill(&browser, "#team-6", "Gutter Gang").await;
    for seat in 1..=10 {
        let average = if seat <= 5 { "200" } else { "120" };
        fill(&browser, &format!("#average-{seat}"), average).await;
    }
    browser.submit(selectors::SAVE_LINEUP).await;
    assert_eq!(browser.texts(selectors::SIDE_TOTALS).await, ["90", "450"]);

    browser.submit(selectors::LINEUP).await;
    browser.measure("scrollTo(0, 10000)").await;
    for seat in 1..=10 {
        for (game, total) in [
            ("total", "200"),
            ("second-total", "190"),
            ("third-total", "180"),
        ] {
            let total = if seat <= 5 { total } else { "110" };
            fill(&browser, &format!("#{game}-{seat}"), total).await;
        }
    }
    browser.submit(selectors::SAVE_LINEUP).await;
    let result = &browser.texts(selectors::FINAL_SCORE).await[0];
    assert!(result.starts_with("Pin Pals win 3–1."), "{result}");
    assert_eq!(browser.texts(selectors::SIDE_TOTALS).await, ["990", "1000"]);
}
