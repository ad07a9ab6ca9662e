//! Real Chromium, with the HTML validator and the accessibility checker from `tests/tools`.

use std::process::Command;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;

use crate::sharing::season;
use crate::sheets::NIGHT;
use crate::support::chromium::{Browser, PHONE, Setup};
use crate::support::html::{frame_selector, key_selector};
use crate::support::http::request;
use crate::support::night::two_teams;
use crate::support::servers::Server;
use crate::support::{
    AWKWARD_NAMES, CLASSIC, CLASSIC_RUNNING, project, run, static_binary, throws,
};

const TOTALS: &str = ".cards td:nth-of-type(11) b";
const TOTALS_GIVEN: &str = ".cards .reason + .total b";
const UNDO_PLACE: &str = "Math.round(document.querySelector('.undo').getBoundingClientRect().top)";
const NAMES: [&str; 4] = [AWKWARD_NAMES[0], AWKWARD_NAMES[1], AWKWARD_NAMES[2], "Dev"];

/// What is wrong with the layout: it must fit, and show the frame in play and each key uncovered.
const LAYOUT_FAULTS: &str = "[
    document.documentElement.scrollWidth > innerWidth && 'the page scrolls sideways',
    ...[...document.querySelectorAll('td.in-play, .keypad > a, .side')].filter(it => it.offsetParent).map(it => {
        const box = it.getBoundingClientRect(), x = box.left + box.width / 2;
        const isSeen = [box.top + 2, box.bottom - 2].every(y => it.contains(document.elementFromPoint(x, y)));
        const isSmall = it.matches('a') && Math.min(box.width, box.height) < 44;
        return (!isSeen || isSmall) && `${it.textContent} is hidden or small`;
    }),
].filter(Boolean)";

impl Browser {
    async fn tap_link(&self, selector: &str) {
        self.click(selector).await;
        assert_eq!(
            self.measure(LAYOUT_FAULTS).await,
            json!([]),
            "after {selector}"
        );
    }

    async fn tap(&self, keys: &str) {
        for key in keys.split(' ') {
            self.tap_link(&key_selector(key)).await;
        }
    }

    /// The driver would stop scrolling with it under the line-up's Save button.
    async fn scroll_and_click(&self, selector: &str) {
        self.measure(&format!(
            "document.querySelector({selector:?}).scrollIntoView({{block: 'center'}})"
        ))
        .await;
        self.click(selector).await;
    }

    /// In the line-up, opens a bowler and says what she does in this game.
    async fn choose(&self, seat: usize, kind: &str) {
        self.scroll_and_click(&format!(".bowler:has(#name-{seat}) summary"))
            .await;
        self.scroll_and_click(&format!("[name=kind-{seat}][value={kind}]"))
            .await;
    }

    async fn give_totals(&self, totals: &[(usize, u16)], gone: Option<usize>) {
        self.click(".to-lineup").await;
        for (seat, total) in totals {
            self.choose(*seat, "total").await;
            self.type_into(&format!("#total-{seat}"), &total.to_string())
                .await;
        }
        if let Some(seat) = gone {
            self.choose(seat, "out").await;
        }
        self.submit(".save-bar button").await;
        assert_eq!(self.measure(LAYOUT_FAULTS).await, json!([]));
    }
}

async fn start(setup: Setup) -> Browser {
    Browser::start(setup, &static_binary()).await
}

fn scorer(lines: &[impl AsRef<str>], more: &str) -> String {
    format!("/cgi-bin/bowl-cgi?{}{more}", throws(lines))
}

