//! What holds after any taps.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::html::{Change, Page, query_of};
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

#[derive(Clone, Copy, Debug)]
enum Action {
    /// One of the links that this selects.
    Tap(&'static str),
    Deck,
    NewNight,
    /// These keys are added to the line-up's form, with a seat for the `#`.
    Lineup(&'static str),
    Edit(Change<'static>),
}

fn actions() -> impl Strategy<Value = Action> {
    let links = vec![
        ".cards th a, a.side",
        ".cards td a",
        ".split-key[href]",
        ".next-game, .other-games a",
    ];
    let saves = vec![
        "name-#=Zoë+%26+Co.",
        "average-#=200",
        "kind-#=blind&blind-#=111",
        "kind-#=total&total-#=155",
        "kind-#=out&next-#=vacant",
        "kind-#=replaced&substitute-#=Sue",
        "kind-#=removed",
        "place-#=1",
        "new-names=Zed",
    ];
    let edits = vec![("percent", "80"), ("names", "Flo"), ("paste", "Gil: X 7")];
    prop_oneof![
        4 => Just(Action::Tap(selectors::BALL_KEYS)),
        3 => select(links).prop_map(Action::Tap),
        1 => Just(Action::Deck),
        1 => Just(Action::NewNight),
        3 => select(saves).prop_map(Action::Lineup),
        1 => select(edits).prop_map(Action::Edit),
    ]
}

impl Action {
    /// `None` if the page doesn't offer it, or refuses it.
    fn take(self, page: &Page, choice: Index) -> Option<Page> {
        let next = match self {
            Self::Tap(selector) => follow_any(page, selector, choice)?,
            Self::Deck if page.has(&selectors::pin(7)) => page.leave(&[7]),
            Self::Lineup(keys) if page.has(selectors::LINEUP) => {
                let keys = keys.replace('#', &(choice.index(3) + 1).to_string());
                let form = page.follow(selectors::LINEUP).form_body(&[]);
                Page::sent(&format!("{form}&{keys}"))
            }
            Self::NewNight if page.has(selectors::NEW_NIGHT) => page.new_night(),
            Self::Edit(change) => page.edit().submit(&[change]),
            Self::Deck | Self::NewNight | Self::Lineup(_) => return None,
        };
        next.has(selectors::UNDO).then_some(next)
    }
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

/// The cards and the prompt, and all that the line-up's link holds but the history.
fn sheet_and_turn(page: &Page) -> Vec<String> {
    let link = page.attributes(selectors::LINEUP, "href").concat();
    let keys = link.split('&').filter(|pair| !pair.starts_with("undo="));
    let mut state = page.texts(".cards, .prompt");
    state.extend(keys.map(String::from));
    state
}

proptest! {
    #![proptest_config(config(24))]

    /// The model is the list of states that the actions went through.
    #[test]
    fn undo_takes_back_any_eight_actions(
        start in starts(),
        pad in select(vec!["counts", "pins"]),
        actions in prop::collection::vec((actions(), any::<Index>()), 4..24),
    ) {
        let mut page = Page::at(&format!("{start}&pad={pad}"));
        let mut states = vec![sheet_and_turn(&page)];
        for (action, choice) in actions {
            page = action.take(&page, choice).unwrap_or(page);
            states.push(sheet_and_turn(&page));
        }
        states.dedup();
        for state in states.iter().rev().skip(1).take(8) {
            page = page.follow(selectors::UNDO);
            prop_assert_eq!(&sheet_and_turn(&page), state);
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
