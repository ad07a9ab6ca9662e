//! The line-up, and what holds after any taps.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};

use crate::properties::config;
use crate::support::html::{Page, query_of};
use crate::support::{each, throws};

const SECOND_GAME: [&str; 9] = [
    "Team: A",
    "Ann (avg 152): X 7/ 9- X -8 8/ -6 X X X81 = 228",
    "Cy: = 140",
    "Team: B",
    "Bob: = 133",
    "Nobody: vacant",
    "Game 2",
    "Ann: X",
    "Cy:\nBob:\nNobody: vacant",
];

fn column(page: &Page, field: &str) -> Value {
    each(&page.json()["games"], field)
}

#[test]
fn friends_become_two_teams_with_averages_and_an_absentee() {
    let sides = [
        ("first-team", "Pin Pals"),
        ("first-1", "on"),
        ("first-3", "on"),
        ("second-team", "Gutter Gang"),
    ];
    let page = Page::at("names=Ann,Bob,Cy")
        .lineup(&[&sides[..], &[("average-3", "150"), ("kind-3", "blind")]].concat());
    let page = page.lineup(&[
        ("new-names", "Leo"),
        ("new-average", "+20"),
        ("new-team", "Gutter Gang"),
    ]);
    assert_eq!(
        column(&page, "team"),
        json!(["Pin Pals", "Gutter Gang", "Pin Pals", "Gutter Gang"])
    );
    assert_eq!(page.texts(".side b"), ["203", "0"]);
    let page = page.lineup(&[("team-name-2", "Gang"), ("team-1", "Gutter Gang")]);
    assert_eq!(
        column(&page, "team"),
        json!(["Gang", "Gang", "Pin Pals", "Gang"])
    );
}

#[test]
fn a_substitute_takes_the_place_in_one_game_and_the_regular_can_come_back() {
    let replaced = [
        ("kind-2", "replaced"),
        ("substitute-2", "Sue"),
        ("substitute-average-2", "130"),
    ];
    let page = Page::of(&SECOND_GAME).lineup(&replaced);
    assert_eq!(
        page.texts(".card:not(.other-side):is(.cards *) tbody th"),
        ["Annhandicap 61", "Suehandicap 81"]
    );
    assert!(!page.has(".hint") && column(&page, "game")[5] == 2);
    let page = page
        .next_game()
        .lineup(&[("kind-2", "replaced"), ("substitute-2", "cy")]);
    assert_eq!(
        each(&page.json()["bowlers"], "game_count"),
        json!([3, 2, 3, 3, 1])
    );
}

#[test]
fn a_refused_change_names_its_cause_and_keeps_what_was_typed() {
    let cases: [(&[(&str, &str)], &str); 8] = [
        (&[("name-2", "ann")], "already on the sheet"),
        (&[("new-names", "Bob")], "already on the sheet"),
        (
            &[("kind-2", "replaced"), ("substitute-2", "Ann")],
            "already on the sheet",
        ),
        (&[("kind-1", "replaced")], "has pins in this game"),
        (&[("kind-2", "blind")], "Give her average"),
        (&[("kind-2", "total"), ("total-2", "301")], "from 1 to 300"),
        (&[("average-2", "high")], "not an average"),
        (&[("team-name-1", "b")], "already a team"),
    ];
    for (changes, cause) in cases {
        let page = Page::of(&SECOND_GAME)
            .lineup(&[changes, &[("name-3", "Bob"), ("average-3", "131")]].concat());
        assert!(
            page.status == 400
                && page.text(".errors").contains(cause)
                && page.has("details[open] .field-error"),
            "{cause}"
        );
        assert_eq!(page.attributes("#average-3", "value"), ["131"]);
    }
    assert!(
        !Page::of(&SECOND_GAME).follow(".to-lineup").has("#team-1"),
        "she has finished a game"
    );
    assert!(
        Page::at(&(throws(&SECOND_GAME) + "&lineup=save&team-1=B"))
            .text(".errors")
            .contains("first finished game")
    );
}

#[test]
fn a_new_sheet_keeps_the_bowlers_their_teams_and_their_averages() {
    let page = Page::of(&SECOND_GAME)
        .follow(".help .exports a:nth-last-child(2)")
        .tap("7");
    assert_eq!(
        [column(&page, "team"), column(&page, "handicap")],
        [json!(["A", "A", "B", "B"]), json!([61, 0, 0, 90])]
    );
}

fn changes() -> impl Strategy<Value = Vec<(String, &'static str)>> {
    let kinds =
        ["bowled", "blind", "out", "total", "replaced", "vacant"].map(|kind| ("kind", kind));
    let others = [
        ("name", "Zed"),
        ("name", "Team"),
        ("average", "120"),
        ("average", "+30"),
        ("average", ""),
        ("team", "B"),
    ];
    let change = (select([kinds, others].concat()), 1..=4).prop_map(|((field, value), seat)| {
        let with = [
            (field, value),
            ("total", "155"),
            ("blind", "111"),
            ("substitute", "Sue"),
        ];
        with.map(|(field, value)| (format!("{field}-{seat}"), value))
    });
    prop::collection::vec(change, 1..3).prop_map(|changes| changes.concat())
}