/// Four bowlers' first two games, then `third` for each.
fn league_night(games: [&str; 2], third: &str) -> Vec<String> {
    games
        .iter()
        .chain([&third])
        .flat_map(|game| NAMES.map(|name| format!("{name} (+18): {game}")))
        .collect()
}

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn the_static_form_leads_to_the_card() {
    let browser = start(PHONE).await;
    browser.open("/").await;
    browser.type_into("#throws", CLASSIC).await;
    browser.submit("button").await;
    assert_eq!(
        browser.texts(".card td:not(.total) b").await,
        CLASSIC_RUNNING
    );
}

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn four_bowlers_tap_a_whole_game_without_javascript() {
    let browser = start(PHONE).await;
    browser.open("/").await;
    browser.type_into("#names", &NAMES.join(", ")).await;
    browser.submit("#names + button").await;
    browser.tap("Strike Foul 9 8 Split Spare 6 Undo 7 2").await;
    browser.tap_link("tr:nth-child(4) th a").await;
    browser.tap("7 2 Strike 9 Miss 5").await;
    let lines = async || browser.texts("input[name=throws]").await;
    let named = |games: [&str; 4]| {
        NAMES
            .iter()
            .zip(games)
            .map(|(name, game)| format!("{name}: {game}"))
            .collect::<Vec<_>>()
    };
    assert_eq!(lines().await, named(["X X", "F9 9-", "S8/ 5", "72 72"]));
    browser.client.refresh().await.unwrap();
    assert_eq!(
        lines().await,
        named(["X X", "F9 9-", "S8/ 5", "72 72"]),
        "reload adds no ball"
    );
    browser.client.back().await.unwrap();
    assert_eq!(
        lines().await,
        named(["X X", "F9 9-", "S8/", "72 72"]),
        "Back takes one away"
    );

    browser.tap("5 Spare").await;
    for _frame in 3..=9 {
        browser.tap("Strike 9 Miss 5 Spare 7 2").await;
    }
    browser.tap_link(&frame_selector(4, 2)).await;
    browser
        .tap("Strike Strike Strike Strike 9 Miss 5 Spare 5 7 2")
        .await;
    assert_eq!(browser.texts(TOTALS).await, ["300", "90", "150", "100"]);

    browser.tap_link(".next-game").await;
    browser.tap("8").await;
    assert_eq!(browser.texts(TOTALS).await, ["8", "0", "0", "0"]);
    assert_eq!(browser.texts(".cards tbody th").await, NAMES);
}

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn the_frame_in_play_stays_in_view_and_the_keypad_in_place_in_a_third_game() {
    for size in [PHONE.size, (683, 325), (1200, 700)] {
        let browser = start(Setup { size, ..PHONE }).await;
        for (rules, frame) in [("tenpin", "7 2"), ("candlepin", "7 2 1")] {
            browser
                .open(&scorer(
                    &league_night(["XXXXXXXXXXXX"; 2], "X X X X X X X X"),
                    &format!("&rules={rules}#up"),
                ))
                .await;
            let place = browser.measure(UNDO_PLACE).await;
            for _turn in 0..8 {
                browser.tap(frame).await;
                assert_eq!(
                    browser.measure(UNDO_PLACE).await,
                    place,
                    "the keypad moved at {size:?}"
                );
            }
        }
    }
}

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn the_keypad_stays_put_with_six_bowlers_and_long_names() {
    let browser = start(PHONE).await;
    let names = [
        "Christopher Anderson:",
        "Christopher Andrews:",
        "Al:",
        "Bo:",
        "Cy:",
        "Maximiliana Wolfeschlegelstein:",
    ];
    browser.open(&scorer(&names, "#up")).await;
    let place = browser.measure(UNDO_PLACE).await;
    for _turn in 0..8 {
        browser.tap("7 Spare").await;
        assert_eq!(browser.measure(UNDO_PLACE).await, place);
    }
    assert_eq!(
        browser
            .measure(
                "[...document.querySelectorAll('.cards th a')].every(it => it.offsetHeight == 44)"
            )
            .await,
        true
    );
}

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn a_second_tap_on_the_last_ball_lands_on_no_link() {
    let almost = "X X X X X X X X X XX";
    let sheets = [
        vec![almost.to_owned()],
        NAMES
            .iter()
            .map(|name| format!("{name}: {CLASSIC}"))
            .chain([format!("Di: {almost}")])
            .collect(),
        two_teams(almost),
    ];
    for size in [PHONE.size, (683, 325), (1200, 700)] {
        let browser = start(Setup { size, ..PHONE }).await;
        for sheet in &sheets {
            browser.open(&scorer(sheet, "#up")).await;
            let boxes = "[...document.querySelectorAll('.keypad > a:not(.undo, .circle)')].map(it => it.getBoundingClientRect())";
            let corners = browser
                .measure(&format!("{boxes}.flatMap(it => [[it.left + 4, it.top + 2], [it.right - 4, it.bottom - 2]])"))
                .await;
            browser.tap("Strike").await;
            let links = format!(
                "{corners}.map(([x, y]) => document.elementFromPoint(x, y).closest('a, button, summary')?.textContent).filter(Boolean)"
            );
            assert_eq!(
                (
                    browser.texts(".final").await.len(),
                    browser.measure(&links).await
                ),
                (1, json!([])),
                "{size:?} {sheet:?}"
            );
        }
    }
}

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn two_teams_are_set_up_and_bowl_a_match_without_notation() {
    let browser = start(PHONE).await;
    browser.open("/").await;
    browser
        .type_into(
            "#names",
            "Ann, Cy, Dee, Mia, Christopher, Bob, Leo, Priya, Omar, Gus",
        )
        .await;
    browser.submit("#names + button").await;
    browser.click(".to-lineup").await;
    browser.scroll_and_click(".new-teams summary").await;
    browser.type_into("#first-team", "Pin Pals").await;
    browser.type_into("#second-team", "Gutter Gang").await;
    for seat in 1..=5 {
        browser
            .scroll_and_click(&format!("[name=first-{seat}]"))
            .await;
    }
    browser.choose(2, "blind").await;
    browser.type_into("#average-2", "150").await;
    browser.submit(".save-bar button").await;

    // Cy's blind is 140 + 63. The four others make 90 each, and the five opponents 80.
    for _frame in 1..=10 {
        browser.tap(&["9 Miss"; 4].join(" ")).await;
        if browser.texts("[aria-current] span").await == ["Pin Pals"] {
            browser.tap_link("a.side").await;
        }
        browser.tap(&["7 1"; 5].join(" ")).await;
        browser.tap_link("a.side").await;
    }
    assert_eq!(
        browser.texts(".side b, .final b").await,
        ["563", "400", "Pin Pals lead 2–0."]
    );

    // Sue stands in for Dee, and Leo goes home after one strike.
    browser.tap_link(".next-game").await;
    browser.click(".to-lineup").await;
    browser.choose(3, "replaced").await;
    browser.type_into("#substitute-3", "Sue").await;
    browser.submit(".save-bar button").await;
    browser.tap_link("a.side").await;
    browser.tap("Strike Strike").await;
    browser
        .give_totals(
            &[
                (1, 100),
                (3, 100),
                (4, 100),
                (5, 100),
                (6, 190),
                (8, 190),
                (9, 190),
                (10, 190),
            ],
            Some(7),
        )
        .await;
    assert_eq!(
        browser.texts(".side b, .final b").await,
        ["603", "770", "Gutter Gang lead 2–1."]
    );

    browser.tap_link(".next-game").await;
    browser
        .give_totals(
            &[
                (1, 150),
                (3, 150),
                (4, 150),
                (6, 200),
                (7, 200),
                (8, 200),
                (9, 157),
            ],
            None,
        )
        .await;
    browser.tap(&["9 Miss"; 9].join(" ")).await;
    assert_eq!(
        browser.texts(".prompt strong, .news").await,
        ["Christopher", "Needs two strikes and 4 to win."]
    );
    browser.tap("Strike Strike Strike").await;
    assert_eq!(browser.texts(".final b").await, ["Pin Pals win 3–1."]);
    assert_eq!(
        browser.texts(".standing .recap td:nth-last-child(2)").await,
        ["1930, won", "1927"]
    );
}

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn a_notices_fix_takes_one_tap_on_a_linked_sheet_and_on_a_long_paste() {
    let browser = start(PHONE).await;
    browser.open(&scorer(&["10-7-3-9-0"], "")).await;
    browser.submit(".hint .fix").await;
    assert_eq!(browser.texts("h1, .hint").await, ["48 so far"]);
    browser.open("/").await;
    browser
        .paste(
            &(0..400)
                .map(|bowler| format!("Bowler {bowler}: {}\n", [187, 72, 61][bowler % 3]))
                .collect::<String>(),
        )
        .await;
    browser.submit("#paste + button").await;
    assert!(browser.texts(".aside").await[0].contains("too long for a link"));
    browser.submit(".hint .fix").await;
    assert_eq!(browser.texts(".errors, .hint").await, [""; 0]);
    assert_eq!(browser.texts(TOTALS_GIVEN).await[..3], ["187", "72", "61"]);
}

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn a_paste_is_shared_and_gives_the_same_result_in_another_browser() {
    let browser = start(PHONE).await;
    browser.open("/").await;
    browser
        .paste("Team\tName\tG1\tG2\tG3\nPin Pals\tAnn\t150\t160\t170\nGang\tBob\t140\t170\t150")
        .await;
    // Whichever button is pressed, the paste goes with it.
    browser.submit(".with-paste").await;
    let own_address = browser.client.current_url().await.unwrap();
    browser.click("a[href$='#share']").await;
    let other = start(PHONE).await;
    for address in [
        &browser.texts("#share:target code").await[0],
        own_address.as_str(),
    ] {
        other.client.goto(address).await.unwrap();
        assert_eq!(other.client.title().await.unwrap(), "Pin Pals win 3–1");
    }
    // The second browser's server is another site.
    other.open("/").await;
    let frame = format!(
        "document.body.innerHTML = '<iframe src=\"{}\"></iframe>'",
        browser.client.current_url().await.unwrap()
    );
    other.measure(&frame).await;
    other.client.enter_frame(0).await.unwrap();
    let verdict = other
        .client
        .wait()
        .for_element(fantoccini::Locator::Css(".verdict strong"))
        .await
        .unwrap();
    assert_eq!(verdict.text().await.unwrap(), "Pin Pals win 3–1.");
}

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn enter_scores_the_sheet_and_back_from_an_error_finds_the_text() {
    let browser = start(PHONE).await;
    browser.open(&scorer(&["10-7-3"], "")).await;
    browser.type_into("#paste", "Bo: 99").await;
    browser.type_into("#names", "\u{E007}").await;
    browser
        .client
        .wait()
        .for_element(fantoccini::Locator::Css(".errors"))
        .await
        .unwrap();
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
    let browser = start(PHONE).await;
    browser.open("/").await;
    browser.paste(&season(4, 30)).await;
    browser.submit("#paste + button").await;
    browser.click(".nights li:nth-child(7) a").await;
    assert_eq!(browser.texts("header p").await, ["Week 7 · Game 3"]);
    browser.tap_link(".next-game").await;
    browser.tap("Strike").await;
    assert_eq!(
        browser.texts(".cards tr:first-child .total b").await,
        ["10", "100"]
    );
}

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn the_recap_of_a_match_prints_on_one_page() {
    let browser = start(PHONE).await;
    let pages = async |more, (width, height): (f64, f64)| {
        browser.open(&scorer(&two_teams(CLASSIC), more)).await;
        let pdf = browser
            .devtools(
                "Page.printToPDF",
                json!({"paperWidth": width, "paperHeight": height}),
            )
            .await;
        let pdf = BASE64_STANDARD
            .decode(pdf["data"].as_str().unwrap())
            .unwrap();
        String::from_utf8_lossy(&pdf)
            .matches("/Type /Page\n")
            .count()
    };
    for paper in [(8.27, 11.69), (8.5, 11.0)] {
        assert_eq!(
            (
                pages("&view=result#share", paper).await,
                pages("", paper).await > 1
            ),
            (1, true)
        );
    }
}

