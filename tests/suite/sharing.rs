//! From the first visit to the shared result: starting, the form, the result and a season.

use serde_json::json;

use crate::support::answers::each;
use crate::support::html::{Page, query_of};
use crate::support::program::{cgi, get, post, throws};
use crate::support::samples::{AWKWARD_NAMES, MATCH, numbered, season};
use crate::support::selectors;

#[test]
fn names_start_the_keypad_and_the_first_claims_the_balls_so_far() {
    let page = Page::at("").submit(&[("names", "Mia, Leo (avg 120,5),\r\nAva")]);
    assert_eq!(page.tap("Strike").games(), ["Mia: X", "Leo:", "Ava:"]);
    assert_eq!(
        Page::of(&["X 7"]).submit(&[("names", "Mia, Leo")]).games(),
        ["Mia: X 7", "Leo:"]
    );
    assert_eq!(Page::at("add=Smith,+Ann").games(), ["Smith, Ann:"]);
    let twice = Page::of(&["Mia: X"]).submit(&[("names", "Leo, mia")]);
    assert_eq!(twice.status, 400);
    assert_eq!(
        twice.attributes("#names[aria-invalid]", "value"),
        ["Leo, mia"]
    );
}

#[test]
fn the_one_form_keeps_lines_paste_names_and_settings_together() {
    let page = Page::of(&["Ann (avg 120): X"]).edit();
    assert_eq!(page.texts("form").len(), 1);
    let page = page.submit(&[
        ("paste", "Name\tThrows\r\nBo\t9-"),
        ("names", "Cy"),
        ("percent", "80%"),
        ("rules", "world"),
    ]);
    assert_eq!(page.games(), ["Ann: X", "Bo: 9-", "Cy:"]);
    let ann = &page.json()["games"][0];
    assert_eq!(ann["handicap"], 80);
    assert_eq!(ann["total"], 30);
}

#[test]
fn only_the_pages_own_form_is_redirected_and_only_once_it_scores() {
    let send = |body: &str| post("", body.as_bytes());
    assert_eq!(
        send("then=link&throws=X+9-").header("Location"),
        Some("?throws=X+9%2D")
    );
    assert_eq!(
        send("then=link&paste=Ann%09X").header("Location"),
        Some("?throws=Ann*X&tab=%2A")
    );
    assert_eq!(send("throws=X").status, 200);
    assert_eq!(send("then=link&throws=99").status, 400);
    assert_eq!(send("then=link&throws=X&format=text").status, 200);
    assert_eq!(get("then=link&throws=X").status, 200);
}

#[test]
fn no_link_ends_in_what_android_would_drop() {
    let pages = [
        Page::of(&["X 9"]),
        Page::of(&["X 9"]).tap("Miss").tap_frame(1, 1).tap("Miss"),
        Page::of(&["Ann: X", "# the end."]),
    ];
    for page in pages {
        for href in page.attributes("a[href^='?']", "href") {
            assert!(!query_of(&href).ends_with(['-', '.', '*']), "{href}");
        }
    }
}

#[test]
fn the_result_is_a_page_to_read_with_its_preview() {
    let page = Page::of(&MATCH).share();
    assert!(!page.has("form, .keypad"));
    assert_eq!(page.attributes(selectors::EDIT, "target"), ["_top"]);
    assert_eq!(page.text("title"), "Pin Pals win 3–1 · Thursday league");
    let description = "Pin Pals win 3–1. The high game is Ann’s 180.";
    assert_eq!(
        page.attributes("[name=description], [property='og:description']", "content"),
        [description; 2]
    );
    assert_eq!(
        page.attributes("[property='og:title']", "content"),
        [page.text("title")]
    );
    assert!(
        page.attribute("[name=robots]", "content")
            .contains("noindex")
    );
    assert_eq!(
        page.texts(".recap:first-child tbody tr:first-child td"),
        ["61", "167", "150", "180", "497"]
    );
    assert_eq!(
        page.texts(".recap:first-child tfoot tr:last-child td"),
        ["1", "1", "0", "1"]
    );
    assert_eq!(page.texts(".folded-game:not([open])").len(), 3);
    assert!(Page::at("throws=X&view=result").has("main > .cards"));
    assert!(!page.has("main > .cards"));
    assert_eq!(get("throws=X&view=other").body, get("throws=X").body);
}

#[test]
fn a_finished_game_leads_to_a_new_one_and_a_result_in_mid_game_to_more_scoring() {
    let finished = Page::of(&["Ann (+18): XXXXXXXXXXXX"]);
    for page in [finished.share(), finished] {
        let new = page.follow(".new-game").tap("7");
        assert_eq!(new.lines(), ["Ann (+18): 7"]);
    }
    let in_play = Page::of(&["Ann: X", "Bo:"]).share();
    assert_eq!(in_play.text(selectors::EDIT), "Keep scoring");
    assert_eq!(in_play.follow(selectors::EDIT).up(), "Bo");
    assert!(!in_play.has(".new-game"));
}

#[test]
fn the_preview_has_the_result_in_its_first_65_characters() {
    let long = |letter: &str| letter.repeat(100);
    let page = Page::of(&[
        format!("# {}", long("T")),
        format!("{}: = 150", long("A")),
        format!("{}: = 150", long("B")),
    ]);
    let previews = page.attributes("[property]", "content");
    assert!(!previews.is_empty());
    for preview in previews {
        let start: String = preview.chars().take(65).collect();
        assert!(start.contains("tie on 150"), "{preview}");
    }
}

