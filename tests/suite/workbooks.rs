//! What is read from a workbook. `tests/cases/workbooks/README.md` says what each file holds.

use serde_json::{Value, json};

use crate::support::answers::{answer, codes, each, errors, items, string};
use crate::support::html::Page;
use crate::support::uploads::{fixture, multipart, post_multipart, upload, xlsx};

const FORMATS: [&str; 3] = ["xlsx", "xls", "ods"];

fn opened(file: &[u8], keys: &str) -> Value {
    upload(&format!("format=json&{keys}"), file).json()
}

fn of_games(answer: &Value, field: &str) -> Value {
    assert!(answer["games"].is_array(), "{answer}");
    each(&answer["games"], field)
}

fn notice<'a>(answer: &'a Value, code: &str) -> &'a Value {
    let mut notices = items(&answer["notices"]).iter();
    let found = notices.find(|notice| notice["code"] == code);
    found.unwrap_or_else(|| panic!("no {code} in {}", answer["notices"]))
}

#[test]
fn each_format_gives_what_the_same_table_gives_as_text() {
    let table = [
        "Thursday league",
        "Date,Team,Bowler,Avg,Game 1,Game 2,Game 3,Series",
        "2031-03-05,Pin Pals,Ann,152,142,181,160,483",
        "2031-03-05,Pin Pals,\"#1 Dad\",150,150,171,133,454",
        "2031-03-05,Gutter & Co,\"Smith, Bo\",140,140,175,120,435",
        "2031-03-05,Gutter & Co,\"Team: Zoë\",120,99,101,130,330",
    ];
    let expected = answer(&table, "");
    assert_eq!(
        each(&expected["bowlers"], "scratch"),
        json!([483, 454, 435, 330])
    );
    for format in FORMATS {
        let actual = opened(&fixture(&format!("league.{format}")), "");
        for field in ["title", "games", "bowlers", "teams"] {
            assert_eq!(actual[field], expected[field], "{format}: {actual}");
        }
    }
}

#[test]
fn the_worksheets_that_were_not_read_are_named() {
    for format in FORMATS {
        let answer = opened(&fixture(&format!("league.{format}")), "");
        let message = string(&notice(&answer, "sheet-unused")["message"]);
        assert!(
            message.contains("from “Scores”, and not from “Rules”, “Best” and “Last year”."),
            "{message}"
        );
    }
}

#[test]
fn a_worksheet_can_be_named_even_if_it_is_hidden() {
    for format in FORMATS {
        let file = fixture(&format!("league.{format}"));
        let best = opened(&file, "worksheet=best");
        assert_eq!(of_games(&best, "total"), json!([181]));
        assert_eq!(best["notices"], json!([]));
        let hidden = opened(&file, "worksheet=Last+year");
        assert_eq!(each(&hidden["bowlers"], "name"), json!(["Old Tom"]));
    }
}

#[test]
fn the_page_offers_each_worksheet_that_was_not_read() {
    let file = fixture("league.xlsx");
    let page = Page::from(upload("percent=80", &file));
    assert_eq!(
        page.texts(".other-worksheets a"),
        ["Rules", "Best", "Last year"]
    );
    let best = page
        .follow(".other-worksheets a:nth-child(2)")
        .open_file(&file);
    assert_eq!(best.json()["bowlers"][0]["scratch"], 181);
    assert!(best.form_body(&[]).contains("percent=80"));
}

#[test]
fn a_worksheet_that_is_not_there_is_refused_with_those_that_are() {
    let answer = opened(&fixture("weeks.xls"), "worksheet=Week+9");
    assert_eq!(codes(errors(&answer)), ["bad-value"]);
    let message = string(&answer["errors"][0]["message"]);
    assert!(
        message.ends_with("It has “Week 1”, “Week 2” and “Week 3”."),
        "{message}"
    );
}

#[test]
fn worksheets_with_one_header_are_nights_under_their_shared_title() {
    let answer = opened(&fixture("weeks.xls"), "");
    assert_eq!(answer["title"], "Spring league");
    assert_eq!(each(&answer["bowlers"], "scratch"), json!([660, 500]));
    let nights = of_games(&answer, "night");
    assert_eq!(nights, json!([["Week 1"; 4], ["Week 2"; 4]].concat()));
    assert_eq!(codes(items(&answer["notices"])), ["row-unused"]);
}

#[test]
fn a_worksheets_name_is_its_night_whatever_date_stands_above_its_header() {
    let file = xlsx(&[
        ("Week 1", "2031-01-06\nBowler,Score\nAnn,150"),
        ("Week 2", "2031-01-06\nbowler,score,,\nAnn,160"),
    ]);
    assert_eq!(
        of_games(&opened(&file, ""), "night"),
        json!(["Week 1", "Week 2"])
    );
}

#[test]
fn a_column_of_nights_outranks_the_worksheets_names() {
    let file = xlsx(&[
        ("Part 1", "Date,Bowler,Score\n2031-10-06,Ann,150"),
        ("Part 2", "Date,Bowler,Score\n2032-03-01,Ann,160"),
    ]);
    let nights = of_games(&opened(&file, ""), "night");
    assert_eq!(nights, json!(["2031-10-06", "2032-03-01"]));
}

#[test]
fn games_under_a_header_outrank_more_figures_under_none() {
    let file = xlsx(&[
        ("Fees", "Ann,120,120,120\nBo,120,120,120"),
        ("Scores", "Bowler,Score\nAnn,150"),
    ]);
    assert_eq!(of_games(&opened(&file, ""), "total"), json!([150]));
}

