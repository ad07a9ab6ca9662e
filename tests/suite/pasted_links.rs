//! Captains' links, pasted back as a night.

use serde_json::{Value, json};

use crate::support::answers::{answer, codes, each, errors, items};
use crate::support::program::throws;

const HERONS_V_OTTERS: [&str; 4] = [
    "Team: Herons",
    "Chris: = 150 160",
    "Team: Otters",
    "Bob: = 140 175",
];
const WRENS_V_MOLES: [&str; 4] = [
    "Team: Wrens",
    "Chris: = 100 30",
    "Team: Moles",
    "Di: = 100 20",
];
const WEEK_ONE: [&str; 3] = [
    "Week,Team,Bowler,Game 1",
    "1,Herons,Chris,100",
    "1,Otters,Bob,110",
];

fn link(lines: &[&str]) -> String {
    format!("https://example.org/cgi-bin/bowl-cgi?{}", throws(lines))
}

fn below(lines: &[&str], links: &[String]) -> Vec<String> {
    let lines = lines.iter().map(|line| line.to_string());
    lines.chain(links.iter().cloned()).collect()
}

fn both_links() -> [String; 2] {
    [link(&HERONS_V_OTTERS), link(&WRENS_V_MOLES) + "#share"]
}

fn lines_of(diagnostics: &[Value]) -> Value {
    each(&json!(diagnostics), "line")
}

#[test]
fn each_link_keeps_its_own_games_teams_and_opponents() {
    let answer = answer(&both_links(), "");
    let teams = json!([["Herons", "Otters"], ["Wrens", "Moles"]]);
    assert_eq!(each(&answer["matches"], "teams"), teams);
    assert_eq!(
        each(&answer["games"], "game"),
        json!([1, 2, 1, 2, 1, 2, 1, 2])
    );
    assert_eq!(
        each(&answer["averages"], "pins"),
        json!([310, 315, 130, 120])
    );
    assert_eq!(answer["notices"], json!([]));
}

#[test]
fn links_with_no_night_are_a_new_night_below_a_season() {
    let answer = answer(&below(&WEEK_ONE, &both_links()), "");
    assert_eq!(each(&answer["matches"], "night"), json!(["1", "2", "2"]));
    assert_eq!(codes(items(&answer["notices"])), ["name-shared"]);
}

#[test]
fn links_with_no_night_take_the_heading_above_them() {
    let [first, second] = both_links();
    let answer = answer(&["Week 7", &first, "Week 8", "", &second], "");
    assert_eq!(
        each(&answer["matches"], "night"),
        json!(["Week 7", "Week 8"])
    );
}

#[test]
fn a_link_with_other_settings_gets_a_notice_and_the_pages_are_used() {
    let answer = answer(&[link(&["Ann (avg 120): = 100"]) + "&percent=80"], "");
    assert_eq!(answer["games"][0]["handicap"], 90);
    assert_eq!(codes(items(&answer["notices"])), ["link-settings"]);
    let message = &answer["notices"][0]["message"];
    assert!(
        message
            .to_string()
            .contains("percent 80 where the page has 90"),
        "{message}"
    );
}

#[test]
fn a_rolling_average_is_the_seasons_and_not_the_links() {
    let tonight = link(&[
        "Team: Herons",
        "Chris (avg 100): = 200",
        "Sue (avg 150): = 90",
    ]);
    let answer = answer(
        &below(&WEEK_ONE, &[tonight + "&establish=9"]),
        "establish=9",
    );
    assert_eq!(
        each(&answer["averages"], "next_average"),
        json!([150, 110, 150])
    );
}

#[test]
fn what_is_wrong_in_a_link_or_below_it_is_told_at_the_line_that_was_pasted() {
    let [good, _] = both_links();
    let refused = answer(&[&good, &link(&["Ann: X", "Bo: X 56"]), "Cy: X 77"], "");
    assert_eq!(codes(errors(&refused)), ["too-many-pins"; 2]);
    assert_eq!(lines_of(errors(&refused)), json!([2, 3]));

    let doubted = answer(
        &[&link(&["Ann: 10-8-1-10"]), "Night: B", "Bo: 10-8-1-10"],
        "",
    );
    assert_eq!(lines_of(items(&doubted["notices"])), json!([1, 3]));
    assert_eq!(doubted["notices"][0]["fix"], Value::Null);
}

#[test]
fn a_fix_below_a_link_is_made_in_its_own_line() {
    let answer = answer(&[&link(&["Ann: X"]), "Bo: 10-8-1"], "fix=dash-as-separator");
    assert_eq!(each(&answer["games"], "throws"), json!(["X 81", "X"]));
}

#[test]
fn a_link_in_a_comment_stays_a_comment() {
    let answer = answer(&["Ann: X", &format!("# {}", link(&["Bo: 9"]))], "");
    assert_eq!(each(&answer["games"], "bowler"), json!(["Ann"]));
}

#[test]
fn a_match_that_both_captains_send_counts_once() {
    let [first, second] = both_links();
    let twice = answer(&[&first, &second, &first], "");
    assert_eq!(twice["standings"], answer(&both_links(), "")["standings"]);
    assert_eq!(twice["notices"], json!([]));

    let known = link(&[&["Night: \"1\""], &HERONS_V_OTTERS[..]].concat());
    let in_season = answer(&below(&WEEK_ONE, &[known]), "");
    assert_eq!(
        each(&in_season["games"], "total"),
        json!([100, 110, 160, 175])
    );
    assert_eq!(codes(items(&in_season["notices"])), ["link-unused"]);
}

#[test]
fn a_link_may_follow_its_senders_name() {
    let [first, second] = both_links();
    let chat = [
        format!("Ann: {first}"),
        format!("[8 Oct, 21:14] Cy: {second}"),
    ];
    assert_eq!(answer(&chat, ""), answer(&both_links(), ""));
}
