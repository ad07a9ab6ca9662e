//! From the first visit to the shared result: starting, the form, the result and a season.

use crate::league::MATCH;
use crate::support::html::{Page, query_of};
use crate::support::{AWKWARD_NAMES, cgi, each, get, post, throws};

/// A table of three games a bowler a night, with frames.
pub fn season(bowlers: usize, nights: usize) -> String {
    let games = [
        "X 7/ 9- X -8 8/ -6 X X X81",
        "14 45 6/ 5/ X -1 7/ 6/ X 2/6",
        "X X X 72 S8/ F9 X 7/ 9- XX8",
    ];
    let row = |index: usize| {
        let (night, bowler, game) = (index / 3 / bowlers + 1, index / 3 % bowlers, index % 3 + 1);
        format!(
            "Week {night},Bowler {bowler},{},{game},{}\n",
            120 + bowler % 80,
            games[(index * index + night) % 3]
        )
    };
    format!(
        "Week,Name,Avg,Game,Throws\n{}",
        (0..bowlers * nights * 3).map(row).collect::<String>()
    )
}

fn posted(sheet: &str) -> Page {
    post("", throws(&[sheet]).as_bytes()).into()
}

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
    assert!(
        twice.status == 400 && twice.attributes("#names[aria-invalid]", "value") == ["Leo, mia"]
    );
}

#[test]
fn the_one_form_keeps_lines_paste_names_and_settings_together() {
    let page = Page::of(&["Ann (avg 120): X"]);
    assert_eq!(page.texts("form").len(), 1);
    let page = page.submit(&[
        ("paste", "Name\tThrows\r\nBo\t9-"),
        ("names", "Cy"),
        ("percent", "80%"),
        ("rules", "world"),
    ]);
    assert_eq!(page.games(), ["Ann: X", "Bo: 9-", "Cy:"]);
    assert_eq!(
        [
            &page.json()["games"][0]["handicap"],
            &page.json()["games"][0]["total"]
        ],
        [80, 30]
    );
}

#[test]
fn only_the_pages_own_form_is_redirected_and_only_once_it_scores() {
    let answer = |body: &str| post("", body.as_bytes());
    assert_eq!(
        answer("then=link&throws=X+9-").header("Location"),
        Some("?throws=X+9%2D")
    );
    assert_eq!(
        answer("then=link&paste=Ann%09X").header("Location"),
        Some("?throws=Ann*X&tab=%2A")
    );
    assert_eq!(
        [
            "throws=X",
            "then=link&throws=99",
            "then=link&throws=X&format=text"
        ]
        .map(|it| answer(it).status),
        [200, 400, 200]
    );
    assert_eq!(get("then=link&throws=X").status, 200);
}

#[test]
fn no_link_ends_in_what_android_would_drop() {
    let page = Page::of(&["X 9"]).tap("Miss").tap_frame(1, 1);
    for page in [
        Page::of(&["X 9"]),
        page.tap("Miss"),
        Page::of(&["Ann: X", "# the end."]),
    ] {
        assert!(
            page.attributes("a[href^='?']", "href")
                .iter()
                .all(|href| !query_of(href).ends_with(['-', '.', '*']))
        );
    }
}

#[test]
fn the_result_is_a_page_to_read_with_its_preview() {
    let page = Page::of(&MATCH).follow("a[href$='#share']");
    assert!(!page.has("form, .keypad") && page.attributes(".edit", "target") == ["_top"]);
    assert_eq!(page.text("title"), "Pin Pals win 3–1 · Thursday league");
    let description = "Pin Pals win 3–1. Pin Pals took games 1 and 2, and the series by 5 pins. Gutter Gang took game 3.";
    assert_eq!(
        page.attributes("[name=description], [property='og:description']", "content"),
        [description; 2]
    );
    assert_eq!(
        page.attributes("[property='og:title']", "content"),
        [page.text("title")]
    );
    assert!(page.attributes("[name=robots]", "content")[0].contains("noindex"));
    assert_eq!(
        page.texts(".recap:first-child tbody tr:first-child td"),
        ["61", "167", "150", "180", "497"]
    );
    assert_eq!(
        page.texts(".recap:first-child tfoot tr:last-child td"),
        ["1", "1", "0", "1"]
    );
    assert_eq!(page.texts(".folded-game:not([open])").len(), 3);
    assert!(Page::at("throws=X&view=result").has("main > .card") && !page.has("main > .card"));
    assert_eq!(get("throws=X&view=other").body, get("throws=X").body);
}

