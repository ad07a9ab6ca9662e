//! What the page shows of a sheet that scores: the card, the working, the series and the links.

use bowl_cgi::{Game, Rules};

use crate::support::files::read;
use crate::support::html::{Page, query_of};
use crate::support::http::SCORER;
use crate::support::program::{as_text, get, post, throws};
use crate::support::samples::{AWKWARD_NAMES, CLASSIC, CLASSIC_RUNNING, NIGHT};
use crate::support::selectors;

#[test]
fn a_lone_finished_game_shows_its_card_and_its_working() {
    let page = Page::of(&[CLASSIC]);
    assert_eq!(page.texts(selectors::FRAME_TOTALS), CLASSIC_RUNNING);
    assert_eq!(page.text("title"), "Final score 133");
    assert_eq!(
        page.texts(".working[open] td:nth-of-type(10)"),
        ["2 8 6", "2 8 +6", "16", "133"]
    );
    assert_eq!(
        page.texts(".working td:nth-of-type(5)"),
        ["10", "10 +0 +1", "11", "60"]
    );
    assert_eq!(page.lines(), [CLASSIC]);
}

#[test]
fn a_game_in_play_marks_the_next_box_and_leaves_pending_frames_blank() {
    let page = Page::of(&["Ann: S81 X 7"]);
    assert_eq!(page.texts(selectors::FRAME_TOTALS)[..3], ["9", "", ""]);
    assert_eq!(
        page.texts(".card td .spoken"),
        [
            "8 split, 1, running total",
            "strike, not scored yet",
            "7, in play"
        ]
    );
    assert_eq!(page.texts(".total b"), ["33", "259"]);
    assert!(page.has("td:nth-of-type(3) i:nth-child(2).next-ball"));
    assert!(page.has(selectors::KEYPAD));
    assert!(page.has(".working:not([open])"));
}

#[test]
fn one_typed_game_has_one_field_and_one_row_of_links() {
    let page = Page::of(&[CLASSIC]);
    assert_eq!(page.texts("input:not([type]), textarea, select").len(), 1);
    assert_eq!(
        page.texts(".link-row a"),
        ["Line-up", "Edit", "Next game", "Share", "New game"]
    );
    assert!(!page.has(selectors::KEYPAD));
    assert_eq!(page.texts(selectors::SHARE).len(), 1);

    let tapped = Page::of(&["XXXXXXXXXXX"]).tap("Strike");
    assert!(tapped.has(selectors::LIVE_UNDO));
    assert_eq!(tapped.texts(selectors::SHARE).len(), 1);
}

#[test]
fn the_lane_has_no_form_and_edit_leads_to_the_lines_as_they_were_typed() {
    let lines = ["Ann: x, 7 3", "Bo: 187"];
    assert!(!Page::of(&["Ann: X", "Bo:"]).has("form"));
    let editor = Page::of(&lines).edit();
    assert_eq!(editor.lines(), lines);
    assert!(editor.has("#paste") && editor.has("#percent"));
    assert!(!editor.has(selectors::KEYPAD));
    assert!(editor.submit(&[]).has(selectors::KEYPAD));
}

#[test]
fn the_front_page_passes_on_the_settings_in_its_address() {
    let page = Page::at("percent=80&basis=200").submit(&[("names", "Ann (avg 100)")]);
    assert_eq!(page.tap("Strike").json()["games"][0]["handicap"], 80);
}

#[test]
fn a_split_on_a_games_last_ball_is_no_chance_missed() {
    let page = Page::of(&["S8/ X X X X X X X X XXS8"]);
    assert_eq!(page.share().texts(".statistics dd")[3], "1/1 100%");
    assert_eq!(page.json()["bowlers"][0]["stats"]["splits"], 2);
}

