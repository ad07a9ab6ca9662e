//! The league file, from a roster to the page that takes the captains' links.

use serde_json::{Value, json};

use crate::support::answers::{answer, codes, each, errors, items, without};
use crate::support::commands::score;
use crate::support::html::{Page, query_of};
use crate::support::program::{post, throws};
use crate::support::samples::{AWKWARD_NAMES, LEAGUE};
use crate::support::uploads::upload;

const ROSTER: [&str; 8] = [
    "Thursday league",
    "Team,Bowler,Avg",
    "Herons,Ann,150",
    "Herons,Eve,170",
    "Otters,Bob,140",
    "Otters,Flo,",
    "Wrens,Cy,160",
    "Wrens,Gus,120",
];
const SCHEDULE: [&str; 10] = [
    "Rules: establish=3",
    "Week,Lane,Team,Bowler,Avg,Game 1,Game 2,Game 3",
    "1,1,Herons,Ann,150,160,161,162",
    "1,1,Herons,Eve,170,170,170,170",
    "1,2,Otters,Bob,140,140,141,142",
    "1,2,Otters,Flo,180,190,190,190",
    "2,3,Otters,Bob,140,,,",
    "2,3,Otters,Flo,180,,,",
    "2,4,Herons,Ann,150,,,",
    "2,4,Herons,Eve,170,200,100,150",
];

pub fn league_file(lines: &[impl AsRef<str>], flags: &[&str]) -> Vec<u8> {
    let text = lines
        .iter()
        .map(AsRef::as_ref)
        .collect::<Vec<_>>()
        .join("\n");
    let output = score(&[&["--format", "xlsx"], flags].concat(), text.as_bytes());
    assert!(output.status.success(), "{output:?}");
    output.stdout
}

pub fn opened(file: &[u8], keys: &str) -> Value {
    let answer = upload(&format!("format=json&{keys}"), file).json();
    assert!(errors(&answer).is_empty(), "{answer}");
    answer
}

fn assert_reads_back(lines: &[impl AsRef<str>]) {
    let (direct, saved) = (answer(lines, ""), opened(&league_file(lines, &[]), ""));
    for list in ["title", "matches", "schedule", "standings", "averages"] {
        assert_eq!(saved[list], direct[list], "{list}");
    }
}

fn week_two(games: &[&str]) -> String {
    let lines = [&["Week 2"], games].concat();
    format!("https://example.org/?{}", throws(&lines))
}

#[test]
fn two_seasons_read_back_with_averages_that_start_again() {
    let seasons = [
        "Rules: establish=1",
        "Season,Week,Team,Bowler,Avg,Game 1",
        "2030,1,Herons,Ann,150,200",
        "2030,1,Otters,Bob,150,140",
        "2031,1,Herons,Ann,120,100",
        "2031,1,Otters,Bob,170,160",
    ];
    let games = &answer(&seasons, "")["games"];
    assert_eq!(each(games, "handicap"), json!([63, 63, 90, 45]));
    assert_reads_back(&seasons);
}

#[test]
fn a_first_night_dates_each_week_of_the_schedule() {
    let file = league_file(&ROSTER, &["--weeks", "2", "--first-night", "2031-12-28"]);
    let rows = upload("view=edit", &file).body;
    assert!(rows.contains("1,2031-12-28,") && rows.contains("2,2032-01-04,"));
}

#[test]
fn a_roster_gives_a_round_robin_with_a_bye_for_the_odd_team() {
    let file = league_file(&ROSTER, &["--weeks", "4", "--points", "2,1"]);
    let answer = opened(&file, "");
    assert_eq!(answer["title"], "Thursday league");
    assert_eq!(
        each(&answer["schedule"], "night"),
        json!(["1", "2", "3", "4"])
    );
    let pairs = json!([
        ["Otters", "Wrens"],
        ["Herons", "Wrens"],
        ["Herons", "Otters"],
        ["Wrens", "Otters"]
    ]);
    assert_eq!(each(&answer["schedule"], "teams"), pairs);
    assert_eq!(answer["games"], json!([]));

    let page = Page::from(upload("", &file));
    assert!(page.text(".league-rules").contains("worth 2 points"));
    let lane = page.follow(".to-bowl a");
    assert_eq!(lane.games(), ["Bob:", "Flo:", "Cy:", "Gus:"]);
}

