//! What the page shows: the card, the working, the series, the form and errors.

use crate::sheets::NIGHT;
use crate::support::html::{Page, query_of};
use crate::support::{AWKWARD_NAMES, CLASSIC, CLASSIC_RUNNING, cgi, get, post, project, throws};

const FRAME_TOTALS: &str = ".card td:not(.total) b";

#[test]
fn a_lone_finished_game_shows_its_card_and_its_working() {
    let page = Page::of(&[CLASSIC]);
    assert_eq!(page.texts(FRAME_TOTALS), CLASSIC_RUNNING);
    assert_eq!(page.text("title"), "Final score 133");
    assert_eq!(
        page.texts(".working[open] td:nth-of-type(10)"),
        ["2 / 6", "2 8 6", "2 8 +6", "16", "133"]
    );
    assert_eq!(
        page.texts(".working td:nth-of-type(5)"),
        ["x", "10", "10 +0 +1", "11", "60"]
    );
    assert_eq!(page.attributes("input[name=throws]", "value"), [CLASSIC]);
}

#[test]
fn a_finished_games_page_is_at_most_8_kb_on_the_wire() {
    for (rules, line) in [
        ("tenpin", CLASSIC),
        (
            "tenpin",
            "Alexandra (+18): X X X 72 S8/ F9 X 7/ 9- XX8 = 180",
        ),
        ("candlepin", "X 721 8/ 630 541 X X 810 9/ 7/8"),
    ] {
        let query = format!("rules={rules}&{}", throws(&[line]));
        let variables = [
            ("REQUEST_METHOD", "GET"),
            ("QUERY_STRING", &query),
            ("HTTP_ACCEPT_ENCODING", "gzip"),
        ];
        let length = cgi(&variables, b"").bytes_sent;
        assert!(length <= 8000, "{length}");
    }
}

#[test]
fn a_game_in_play_marks_the_next_box_and_leaves_pending_frames_blank() {
    let page = Page::of(&["Ann: S81 X 7"]);
    assert_eq!(page.texts(FRAME_TOTALS)[..3], ["9", "", ""]);
    assert_eq!(
        page.texts(".card td .spoken"),
        [
            "8 split, 1, running total",
            "strike, not scored yet",
            "7, in play"
        ]
    );
    assert_eq!(page.texts(".total b"), ["33", "259"]);
    assert!(
        page.has("td:nth-of-type(3) i:nth-child(2).next")
            && page.has(".keypad")
            && page.has(".working:not([open])")
    );
}

#[test]
fn each_rule_set_draws_its_own_boxes() {
    for (rules, first, tenth) in [("tenpin", 2, 3), ("world", 2, 2), ("candlepin", 3, 3)] {
        let page = Page::at(&format!("rules={rules}"));
        assert_eq!(
            [1, 10].map(|frame| page
                .texts(&format!(".card td:nth-of-type({frame}) i"))
                .len()),
            [first, tenth]
        );
    }
    let no_tap = Page::at("rules=notap9&throws=9");
    assert_eq!(no_tap.texts(".card td:nth-of-type(1) i"), ["9", "X"]);
    assert!(no_tap.text(".standing").contains("some leagues differ"));
}

#[test]
fn both_forms_offer_the_same_rules_and_legend() {
    let mut answer = get("");
    let page = Page::at("");
    answer.body = std::fs::read_to_string(project("public/index.html")).unwrap();
    let form = Page::from(answer);
    assert_eq!(
        form.attributes("option", "value"),
        page.attributes("option", "value")
    );
    assert_eq!(
        form.texts("option, .legend li"),
        page.texts("option, .legend li")
    );
    for href in form
        .attributes("a", "href")
        .into_iter()
        .chain(page.attributes(".help > p a", "href"))
    {
        assert_eq!(
            get(&query_of(href.trim_start_matches("/cgi-bin/bowl-cgi"))).status,
            200,
            "{href}"
        );
    }
}

