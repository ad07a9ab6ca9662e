//! Things stay where the thumb expects them, and fit the paper.

use bowl_cgi::Rules;
use fantoccini::actions::{InputSource, KeyAction, KeyActions};
use serde_json::{Value, json};

use crate::support::answers::string;
use crate::support::browsing::{FOUR_NAMES, SIZES, address_of, four_bowlers, start_browser};
use crate::support::chromium::{Browser, PHONE, Setup};
use crate::support::http::SCORER;
use crate::support::night::two_teams;
use crate::support::samples::CLASSIC;
use crate::support::selectors;

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn the_frame_in_play_stays_in_view_and_the_keypad_in_place_in_a_third_game() {
    let night = four_bowlers(&["XXXXXXXXXXXX", "X X X X X X X X X XX9", "X X X X X X X X"]);
    for size in SIZES {
        let browser = start_browser(Setup { size, ..PHONE }).await;
        for (rules, frame) in [("tenpin", "7 2"), ("candlepin", "7 2 1")] {
            let address = address_of(&night, &format!("&rules={rules}#up"));
            browser.open(&address).await;
            let place = browser.keypad_place().await;
            for _turn in 0..8 {
                browser.tap(frame).await;
                assert_eq!(browser.keypad_place().await, place, "{size:?}");
            }
        }
    }
}

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn whoever_is_up_stands_above_the_keys_under_every_rule_set_and_on_both_pads() {
    // The rows above hers differ in height: one has a leave, and one has no frames.
    let mut friends = vec!["Al: {2-4-5}/".to_owned(), "Bo: blind 120".to_owned()];
    friends.extend((1..=8).map(|number| format!("Cy {number}: X")));
    let mut teams = friends.clone();
    teams.insert(0, "Team: Owls".into());
    teams.extend(["Team: Larks".into(), "Di: X".into()]);
    let browser = start_browser(PHONE).await;
    for rules in Rules::all() {
        for pad in ["counts", "pins"] {
            for sheet in [&friends, &teams] {
                let keys = format!("&rules={rules}&pad={pad}");
                browser.open(&address_of(sheet, &keys)).await;
                let seventh = ".cards tr:nth-child(7) th a";
                let link = format!("document.querySelector({seventh:?}).getAttribute('href')");
                let link = browser.measure(&link).await;
                browser.open(&format!("{SCORER}{}", string(&link))).await;
                browser.assert_layout_is_sound(&keys).await;
                assert!(browser.is_in_view(".is-up").await, "{keys}");
            }
        }
    }
}

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn the_keypad_stays_put_with_six_bowlers_and_long_names() {
    let browser = start_browser(PHONE).await;
    let names = [
        "Christopher Anderson:",
        "Christopher Andrews:",
        "Al:",
        "Bo:",
        "Cy:",
        "Maximiliana Wolfeschlegelstein:",
    ];
    browser.open(&address_of(&names, "#up")).await;
    let place = browser.keypad_place().await;
    for _turn in 0..8 {
        browser.tap("7 Spare").await;
        assert_eq!(browser.keypad_place().await, place);
    }
    browser.tap(&["7 Spare"; 3].join(" ")).await;
    assert_ne!(browser.measure("scrollY").await, 0);
    assert!(browser.is_in_view("thead .in-play").await);
    let names_are_one_row_high = "[...document.querySelectorAll('.cards th a')]
        .every(name => name.offsetHeight == 44)";
    assert_eq!(browser.measure(names_are_one_row_high).await, true);
}

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn the_keys_are_the_keyboards_first_stop_after_a_ball() {
    const TAB: char = '\u{E004}';
    let browser = start_browser(PHONE).await;
    let sheets = [vec!["X".into()], four_bowlers(&["X"]), two_teams("X")];
    for sheet in sheets {
        browser.open(&address_of(&sheet, "")).await;
        browser.tap("7").await;
        let press = KeyActions::new("keyboard".into())
            .then(KeyAction::Down { value: TAB })
            .then(KeyAction::Up { value: TAB });
        browser.client.perform_actions(press).await.unwrap();
        let focused = browser.measure("document.activeElement.ariaLabel").await;
        assert_eq!(focused, "1 pin");
    }
}

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn a_tap_takes_the_stylesheet_from_the_cache() {
    let browser = start_browser(PHONE).await;
    browser.open(&address_of(&["X"], "")).await;
    browser.tap("7 2").await;
    let bytes_fetched = "performance.getEntriesByType('resource')
        .filter(resource => resource.name.includes('stylesheet'))
        .map(resource => resource.transferSize)";
    assert_eq!(browser.measure(bytes_fetched).await, json!([0]));
}

