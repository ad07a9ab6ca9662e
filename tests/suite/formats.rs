//! JSON, text and CSV.

use serde_json::json;
use unicode_width::UnicodeWidthStr;

use crate::support::answers::{json, json_under};
use crate::support::files::read;
use crate::support::http::Answer;
use crate::support::program::{as_text, get, throws};
use crate::support::round_trip::assert_survives;
use crate::support::samples::{AWKWARD_NAMES, NIGHT};

fn formatted(format: &str, rules: &str, sheet: &str) -> Answer {
    let sheet = throws(&[sheet]);
    get(&format!("format={format}&rules={rules}&{sheet}"))
}

#[test]
fn json_has_exactly_the_documented_shape() {
    let page = read("docs/address.md");
    let (_, from_example) = page.split_once("```json").unwrap();
    let (example, _) = from_example.split_once("```").unwrap();
    let documented: serde_json::Value = serde_json::from_str(example).unwrap();
    assert_eq!(json("Ann: X 7/ 9"), documented);
}

#[test]
fn json_holds_the_balls_really_thrown() {
    let tenth = &json_under("notap9", "X X X X X X X X X 9S8/")["games"][0]["frames"][9];
    assert_eq!(
        *tenth,
        json!({"marks": ["9", "S8", "/"], "pins": [9, 8, 2], "left": [null, null, null],
               "score": 20, "running": 288})
    );
    assert_eq!(
        json_under("duckpin", "7 2 1 10 0 0 10")["games"][0]["throws"],
        "7 2 1, X, - - 10"
    );
}

#[test]
fn the_text_card_is_pinned() {
    let card = as_text(&[
        "# Finals",
        "李雷 (+18): X S7/ 9",
        "Bo: X X X 72 S8/ F9 X 7/ 9- XX8",
    ]);
    assert_eq!(card, include_str!("../cases/card.txt"));
}

#[test]
fn text_tables_are_80_columns_whatever_the_names() {
    let names = [
        &"李雷".repeat(50),
        "Zoe\u{308}",
        "🎳 Ann",
        "Wolfeschlegelsteinhausen the Third",
    ];
    let widest_games = [
        ("tenpin", "X X X X X X X X X S8/S8"),
        ("candlepin", "S7 2 1, - - 10, X"),
    ];
    for (rules, game) in widest_games {
        let mut sheet = format!("# {}\n", "Long title ".repeat(20));
        for name in names {
            sheet += &format!("{name} (+300): {game}\n");
        }
        let text = formatted("text", rules, &sheet).body;
        assert_eq!(text.matches('李').count() % 50, 0, "a name was cut");
        for line in text.lines() {
            assert!(line.width() <= 80, "{line}");
            let is_in_a_table = line.starts_with(['+', '|']);
            if is_in_a_table {
                assert_eq!(line.width(), 80, "{line}");
            }
        }
    }
}

/// LibreOffice Calc opens these bytes with both cells as text. Without the tabs, it computes the name.
#[test]
fn csv_keeps_formulas_as_text() {
    let sheet = "=1+1 (+5): -8 X\nNight: \"8/1\"\nTeam: @A\n-8";
    let expected = concat!(
        "\u{FEFF}bowler,game,throws,",
        "after_1,after_2,after_3,after_4,after_5,after_6,after_7,after_8,after_9,after_10,",
        "total,max,handicap,night,team,kind,average,opponent\r\n",
        "\"\t=1+1\",1,\"\t-8 X\",8,,,,,,,,,,18,278,5,,,\"\tbowled\",,\r\n",
        ",1,\"\t-8\",8,,,,,,,,,,8,278,0,\"\t8/1\",\"\t@A\",\"\tbowled\",,\r\n",
    );
    assert_eq!(formatted("csv", "tenpin", sheet).body, expected);
}

#[test]
fn csv_reads_back_as_the_same_sheet() {
    let confusing_names = [
        "Player",
        "throws",
        "\"#1 fan\"",
        "\"Team A: Ann\"",
        "\"\"\"Al\"\"\"",
        "X",
    ];
    let mut odd_names = String::new();
    for name in AWKWARD_NAMES.into_iter().chain(confusing_names) {
        odd_names += &format!("{name} (avg 150): -8 X\n{name}:\n");
    }
    let sheets = [
        ("tenpin", NIGHT.join("\n")),
        ("tenpin", odd_names),
        ("notap9", "9 9\n:\n(+5): 8".into()),
        ("duckpin", "- - 10, 7".into()),
    ];
    for (rules, sheet) in sheets {
        assert_survives(&[sheet], &format!("rules={rules}"));
    }
}

#[test]
fn a_download_is_named_after_the_title() {
    let disposition = |format, sheet| {
        formatted(format, "", sheet)
            .header("Content-Disposition")
            .map(String::from)
    };
    assert_eq!(
        disposition("csv", "# Zoë's \"night\"; ../3\nX").unwrap(),
        "attachment; filename=\"zoe-s-night-3.csv\"; filename*=UTF-8''zo%C3%AB-s-night-3.csv"
    );
    assert!(
        disposition("text", "# Søndag liga\nX")
            .unwrap()
            .ends_with("filename*=UTF-8''s%C3%B8ndag-liga.txt")
    );
    assert_eq!(
        disposition("text", "X").unwrap(),
        "inline; filename=\"bowling-scores.txt\""
    );
    assert_eq!(
        disposition("csv", "# Liga\nNight: 5 March\nX").unwrap(),
        "attachment; filename=\"liga-5-march.csv\""
    );
    assert_eq!(disposition("csv", "99"), None);
}
