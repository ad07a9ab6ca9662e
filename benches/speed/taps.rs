//! How long a tap takes in Chromium on a slow phone network, against an empty page.

use std::path::Path;

use serde_json::json;

use crate::chromium::{Browser, PHONE};
use crate::{night, query};

const TAPS: usize = 15;

pub fn on_a_slow_network(cgi: &Path) {
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(async {
        let browser = Browser::start(PHONE, cgi).await;
        let bytes_a_second = 1_600_000 / 8;
        let network = json!({"offline": false, "latency": 150, "downloadThroughput": bytes_a_second, "uploadThroughput": bytes_a_second});
        browser.devtools("Network.enable", json!({})).await;
        browser.devtools("Network.setCacheDisabled", json!({"cacheDisabled": true})).await;
        browser.devtools("Network.emulateNetworkConditions", network).await;
        browser.server.add_file("empty.html", "<!doctype html><title>Empty</title><a href=?again>Again</a>");
        let scorer = |sheet: &str| format!("/cgi-bin/bowl-cgi?{}#up", query(sheet));
        let pages = [
            ("an empty page", "/empty.html".into(), "a"),
            ("one game", scorer("X 7/ 9- X 9/ 8/ 81 9/ X"), ".best"),
            ("two teams, third game", scorer(&night::two_teams("X 7/ 9- X 9/ 8/ 81 9/ X").join("\n")), ".best"),
        ];
        let mut times = [(); 3].map(|()| Vec::new());
        for _ in 0..TAPS {
            for ((_, start, key), times) in pages.iter().zip(&mut times) {
                browser.open(start).await;
                browser.submit(key).await;
                times.push(browser.measure("performance.getEntriesByType('navigation')[0].domComplete").await.as_f64().unwrap());
            }
        }
        times.iter_mut().for_each(|times| times.sort_by(f64::total_cmp));
        for ((name, ..), median) in pages.iter().zip(times.iter().map(|times| times[TAPS / 2])) {
            println!("a tap on {name}: {median:.0} ms, {:.2} x an empty page", median / times[0][TAPS / 2]);
        }
    });
}