#[test]
fn each_rule_set_draws_its_own_boxes() {
    for (rules, in_first, in_tenth) in [("tenpin", 2, 3), ("world", 2, 2), ("candlepin", 3, 3)] {
        let page = Page::at(&format!("throws=&rules={rules}"));
        assert_eq!(page.texts(".card td:nth-of-type(1) i").len(), in_first);
        assert_eq!(page.texts(".card td:nth-of-type(10) i").len(), in_tenth);
    }
    let no_tap = Page::at("rules=notap9&throws=9");
    assert_eq!(no_tap.texts(".card td:nth-of-type(1) i"), ["9", "X"]);
    assert!(
        no_tap
            .text(selectors::ASIDES)
            .contains("some leagues differ")
    );
}

#[test]
fn both_forms_offer_the_same_rules_and_legend() {
    let page = Page::at("");
    let static_form = Page::from_html(&read("public/index.html"));
    assert_eq!(
        static_form.attributes("option", "value"),
        page.attributes("option", "value")
    );
    assert_eq!(
        static_form.texts("option, .legend li"),
        page.texts("option, .legend li")
    );

    let mut examples = static_form.attributes("a", "href");
    examples.extend(page.attributes(".help > p a", "href"));
    for href in examples {
        let query = query_of(href.trim_start_matches(SCORER));
        assert_eq!(get(&query).status, 200, "{href}");
    }
}