#[test]
fn the_preview_has_the_result_in_its_first_65_characters() {
    let long = |letter: &str| letter.repeat(100);
    let page = Page::of(&[
        format!("# {}", long("T")),
        format!("{}: = 150", long("A")),
        format!("{}: = 150", long("B")),
    ]);
    for content in page.attributes("[property]", "content") {
        assert!(
            content
                .chars()
                .take(65)
                .collect::<String>()
                .contains("tie on 150"),
            "{content}"
        );
    }
}

#[test]
fn a_season_opens_on_its_bowlers_and_each_night_opens_alone_with_its_handicaps() {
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
        page.attributes(".season svg[role=img]", "aria-label")[0],
        spoken
    );
    assert_eq!(
        page.attributes(".season .games", "d")[0],
        "M32 36h0M32 24h0M329 48h0"
    );
    let night = page.follow(".nights li:last-child a");
    assert_eq!(
        each(&night.json()["games"], "handicap"),
        serde_json::json!([90, 0])
    );
    assert_eq!(
        night.next_game().tap("Strike").games(),
        ["Ann:", "Bo:", "Ann: X", "Bo:"]
    );
    let whole = page.follow("a[href$='#up']").next_game().tap("Strike");
    assert_eq!(
        each(&whole.json()["games"], "game"),
        serde_json::json!([1, 2, 1, 1, 1, 2, 2])
    );
}

#[test]
fn a_night_too_long_for_a_link_opens_by_a_button() {
    let page = posted(&season(60, 2));
    assert!(!page.has(".nights a"));
    assert_eq!(
        page.submit(&[("night", "2")])
            .texts(".recap tbody tr")
            .len(),
        60
    );
}

#[test]
fn a_page_stays_under_1_mb_beside_the_text_that_it_gives_back() {
    let lines = |count, line: &dyn Fn(usize) -> String| (0..count).map(line).collect::<String>();
    let sheets = [
        season(10, 330),
        season(1600, 2),
        lines(10_000, &|bowler| {
            format!("{bowler}{}: X 7/ 9- X -8 8/ -6 X X X81\n", "N".repeat(40))
        }),
        lines(3000, &|bowler| {
            format!("Team: T{bowler}\n{bowler}{}: X\n", "&".repeat(90))
        }),
        lines(10_000, &|night| format!("Week {night}\nAnn: = 150\n")),
        lines(10_000, &|_| "X\n".into()),
        lines(10_000, &|bowler| format!("B{bowler}: 99\n")),
        lines(420, &|bowler| format!("{bowler}:X\n")),
        lines(800, &|_| "X\n".into()),
        lines(12, &|bowler| format!("B{bowler}: X X X X X X X X X X\n")) + &"# a\n".repeat(500),
    ];
    for (index, sheet) in sheets.iter().enumerate() {
        for keys in ["", "view=result", "game=1", "lineup=open"] {
            let answer = post(keys, throws(&[sheet]).as_bytes());
            let given_back = sheet.len() + 4 * sheet.matches('&').count();
            assert!(
                answer.status <= 400 && answer.body.len() < 1_000_000 + given_back,
                "{index} {keys}: {}",
                answer.body.len()
            );
        }
    }
}

#[test]
fn names_stay_text_in_the_chart_the_preview_and_the_address() {
    let name = AWKWARD_NAMES[0];
    let query = throws(&[
        "Week 1".into(),
        format!("{name}: = 150"),
        "Week 2".into(),
        format!("{name}: = 160"),
    ]) + "&view=result";
    let variables = [
        ("REQUEST_METHOD", "GET"),
        ("QUERY_STRING", &query),
        ("HTTP_HOST", "example.org"),
        ("SCRIPT_NAME", "/<b>"),
    ];
    let page = Page::from(cgi(&variables, b""));
    assert!(!page.has("b") && page.attributes(".season svg", "aria-label")[0].starts_with(name));
    assert_eq!(
        page.attributes("[property='og:title']", "content"),
        [format!("{name} averages 155")]
    );
    let shown = page.text("#share code");
    assert!(shown.starts_with("http://example.org/"));
    assert_eq!(
        Page::at(shown.split_once('?').unwrap().1).text(".season tbody th"),
        name
    );
}