fn pages() -> Vec<String> {
    let (finished, night) = (
        ["XXXXXXXXXXXX", CLASSIC],
        two_teams("X 7/ 9- X 9/ 8/ 81 9/ X"),
    );
    let season = format!(
        "Week,Lane,Team,Name,Score\n1,7,A,{0},150\n,7,B,Bo,140\n2,7,A,{0},160",
        NAMES[0]
    );
    let season: Vec<&str> = season.lines().collect();
    vec![
        "/".into(),
        scorer(&[""], ""),
        scorer(
            &["Ann: X S7/ F9 7", "Bo (+18): X", "Cy: 7 out", "Di: vacant"],
            "",
        ),
        scorer(&[CLASSIC], ""),
        scorer(&[CLASSIC], "#up"),
        scorer(&["10-7-3-9-0"], ""),
        scorer(&league_night(finished, "X 7"), ""),
        scorer(&league_night(finished, CLASSIC), "&view=result"),
        scorer(&league_night(finished, "")[8..], "&lineup=open"),
        scorer(&night, ""),
        scorer(&two_teams(CLASSIC), "#up"),
        scorer(&night, "&view=result#share"),
        scorer(&night, "&lineup=open"),
        scorer(&night, "&lineup=save&average-2=high"),
        scorer(&season, ""),
        scorer(&season, "&view=result"),
        scorer(
            &["Name,G1,G2,Series", "Ann,150,160,300", "Bo,140,130,270"],
            "",
        ),
        scorer(
            &[
                "Zoë: X 7/ 9 9",
                NIGHT[1],
                "Cy: X = 11",
                "Di: 7/2 8/1",
                "\u{FFFF}<b>",
                &"W".repeat(300),
            ],
            "&add=bob",
        ),
        scorer(
            &[format!("{}: X 721 - ", "W".repeat(100))],
            "&rules=candlepin",
        ),
        scorer(&["9 7/ 9 81 X 9 9 72 8/ 9X9"; 50], "&rules=notap9"),
    ]
}