#[test]
fn the_page_asks_a_roster_for_its_rules_and_weeks() {
    let page = Page::posted(&ROSTER.join("\n"));
    assert!(page.text("form").contains("3 teams and 6 bowlers"));
    assert_eq!(page.attribute("#weeks", "value"), "3");
    let refused = post(
        "",
        page.form_body(&[("weeks", "100"), ("format", "xlsx")])
            .as_bytes(),
    );
    assert!(refused.body.contains("from 1 to 99"), "{}", refused.body);
}

#[test]
fn the_file_keeps_all_that_bears_on_the_standings() {
    assert_reads_back(&LEAGUE);
    assert_reads_back(&SCHEDULE);
    assert_reads_back(&[
        "# Mixed: Tuesdays, 2026",
        "Rules: rules=candlepin percent=80 basis=130 cap=20 vacancy=80 short=blind second-half=2",
        "Week 1",
        "Match: Herons v Otters",
        "Match: Wrens v Moles = 0-4",
        "Team: Herons",
        "Ann (+7): X, 7 2 1, 5 out",
        "Eve (avg 90): blind 77",
        "Team: Otters",
        "Bob (avg 101): X, X, X, X, X, X, X, X, X, X X X sub Sue (avg 95) from frame 4",
        "Team: Moles",
        "Di: = 88",
        "Week 2",
        "Team: Herons",
        "Ann: = 99",
        "Team: Moles",
        "Di: X, 7 /",
    ]);
}

#[test]
fn names_stay_text() {
    let names = [
        &AWKWARD_NAMES[..],
        &[
            "+Ann", "@Bo", "007", "3/5/26", "Friday", "Lane", "#1 Dad", "Team Dad",
        ],
    ]
    .concat();
    let line = |name: &&str| format!("\"{}\": = 150", name.replace('"', "\"\""));
    let lines: Vec<String> = names.iter().map(line).collect();
    let file = league_file(&lines, &[]);
    assert_eq!(each(&opened(&file, "")["games"], "bowler"), json!(names));
    let mut archive = zip::ZipArchive::new(std::io::Cursor::new(file)).unwrap();
    let worksheet = std::io::read_to_string(archive.by_name("xl/worksheets/sheet1.xml").unwrap());
    assert!(!worksheet.unwrap().contains("<f>"));
}

#[test]
fn a_blind_in_the_file_follows_the_rules() {
    let file = league_file(
        &["Team: A", "Ann (avg 150): blind", "Bo (avg 150): blind 133"],
        &[],
    );
    assert_eq!(
        each(&opened(&file, "blind=20")["games"], "total"),
        json!([130, 133])
    );
}

#[test]
fn a_game_with_no_name_is_refused_a_row() {
    let refused = post("format=xlsx", b"throws=X");
    assert_eq!(refused.status, 400);
    assert!(refused.body.contains("needs a name for every game"));
}

#[test]
fn next_weeks_link_has_current_averages_and_a_score_that_was_bowled_early() {
    let page = Page::posted(&SCHEDULE.join("\n"));
    assert_eq!(
        page.texts(".to-bowl tbody tr > *"),
        ["Week 2", "3–4", "Otters v Herons", "Link"]
    );
    let lines = Page::at(&query_of(&page.attribute(".to-bowl a", "href"))).lines();
    assert_eq!(
        lines[2..],
        [
            "Bob (avg 141):",
            "Flo (avg 190):",
            "Team: Herons",
            "Ann (avg 161):",
            "Eve (avg 170): = 200"
        ]
    );
}

