//! Her season is her link: new nights, and nights that keep it.

use crate::support::answers::{answer, each};
use crate::support::html::{Page, query_of};
use crate::support::program::{get, throws};
use crate::support::samples::{CLASSIC, numbered};
use crate::support::selectors::{self, NEW_NIGHT, TO_SEASON};
use crate::support::year::weeks;

fn nights(page: &Page) -> String {
    each(&page.json()["games"], "night").to_string()
}

#[test]
fn new_night_keeps_the_season_the_bowlers_and_their_handicaps() {
    let lines = [format!("Ann (avg 150): {CLASSIC}"), "Bo: blind 120".into()];
    let page = Page::of(&lines).new_night().tap("Strike 7");
    assert_eq!(page.games()[2..], ["Ann: X", "Bo: 7"]);
    assert_eq!(nights(&page), r#"[null,null,"Night 2","Night 2"]"#);
    assert_eq!(page.json()["games"][2]["handicap"], 63);
}

#[test]
fn a_new_night_is_counted_on_from_the_last_and_never_takes_anothers_label() {
    for (labels, next) in [
        (["Week 6", "Week 7"], "Week 8"),
        (["5 Mar", "Mar 12"], "Night 3"),
        (["Night 3", "Finals"], "Night 4"),
    ] {
        let lines = labels.map(|label| format!("Night: {label}\nAnn: = 150"));
        let page = Page::of(&lines).new_night();
        assert_eq!(page.json()["games"][2]["night"], next);
    }
}

#[test]
fn a_night_with_no_ball_can_be_undone_and_is_followed_by_no_other() {
    let opened = Page::of(&weeks(2)).new_night();
    assert!(!opened.follow(TO_SEASON).has(NEW_NIGHT));
    assert_eq!(opened.tap("Undo").games().len(), 6);
}

#[test]
fn a_new_night_takes_a_date_that_the_sheet_lacks() {
    let form = Page::of(&weeks(2)).follow(NEW_NIGHT);
    let refused = form.submit(&[("new-night", "2026-01-15")]);
    assert!(refused.text("#new-night-error").contains("has that night"));
    let page = refused.submit(&[("new-night", "2026-02-03")]).tap("Strike");
    assert_eq!(page.text("header p"), "2026-02-03 · Game 1");
    assert_eq!(page.tap("Undo Undo").games().len(), 6);
}

#[test]
fn new_night_is_offered_wherever_her_bookmark_may_land() {
    let unfinished = Page::of(&["Ann: X 7"]);
    let second_game = unfinished.next_game().tap("7");
    let earlier_game = second_game.follow(selectors::EARLIER_GAME);
    let season = second_game.new_night().tap("7").follow(TO_SEASON);
    for page in [
        unfinished.share(),
        unfinished,
        second_game,
        earlier_game,
        season,
    ] {
        let games = page.new_night().tap("Strike").games();
        assert_eq!(games, [page.games(), vec!["Ann: X".into()]].concat());
    }
}

#[test]
fn a_night_that_would_not_fit_is_not_begun() {
    let lines = numbered(60, |bowler| format!("B{bowler}: X\n"));
    let page = Page::of(&[lines]).follow(NEW_NIGHT);
    assert!(page.text("main").contains("would not fit") && !page.has("button"));
}

#[test]
fn one_typed_game_offers_no_new_night() {
    assert!(!Page::of(&[CLASSIC]).has(NEW_NIGHT));
}

#[test]
fn a_correction_in_an_earlier_night_reaches_the_season() {
    let by_link = Page::of(&weeks(3)).follow(".nights a");
    let by_key = Page::at(&format!("{}&night=1", throws(&weeks(3))));
    for night in [by_link, by_key] {
        let season = night.tap_frame(1, 1).tap("Foul Miss").follow(TO_SEASON);
        assert_eq!(season.texts(".nights li").len(), 3);
        assert!(season.games()[2].starts_with("Alexandra: F- "));
    }
}

#[test]
fn share_and_the_other_formats_give_the_night_alone() {
    let shared = Page::of(&weeks(3)).follow(".nights a").share();
    assert_eq!(
        nights(&Page::at(&query_of(&shared.text("#share code")))),
        r#"["2026-01-08","2026-01-08","2026-01-08"]"#
    );
    assert!(shared.text("#share small").ends_with("keeps all 3 nights."));
    assert_eq!(nights(&shared), nights(&Page::of(&weeks(3))));
    assert_eq!(nights(&shared.follow(".to-lane")), nights(&shared));
    let season = Page::of(&weeks(3)).share();
    assert!(
        season
            .text("#share small")
            .ends_with("It holds all 3 nights.")
    );
    let second = answer(&weeks(3), "night=2");
    assert_eq!(
        each(&second["games"], "night").to_string(),
        r#"["2026-01-15","2026-01-15","2026-01-15"]"#
    );
}

#[test]
fn the_season_gives_her_leaves_over_all_its_nights() {
    let lines = [
        "Week 1",
        "Ann: X 9{10}/ 9{10}- out",
        "Week 2",
        "Ann: 9{10}/ 72",
    ];
    let page = Page::of(&lines);
    assert_eq!(page.text(".leaves span"), "67% made 2 of 3");
}

#[test]
fn she_is_warned_before_her_link_is_full_and_the_csv_opens_on_the_same_leaves() {
    let mut count = 52;
    while !Page::of(&weeks(count)).has(".full-link") {
        count += 2;
    }
    assert!(count > 52, "{count}");
    let season = Page::of(&weeks(count));
    assert!(season.new_night().has(".full-link"));
    assert!(Page::of(&weeks(count + 1)).has(selectors::SHARE));

    let csv = get(&query_of(&season.attribute(".full-link a", "href"))).body;
    let leaves = &answer(&[csv], "")["bowlers"][0]["leaves"];
    assert_eq!(leaves, &season.json()["bowlers"][0]["leaves"]);
    assert!(leaves[0]["faced"].as_u64() > Some(100));
}
