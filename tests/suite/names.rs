//! Bowlers' names, as people type them to start a game.

use serde_json::json;

use crate::support::html::Page;
use crate::support::selectors;

const OFFER_TO_START: &str = "button[name=throws-are]";

fn start_with(names: &str) -> Page {
    Page::at("").submit(&[("names", names)])
}

#[test]
fn the_last_names_may_have_and_between_them() {
    for names in [
        "Mia, Leo and Ava",
        "Mia, Leo, and Ava",
        "Mia, Leo And Ava",
        "Mia and Leo (avg 120) and Ava",
    ] {
        assert_eq!(start_with(names).games(), ["Mia:", "Leo:", "Ava:"]);
    }
    let teams = start_with("Salt and Pepper, Andy");
    assert_eq!(teams.games(), ["Salt and Pepper:", "Andy:"]);
}

#[test]
fn the_page_asks_whether_large_figures_beside_names_are_averages() {
    let asked = start_with("Ann (152), Kit (85), Bob (+131)");
    assert!(asked.text(selectors::ERRORS).contains("Is 152 an average?"));
    let lines = |answer| asked.press(&format!("button[value={answer}]")).lines();
    assert_eq!(
        lines("averages")[..3],
        ["Ann (avg 152):", "Kit (avg 85):", "Bob (+131):"]
    );
    assert_eq!(
        lines("handicaps")[..3],
        ["Ann (+152):", "Kit (+85):", "Bob (+131):"]
    );

    let small = start_with("Ann (18)");
    assert_eq!(small.tap("7").json()["games"][0]["handicap"], json!(18));
    let added = start_with("Ann, Bo").lineup(&[("new-names", "Cy (152)")]);
    assert!(added.text(selectors::ERRORS).contains("Is 152 an average?"));
}

#[test]
fn names_in_the_field_for_throws_get_an_offer_to_start_their_game() {
    for names in ["Mia, Leo and Ava", "Mia,Leo,Ava", "Mia (avg 150), Leo, Ava"] {
        let page = Page::at("").submit(&[("line-1", names)]);
        let started = page.press(OFFER_TO_START).tap("Strike");
        assert_eq!(started.games(), ["Mia: X", "Leo:", "Ava:"]);
    }
    for throws in ["X 7/ 99", "Ann: X Q", "Ann X 7/", "/ X"] {
        let page = Page::of(&[throws]);
        assert!(
            page.has(selectors::ERRORS) && !page.has(OFFER_TO_START),
            "{throws}"
        );
    }
}

#[test]
fn a_name_that_is_listed_twice_is_two_bowlers() {
    let page = start_with("Mike, Ann, Mike").tap("Strike Strike 7");
    assert_eq!(page.games(), ["Mike: X", "Ann: X", "Mike 2: 7"]);
    assert!(!page.has(selectors::NOTICES));
}
