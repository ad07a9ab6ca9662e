//! How long a tap takes in Chromium on a slow phone network, against an empty page.
//! The browser's cache is on, as a bowler's is, so it holds the stylesheet.

use std::path::Path;

use serde_json::json;

use crate::measure::median;
use crate::support::chromium::{Browser, PHONE, Setup};
use crate::support::http::SCORER;
use crate::support::night::{NINE_FRAMES, two_teams};
use crate::support::program::throws;

const TAPS: usize = 21;
const LATENCY_MS: u32 = 150;
const BYTES_A_SECOND: u32 = 1_600_000 / 8;
const NAVIGATION: &str = "performance.getEntriesByType('navigation')[0].toJSON()";

/// A link on a page, and how long it took each time that it was tapped.
struct Tap {
    name: &'static str,
    address: String,
    link: &'static str,
    milliseconds: Vec<f64>,
    bytes: u64,
}

impl Tap {
    fn on_empty_page(name: &'static str) -> Self {
        Self {
            name,
            address: String::new(),
            link: "a",
            milliseconds: Vec::new(),
            bytes: 0,
        }
    }

    fn on_keypad(name: &'static str, lines: &[impl AsRef<str>]) -> Self {
        Self {
            name,
            address: format!("{SCORER}?{}#up", throws(lines)),
            link: ".clears-rack",
            milliseconds: Vec::new(),
            bytes: 0,
        }
    }

    async fn time(&mut self, browser: &Browser) {
        browser.open(&self.address).await;
        browser.submit(self.link).await;
        let timing = browser.measure(NAVIGATION).await;
        self.bytes = timing["transferSize"].as_u64().unwrap();
        assert!(self.bytes > 0, "{} came from the cache", self.name);
        self.milliseconds
            .push(timing["domComplete"].as_f64().unwrap());
    }

    fn usual_time(&self) -> f64 {
        median(self.milliseconds.clone())
    }
}

/// The desktop's address bar is slow over a long address, whatever the page. So the taps are timed
/// with it and without, beside an empty page whose address is as long as two teams'.
#[tokio::main(flavor = "current_thread")]
pub async fn on_a_slow_network(cgi: &Path) {
    for (has_address_bar, title) in [(true, "with"), (false, "without")] {
        println!("{title} the desktop's address bar:");
        let setup = Setup {
            has_address_bar,
            ..PHONE
        };
        time_taps(&Browser::start(setup, cgi).await).await;
    }
}

async fn time_taps(browser: &Browser) {
    slow_the_network(browser).await;
    let night = two_teams(NINE_FRAMES);
    let mut taps = [
        Tap::on_empty_page("an empty page"),
        Tap::on_empty_page("an empty page at two teams' address"),
        Tap::on_keypad("one game", &[NINE_FRAMES]),
        Tap::on_keypad("two teams, third game", &night),
    ];
    for round in 0..TAPS {
        // New files each time, or they would come from the cache.
        taps[0].address = add_empty_page(browser, &format!("short-{round}"), "again");
        taps[1].address = add_empty_page(browser, &format!("long-{round}"), &throws(&night));
        for tap in &mut taps {
            tap.time(browser).await;
        }
    }
    for (tap, empty) in taps[2..].iter().zip(&taps) {
        let time = tap.usual_time();
        let ratio = time / empty.usual_time();
        println!(
            "  a tap on {}: {time:.0} ms, {ratio:.2} x an empty page at such an address, {} bytes",
            tap.name, tap.bytes
        );
    }
}

/// Its one link leads back to it, with `query`. Returns its address.
fn add_empty_page(browser: &Browser, name: &str, query: &str) -> String {
    let file = format!("{name}.html");
    let page = format!("<!doctype html><title>Empty</title><a href='?{query}'>Again</a>");
    browser.server.add_file(&file, &page);
    format!("/{file}")
}

async fn slow_the_network(browser: &Browser) {
    let conditions = json!({
        "offline": false,
        "latency": LATENCY_MS,
        "downloadThroughput": BYTES_A_SECOND,
        "uploadThroughput": BYTES_A_SECOND,
    });
    browser.devtools("Network.enable", json!({})).await;
    browser
        .devtools("Network.emulateNetworkConditions", conditions)
        .await;
}
