//! A league's standing sheet, and the links that lead from it.

use serde_json::json;

use crate::support::answers::{answer, each};
use crate::support::html::{Page, query_of};
use crate::support::program::{get, post, throws};
use crate::support::samples::LEAGUE;
use crate::support::selectors;

const FOUR_TEAMS: [&str; 8] = [
    "Team: Herons",
    "Ann: = 150",
    "Team: Otters",
    "Bob: = 140",
    "Team: Wrens",
    "Cy: = 130",
    "Team: Moles",
    "Di: = 120",
];

fn league(keys: &str) -> Page {
    Page::at(&format!("{}&{keys}", throws(&LEAGUE)))
}

/// Sends the form for next week with the teams at these places in its menus.
fn next_week(page: &Page, home: usize, away: usize) -> Page {
    let lines = page.attributes("#home option", "value");
    page.submit(&[("home", &lines[home]), ("away", &lines[away])])
}

#[test]
fn the_page_has_the_standings_that_json_gives() {
    let page = league("establish=3");
    let standings = &answer(&LEAGUE, "establish=3")["standings"];
    assert_eq!(
        json!(page.texts(".standings tbody th")),
        each(standings, "team")
    );
    assert_eq!(page.text("h1"), "Thursday league");
    assert_eq!(page.text("header p"), "Week 2");
    assert!(page.text(".league-rules").contains("once she has 3 games"));
}

#[test]
fn a_roving_substitute_is_listed_once() {
    let page = league("establish=3");
    assert_eq!(page.texts(".roster caption").last().unwrap(), "Substitutes");
    let names = page.texts(".roster tbody th");
    assert_eq!(names.iter().filter(|name| *name == "Sam").count(), 1);
    let charted = page.texts(".season tbody th");
    assert_eq!(
        charted
            .iter()
            .filter(|name| name.starts_with("Sam"))
            .count(),
        1
    );
}

#[test]
fn a_result_opens_its_match_alone_with_the_handicaps_of_that_night() {
    let recap = league("establish=3").follow(".results a").json();
    let whole = answer(&LEAGUE, "establish=3");
    assert_eq!(recap["matches"], json!([whole["matches"][2]]));
    // Eve's 170 from week 1, and Ann's entering 152.
    assert_eq!(recap["teams"][0]["handicap"], 3 * (45 + 61));
}

#[test]
fn a_match_of_an_earlier_night_opens_alone_and_marks_a_new_handicap() {
    let first_night = league("establish=3").follow(".nights a");
    assert_eq!(first_night.text("header p"), "Week 1");
    // Alone, the night would give stale averages.
    assert!(!first_night.has(".standings, .roster, .next-week"));
    let recap = first_night.follow(".results tr:nth-child(2) a");
    assert_eq!(
        each(&recap.json()["teams"], "name"),
        json!(["Wrens", "Moles"])
    );
    assert!(recap.text("main").contains("The handicap is new for Di"));
}

#[test]
fn given_points_are_marked_and_a_forfeit_opens() {
    let headings = ["Match: Herons v Otters", "Match: Wrens v Moles = 4-0"];
    let page = Page::of(&[&headings, &FOUR_TEAMS[..6]].concat());
    assert_eq!(
        page.text(".results tr:nth-child(2) td:nth-child(3)"),
        "4–0 given"
    );
    let recap = page.follow(".results tr:nth-child(2) a");
    assert_eq!(recap.text("title"), "Wrens win 4–0, as given");
}

#[test]
fn a_night_with_no_opponents_is_paired_in_one_tap() {
    let page = Page::of(&FOUR_TEAMS);
    assert!(!page.has(".standings"));
    assert!(
        page.text("button[name=pairs]")
            .starts_with("Pair them as listed")
    );
    let paired = page.submit(&[("pairs", "listed")]);
    assert_eq!(paired.texts(".results a"), ["Herons", "Wrens"]);
    assert!(!paired.has(selectors::NOTICES));
}