#[test]
fn a_series_links_to_earlier_games_and_names_the_winners() {
    let page = Page::of(&[
        "# Finals",
        NIGHT[0],
        "Bob (+30): 14 45 6/ 5/ X -1 7/ 6/ X 2/6",
        NIGHT[2],
        NIGHT[3],
    ]);
    assert_eq!(
        page.share().text(".folded-game:not([open]) summary"),
        "Game 1 Zoë\u{A0}167 · Bob\u{A0}133"
    );
    assert_eq!(
        page.texts(".final-score, .other-games a"),
        [
            "Game 2: Bob wins on 182, with handicap. Zoë leads the series by 2.",
            "Game 1 Zoë wins on 167, with handicap"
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
        page.text(".standing .aside"),
        "Everyone together: 332 + 30 handicap = 362"
    );
    assert_eq!(page.share().text("dd"), "11/23 48%");

    let tie = Page::of(&[NIGHT[0], &NIGHT[0].replace("Zoë", "Cy")]);
    assert_eq!(tie.text("title"), "Zoë and Cy tie on 167");
}

#[test]
fn markup_in_the_throws_comes_back_as_text() {
    let markup = "X \"><script>alert(1)</script>";
    let many_lines = format!("{}</textarea>{markup}", "X\n".repeat(50));
    let keys = [
        "throws", "rules", "percent", "basis", "format", "add", "balls", "names", "paste",
        "points", "who", "last",
    ];
    for key in keys {
        for value in [markup, &many_lines, &format!("# {markup}")] {
            let query = serde_urlencoded::to_string([(key, value)]).unwrap();
            assert!(!Page::at(&query).has("script"), "{key}");
        }
    }
    let page = Page::of(&[markup]);
    assert_eq!(page.text("code"), markup);
    assert_eq!(page.attribute("#line-1", "value"), markup);

    let boxes = Page::of(&[&many_lines]).texts("textarea[name=throws]");
    assert_eq!(boxes.join("\n"), many_lines);
}

#[test]
fn names_stay_text_and_survive_every_link() {
    let page = Page::of(&AWKWARD_NAMES.map(|name| format!("{name}: X")));
    assert_eq!(page.texts(selectors::NAMES_ON_CARDS), AWKWARD_NAMES);
    assert_eq!(page.share().texts(".statistics h2"), AWKWARD_NAMES);
    let links = page.attributes("a[href*=Zo][href$='#up']", "href");
    assert!(links.len() > 25);
    for href in links {
        let page = Page::at(&query_of(&href));
        assert_eq!(
            page.texts(selectors::NAMES_ON_CARDS),
            AWKWARD_NAMES,
            "{href}"
        );
        assert!(!page.has("script, th b"));
    }
}

#[test]
fn a_pasted_sheet_gets_links_with_no_tab_or_line_break() {
    let page = Page::posted("Finals\r\nName\t1\t2\tHdcp\r\nAnn\tX\t7/\t18\r\n# a\tnote");
    let tidy = throws(&["# Finals", "Ann (+18): X 7/", "# a note"]);
    assert_eq!(
        page.attributes("main > .link-row [href$='#share']", "href"),
        [format!("?{tidy}&view=result#share")],
        "Share stands at the top"
    );
    assert_eq!(
        page.edit().attributes("form", "action"),
        ["?"],
        "a POST must not repeat the page's own query"
    );
}

#[test]
fn a_sheet_too_long_for_a_link_says_why_and_downloads_by_buttons() {
    let page_of = |games: usize| Page::posted(&vec![NIGHT[1]; games].join("\n"));
    let long = page_of(1060);
    assert_eq!(long.status, 200);
    assert_eq!(long.text("header p"), "Game 1060");
    assert_eq!(
        long.press(".other-games button").text("header p"),
        "Game 1054"
    );
    assert!(!long.has(".keypad, .card a"));
    let asides = long.texts(selectors::ASIDES);
    assert!(asides[0].contains("too long for a link"));
    let result = long.press("[value=result]");
    assert_eq!(result.texts(selectors::CARDS).len(), 120);
    assert!(
        result
            .text(selectors::ASIDES)
            .contains("cards of 940 games")
    );
    let csv = post("", long.form_body(&[("format", "csv")]).as_bytes()).body;
    assert_eq!(csv.lines().count(), 1061);
    assert!(page_of(500).has(selectors::KEYPAD));
}

#[test]
fn each_rule_set_teaches_only_what_it_reads() {
    for rules in Rules::all() {
        let front = Page::at(&format!("rules={rules}"));
        let example = front.attribute("#line-1", "placeholder");
        let scored = front.submit(&[("throws", &example)]);
        assert!(!scored.has(selectors::ERRORS), "{rules}: {example}");
        assert!(!scored.has(selectors::NOTICES), "{rules}: {example}");
        assert_eq!(
            front.submit(&[]).attribute("#line-1", "placeholder"),
            example
        );

        let legend = front.texts(".legend small");
        assert_eq!(scored.edit().texts(".legend small"), legend);
        for hint in legend.iter().filter(|hint| !hint.ends_with('/')) {
            let mark = hint.rsplit(' ').next().unwrap();
            assert!(Game::parse(mark, *rules).is_ok(), "{rules}: {hint}");
        }
        for href in front.attributes(".help > p:first-of-type a", "href") {
            assert_eq!(
                Page::at(&query_of(&href)).json()["rules"],
                rules.to_string()
            );
        }
    }
    let five_pin = Page::at("rules=fivepin").text(".legend");
    assert!(five_pin.contains("all fifteen") && five_pin.contains("Aces 11 points: A"));
}

#[test]
fn pins_on_an_empty_game_leaves_its_field_empty() {
    let by_pins = Page::of(&[""]).follow(selectors::SWITCH_PAD);
    assert_eq!(by_pins.attribute("#line-1", "value"), "");
    assert!(by_pins.submit(&[]).has(selectors::THROW));
}

#[test]
fn a_handicap_or_a_blind_is_no_lead_before_the_first_ball() {
    let page = Page::of(&[
        "Team: A",
        "Ann (+32):",
        "Al: blind 120",
        "Team: B",
        "Bo:",
        "Cy:",
    ]);
    assert_eq!(page.text(".news"), "No leader yet.");
    assert_eq!(page.tap("Strike").text(".news"), "A lead by 162.");
}

#[test]
fn a_night_that_is_only_a_number_reads_as_a_week() {
    let lines = ["Night: \"3\"", "Ann: X", "Bo: 7"];
    assert_eq!(Page::of(&lines).text("header p"), "Week 3");
    let result = Page::at(&format!("{}&view=result", throws(&lines)));
    assert_eq!(result.text("header p"), "Week 3");
    assert!(as_text(&lines).contains("Night: Week 3"));
}
