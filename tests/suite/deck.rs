//! The pin deck, and what the pages show of leaves.

use serde_json::json;

use crate::support::answers::{answer, codes, errors};
use crate::support::html::Page;
use crate::support::program::{get, throws};
use crate::support::selectors::{self, DECK, SWITCH_PAD};

fn deck(lines: &[&str]) -> Page {
    Page::at(&format!("{}&pad=pins", throws(lines)))
}

fn pins_to_tick(page: &Page) -> Vec<String> {
    page.attributes(".deck [name=pin]:not([disabled])", "value")
}

#[test]
fn counts_are_the_usual_pad_and_every_link_remembers_a_switch_to_pins() {
    for lines in [&["Ann: X"][..], &["Ann: X", "Bo:"]] {
        let counts = Page::of(lines);
        assert!(!counts.has(DECK) && !counts.has(selectors::SMALL_RACKS));
        let pins = counts.follow(SWITCH_PAD).tap("Strike Foul Miss Undo");
        assert!(pins.has(DECK) && pins.submit(&[]).has(DECK));
        assert!(pins.edit().submit(&[]).has(DECK));
        assert!(pins.lineup(&[]).has(DECK));
        assert!(!pins.follow(SWITCH_PAD).has(DECK));
    }
}

#[test]
fn a_ball_is_the_pins_that_are_ticked_and_only_those_can_be_ticked_next() {
    let page = deck(&["Ann:"]);
    assert_eq!(pins_to_tick(&page).len(), 10);
    let page = page.leave(&[3, 6, 10]);
    assert_eq!(pins_to_tick(&page), ["3", "6", "10"]);
    let page = page.leave(&[10]).tap("Strike").leave(&[7, 10]).tap("Spare");
    assert_eq!(page.games(), ["Ann: 7{3-6-10}2{10} X 8{7-10}/"]);
    assert_eq!(page.texts(selectors::SMALL_RACKS).len(), 2);
    assert_eq!(page.texts(".card .split"), ["8"]);
}

#[test]
fn a_second_tap_on_score_ball_scores_nothing() {
    let page = deck(&["Ann:"]).leave(&[10]).leave(&[]);
    assert_eq!(page.games(), ["Ann: 9{10}"]);
    assert_eq!(page.tap("Undo").games(), ["Ann:"]);
    assert_eq!(Page::at("throws=9{10}&ball=pins").lines(), ["9{10}/"]);
}

#[test]
fn the_first_ball_of_a_blank_sheet_can_come_from_the_deck() {
    assert_eq!(deck(&[""]).leave(&[10]).lines(), ["9{10}"]);
    assert_eq!(Page::at("ball=pins&pin=10").lines(), ["9{10}"]);
}

#[test]
fn after_a_count_the_rest_of_that_rack_is_counts() {
    let page = deck(&["Ann: 7"]);
    assert!(!page.has(DECK));
    assert!(page.tap("2").has(DECK));
}

#[test]
fn turns_undo_and_corrections_keep_the_leaves() {
    let page = deck(&["Ann:", "Bo:"])
        .leave(&[1, 2, 4, 7, 10])
        .leave(&[7, 10]);
    assert_eq!(page.up(), "Bo");
    let page = page.put_up("Ann").leave(&[5]).tap("Spare Undo");
    let before = ["Ann: 5{1-2-4-7-10}3{7-10} 9{5}", "Bo:"];
    assert_eq!(page.games(), before);

    let page = page.tap_frame(1, 1).leave(&[2, 4, 5, 8]);
    assert_eq!(pins_to_tick(&page), ["2", "4", "5", "8"]);
    let page = page.leave(&[8]);
    assert_eq!(page.games()[0], "Ann: 6{2-4-5-8}3{8} 9{5}");
    assert_eq!(page.tap("Undo").games(), before);
}

#[test]
fn each_team_keeps_its_turn_on_the_deck() {
    let lines = ["Team: A", "Ann:", "Al:", "Team: B", "Bo:", "Bea:"];
    let page = deck(&lines).switch_sides().leave(&[10]).tap("Spare");
    assert_eq!(page.up(), "Bea");
    assert_eq!(page.games()[2], "Bo: 9{10}/");
}

#[test]
fn pins_that_cannot_stand_are_refused_and_the_sheet_is_kept() {
    for (line, pins, code, cause) in [
        (
            "X 8{7-10}",
            "pin=4",
            "bad-leave",
            "Frame 2: pin 4 was already down",
        ),
        ("X", "pin=11", "bad-leave", "is no pin"),
        ("X", "pin=", "bad-leave", "is no pin"),
        ("XXXXXXXXXXXX", "pin=1", "game-over", "Nobody has a ball"),
    ] {
        let keys = format!("ball=pins&{pins}");
        assert_eq!(codes(errors(&answer(&[line], &keys))), [code]);
        let page = Page::from(get(&format!("{}&{keys}", throws(&[line]))));
        assert!(page.text(selectors::ERRORS).contains(cause), "{line}");
        assert_eq!(page.lines(), [line]);
    }
}

#[test]
fn an_address_from_the_deck_is_pasted_with_its_last_ball() {
    let query = deck(&["Ann: X"]).deck_query(&[7, 10]);
    let pasted = answer(&[format!("https://example.org/bowl?{query}#up")], "");
    assert_eq!(pasted["games"][0]["throws"], json!("X 8{7-10}"));
}

#[test]
fn her_leaves_are_grouped_with_how_often_she_makes_each() {
    let line = "Ann: 9{10}/ 9{7}/ 9{10}- 9{10}/ 8{2-8}/ 8{7-10}1";
    let page = Page::of(&[line]).follow(selectors::TO_LEAVES);
    assert_eq!(page.texts(".leaves b"), ["10 pin", "7 pin", "2-8", "7-10"]);
    assert_eq!(page.text(".leaves span"), "67% made 2 of 3");
    assert_eq!(
        page.texts(".leave-kind small"),
        ["made 3/4, 75%", "made 1/1, 100%", "made 0/1, 0%"]
    );

    let text = get(&format!("format=text&{}", throws(&[line]))).body;
    let row = text.lines().find(|row| row.starts_with("10 pin")).unwrap();
    assert!(row.split_whitespace().rev().take(3).eq(["67%", "2", "3"]));
}

#[test]
fn five_pin_starts_on_the_deck_and_shows_its_letters() {
    let page = Page::at("throws=Ann:&rules=fivepin");
    assert_eq!(page.texts(".deck label"), ["2", "3", "5", "3", "2"]);
    let page = page.leave(&[1, 5]).leave(&[5]).tap("The").leave(&[4, 5]);
    assert_eq!(page.games(), ["Ann: A 2{5} 2, 10{4-5}"]);
    assert_eq!(page.texts(".card .balls i")[..4], ["A", "2", "2", "C"]);
}

#[test]
fn five_pin_counts_offer_only_what_the_pins_can_make() {
    let page = Page::at("throws=Ann:&rules=fivepin").follow(SWITCH_PAD);
    let counts = |page: &Page| {
        page.texts(".keypad > a[href][aria-label$=points]")
            .join(" ")
    };
    assert_eq!(counts(&page), "2 3 4 5 6 7 8 9 10 11 12 13");
    assert_eq!(counts(&page.tap("11")), "2 4");
}

#[test]
fn the_last_five_pin_bowler_is_told_what_she_needs() {
    let lines = ["Bo: = 420", "Ann: X, X, X, X, X, X, X, X, X"];
    let page = Page::at(&format!("{}&rules=fivepin", throws(&lines)));
    assert_eq!(page.text(selectors::NEWS), "Needs a game of 421 to win.");
}