#[test]
fn a_night_of_several_matches_can_still_be_tapped() {
    let lines = FOUR_TEAMS.map(|line| line.split('=').next().unwrap());
    let page = Page::at(&format!("{}&pairs=listed&game=1", throws(&lines)));
    assert_eq!(page.tap("Strike 7").games()[..2], ["Ann: X", "Bob: 7"]);
}

#[test]
fn next_weeks_link_has_the_regulars_their_averages_and_the_leagues_rules() {
    let lane = next_week(&league("establish=3&percent=80"), 0, 2);
    let lines = [
        "# Thursday league",
        "Night: \"3\"",
        "Team: Herons",
        "Ann (avg 150):",
        "Eve (avg 165):",
        "Team: Wrens",
        "Cy (avg 150):",
    ];
    assert_eq!(lane.lines(), lines);
    assert_eq!(lane.up(), "Ann");
    assert_eq!(lane.tap("Strike").json()["games"][0]["handicap"], 56);
}

#[test]
fn next_weeks_link_comes_back_as_the_seasons_next_night() {
    let lane = next_week(&league("establish=3"), 0, 1).tap("Strike Strike");
    let link = format!(
        "https://example.org/{}",
        lane.attribute(selectors::SHARE, "href")
    );
    let season = answer(&[&LEAGUE[..], &[&link]].concat(), "establish=3");
    assert_eq!(season["schedule"][0]["night"], "3");
    assert_eq!(season["schedule"][0]["teams"], json!(["Herons", "Otters"]));
    assert_eq!(season["notices"], json!([]));
}

#[test]
fn a_team_cannot_be_sent_to_play_itself() {
    let page = next_week(&league(""), 1, 1);
    assert_eq!(page.status, 400);
    assert!(page.text(".errors").contains("two different teams"));
}

#[test]
fn a_bookmark_keeps_the_rules_with_an_empty_form() {
    let rules = [
        ("percent", "80"),
        ("points", "2,1,1,1"),
        ("establish", "9"),
        ("pairs", "listed"),
    ];
    let settings = Page::at("").follow(".set-rules");
    let answer = post("", settings.form_body(&rules).as_bytes());
    let bookmark = query_of(answer.header("Location").unwrap());
    assert_eq!(
        bookmark,
        "percent=80&points=2%2C1%2C1%2C1&pairs=listed&establish=9"
    );

    let standings = Page::at(&bookmark).submit(&[("paste", &LEAGUE.join("\n"))]);
    assert!(standings.text(".league-rules").contains("80% of 220"));
}

#[test]
fn the_file_is_named_after_the_title_and_the_last_night() {
    let csv = get(&format!("{}&format=csv", throws(&LEAGUE)));
    let name = csv.header("Content-Disposition").unwrap();
    assert!(name.contains("\"thursday-league-week-2.csv\""), "{name}");
}

#[test]
fn the_front_page_shows_a_sample_standing_sheet_in_one_tap() {
    let sample = Page::at("").follow(".sample-league");
    assert_eq!(sample.texts(".standings tbody tr").len(), 4);
    assert!(!sample.has(selectors::NOTICES));
}

#[test]
fn a_night_of_a_two_team_season_opens_with_all_its_games() {
    let perfect = "XXXXXXXXXXXX";
    let night = |week| {
        format!("Week {week}\nTeam: A\nAnn: {perfect}\nAnn: {perfect}\nTeam: B\nBo: = 101 102")
    };
    let recap = Page::of(&[night(1), night(2)])
        .follow(".nights a")
        .text(".recaps");
    assert!(recap.contains("101") && recap.contains("102"), "{recap}");
}

#[test]
fn a_night_of_a_season_that_no_link_holds_is_sent_on_to_its_matches() {
    let unbowled = ["3,1,Herons,Ann,152,,,", "3,2,Otters,Bob,131,,,"];
    let season = Page::posted(&[&LEAGUE[..], &unbowled].concat().join("\n"));
    let first_night = season.press(".nights button");
    assert_eq!(first_night.text("header p"), "Week 1");
    assert!(first_night.has(".results") && !first_night.has(".standings"));
}
