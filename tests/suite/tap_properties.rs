//! What holds after any taps.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::html::{Page, query_of};
use crate::support::model::config;
use crate::support::selectors;

/// The query of a page to start from, under one of several rule sets.
fn starts() -> impl Strategy<Value = String> {
    let sheets = select(vec![
        "throws=",
        "names=Ann,Team,Week+3",
        "throws=X&add=Total",
        "throws=Team:+A%0AAnn:%0ACy:%0ATeam:+B%0AAnn:%0ALeo:",
    ]);
    let rules = select(vec!["tenpin", "world", "notap8", "candlepin"]);
    (sheets, rules).prop_map(|(sheet, rules)| format!("{sheet}&rules={rules}"))
}

/// A selector for some of the links that change the sheet or the turn. Most often it is the balls.
fn kinds_of_link() -> impl Strategy<Value = &'static str> {
    (0..10).prop_map(|kind| match kind {
        0 => ".cards th a, a.side",
        1 => ".cards td a",
        2 => ".split-key[href], .next-game",
        _ => selectors::BALL_KEYS,
    })
}

/// The links that a bowler taps who never goes back or out of turn.
const ORDERLY_LINKS: &str =
    ".keypad > a[href]:not(.undo), .keypad .clears-rack, .keypad .next-game";

/// Follows one of the links that match, if any does.
fn follow_any(page: &Page, selector: &str, choice: Index) -> Option<Page> {
    let links = page.attributes(selector, "href");
    if links.is_empty() {
        return None;
    }
    let link: &String = choice.get(&links);
    Some(Page::at(&query_of(link)))
}

/// The page's lines, less those that hold nothing.
fn sheet_of(page: &Page) -> String {
    let mut lines = page.lines();
    lines.retain(|line| !line.is_empty() && line != ":");
    lines.join("\n")
}

/// Whether a second Undo may give `sheet`, when the first gave the last of `history`.
///
/// A split stops being a tap of its own once another follows it, so circles are left out.
fn is_two_taps_back(sheet: &str, history: &[String]) -> bool {
    let uncircled = |sheet: &str| sheet.replace('S', "");
    let mut history: Vec<String> = history.iter().map(|sheet| uncircled(sheet)).collect();
    history.dedup();
    match history.last_chunk::<2>() {
        Some(latest) => latest.contains(&uncircled(sheet)),
        None => true,
    }
}

proptest! {
    #![proptest_config(config(24))]

    /// The model is the list of sheets that the taps went through.
    #[test]
    fn undo_after_any_tap_gives_the_sheet_before_it(
        start in starts(),
        taps in prop::collection::vec((kinds_of_link(), any::<Index>()), 40),
    ) {
        let mut page = Page::at(&start);
        let mut history = vec![sheet_of(&page)];
        for (selector, choice) in taps {
            page = follow_any(&page, selector, choice).unwrap_or(page);
            let before = history.last().unwrap();
            let after = sheet_of(&page);
            if after == *before {
                continue;
            }
            let undone = page.follow(selectors::UNDO);
            prop_assert_eq!(&sheet_of(&undone), before);
            if undone.has(selectors::LIVE_UNDO) && history.len() > 1 {
                let twice = sheet_of(&undone.follow(selectors::UNDO));
                let is_right = is_two_taps_back(&twice, &history);
                prop_assert!(is_right, "{twice} after {history:?}");
            }
            history.push(after);
        }
    }

    #[test]
    fn orderly_taps_never_bring_a_notice(
        start in starts(),
        taps in prop::collection::vec(any::<Index>(), 70),
    ) {
        let mut page = Page::at(&start);
        for choice in taps {
            page = follow_any(&page, ORDERLY_LINKS, choice).unwrap();
            prop_assert_eq!(page.status, 200, "{}", sheet_of(&page));
            prop_assert!(!page.has(selectors::NOTICES), "{}", sheet_of(&page));
        }
    }
}
