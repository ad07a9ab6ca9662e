//! How long a first visit takes in Chromium on a slow phone network, against an earlier release.

use std::path::Path;

use serde_json::json;

use crate::measure::median;
use crate::requests::ONE_GAME;
use crate::support::chromium::{Browser, PHONE};
use crate::support::http::SCORER;
use crate::support::night::{NINE_FRAMES, two_teams};
use crate::support::program::throws;
use crate::taps::{NAVIGATION, slow_the_network};

const VISITS: usize = 15;

/// In milliseconds.
async fn first_visit(browser: &Browser, query: &str) -> f64 {
    browser.client.goto("about:blank").await.unwrap();
    browser
        .devtools("Network.clearBrowserCache", json!({}))
        .await;
    browser.open(&format!("{SCORER}?{query}")).await;
    let timing = browser.measure(NAVIGATION).await;
    timing["domComplete"].as_f64().unwrap()
}

#[tokio::main(flavor = "current_thread")]
pub async fn against_release(our_cgi: &Path, their_cgi: &Path) {
    let ours = Browser::start(PHONE, our_cgi).await;
    let theirs = Browser::start(PHONE, their_cgi).await;
    slow_the_network(&ours).await;
    slow_the_network(&theirs).await;
    for (name, query) in [
        ("the front page", ""),
        ("one game", ONE_GAME),
        ("two teams", &throws(&two_teams(NINE_FRAMES))),
    ] {
        let mut ratios = Vec::new();
        for _ in 0..VISITS {
            ratios.push(first_visit(&ours, query).await / first_visit(&theirs, query).await);
        }
        let ratio = median(ratios);
        println!("a first visit to {name}: {ratio:.2} x the release");
    }
}