#[test]
fn the_result_gives_a_long_name_whole_and_the_prompt_cuts_it_short() {
    let team = "The Extraordinary Pin Pals of Springfield";
    let page = Page::of(&[&format!("Team: {team}"), "Ann: X", "Team: B", "Bo:"]);
    assert_eq!(
        page.text(selectors::NEWS),
        "The Extraordinary Pin… lead by 10."
    );
    assert_eq!(
        page.share().text(selectors::VERDICT),
        format!("{team} v B.")
    );
}

#[test]
fn a_season_opens_on_its_bowlers_and_each_night_is_shared_alone_with_its_handicaps() {
    let page = Page::of(&[
        "Week 1",
        "Ann (avg 120): = 150 170",
        "Bo: = 100",
        "Week 2",
        "Ann: = 130",
        "Bo: blind 200",
    ]);
    assert_eq!(
        page.texts(".season tbody tr:first-child td")[..4],
        ["3", "150", "170", "320 Week 1"]
    );
    let spoken =
        "Ann: 3 games from 130 to 170. Average 150: 160 on the first night, 130 on the last.";
    assert_eq!(
        page.attribute(".season svg[role=img]", "aria-label"),
        spoken
    );
    assert_eq!(
        page.attribute(".season .games", "d"),
        "M32 36h0M32 24h0M329 48h0"
    );
    let shared = page.follow(".nights li:last-child a").share();
    let night = Page::at(&query_of(&shared.text("#share code"))).follow(selectors::EDIT);
    assert_eq!(each(&night.json()["games"], "handicap"), json!([90, 0]));
    assert_eq!(
        night.next_game().tap("Strike").games(),
        ["Ann:", "Bo:", "Ann: X", "Bo:"]
    );
    let whole = page
        .follow(".link-row a[href$='#up']")
        .next_game()
        .tap("Strike");
    assert_eq!(
        each(&whole.json()["games"], "game"),
        json!([1, 2, 1, 1, 1, 2, 2])
    );
}

#[test]
fn a_night_too_long_for_a_link_opens_by_a_button() {
    let page = Page::posted(&season(340, 2));
    assert!(!page.has(".nights a"));
    let night = page.submit(&[("night", "2")]);
    assert_eq!(night.text("header p"), "Week 2 · Game 3");
}

#[test]
fn a_page_stays_under_1_mb_beside_the_text_that_it_gives_back() {
    let letters = "N".repeat(40);
    let ampersands = "&".repeat(90);
    let sheets = [
        season(10, 330),
        season(1600, 2),
        numbered(10_000, |bowler| {
            format!("{bowler}{letters}: X 7/ 9- X -8 8/ -6 X X X81\n")
        }),
        numbered(3000, |bowler| {
            format!("Team: T{bowler}\n{bowler}{ampersands}: X\n")
        }),
        numbered(10_000, |night| format!("Week {night}\nAnn: = 150\n")),
        "X\n".repeat(10_000),
        numbered(10_000, |bowler| format!("B{bowler}: 99\n")),
        numbered(420, |bowler| format!("{bowler}:X\n")),
        "X\n".repeat(800),
        numbered(12, |bowler| format!("B{bowler}: X X X X X X X X X X\n")) + &"# a\n".repeat(500),
    ];
    for (index, sheet) in sheets.iter().enumerate() {
        let given_back = sheet.replace('&', "&amp;").len();
        for keys in ["", "view=result", "game=1", "lineup=open"] {
            let answer = post(keys, throws(&[sheet]).as_bytes());
            let length = answer.body.len();
            assert!(answer.status <= 400, "sheet {index}, {keys}");
            assert!(
                length < 1_000_000 + given_back,
                "sheet {index}, {keys}: {length}"
            );
        }
    }
}

#[test]
fn names_stay_text_in_the_chart_the_preview_and_the_address() {
    let name = AWKWARD_NAMES[0];
    let sheet = throws(&[
        "Week 1",
        &format!("{name}: = 150"),
        "Week 2",
        &format!("{name}: = 160"),
    ]);
    let variables = [
        ("REQUEST_METHOD", "GET"),
        ("QUERY_STRING", &format!("{sheet}&view=result")),
        ("HTTP_HOST", "example.org"),
        ("SCRIPT_NAME", "/<b>"),
    ];
    let page = Page::from(cgi(&variables, b""));
    assert!(!page.has("b"));
    assert!(
        page.attribute(".season svg", "aria-label")
            .starts_with(name)
    );
    assert_eq!(
        page.attributes("[property='og:title']", "content"),
        [format!("{name} averages 155")]
    );

    let address = page.text(selectors::SHARED_ADDRESS);
    assert!(address.starts_with("http://example.org/"));
    let (_, query) = address.split_once('?').unwrap();
    assert_eq!(Page::at(query).text(".season tbody th"), name);
}

#[test]
fn a_scripts_name_with_a_percent_sign_or_question_mark_gives_a_link_to_the_same_sheet() {
    let variables = [
        ("REQUEST_METHOD", "GET"),
        ("QUERY_STRING", "throws=Ann:+X&view=result"),
        ("HTTP_HOST", "example.org"),
        ("SCRIPT_NAME", "/100%/why?/bowl"),
    ];
    let page = Page::from(cgi(&variables, b""));
    let link = url::Url::parse(&page.text(selectors::SHARED_ADDRESS)).unwrap();
    assert_eq!(link.path(), "/100%25/why%3F/bowl");
    let linked = Page::at(link.query().unwrap());
    assert_eq!(linked.text("title"), page.text("title"));
}