#[test]
fn a_series_folds_earlier_games_and_names_the_winners() {
    let page = Page::of(
        &[
            &[
                "# Finals",
                "Zoë: X 7/ 9- X -8 8/ -6 X X X81",
                "Bob (+30): 14 45 6/ 5/ X -1 7/ 6/ X 2/6",
            ],
            &NIGHT[2..],
        ]
        .concat(),
    );
    assert_eq!(
        page.text(".folded-game:not([open]) summary"),
        "Game 1 Zoë\u{A0}167 · Bob\u{A0}133"
    );
    assert_eq!(
        page.texts(".final, .standing strong"),
        [
            "Game 2: Bob wins on 182, with handicap.",
            "Zoë wins on 167, with handicap."
        ]
    );
    assert_eq!(
        page.text("title"),
        "Bob wins on 182, with handicap · Finals"
    );
    assert_eq!(
        page.texts(".recap tbody tr:nth-child(2) td"),
        ["30", "133", "152, won", "285", "345", "142"]
    );
    assert_eq!(
        page.text(".standing small"),
        "Everyone together: 332 + 30 handicap = 362"
    );
    assert_eq!(page.texts("dd")[0], "11/23 48%");
    assert_eq!(
        Page::of(&[NIGHT[0], &NIGHT[0].replace("Zoë", "Cy")]).text("title"),
        "Zoë and Cy tie on 167"
    );
}

#[test]
fn every_bad_line_is_reported_and_the_rest_keep_their_cards() {
    let lines = ["Zoë: X 7/ 9 9", "Bob: 14 45", "Cy: XXXXXXXXXXXX = 299"];
    let page = Page::of(&lines);
    assert_eq!(
        (page.status, page.texts("mark")),
        (400, vec!["9".into(), "299".into()])
    );
    assert_eq!(page.attributes(".errors a", "href"), ["#line-1", "#line-3"]);
    assert_eq!(
        page.attributes("[aria-invalid]", "aria-describedby"),
        page.attributes(".field-error", "id")
    );
    assert_eq!(page.attributes("input[name=throws]", "value"), lines);
    assert_eq!(page.texts(".card td:nth-of-type(1) b"), ["20", "5", "30"]);
    assert_eq!(page.texts(".card td:nth-of-type(11) b"), ["–", "14", "300"]);
    assert!(!page.has(".keypad"), "a link would lose the refused lines");
}

#[test]
fn nobody_wins_while_a_row_is_refused() {
    let page = Page::of(&[
        "Team,Name,G1,G2",
        "A,Ann,110,120",
        "B,Ed,1200,130",
        "B,Flo,140,150",
    ]);
    assert!(page.status == 400 && !page.text("main").contains(" win") && !page.has(".recap"));
}

#[test]
fn switching_to_rules_that_forbid_the_game_keeps_the_input() {
    let page = Page::at("throws=Ann:+9/+72&rules=notap9&percent=80&basis=210");
    assert!(page.status == 400 && page.text(".errors").contains("already a strike"));
    assert_eq!(
        page.attributes("form input:not([type])", "value"),
        ["Ann: 9/ 72", "", "80", "210"]
    );
    assert_eq!(page.attributes("[selected]", "value"), ["notap9"]);
    assert_eq!(
        Page::at("throws=X&percent=lots").attributes("#percent[aria-invalid]", "value"),
        ["lots"]
    );
}

#[test]
fn markup_in_the_throws_comes_back_as_text() {
    let markup = "X \"><script>alert(1)</script>";
    let many_lines = format!("{}</textarea>{markup}", "X\n".repeat(50));
    for key in [
        "throws", "rules", "percent", "basis", "format", "add", "balls", "names", "paste",
        "points", "who", "last",
    ] {
        for value in [markup, &many_lines, &format!("# {markup}")] {
            assert!(
                !Page::at(&serde_urlencoded::to_string([(key, value)]).unwrap()).has("script"),
                "{key}"
            );
        }
    }
    let page = Page::of(&[markup]);
    assert_eq!(
        [
            page.text("code"),
            page.attributes("#line-1", "value").remove(0)
        ],
        [markup; 2]
    );
    assert_eq!(
        Page::of(&[&many_lines])
            .texts("textarea[name=throws]")
            .join("\n"),
        many_lines
    );
}

#[test]
fn names_stay_text_and_survive_every_link() {
    let page = Page::of(&AWKWARD_NAMES.map(|name| format!("{name}: X")));
    assert_eq!(page.texts(".cards tbody th"), AWKWARD_NAMES);
    assert_eq!(page.texts("h3"), AWKWARD_NAMES);
    let links = page.attributes("a[href*=Zo][href$='#up']", "href");
    assert!(links.len() > 25);
    for href in links {
        let page = Page::at(&query_of(&href));
        assert_eq!(page.texts(".cards tbody th"), AWKWARD_NAMES, "{href}");
        assert!(!page.has("script, th b"));
    }
}