/// A point just inside the top left of each ball's key, and one inside its bottom right.
const CORNERS_OF_KEYS: &str = "[...document.querySelectorAll('.keypad > a:not(.undo, .split-key)')]
    .map(key => key.getBoundingClientRect())
    .flatMap(box => [[box.left + 4, box.top + 2], [box.right - 4, box.bottom - 2]])";

/// The text of whatever a tap would press, at each of these points that has something.
async fn controls_at(browser: &Browser, points: &Value) -> Value {
    let script = format!(
        "{points}
            .map(([x, y]) => document.elementFromPoint(x, y)?.closest('a, button, summary'))
            .map(control => control?.textContent)
            .filter(Boolean)"
    );
    browser.measure(&script).await
}

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn a_second_tap_on_the_last_ball_lands_on_no_link() {
    let one_ball_left = "X X X X X X X X X XX";
    let alone = vec![one_ball_left.to_owned()];
    let mut friends = FOUR_NAMES.map(|name| format!("{name}: {CLASSIC}")).to_vec();
    friends.push(format!("Di: {one_ball_left}"));
    let sheets = [alone, friends, two_teams(one_ball_left)];
    for size in SIZES {
        let browser = start_browser(Setup { size, ..PHONE }).await;
        for sheet in &sheets {
            browser.open(&address_of(sheet, "#up")).await;
            let corners = browser.measure(CORNERS_OF_KEYS).await;
            browser.tap("Strike").await;
            assert_eq!(browser.texts(selectors::FINAL_SCORE).await.len(), 1);
            let controls = controls_at(&browser, &corners).await;
            assert_eq!(controls, json!([]), "{size:?} {sheet:?}");
        }
    }
}

/// How many pages an address prints on.
async fn pages_printed(browser: &Browser, address: &str, paper: &Value) -> usize {
    browser.open(address).await;
    browser.printed_pages(paper).await
}

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn the_recap_of_a_match_prints_on_one_page() {
    let browser = start_browser(PHONE).await;
    let recap = address_of(&two_teams(CLASSIC), "&view=result#share");
    let a4 = json!({"paperWidth": 8.27, "paperHeight": 11.69});
    let letter = json!({"paperWidth": 8.5, "paperHeight": 11.0});
    for paper in [a4, letter] {
        assert_eq!(pages_printed(&browser, &recap, &paper).await, 1);
    }
}

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn the_games_that_are_unfolded_print_in_their_order() {
    let browser = start_browser(PHONE).await;
    browser
        .open(&address_of(&two_teams(CLASSIC), "&view=result"))
        .await;
    for game in [3, 1] {
        let summary = format!(".folded-game:nth-of-type({game}) > summary");
        browser.scroll_and_click(&summary).await;
    }
    browser
        .devtools("Emulation.setEmulatedMedia", json!({"media": "print"}))
        .await;
    let printed = "[...document.querySelectorAll('.card thead th:first-child')]
        .filter(title => title.checkVisibility())
        .sort((one, other) => one.getBoundingClientRect().top - other.getBoundingClientRect().top)
        .map(title => title.textContent)";
    let expected = json!(["Game 1", "Game 1", "Game 3", "Game 3"]);
    assert_eq!(browser.measure(printed).await, expected);
}

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn a_finished_game_by_pins_has_keys_of_the_usual_height() {
    let browser = start_browser(PHONE).await;
    browser
        .open(&address_of(&four_bowlers(&[CLASSIC]), "&pad=pins"))
        .await;
    let undo = format!("document.querySelector({:?})", selectors::UNDO);
    let height = browser.measure(&format!("{undo}.offsetHeight")).await;
    assert!(height.as_u64().unwrap() < 80, "{height}");
}

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn one_game_prints_without_its_form() {
    let browser = start_browser(PHONE).await;
    browser.open(&address_of(&[CLASSIC], "")).await;
    browser
        .devtools("Emulation.setEmulatedMedia", json!({"media": "print"}))
        .await;
    let is_printed = "document.querySelector('#sheet').checkVisibility()";
    assert_eq!(browser.measure(is_printed).await, false);
}

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn a_second_tap_on_next_game_lands_on_no_key() {
    let keys_in_reach = "[...document.querySelectorAll('.keypad > a[href]')].filter(key => {
        const box = key.getBoundingClientRect();
        return key.contains(document.elementFromPoint(box.x + 20, box.y + 20));
    }).length";
    let a_moment_in =
        "document.getAnimations().forEach(it => { it.pause(); it.currentTime = 400; })";
    let browser = start_browser(PHONE).await;
    browser.open(&address_of(&[CLASSIC], "&tap=1")).await;
    browser.submit(selectors::NEXT_GAME).await;
    browser.measure(a_moment_in).await;
    assert_eq!(browser.measure(keys_in_reach).await, 0);
    browser.settle().await;
    assert_eq!(browser.measure(keys_in_reach).await, 13);
}