#[test]
fn named_columns_choose_the_worksheet_that_has_them() {
    let file = xlsx(&[
        ("Best", "Name,Score\nAna,200\nLuz,190"),
        ("Jornada", "Jugador,Puntos\nAna,150"),
    ]);
    let answer = opened(&file, "column=Jugador=name&column=Puntos=score");
    assert_eq!(of_games(&answer, "total"), json!([150]));
}

#[test]
fn under_unknown_titles_the_nights_together_outweigh_a_table_of_averages() {
    let file = xlsx(&[
        ("Medias", "Socio,Media,Mejor,Peor\nAna,150,170,130"),
        ("Una", "Jugador,Primera,Segunda\nAna,150,170"),
        ("Otra", "Jugador,Primera,Segunda\nAna,130,150"),
    ]);
    let answer = opened(&file, "");
    assert_eq!(codes(errors(&answer)), ["bad-header"]);
    assert_eq!(answer["errors"][0]["worksheet"], "Una");
}

#[test]
fn a_worksheet_that_is_not_read_stays_out_of_the_page() {
    let file = xlsx(&[
        ("Week 1", "Jugador,Puntos\nAna,150"),
        ("Cuotas", "Jugador,Calle\nAna,Calle Mayor"),
    ]);
    let asked = upload("", &file);
    assert!(asked.body.contains("Jugador=name") && !asked.body.contains("Mayor"));
    assert_eq!(
        Page::from(asked).submit(&[]).texts(".other-worksheets a"),
        ["Cuotas"]
    );
}

#[test]
fn the_average_of_a_row_with_no_scores_may_be_an_error() {
    let table = "Bowler,Avg,Game 1,Game 2\nAnn,155,150,160\nBo,#DIV/0!,,";
    let answer = opened(&xlsx(&[("Scores", table)]), "");
    assert_eq!(of_games(&answer, "bowler"), json!(["Ann", "Ann"]));
    let bowled = opened(&xlsx(&[("Scores", &format!("{table}140"))]), "");
    assert_eq!(codes(errors(&bowled)), ["bad-figure"]);
}

#[test]
fn an_error_cell_is_refused_with_its_worksheet_and_row() {
    for format in FORMATS {
        let answer = opened(&fixture(&format!("errors.{format}")), "");
        assert_eq!(each(&answer["errors"], "row"), json!([4, 5]), "{answer}");
        assert_eq!(
            each(&answer["errors"], "worksheet"),
            json!(["Scores", "Scores"])
        );
        let message = string(&answer["errors"][0]["message"]);
        assert!(
            message.starts_with("Worksheet “Scores”, row 4: "),
            "{message}"
        );
        assert!(message.contains("#N/A"), "{message}");
    }
}

#[test]
fn a_row_of_idle_formulas_is_left_out_and_a_typed_zero_is_no_game() {
    for format in FORMATS {
        let answer = opened(&fixture(&format!("waiting.{format}")), "");
        assert_eq!(of_games(&answer, "total"), json!([150]), "{format}");
    }
}

#[test]
fn a_notice_names_the_row_of_the_worksheet_that_it_is_in() {
    let file = xlsx(&[
        ("Week 1", "Bowler,Game 1,Game 2,Series\nAnn,150,160,310"),
        (
            "Week 2",
            "Winter league\n\nBowler,Game 1,Game 2,Series\nAnn,150,160,320",
        ),
    ]);
    let answer = opened(&file, "");
    let notice = notice(&answer, "series-differs");
    assert_eq!(notice["worksheet"], "Week 2");
    assert_eq!(notice["row"], 4);
}

#[test]
fn a_formula_with_no_saved_value_gets_a_notice() {
    let answer = opened(&fixture("uncalculated.xlsx"), "");
    assert_eq!(of_games(&answer, "total"), json!([150]));
    assert_eq!(of_games(&answer, "night"), json!(["2031-03-05"]));
    assert_eq!(notice(&answer, "formula-unsaved")["row"], 2);
}

#[test]
fn a_cells_text_stays_in_its_cell() {
    let names = [
        "#1 Dad",
        "Night: Owl",
        "A|B",
        "=Ann",
        "```",
        "Al \"Ace\" Day",
        "&lt;b&gt;",
    ];
    let rows: String = names.map(|name| format!("\n,{name},150")).concat();
    let answer = opened(
        &xlsx(&[("Scores", &format!("Lane,Bowler,Score{rows}"))]),
        "",
    );
    let expected = names.map(|name| name.replace("&lt;b&gt;", "<b>"));
    assert_eq!(of_games(&answer, "bowler"), json!(expected));
}

#[test]
fn a_workbook_goes_below_what_was_typed_and_its_title_is_no_bowler() {
    let file = xlsx(&[("Scores", "Winter league\nBowler,Score\nAnn,150")]);
    let body = multipart(&[("throws", "Bowler,Score\nZed,100")], "scores.xlsx", &file);
    let answer = post_multipart("format=json", &body).json();
    assert_eq!(of_games(&answer, "bowler"), json!(["Zed", "Ann"]));
}

#[test]
fn the_page_gives_a_workbook_back_as_lines_that_score_the_same() {
    let file = fixture("weeks.xls");
    let page = Page::from(upload("", &file));
    let resent = page.submit(&[]);
    assert_eq!(resent.json()["games"], opened(&file, "")["games"]);
}
