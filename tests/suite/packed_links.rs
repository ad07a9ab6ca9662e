//! A long link packs its earlier lines, and holds a year.

use std::io::Read;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use flate2::{Compression, read::ZlibEncoder};

use crate::support::answers::{answer, codes, errors, games, items};
use crate::support::html::{Page, query_of};
use crate::support::program::{get, post};
use crate::support::samples::numbered;
use crate::support::selectors;
use crate::support::year::{lane_in_week, weeks, weeks_in_play};

fn packed(bytes: &[u8]) -> String {
    let mut deflated = Vec::new();
    let mut encoder = ZlibEncoder::new(bytes, Compression::best());
    encoder.read_to_end(&mut deflated).unwrap();
    format!("packed={}", BASE64_URL_SAFE_NO_PAD.encode(deflated))
}

fn longest_link(page: &Page) -> usize {
    let links = page.attributes("a[href^='?']", "href");
    links.iter().map(String::len).max().unwrap()
}

fn strike_link(page: &Page) -> String {
    page.attribute(&selectors::key("Strike"), "href")
}

#[test]
fn a_short_link_stays_readable_and_a_long_one_keeps_its_last_night_so() {
    assert!(strike_link(&lane_in_week(3)).starts_with("?throws=Night"));
    let long = strike_link(&lane_in_week(36));
    assert!(long.starts_with("?packed="));
    assert_eq!(long.matches("&throws=Alexandra").count(), 3);
}

#[test]
fn a_year_by_pins_keeps_its_keypad_to_the_last_ball() {
    let mut page = lane_in_week(52);
    for _frame in 6..=10 {
        assert!(longest_link(&page) <= 6000);
        assert!(page.deck_query(&[1, 2, 3, 4, 5, 6, 7, 8, 9]).len() <= 6000);
        page = page.leave(&[2, 4, 5, 8]).leave(&[5, 8]);
    }
    assert!(page.has(selectors::FINAL_SCORE));
    assert_eq!(page.games()[..155], games(&answer(&weeks(52), ""))[..155]);
}

#[test]
fn a_frame_is_corrected_among_the_packed_lines() {
    let first_night = lane_in_week(36)
        .follow(selectors::TO_SEASON)
        .follow(".nights a");
    let corrected = first_night.tap_frame(1, 1).tap("Foul Miss").games();
    assert!(corrected[2].starts_with("Alexandra: F- "));
    assert_eq!(corrected[3..], first_night.games()[3..]);
}

#[test]
fn no_game_is_offered_that_would_lose_its_keypad() {
    let offers_a_game = |week: &i32| lane_in_week(*week).has(selectors::NEXT_GAME);
    let later_weeks = Vec::from_iter(52..100);
    let mut page = lane_in_week(later_weeks[later_weeks.partition_point(offers_a_game) - 1]);
    while page.has(selectors::NEXT_GAME) {
        page = page.next_game();
        let shift = page
            .text("header p")
            .bytes()
            .map(usize::from)
            .sum::<usize>();
        for frame in 0..10 {
            let pin = |step: usize| ((shift * step + frame * 3) % 5 + step) as u8;
            page = page.leave(&[pin(1), pin(6)]).leave(&[pin(6)]);
        }
        assert!(page.has(selectors::FINAL_SCORE) && longest_link(&page) <= 6000);
    }
    let asides = page.texts(selectors::ASIDES).concat();
    assert!(asides.contains("Another game would not fit"), "{asides}");
}

#[test]
fn a_game_too_large_for_its_link_says_so_before_its_first_ball() {
    let says_so = |bowlers: usize| {
        let lines: Vec<String> = (0..bowlers).map(|n| format!("B{n}:")).collect();
        let asides = Page::of(&lines).texts(selectors::ASIDES);
        asides.concat().contains("may not fit in a link")
    };
    assert!(says_so(70) && !says_so(24));
}

#[test]
fn a_save_too_long_for_a_header_still_reaches_an_address_that_holds_it() {
    let edit = lane_in_week(50).edit();
    let answer = post("", edit.form_body(&[("percent", "80")]).as_bytes());
    assert_eq!(answer.header("Location"), None);
    let link = Page::from(answer).attribute("a", "href");
    assert!((3500..=6000).contains(&link.len()), "{}", link.len());
    assert_eq!(Page::at(&query_of(&link)).games().len(), 150);
}

#[test]
fn a_save_that_no_address_holds_says_so_first() {
    let page = Page::at("").submit(&[("paste", &weeks(100).join("\n"))]);
    let first = page.text("main > :first-child");
    assert!(first.contains("doesn’t hold the sheet"), "{first}");
    assert!(!Page::at("").submit(&[("paste", "X")]).has(".unsaved"));
}

#[test]
fn a_packed_key_that_is_cut_or_damaged_gets_one_refusal() {
    let whole = packed(weeks(2).join("\n").as_bytes());
    assert_eq!(games(&get(&format!("{whole}&format=json")).json()).len(), 6);
    let mut faulty = vec![packed(b"Ann: X\xFF")];
    for at in ("packed=".len()..whole.len()).rev().step_by(5) {
        let other = if whole[at..].starts_with('A') {
            'Q'
        } else {
            'A'
        };
        faulty.push(whole[..at].into());
        faulty.push(format!("{}{other}{}", &whole[..at], &whole[at + 1..]));
    }
    for query in faulty {
        let answer = get(&format!("{query}&throws=X&format=json")).json();
        assert_eq!(codes(errors(&answer)), ["damaged-link"], "{query}");
    }
    let page = Page::at(&format!("{}&throws=Bo:+X", &whole[..99]));
    assert!(page.text(selectors::ERRORS).contains("cut short"));
    assert_eq!(page.lines(), ["Bo: X"]);
}

#[test]
fn packed_keys_that_unpack_past_a_limit_are_refused() {
    let vast = get(&format!("{}&format=json", packed(&vec![b'X'; 4_000_000])));
    assert_eq!(vast.status, 413);
    assert!(vast.body.contains("40000 bytes in a packed link"));

    let link = |number| format!("?{}", packed(format!("X\n#{number:39000}").as_bytes()));
    let many = answer(&Vec::from_iter((0..200).map(link)), "");
    assert_eq!(codes(errors(&many)), ["past-limit"]);
}

#[test]
fn a_packed_link_is_pasted_like_any_other() {
    let link = lane_in_week(36).attribute(selectors::TO_SEASON, "href");
    let pasted = answer(&[format!("https://example.org/bowl{link}")], "");
    assert_eq!(games(&pasted), games(&answer(&weeks_in_play(36), "")));

    let cut = answer(&["Bo: X", &link[..500]], "");
    assert_eq!(codes(errors(&cut)), ["damaged-link"]);
    assert_eq!(items(&cut["errors"])[0]["line"], 2);
}

#[test]
fn a_league_is_never_told_that_its_link_is_nearly_full() {
    let team = |team: usize| format!("Team: T{team}\nB{team}: = 150\nC{team}: = 160\n");
    let night = |teams| numbered(teams, team);
    let league = Page::posted(&numbered(2, |week| format!("Week {week}\n{}", night(20))));
    assert!(league.has(selectors::SHARE) && !league.has(".full-link"));
}
