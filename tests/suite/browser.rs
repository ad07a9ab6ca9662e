//! Real Chromium, with the HTML validator and the accessibility checker from `tests/tools`.

use std::process::Command;

use serde_json::json;

use crate::sheets::NIGHT;
use crate::support::chromium::{Browser, PHONE, Setup};
use crate::support::html::{frame_selector, key_selector};
use crate::support::http::request;
use crate::support::servers::Server;
use crate::support::{AWKWARD_NAMES, CLASSIC, CLASSIC_RUNNING, project, run, static_binary, throws};

const TOTALS: &str = "main > .card td:nth-of-type(11) b";
const NAMES: [&str; 4] = [AWKWARD_NAMES[0], AWKWARD_NAMES[1], AWKWARD_NAMES[2], "Dev"];

/// What is wrong with the layout: it must fit, and show the frame in play and each key uncovered.
const LAYOUT_FAULTS: &str = "[
    document.documentElement.scrollWidth > innerWidth && 'the page scrolls sideways',
    ...[...document.querySelectorAll('td.in-play, .keypad a')].filter(it => it.offsetParent).map(it => {
        const box = it.getBoundingClientRect(), x = box.left + box.width / 2;
        const isSeen = [box.top + 2, box.bottom - 2].every(y => it.contains(document.elementFromPoint(x, y)));
        const isSmall = it.matches('a') && Math.min(box.width, box.height) < 44;
        return (!isSeen || isSmall) && `${it.textContent} is hidden or small`;
    }),
].filter(Boolean)";

impl Browser {
    async fn tap_link(&self, selector: &str) {
        self.click(selector).await;
        assert_eq!(self.measure(LAYOUT_FAULTS).await, json!([]), "after {selector}");
    }

    async fn tap(&self, keys: &str) {
        for key in keys.split(' ') {
            self.tap_link(&key_selector(key)).await;
        }
    }
}

fn scorer(lines: &[impl AsRef<str>], more: &str) -> String {
    format!("/cgi-bin/bowl-cgi?{}{more}", throws(lines))
}

/// Four bowlers' first two games, then `third` for each.
fn league_night(games: [&str; 2], third: &str) -> Vec<String> {
    games.iter().chain([&third]).flat_map(|game| NAMES.map(|name| format!("{name} (+18): {game}"))).collect()
}

