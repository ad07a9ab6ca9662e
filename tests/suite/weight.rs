//! What a tap and a first visit carry, and the stylesheet that taps share.

use crate::support::html::{Page, query_of};
use crate::support::night::{NINE_FRAMES, two_teams};
use crate::support::program::{accepting, cgi, get, throws};
use crate::support::samples::{BY_PINS, CLASSIC, MATCH};
use crate::support::selectors;
use crate::support::year::lane_in_week;

/// With gzip, headers included.
fn bytes_on_the_wire(query: &str) -> usize {
    let answer = accepting("gzip", "GET", query);
    assert_eq!(answer.status, 200);
    answer.headers.len() + answer.bytes_sent
}

fn heaviest_tap(page: &Page) -> usize {
    let links = page.attributes(selectors::LIVE_KEYS, "href");
    let weights = links.iter().map(|link| bytes_on_the_wire(&query_of(link)));
    weights.max().unwrap()
}

#[test]
fn a_tap_in_two_teams_third_game_is_at_most_5_kb() {
    let page = Page::of(&two_teams("X 7/ 9- X 9/ 8/")).lineup(&[("average-10", "187")]);
    let bytes = heaviest_tap(&page.tap("8 1 9 Spare Strike").switch_sides().switch_sides());
    assert!(bytes <= 5000, "{bytes}");
}

#[test]
fn a_tap_in_one_bowlers_game_is_at_most_3_kb() {
    for (rules, line, taps) in [
        ("tenpin", "X 7/ 9- X", "9 Spare 8 Spare 8 1 9 Spare Strike"),
        (
            "tenpin",
            "Alexandra (+18): X X X 72 S8/",
            "Foul 9 Strike 7 Spare 9 Miss Strike Strike",
        ),
        (
            "candlepin",
            "X 721 8/ 630 541",
            "Strike Strike 8 1 Miss 9 Spare 7",
        ),
    ] {
        let query = format!("rules={rules}&{}", throws(&[line]));
        let bytes = heaviest_tap(&Page::at(&query).tap(taps));
        assert!(bytes <= 3000, "{line}: {bytes}");
    }
}

#[test]
fn a_tap_on_the_deck_in_one_bowlers_third_game_is_at_most_4_kb() {
    let finished = format!("Alexandra (+18): {BY_PINS}");
    let (in_tenth, _) = finished.rsplit_once("9{7}").unwrap();
    let query = throws(&[&finished, &finished, in_tenth]) + "&pad=pins";
    let page = Page::at(&query);
    let bytes = heaviest_tap(&page).max(bytes_on_the_wire(&page.deck_query(&[2, 4, 5])));
    assert!(bytes <= 4000, "{bytes}");
}

#[test]
fn a_tap_in_the_36th_week_of_a_season_by_pins_is_at_most_7_kb() {
    let page = lane_in_week(36).leave(&[3, 6, 10]).leave(&[10]);
    let page = page.leave(&[7]).tap("Spare Strike Miss Miss Foul");
    let bytes = heaviest_tap(&page).max(bytes_on_the_wire(&page.deck_query(&[2, 4, 5])));
    assert!(bytes <= 7000, "{bytes}");
}

#[test]
fn a_first_visit_to_one_game_is_at_most_7_kb() {
    for line in [CLASSIC, NINE_FRAMES] {
        let bytes = bytes_on_the_wire(&throws(&[line]));
        assert!(bytes <= 7000, "{line}: {bytes}");
    }
}

fn holds_its_styles(page: &Page) -> bool {
    page.has("style") && !page.has(selectors::STYLESHEET)
}

#[test]
fn only_a_tap_links_to_the_stylesheet() {
    let lane = Page::of(&MATCH).next_game();
    assert!(lane.has(selectors::STYLESHEET) && !lane.has("style"));
    let result = lane.share();
    for page in [
        Page::at(""),
        Page::of(&["X 7"]),
        Page::of(&MATCH),
        result.follow(selectors::EDIT),
        result,
    ] {
        assert!(holds_its_styles(&page), "{}", page.text("title"));
    }
}

#[test]
fn a_taps_address_that_is_opened_from_elsewhere_holds_its_styles() {
    for (site, is_first_visit) in [("none", true), ("cross-site", true), ("same-origin", false)] {
        let variables = [
            ("REQUEST_METHOD", "GET"),
            ("QUERY_STRING", "throws=X&tap=1"),
            ("HTTP_SEC_FETCH_SITE", site),
        ];
        let page = Page::from(cgi(&variables, b""));
        assert_eq!(holds_its_styles(&page), is_first_visit, "{site}");
    }
}

#[test]
fn the_stylesheet_has_every_rule_that_a_page_with_a_keypad_holds() {
    let stylesheet = get("stylesheet=0").body;
    let pages = [
        Page::of(&["10-7-3"]),
        Page::of(&MATCH),
        Page::of(&two_teams(NINE_FRAMES)),
        Page::at("throws=X+9{10}&pad=pins"),
    ];
    for page in pages {
        for rule in page.text("style").split_inclusive('}') {
            assert!(stylesheet.contains(rule), "{rule}");
        }
    }
}

/// The browser tests see only Chromium's layout, so every other browser must get that one.
#[test]
fn the_lane_has_one_layout_for_old_browsers_and_new() {
    let stylesheet = get("stylesheet=0").body;
    for past_ios_15 in ["@supports", "anchor", "subgrid", "@container"] {
        assert!(!stylesheet.contains(past_ios_15), "{past_ios_15}");
    }
}

#[test]
fn the_stylesheet_is_kept_for_good_only_under_its_own_hash() {
    let first = Page::of(&["X"]);
    let link = first.attribute("link[rel=prefetch]", "href");
    assert_eq!(
        first.tap("7").attribute(selectors::STYLESHEET, "href"),
        link
    );

    let own = get(&query_of(&link));
    assert_eq!(own.header("Content-Type"), Some("text/css; charset=utf-8"));
    let kept = own.header("Cache-Control");
    assert_eq!(kept, Some("public, max-age=31536000, immutable"));
    assert!(own.body.contains(".keypad{"));

    let of_another_build = get("stylesheet=0123456789abcdef");
    assert_eq!(of_another_build.header("Cache-Control"), Some("no-store"));
    assert_eq!(of_another_build.body, own.body);
}
