//! The line-up: teams, averages, absentees and substitutes.

use serde_json::{Value, json};

use crate::support::answers::each;
use crate::support::html::{Change, Page};
use crate::support::program::{post, throws};
use crate::support::selectors;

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

/// One field of each game on the page's sheet.
fn column(page: &Page, field: &str) -> Value {
    each(&page.json()["games"], field)
}

#[test]
fn friends_become_two_teams_with_averages_and_an_absentee() {
    let page = Page::at("names=Ann,Bob,Cy").lineup(&[
        ("team-1", "Pin Pals"),
        ("team-2", "Gutter Gang"),
        ("team-3", "pin pals"),
        ("average-3", "150"),
        ("kind-3", "blind"),
    ]);
    let page = page.lineup(&[
        ("new-names", "Leo"),
        ("new-average", "+20"),
        ("new-team", "Gutter Gang"),
    ]);
    assert_eq!(
        column(&page, "team"),
        json!(["Pin Pals", "Gutter Gang", "Pin Pals", "Gutter Gang"])
    );
    assert_eq!(page.texts(selectors::SIDE_TOTALS), ["203", "20"]);
    let page = page.lineup(&[("team-name-2", "Gang"), ("team-1", "Gutter Gang")]);
    assert_eq!(
        each(&page.json()["bowlers"], "name"),
        json!(["Bob", "Leo", "Cy", "Ann"])
    );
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
    assert!(!page.has(selectors::NOTICES));
    assert_eq!(column(&page, "game")[5], 2);
    let page = page
        .next_game()
        .lineup(&[("kind-2", "replaced"), ("substitute-2", "cy")]);
    assert_eq!(
        each(&page.json()["bowlers"], "game_count"),
        json!([3, 2, 3, 3, 1])
    );
}

#[test]
fn nobody_is_renamed_to_a_substitute_of_the_same_game() {
    for handover in ["sub Sue from frame 3", "next game sub Sue"] {
        let ann = format!("Ann: X X X X X X X X X XXX {handover}");
        let page = Page::of(&[&ann, "Bob: X 72"]).lineup(&[("name-2", "sue")]);
        assert_eq!(page.status, 400, "{handover}");
        let errors = page.text(selectors::ERRORS);
        assert!(errors.contains("already on the sheet"), "{errors}");
    }
}

#[test]
fn a_refused_change_names_its_cause_and_keeps_what_was_typed() {
    let cases: [(&[Change], &str); 18] = [
        (&[("name-2", "ann")], "already on the sheet"),
        (&[("new-names", "Bob")], "already on the sheet"),
        (
            &[("kind-2", "replaced"), ("substitute-2", "Ann")],
            "already on the sheet",
        ),
        (&[("kind-2", "replaced")], "Type the bowler's name"),
        (&[("substitute-2", "Sue")], "Make the choice"),
        (
            &[("kind-2", "out"), ("next-substitute-2", "Sue")],
            "Make the choice",
        ),
        (
            &[("kind-2", "out"), ("next-2", "blind")],
            "Give her average",
        ),
        (
            &[("kind-2", "removed"), ("total-2", "150")],
            "no place for this total",
        ),
        (&[("third-total-2", "301")], "from 1 to 300"),
        (
            &[("kind-2", "out"), ("third-total-2", "150")],
            "no place in game 3",
        ),
        (&[("place-2", "3")], "from 1 to 2"),
        (&[("from-this-game-1", "on")], "Type the new average"),
        (&[("new-names", "Bob"), ("new-team", "B")], "of one team"),
        (&[("team-name-1", "")], "Type the team's name"),
        (&[("kind-2", "blind")], "Give her average"),
        (&[("kind-2", "total"), ("total-2", "301")], "from 1 to 300"),
        (&[("average-2", "high")], "not an average"),
        (&[("team-name-1", "b")], "already a team"),
    ];
    let also_typed = [("name-3", "Bob"), ("average-3", "131")];
    for (changes, cause) in cases {
        let page = Page::of(&SECOND_GAME).lineup(&[changes, &also_typed].concat());
        assert_eq!(page.status, 400, "{cause}");
        assert!(page.text(selectors::ERRORS).contains(cause), "{cause}");
        assert!(page.has(".field-error"), "{cause}");
        assert!(!page.has("details:not([open]) .field-error"), "{cause}");
        assert_eq!(page.attributes("#average-3", "value"), ["131"]);
    }
}