fn pages() -> Vec<String> {
    let finished = ["XXXXXXXXXXXX", CLASSIC];
    vec![
        "/".into(),
        scorer(&[""], ""),
        scorer(&["Ann: X S7/ F9 7", "Bo (+18): X"], ""),
        scorer(&[CLASSIC], ""),
        scorer(&league_night(finished, "X 7"), ""),
        scorer(&league_night(finished, CLASSIC), ""),
        scorer(&["Zoë: X 7/ 9 9", NIGHT[1], "Cy: X = 11", "\u{FFFF}<b>", &"W".repeat(300)], "&add=bob"),
        scorer(&[format!("{}: X 721 - ", "W".repeat(100))], "&rules=candlepin"),
        scorer(&["9 7/ 9 81 X 9 9 72 8/ 9X9"; 50], "&rules=notap9"),
    ]
}

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn the_static_form_leads_to_the_card() {
    let browser = Browser::start(PHONE).await;
    browser.open("/").await;
    browser.type_into("#throws", CLASSIC).await;
    browser.submit("button").await;
    assert_eq!(browser.texts(".card td:not(.total) b").await, CLASSIC_RUNNING);
}

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn four_bowlers_tap_a_whole_game_without_javascript() {
    let browser = Browser::start(PHONE).await;
    browser.open("/cgi-bin/bowl-cgi").await;
    for name in NAMES {
        browser.type_into("#add", name).await;
        browser.submit("button").await;
    }
    browser.tap("Strike Foul 9 8 Split Spare 6 Undo 7 2").await;
    browser.tap_link("tr:nth-child(4) th a").await;
    browser.tap("7 2 Strike 9 Miss 5").await;
    let lines = async || browser.texts("input[name=throws]").await;
    let named =
        |games: [&str; 4]| NAMES.iter().zip(games).map(|(name, game)| format!("{name}: {game}")).collect::<Vec<_>>();
    assert_eq!(lines().await, named(["X X", "F9 9-", "S8/ 5", "72 72"]));
    browser.client.refresh().await.unwrap();
    assert_eq!(lines().await, named(["X X", "F9 9-", "S8/ 5", "72 72"]), "reload adds no ball");
    browser.client.back().await.unwrap();
    assert_eq!(lines().await, named(["X X", "F9 9-", "S8/", "72 72"]), "Back takes one away");

    browser.tap("5 Spare").await;
    for _frame in 3..=9 {
        browser.tap("Strike 9 Miss 5 Spare 7 2").await;
    }
    browser.tap_link(&frame_selector(4, 2)).await;
    browser.tap("Strike Strike Strike Strike 9 Miss 5 Spare 5 7 2").await;
    assert_eq!(browser.texts(TOTALS).await, ["300", "90", "150", "100"]);

    browser.tap_link(".standing a").await;
    browser.tap("8").await;
    assert_eq!(browser.texts(TOTALS).await, ["8", "0", "0", "0"]);
    assert_eq!(browser.texts("main > .card tbody th").await, NAMES);
}

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn the_frame_in_play_and_the_keypad_stay_in_view_in_a_third_game() {
    for size in [PHONE.size, (1200, 700)] {
        let browser = Browser::start(Setup { size, ..PHONE }).await;
        for (rules, frame) in [("tenpin", "7 2"), ("candlepin", "7 2 1")] {
            browser
                .open(&scorer(&league_night(["XXXXXXXXXXXX"; 2], "X X X X X X X X"), &format!("&rules={rules}#up")))
                .await;
            for _turn in 0..8 {
                browser.tap(frame).await;
            }
        }
    }
}

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn the_paste_box_takes_a_tab_separated_sheet() {
    let browser = Browser::start(PHONE).await;
    browser.open(&scorer(&["Old: X"], "")).await;
    browser.click(".throws summary").await;
    let sheet = std::fs::read_to_string(project("tests/cases/sheets/pasted-cells.txt")).unwrap();
    // Typing a tab would move the focus, as pasting one does not.
    browser
        .client
        .execute("document.querySelector('textarea').value = arguments[0]", vec![sheet.into()])
        .await
        .unwrap();
    browser.submit("details button").await;
    assert_eq!(browser.texts(".series td b").await, ["347", "285", "632"]);
    browser.type_into("#add", "Cy").await;
    browser.submit("button").await;
    browser.tap("Strike").await;
    assert_eq!(browser.texts(".series td b").await, ["347", "285", "10", "642"]);
}

#[tokio::test]
#[ignore = "needs Chromium, lighttpd, the deployment build and `npm ci` in tests/tools"]
async fn every_page_fits_and_passes_axe_in_both_schemes() {
    let axe = std::fs::read_to_string(project("tests/tools/node_modules/axe-core/axe.min.js")).unwrap();
    let check = "document.querySelectorAll('details').forEach((it, index) => it.open ||= index < 4);
        axe.run().then(found => arguments[0](found.violations.flatMap(rule => rule.nodes.map(node => `${rule.id}: ${node.html}`))))";
    for (is_dark, size) in [(false, PHONE.size), (true, PHONE.size), (false, (1200, 800)), (true, (1200, 800))] {
        let browser = Browser::start(Setup { has_javascript: true, is_dark, size }).await;
        for page in pages() {
            browser.open(&page).await;
            let violations = browser.client.execute_async(&format!("{axe};{check}"), Vec::new()).await.unwrap();
            assert_eq!(violations, json!([]), "{page}, dark: {is_dark}, {size:?}");
            assert_eq!(browser.measure("document.documentElement.scrollWidth <= innerWidth").await, true, "{page}");
        }
    }
}

#[test]
#[ignore = "needs Java, lighttpd, the deployment build and `npm ci` in tests/tools"]
fn every_page_is_valid_html() {
    let (server, folder) = (Server::start("lighttpd", &static_binary()), tempfile::tempdir().unwrap());
    let mut validator = Command::new("java");
    validator.arg("-jar").arg(project("tests/tools/node_modules/vnu-jar/build/dist/vnu.jar")).arg("--errors-only");
    for (index, page) in pages().iter().enumerate() {
        let file = folder.path().join(format!("{index}.html"));
        std::fs::write(&file, request(server.port, "GET", page, "").body).unwrap();
        validator.arg(file);
    }
    let output = run(&mut validator, b"");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}