#[test]
fn a_pasted_sheet_gets_links_with_no_tab_or_line_break() {
    let page = Page::from(post(
        "",
        throws(&["Finals\r\nName\t1\t2\tHdcp\r\nAnn\tX\t7/\t18\r\n# a\tnote"]).as_bytes(),
    ));
    let link = format!(
        "?{}&view=result#share",
        throws(&["# Finals", "Ann (+18): X 7/", "# a note"])
    );
    assert_eq!(
        page.attributes("main > .exports a", "href"),
        [link],
        "Share stands at the top"
    );
    assert_eq!(
        page.attributes("form", "action"),
        ["?"],
        "a POST must not repeat the page's own query"
    );
}

#[test]
fn a_sheet_too_long_for_a_link_says_why_and_downloads_by_buttons() {
    let page_of = |games: usize| {
        Page::from(post(
            "",
            throws(&[[NIGHT[1]].repeat(games).join("\n")]).as_bytes(),
        ))
    };
    let (long, short) = (page_of(160), page_of(147));
    assert_eq!((long.status, long.texts(".card").len()), (200, 120));
    assert!(long.text(".aside").contains("too long for a link") && !long.has(".keypad, .card a"));
    assert!(long.texts(".aside")[1].contains("leaves out 40 other games"));
    assert_eq!(
        post("", long.form_body(&[("format", "csv")]).as_bytes())
            .body
            .lines()
            .count(),
        161
    );
    let longest = short
        .attributes("a", "href")
        .iter()
        .map(String::len)
        .max()
        .unwrap();
    assert!(
        short.has(".keypad") && (7700..=8000).contains(&longest),
        "{longest}"
    );
}

#[test]
fn a_notice_stands_above_the_card_and_one_tap_applies_every_fix_of_its_kind() {
    let page = Page::of(&["Ann: 187", "Bob: 72", "Cy: 81", "Di: 10-7-3"]);
    assert_eq!((page.status, page.texts(".hint h2").len()), (200, 2));
    assert!(page.text(".hint").contains("2 lines: 2, 3"));
    let fixed = page.submit(&[("fix", "total-as-balls")]);
    assert_eq!(
        fixed.texts(".card td:nth-last-of-type(2) b"),
        ["187", "72", "81", "11"]
    );
    assert_eq!(
        fixed.texts(".hint .fix"),
        ["Change to Di: 10 7 3 scores 30"]
    );
}

#[test]
fn adding_a_name_does_not_settle_a_notice_unseen() {
    let page = Page::of(&["Ann: 10-7-3"]).submit(&[("names", "Bo")]);
    assert_eq!(
        page.submit(&[("fix", "dash-as-separator")]).games(),
        ["Ann: X 7/", "Bo:"]
    );
}

#[test]
fn a_table_is_followed_by_how_it_was_read() {
    let page = Page::of(&[
        "Lane,Bowler,G1,G2,G3,Series",
        "7,Ann,150,160,170,480",
        "7,Bo,100,110,120,330",
    ]);
    let told = page
        .text(".how-read")
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ");
    let expected = "Read 6 games. Both totals add up. Bowler gave the name, G1 to G3 the games, Series the check.";
    assert_eq!(told, format!("{expected} Not used: “Lane”."));
    assert!(!page.has(".hint") && page.text("title") == "Ann wins on 480");
}

#[test]
fn many_refusals_of_one_kind_are_told_once_and_each_line_has_its_own_field() {
    let bad = format!("Zoë: {} 99", "X ".repeat(8) + &" ".repeat(30));
    let lines: Vec<&str> = (1..=300)
        .map(|line| if line % 60 == 0 { &bad } else { NIGHT[1] })
        .collect();
    let page = Page::from(post("", throws(&[lines.join("\n")]).as_bytes()));
    assert!(
        page.texts(".errors li").len() == 1
            && page
                .text(".errors")
                .contains("5 lines: 60, 120, 180, 240, 300")
    );
    assert_eq!(page.texts("textarea[aria-invalid]"), [bad.as_str(); 5]);
    let mended = ["60", "120", "180", "240", "300"].map(|line| format!("line-{line}"));
    let mended: Vec<_> = mended.iter().map(|id| (id.as_str(), NIGHT[0])).collect();
    let answer = post("format=json", page.form_body(&mended).as_bytes()).json();
    assert_eq!(answer["bowlers"][1]["game_count"], 5);
}

#[test]
fn the_working_of_a_sheet_past_64_kib_starts_at_the_pins() {
    let steps = |padding: usize| {
        let sheet = format!("{CLASSIC}\n{}", "# a note\n".repeat(padding));
        Page::from(post("", throws(&[sheet]).as_bytes())).texts(".working tbody th")
    };
    assert_eq!(steps(7000)[..2], ["As typed", "Pins"]);
    assert_eq!(steps(7300), steps(7000)[1..]);
}
