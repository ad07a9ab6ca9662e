//! How long a tap takes in Chromium on a slow phone network, against an empty page.

use std::path::Path;

use serde_json::json;

use crate::measure::median;
use crate::support::chromium::{Browser, PHONE};
use crate::support::http::SCORER;
use crate::support::night::{NINE_FRAMES, two_teams};
use crate::support::program::throws;

const TAPS: usize = 15;
const LATENCY_MS: u32 = 150;
const BYTES_A_SECOND: u32 = 1_600_000 / 8;
const EMPTY_PAGE: &str = "<!doctype html><title>Empty</title><a href=?again>Again</a>";

/// A link on a page, and how long it took each time that it was tapped.
struct Tap {
    name: &'static str,
    address: String,
    link: &'static str,
    milliseconds: Vec<f64>,
}

impl Tap {
    fn on_empty_page() -> Self {
        Self {
            name: "an empty page",
            address: "/empty.html".into(),
            link: "a",
            milliseconds: Vec::new(),
        }
    }

    fn on_keypad(name: &'static str, lines: &[impl AsRef<str>]) -> Self {
        Self {
            name,
            address: format!("{SCORER}?{}#up", throws(lines)),
            link: ".clears-rack",
            milliseconds: Vec::new(),
        }
    }

    async fn time(&mut self, browser: &Browser) {
        browser.open(&self.address).await;
        browser.submit(self.link).await;
        let until_loaded = "performance.getEntriesByType('navigation')[0].domComplete";
        let milliseconds = browser.measure(until_loaded).await.as_f64().unwrap();
        self.milliseconds.push(milliseconds);
    }

    fn usual_time(&self) -> f64 {
        median(self.milliseconds.clone())
    }
}

#[tokio::main(flavor = "current_thread")]
pub async fn on_a_slow_network(cgi: &Path) {
    let browser = Browser::start(PHONE, cgi).await;
    browser.server.add_file("empty.html", EMPTY_PAGE);
    slow_the_network(&browser).await;
    let mut taps = [
        Tap::on_empty_page(),
        Tap::on_keypad("one game", &[NINE_FRAMES]),
        Tap::on_keypad("two teams, third game", &two_teams(NINE_FRAMES)),
    ];
    for _ in 0..TAPS {
        for tap in &mut taps {
            tap.time(&browser).await;
        }
    }
    let floor = taps[0].usual_time();
    for tap in &taps {
        let time = tap.usual_time();
        let ratio = time / floor;
        println!(
            "a tap on {}: {time:.0} ms, {ratio:.2} x an empty page",
            tap.name
        );
    }
}

async fn slow_the_network(browser: &Browser) {
    let conditions = json!({
        "offline": false,
        "latency": LATENCY_MS,
        "downloadThroughput": BYTES_A_SECOND,
        "uploadThroughput": BYTES_A_SECOND,
    });
    let no_cache = json!({"cacheDisabled": true});
    browser.devtools("Network.enable", json!({})).await;
    browser.devtools("Network.setCacheDisabled", no_cache).await;
    browser
        .devtools("Network.emulateNetworkConditions", conditions)
        .await;
}