#[test]
fn no_lineup_change_alters_another_games_result() {
    let scratch = [
        "Team: A",
        "Ann: = 150 160",
        "Cy: = 140 141",
        "Team: B",
        "Bob: X X\nBob: 72",
        "V: vacant\nV: vacant",
        "Game 3",
        "Ann: X\nCy:\nBob:\nV: vacant",
    ];
    let sheets = vec![
        throws(&SECOND_GAME),
        throws(&scratch),
        throws(&["Ann (avg 100): X\nCy: blind 99\nBob:\nDi: 7 out\nAnn: 7\nCy:\nBob: X\nDi:"]),
    ];
    let saved = std::cell::Cell::new(0);
    proptest!(config(250), |(sheet in select(sheets), game in 1..=2, changes in changes())| {
        let results = |page: Page| {
            let answer = page.json();
            let others = |games: &Value| games.as_array().unwrap().iter().filter(|it| it["game"] != game).cloned().collect::<Value>();
            let of_teams: Vec<Value> = answer["teams"].as_array().unwrap().iter().map(|team| others(&team["games"])).filter(|games| games != &json!([])).collect();
            (["total", "handicap", "kind", "game"].map(|field| each(&others(&answer["games"]), field)), of_teams)
        };
        let after = Page::at(&format!("{sheet}&game={game}&lineup=save&{}", serde_urlencoded::to_string(&changes).unwrap()));
        if after.status == 200 {
            saved.set(saved.get() + 1);
            prop_assert_eq!(results(after), results(Page::at(&sheet)));
        }
    });
    assert!(saved.get() > 100, "{}", saved.get());
}

fn starts() -> impl Strategy<Value = String> {
    let sheets = [
        "",
        "names=Ann,Team,Week+3",
        "throws=X&add=Total",
        "throws=Team:+A%0AAnn:%0ACy:%0ATeam:+B%0AAnn:%0ALeo:",
    ];
    (
        select(sheets.to_vec()),
        select(vec!["tenpin", "world", "notap8", "candlepin"]),
    )
        .prop_map(|(it, rules)| format!("{it}&rules={rules}"))
}

fn pick(page: &Page, selector: &str, choice: Index) -> Option<Page> {
    let links = page.attributes(selector, "href");
    (!links.is_empty()).then(|| Page::at(&query_of(choice.get::<String>(&links))))
}

fn lines(page: &Page) -> Vec<String> {
    page.attributes("input[name=throws]", "value")
        .into_iter()
        .filter(|line| !["", ":"].contains(&line.as_str()))
        .collect()
}

proptest! {
    #![proptest_config(config(24))]

    /// The model is the list of sheets that the taps went through.
    #[test]
    fn undo_after_any_tap_gives_the_sheet_before_it(start in starts(), taps in prop::collection::vec((0..10, any::<Index>()), 40)) {
        let mut page = Page::at(&start);
        let mut earlier = vec![lines(&page)];
        for (kind, choice) in taps {
            let selector = match kind {
                0 => ".cards th a, a.side",
                1 => ".cards td a",
                2 => ".circle[href], .next-game",
                _ => ".keypad > a[href]:not(.undo, .circle)",
            };
            page = pick(&page, selector, choice).unwrap_or(page);
            if earlier.last() == Some(&lines(&page)) {
                continue;
            }
            let undone = page.follow(".undo");
            prop_assert_eq!(&lines(&undone), earlier.last().unwrap());
            if undone.has(".undo[href]") && earlier.len() > 1 {
                // A split stops being a tap of its own once another follows it.
                let uncircled = |lines: &Vec<String>| lines.join("\n").replace('S', "");
                let mut sheets: Vec<String> = earlier.iter().map(uncircled).collect();
                let twice = uncircled(&lines(&undone.follow(".undo")));
                let is_same_frame = twice == sheets[sheets.len() - 1];
                sheets.dedup();
                prop_assert!(is_same_frame || sheets.len() < 2 || twice == sheets[sheets.len() - 2], "{} after {:?}", twice, sheets);
            }
            earlier.push(lines(&page));
        }
    }

    #[test]
    fn orderly_taps_never_bring_a_notice(start in starts(), taps in prop::collection::vec(any::<Index>(), 70)) {
        let mut page = Page::at(&start);
        for choice in taps {
            page = pick(&page, ".keypad > a[href]:not(.undo), .keypad .best, .keypad .next-game", choice).unwrap();
            prop_assert!(page.status == 200 && !page.has(".hint"), "{:?}", lines(&page));
        }
    }
}
