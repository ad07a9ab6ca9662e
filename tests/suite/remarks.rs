//! What the page says about a sheet: its refusals, its notices and how a table was read.

use crate::support::html::{Change, Page};
use crate::support::program::post;
use crate::support::samples::NIGHT;
use crate::support::selectors;

#[test]
fn every_bad_line_is_reported_and_the_rest_keep_their_cards() {
    let lines = ["Zoë: X 7/ 9 9", "Bob: 14 45", "Cy: XXXXXXXXXXXX = 299"];
    let page = Page::of(&lines);
    assert_eq!(page.status, 400);
    assert_eq!(page.texts("mark"), ["9", "299"]);
    assert_eq!(page.attributes(".errors a", "href"), ["#line-1", "#line-3"]);
    assert_eq!(
        page.attributes("[aria-invalid]", "aria-describedby"),
        page.attributes(".field-error", "id")
    );
    assert_eq!(page.lines(), lines);
    assert_eq!(page.texts(".card td:nth-of-type(1) b"), ["20", "5", "30"]);
    assert_eq!(page.texts(".card td:nth-of-type(11) b"), ["–", "14", "300"]);
    assert!(
        !page.has(selectors::KEYPAD),
        "a link would lose the refused lines"
    );
}

#[test]
fn many_refusals_of_one_kind_are_told_once_and_each_line_has_its_own_field() {
    let bad_line = format!("Zoë: {}{} 99", "X ".repeat(8), " ".repeat(30));
    let bad_numbers = [60, 120, 180, 240, 300];
    let mut lines = [NIGHT[1]; 300];
    for number in bad_numbers {
        lines[number - 1] = &bad_line;
    }
    let page = Page::posted(&lines.join("\n"));
    assert_eq!(page.texts(".errors li").len(), 1);
    assert!(
        page.text(selectors::ERRORS)
            .contains("5 lines: 60, 120, 180, 240, 300")
    );
    assert_eq!(page.texts("textarea[aria-invalid]"), [bad_line.as_str(); 5]);

    let fields = bad_numbers.map(|number| format!("line-{number}"));
    let mended: Vec<Change> = fields.iter().map(|id| (id.as_str(), NIGHT[0])).collect();
    let answer = post("format=json", page.form_body(&mended).as_bytes()).json();
    assert_eq!(answer["bowlers"][1]["game_count"], 5);
}

#[test]
fn nobody_wins_while_a_row_is_refused() {
    let page = Page::of(&[
        "Team,Name,G1,G2",
        "A,Ann,110,120",
        "B,Ed,1200,130",
        "B,Flo,140,150",
    ]);
    assert_eq!(page.status, 400);
    assert!(!page.text("main").contains(" win"));
    assert!(!page.has(".recap"));
}

#[test]
fn switching_to_rules_that_forbid_the_game_keeps_the_input() {
    let page = Page::at("throws=Ann:+9/+72&rules=notap9&percent=80&basis=210");
    assert_eq!(page.status, 400);
    assert!(page.text(selectors::ERRORS).contains("already a strike"));
    assert_eq!(
        page.attributes("form input:not([type])", "value"),
        ["Ann: 9/ 72", "", "80", "210"]
    );
    assert_eq!(page.attributes("[selected]", "value"), ["notap9"]);

    let page = Page::at("throws=X&percent=lots");
    assert_eq!(page.attributes("#percent[aria-invalid]", "value"), ["lots"]);
}

#[test]
fn a_notice_stands_above_the_card_and_one_tap_applies_every_fix_of_its_kind() {
    let page = Page::of(&["Ann: 187", "Bob: 72", "Cy: 81", "Di: 10-7-3"]);
    assert_eq!(page.status, 200);
    assert_eq!(page.texts(".hint h2").len(), 2);
    assert!(page.text(selectors::NOTICES).contains("2 lines: 2, 3"));
    let fixed = page.submit(&[("fix", "total-as-balls")]);
    assert_eq!(
        fixed.texts(".card td:nth-last-of-type(2) b"),
        ["187", "72", "81", "11"]
    );
    assert_eq!(
        fixed.texts(selectors::FIXES),
        ["Change to Di: 10 7 3 scores 30"]
    );
}

#[test]
fn a_page_opens_on_its_notice_and_a_tap_goes_on_to_the_bowler_who_is_up() {
    let page = Page::of(&["Ann: X", "Chris: X", "Ann: X", "Chirs: X"]);
    assert!(page.has(selectors::NOTICES) && !page.has("#up"));
    let tapped = page.tap("7");
    assert!(tapped.has(selectors::NOTICES) && tapped.has("#up"));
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
    let told = page.text(selectors::HOW_READ);
    let words: Vec<&str> = told.split_whitespace().collect();
    let sentences = [
        "How it was read. Read 6 games. Both totals add up.",
        "Bowler gave the name, G1 to G3 the games, Series the check.",
        "Not used: “Lane”.",
    ];
    assert_eq!(words.join(" "), sentences.join(" "));
    assert!(!page.has(selectors::NOTICES));
    assert_eq!(page.text("title"), "Ann wins on 480");
}