#[test]
fn a_bowler_who_has_finished_a_game_cannot_change_teams() {
    assert!(
        !Page::of(&SECOND_GAME)
            .follow(selectors::LINEUP)
            .has("#team-1")
    );
    let forced = Page::at(&(throws(&SECOND_GAME) + "&lineup=save&team-1=B"));
    assert!(
        forced
            .text(selectors::ERRORS)
            .contains("first finished game")
    );
}

#[test]
fn a_new_sheet_keeps_the_bowlers_their_teams_and_their_averages() {
    let page = Page::of(&SECOND_GAME)
        .edit()
        .follow(selectors::SAME_BOWLERS)
        .tap("7");
    assert_eq!(column(&page, "team"), json!(["A", "A", "B", "B"]));
    assert_eq!(column(&page, "handicap"), json!([61, 0, 0, 90]));
}

#[test]
fn a_save_is_applied_even_if_it_settles_a_notice() {
    let page = Page::at(&(throws(&["Ann: X 72", "Bo: = 150", "Ann: X", "Bo: 9"]) + "&game=1"));
    assert!(page.has(selectors::NOTICES));
    let page = page.lineup(&[("kind-1", "out")]);
    assert_eq!(
        column(&page, "kind"),
        json!(["out", "total", "bowled", "bowled"])
    );
}

#[test]
fn a_bowler_can_be_added_to_a_team_that_is_missing_someone() {
    let page = Page::of(&[
        "# Thursday league\nGame 1\nTeam: Pin Pals",
        "Ann (avg 152): X 7/ 9- X -8 8/ -6 X X X81\nCy (avg 150): blind",
        "Team: Gutter Gang\nBob (avg 131): = 133\nLeo (avg 120): 71 X 9- out",
        "Game 2\nTeam: Pin Pals\nAnn: X X 7\nTeam: Gutter Gang\nSue (avg 130): 9-",
    ]);
    for name in ["Cy", "Dee"] {
        let added = page.lineup(&[("new-names", name), ("new-team", "Pin Pals")]);
        let line = &added.json()["games"][6];
        assert_eq!([&line["bowler"], &line["team"]], [name, "Pin Pals"]);
        assert_eq!(line["game"], 2);
    }
}

#[test]
fn a_bowler_who_is_added_to_the_only_team_joins_it() {
    let page = Page::of(&["Team: Pin Pals", "Ann:", "Bo:"]).lineup(&[("new-names", "Cy")]);
    assert_eq!(
        column(&page, "team"),
        json!(["Pin Pals", "Pin Pals", "Pin Pals"])
    );
}

#[test]
fn new_pins_leave_the_average_that_stands_beside_them() {
    let page = Page::of(&["Ann (+18 avg 152):", "Bo:"]);
    let page = page.lineup(&[("average-1", "+20"), ("kind-1", "blind")]);
    assert_eq!(page.lines()[0], "Ann (+20 avg 152): blind 142");
}

#[test]
fn the_only_team_may_be_called_team_2() {
    let page = Page::of(&["Team 2", "Ann:", "Bo:"]).lineup(&[]);
    assert_eq!(page.status, 200);
    assert_eq!(column(&page, "team"), json!(["Team 2", "Team 2"]));
}

#[test]
fn a_field_for_a_seat_or_a_team_that_is_not_there_is_refused() {
    for field in [
        "name-5",
        "kind-0",
        "average-01",
        "team-name-3",
        "next-blind-9",
    ] {
        let page = Page::at(&format!("{}&lineup=save&{field}=7", throws(&SECOND_GAME)));
        assert_eq!(page.status, 400);
        assert!(page.text(selectors::ERRORS).contains(field), "{field}");
    }
}