#[tokio::test]
#[ignore = "needs Chromium, lighttpd, the deployment build and `npm ci` in tests/tools"]
async fn every_page_fits_and_passes_axe_in_both_schemes() {
    let axe =
        std::fs::read_to_string(project("tests/tools/node_modules/axe-core/axe.min.js")).unwrap();
    let check = "document.querySelectorAll('details').forEach((it, index) => { it.removeAttribute('name'); it.open ||= index < 4 || it.matches('.new-teams, .new-bowler') });
        axe.run().then(found => arguments[0](found.violations.flatMap(rule => rule.nodes.map(node => `${rule.id}: ${node.html}`))))";
    for (is_dark, size) in [
        (false, PHONE.size),
        (true, PHONE.size),
        (false, (1200, 800)),
        (true, (1200, 800)),
    ] {
        let browser = start(Setup {
            has_javascript: true,
            is_dark,
            size,
        })
        .await;
        for page in pages() {
            browser.open(&page).await;
            let violations = browser
                .client
                .execute_async(&format!("{axe};{check}"), Vec::new())
                .await
                .unwrap();
            assert_eq!(violations, json!([]), "{page}, dark: {is_dark}, {size:?}");
            assert_eq!(
                browser
                    .measure("document.documentElement.scrollWidth <= innerWidth")
                    .await,
                true,
                "{page}"
            );
        }
    }
}

#[test]
#[ignore = "needs Java, lighttpd, the deployment build and `npm ci` in tests/tools"]
fn every_page_is_valid_html() {
    let (server, folder) = (
        Server::start("lighttpd", &static_binary()),
        tempfile::tempdir().unwrap(),
    );
    let mut validator = Command::new("java");
    validator
        .arg("-jar")
        .arg(project(
            "tests/tools/node_modules/vnu-jar/build/dist/vnu.jar",
        ))
        .arg("--errors-only");
    for (index, page) in pages().iter().enumerate() {
        let file = folder.path().join(format!("{index}.html"));
        std::fs::write(&file, request(server.port, "GET", page, "").body).unwrap();
        validator.arg(file);
    }
    let output = run(&mut validator, b"");
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
}