#[test]
fn the_page_lists_what_a_link_added_and_where_the_captain_saw_other_points() {
    let link = week_two(&[
        "Team: Otters",
        "Bob (avg 141): 150 150 150",
        "Flo (avg 190): 190 190 190",
        "Team: Herons",
        "Ann (avg 161): 200 200 200",
    ]);
    let page = Page::posted(&[&SCHEDULE[..], &[&link]].concat().join("\n"));
    assert!(
        page.text(".added li")
            .starts_with("Week 2: Otters 1, Herons 3. The captain saw 4–0")
    );
    assert_eq!(page.text(".added .main-action"), "Download the league file");
}

#[test]
fn a_link_that_differs_is_taken_only_when_she_says_so() {
    let link = week_two(&[
        "Team: Herons",
        "Eve: 200 101 150",
        "Team: Otters",
        "Bob: 150 150 150",
    ]);
    let lines = [&SCHEDULE[..], &[&link]].concat();
    let eve = |answer: &Value| answer["averages"][1]["pins"].clone();
    let kept = answer(&lines, "");
    assert_eq!(
        (
            eve(&kept),
            codes(items(&kept["notices"])).contains(&"link-unused")
        ),
        (json!(960), true)
    );
    assert_eq!(eve(&answer(&lines, "prefer=links")), 961);
}

#[test]
fn the_shared_page_has_the_standings_and_no_form_or_link() {
    let lines = [
        &SCHEDULE[..],
        &[
            "1,3,Wrens,Cy,150,150,150,150",
            "1,4,Moles,Di,150,150,150,150",
            "1,4,Moles,Hal,150,150,150,150",
        ],
    ]
    .concat();
    let page = Page::posted(&lines.join("\n"));
    let shared = post("view=sheet", throws(&lines).as_bytes());
    assert!(
        shared
            .header("Content-Disposition")
            .unwrap()
            .contains("week-")
    );
    let shared = Page::from(shared);
    assert!(!shared.has("form, [href], button"));
    assert_eq!(
        shared.texts(".standings tbody th"),
        page.texts(".standings tbody th")
    );
    assert!(
        shared
            .text(".without-points")
            .contains("Wrens and Moles in Week 1")
    );
    assert!(shared.has(".to-bowl"));
}

#[test]
fn a_changed_rule_beats_the_sheets_and_an_untouched_one_does_not() {
    let rules = Page::posted(&SCHEDULE.join("\n")).press(".to-rules");
    assert_eq!(rules.attribute("#establish", "placeholder"), "3");
    let changed = rules.submit(&[("percent", "80")]);
    let in_json = without(&changed.json(), &["notices"]);
    assert_eq!(
        in_json,
        without(&answer(&SCHEDULE, "percent=80"), &["notices"])
    );
    assert!(changed.text(".league-rules").contains("80% of 220"));
}

#[test]
fn a_refused_rule_is_corrected_on_the_rules_page() {
    let refused = Page::at("view=rules").submit(&[("cap", "x"), ("points", "2,1")]);
    assert!(refused.text("#cap-error").contains("whole number"));
    assert!(
        refused
            .submit(&[("cap", "60")])
            .text("form .aside")
            .contains("worth 2 points")
    );
}

#[test]
fn a_party_is_asked_none_of_a_leagues_rules() {
    assert!(
        !Page::of(&["Ann: X", "Bo: 9"])
            .edit()
            .has("#points, #short, #bye")
    );
}

#[test]
fn a_regular_who_had_no_scores_last_week_is_in_the_next_link() {
    let lines = [
        &SCHEDULE[..6],
        &[
            "2,1,Herons,Ann,150,,,",
            "2,1,Herons,Eve,170,170,170,170",
            "2,2,Otters,Bob,140,140,141,142",
            "2,2,Otters,Flo,180,190,190,190",
        ],
    ]
    .concat();
    let choices = Page::posted(&lines.join("\n")).attributes("#home option", "value");
    assert!(choices[0].contains("Ann (avg 161)"), "{choices:?}");
}