#[test]
fn an_empty_team_is_that_of_the_row_above() {
    let page = Page::at("names=Eve,Ann,Cy,Bob,Leo");
    let page = page.lineup(&[("team-2", "Pals"), ("team-4", "Gang")]);
    assert_eq!(
        column(&page, "team"),
        json!([null, "Pals", "Pals", "Gang", "Gang"])
    );
    let moved = page.lineup(&[("team-4", "")]);
    assert_eq!(
        column(&moved, "team"),
        json!([null, "Pals", "Pals", "Pals", "Gang"])
    );
    let first = page.lineup(&[("team-2", "")]);
    assert!(
        first
            .text(selectors::ERRORS)
            .contains("Type the team's name")
    );
}

#[test]
fn a_whole_match_goes_in_with_its_teams_and_averages_in_one_save() {
    let page = Page::at("names=Ann,Cy,Bob").lineup(&[
        ("team-1", "Pals"),
        ("team-3", "Gang"),
        ("average-1", "200"),
        ("average-2", "150"),
        ("average-3", "120"),
        ("kind-2", "blind"),
        ("total-1", "101"),
        ("second-total-1", "102"),
        ("third-total-1", "103"),
        ("third-total-2", "203"),
        ("total-3", "131"),
        ("second-total-3", "132"),
        ("third-total-3", "133"),
    ]);
    assert_eq!(
        column(&page, "total"),
        json!([101, 140, 131, 102, 140, 132, 103, 203, 133])
    );
    assert_eq!(column(&page, "handicap"), json!([18, 63, 90].repeat(3)));
    assert!(
        page.text(selectors::FINAL_SCORE)
            .starts_with("Pals win 4–0.")
    );

    let form = page.follow(selectors::LINEUP);
    assert_eq!(
        form.attributes(".totals [name$='-1']", "value"),
        ["101", "102", "103"]
    );
    let corrected = form.submit(&[("first-total-1", "111"), ("total-3", "")]);
    assert_eq!(
        column(&corrected, "total"),
        json!([111, 140, 131, 102, 140, 132, 103, 203, 0])
    );
}

#[test]
fn each_team_can_have_a_mike() {
    let teams = [("team-1", "A"), ("team-3", "B")];
    let listed = Page::at("names=Mike,Ann,Mike").lineup(&[teams[0], teams[1], ("name-3", "Mike")]);
    let with_bob = Page::at("names=Mike,Ann,Bob").lineup(&teams);
    for page in [
        listed,
        with_bob.lineup(&[("name-3", "Mike")]),
        with_bob.lineup(&[("kind-3", "replaced"), ("substitute-3", "Mike")]),
        with_bob.lineup(&[
            ("kind-3", "removed"),
            ("new-names", "Mike"),
            ("new-team", "B"),
        ]),
    ] {
        let page = page.lineup(&[("total-1", "150"), ("second-total-3", "99")]);
        let bowlers = &page.json()["bowlers"];
        assert_eq!(each(bowlers, "name"), json!(["Mike", "Ann", "Mike"]));
        assert_eq!(each(bowlers, "team"), json!(["A", "A", "B"]));
        assert_eq!(each(bowlers, "scratch"), json!([150, 0, 99]));
    }
}

#[test]
fn a_corrected_total_leaves_a_bowler_gone_home() {
    let page = Page::of(&["Ann: = 150 next game nobody", "Bo:"]).lineup(&[("total-1", "151")]);
    assert_eq!(page.lines()[0], "Ann: = 151 next game nobody");
}

#[test]
fn a_lineup_of_120_teams_is_under_a_megabyte_beyond_the_sheets_own_text() {
    for letter in ["W", "&", "🎳"] {
        let name = letter.repeat(95);
        let mut sheet = String::from("Game 1\nAnn: = 100\nGame 2\n");
        for team in 1..=120 {
            sheet += &format!("Team: T{team}{name}\nB{team}{name} (avg 150):\n");
        }
        let body = post("lineup=open", throws(&[&sheet]).as_bytes()).body;
        let own_text = sheet.replace('&', "&#38;").len();
        assert!(body.contains("name-120") && body.contains("team-120"));
        assert!(
            body.len() - own_text < 1_000_000,
            "{}",
            body.len() - own_text
        );
    }
}
