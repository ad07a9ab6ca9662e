//! Sheets as people keep them, from `tests/cases/*.json`: totals, headings, tables and hints.

use serde_json::{Value, json};

use crate::support::html::{Page, query_of};
use crate::support::{each, get, json, json_under, post, project, throws};

pub fn answer(lines: &[String], keys: &str) -> Value {
    post(&format!("format=json&{keys}"), throws(lines).as_bytes()).json()
}

/// Whether `actual` has all that `expected` has. Lists match in length and order.
fn holds(actual: &Value, expected: &Value) -> bool {
    match (actual, expected) {
        (Value::Object(actual), Value::Object(expected)) => expected
            .iter()
            .all(|(key, value)| actual.get(key).is_some_and(|actual| holds(actual, value))),
        (Value::Array(actual), Value::Array(expected)) => {
            actual.len() == expected.len() && actual.iter().zip(expected).all(|(a, b)| holds(a, b))
        }
        _ => actual == expected,
    }
}

/// The lines with every fix in an answer applied.
pub fn fixed(lines: &[String], answer: &Value) -> Vec<String> {
    let mut lines = lines.to_vec();
    for item in ["errors", "notices"]
        .iter()
        .filter_map(|list| answer[list].as_array())
        .flatten()
    {
        if let Some(fix) = item["fix"].as_str() {
            lines[item["line"].as_u64().unwrap() as usize - 1] = fix.into();
        }
    }
    lines
}

/// The sheet's own link and its CSV give the same answer, and the CSV no notice.
pub fn assert_survives(lines: &[String], keys: &str) {
    let without = |mut answer: Value, fields: &[&str]| {
        fields
            .iter()
            .for_each(|field| drop(answer.as_object_mut().unwrap().remove(*field)));
        answer
    };
    let direct = answer(lines, keys);
    let link = query_of(
        &Page::from(post(keys, throws(lines).as_bytes()))
            .attributes("a[href$='format=json']", "href")[0],
    );
    let linked = get(&link).json();
    assert_eq!(
        without(linked.clone(), &["notices"]),
        without(direct.clone(), &["notices"]),
        "{lines:?} as {link}"
    );
    let codes = each(&linked["notices"], "code");
    // These are about what the sheet holds, so no tidy spelling settles them.
    let lasts = |code: &Value| {
        [
            "unfinished-game",
            "absent-once",
            "lone-vacancy",
            "heading-in-comment",
        ]
        .iter()
        .any(|lasting| code == lasting)
    };
    assert!(
        codes.as_array().unwrap().iter().all(lasts),
        "{link}: {codes}"
    );
    let csv = post(&format!("format=csv&{keys}"), throws(lines).as_bytes()).body;
    let saved = answer(std::slice::from_ref(&csv), keys);
    assert_eq!(saved["notices"], json!([]), "{csv}");
    assert_eq!(
        without(saved, &["notices", "title"]),
        without(direct, &["notices", "title"]),
        "{lines:?} as {csv}"
    );
}

pub fn check_cases(file: &str) {
    let cases: Vec<Value> =
        serde_json::from_slice(&std::fs::read(project("tests/cases").join(file)).unwrap()).unwrap();
    assert!(cases.len() >= 20);
    let is_right = |case: &&Value| {
        let lines: Vec<String> = serde_json::from_value(case["sheet"].clone()).unwrap();
        let keys = case
            .get("keys")
            .map(|keys| serde_urlencoded::to_string(keys).unwrap())
            .unwrap_or_default();
        let actual = answer(&lines, &keys);
        let codes = |list: &str| {
            actual.get(list).map_or(Vec::new(), |list| {
                each(list, "code").as_array().unwrap().clone()
            })
        };
        let is_read_right = match (case["errors"].as_array(), case["notices"].as_array()) {
            (Some(errors), _) => {
                let is_same =
                    |(code, expected): (&Value, &Value)| expected.is_null() || code == expected;
                errors.len() == codes("errors").len()
                    && codes("errors").iter().zip(errors).all(is_same)
            }
            (None, notices) => {
                let (notices, told) = (notices.unwrap(), codes("notices"));
                let is_told = notices.iter().all(|code| told.contains(code))
                    && notices.is_empty() == told.is_empty();
                actual.get("games").is_some() && holds(&actual, &case["answer"]) && is_told
            }
        };
        let totals_once_fixed = answer(&fixed(&lines, &actual), &keys)
            .get("games")
            .map(|games| each(games, "total"));
        let is_fixed = case
            .get("fixed")
            .is_none_or(|totals| totals_once_fixed.as_ref() == Some(totals));
        if !(is_read_right && is_fixed) {
            eprintln!(
                "{}: {} {} {totals_once_fixed:?}",
                case["name"], actual["errors"], actual["notices"]
            );
        } else if case.get("answer").is_some() {
            assert_survives(&lines, &keys);
        }
        is_read_right && is_fixed
    };
    assert_eq!(cases.iter().filter(is_right).count(), cases.len());
}

#[test]
fn every_reading_case_holds_and_survives_its_link_and_its_csv() {
    check_cases("reading.json");
}

#[test]
fn every_further_reading_case_holds() {
    check_cases("reading-more.json");
}

#[test]
fn a_line_is_called_a_latecomers_unless_it_may_be_no_such_game() {
    let notices = &json("Ann: 150 160\nBob (152): 170")["notices"];
    assert_eq!(
        each(notices, "code"),
        json!(["game-guessed", "odd-handicap"])
    );
    assert_eq!(
        each(&json("Ann: 150 160 170\nAverage: 160")["notices"], "code"),
        json!(["label-as-name"])
    );
    assert_eq!(
        each(&json("Ann,150,160\nBob,,170")["notices"], "code"),
        json!(["game-guessed"])
    );
}

#[test]
fn advice_names_the_real_cause() {
    const GAME: &str = "X 7/ 9- X -8 8/ -6 X X X81";
    let world = get(&format!(
        "format=csv&rules=world&{}",
        throws(&["X 7/ 9- X -8 8/ -6 X X X"])
    ))
    .body;
    let cases = [
        (
            "tenpin",
            "X 7/ 9- 9- X -8 8/ -6 X X X81".into(),
            "an eleventh frame",
        ),
        ("tenpin", "72 ".repeat(11), "an eleventh frame"),
        ("tenpin", "7/ ".repeat(10) + "81", "an eleventh frame"),
        ("tenpin", format!("{GAME} 168"), "make 167, not 168"),
        ("tenpin", format!("{GAME} (167)"), "write = 167"),
        ("tenpin", "X, 7 spare, 9 miss".into(), "“spare” is a word"),
        ("tenpin", "X - 7/ - 81".into(), "not a separator"),
        ("tenpin", "8s1 X".into(), "Write S81"),
        ("tenpin", "7/ 8/1 X".into(), "If it is two counts, write 81"),
        ("candlepin", GAME.into(), "the rules of Ten-pin"),
        ("tenpin", world, "the rules of World Bowling"),
        (
            "tenpin",
            "Name,1,2,3,Total\nAnn,7/,-9,-8,36".into(),
            "9- into -9",
        ),
        (
            "tenpin",
            format!("Ann,152,{}", GAME.replace(' ', ",")),
            "Paste the header row",
        ),
        (
            "tenpin",
            "Ann\t152.3\t142\t181\t160\t483".into(),
            "Paste the header row",
        ),
        (
            "tenpin",
            "Name,1,2,3\nAnn,142,181,160".into(),
            "title them Game 1",
        ),
        (
            "tenpin",
            "Name,Score,Score\nAnn,142,181".into(),
            "title them Game 1",
        ),
        ("tenpin", "Ann (Avg 152: X".into(), "in brackets"),
        (
            "tenpin",
            "Wer,Punkte\nAnn,98\nBo,99".into(),
            "Title the scores Score",
        ),
    ];
    for (rules, sheet, cause) in cases {
        let errors = each(&json_under(rules, &sheet)["errors"], "message");
        assert!(
            errors[0].as_str().unwrap().contains(cause) && errors[1].is_null(),
            "{sheet}: {errors}"
        );
    }
}

#[test]
fn a_fix_keeps_the_bowler_as_she_was_named() {
    for line in ["Ann 187", "Ann = 187", "Ann - 187"] {
        assert_eq!(json(line)["errors"][0]["fix"], "Ann: = 187");
    }
}

#[test]
fn no_advice_leads_to_a_wrong_score() {
    assert_eq!(
        each(&json("187\n201")["notices"], "code"),
        json!(["total-as-balls", "total-as-balls"])
    );
    assert_eq!(
        each(&json("Ann,187,blind,201")["errors"], "fix"),
        json!([null])
    );
}

#[test]
fn a_title_may_end_in_a_short_date() {
    for title in [
        "Thursday league 12/25",
        "Thursday league 1/8",
        "Finals 25/12",
    ] {
        assert_eq!(json(&format!("{title}\nAnn: X"))["title"], title);
    }
}

#[test]
fn text_tells_each_kind_of_notice_once_at_its_foot() {
    let text = get(&format!(
        "format=text&{}",
        throws(&["Ann: 187", "Bo: 72", "Cy: 81"])
    ))
    .body;
    let foot = text.rsplit("\n\n").next().unwrap().replace('\n', " ");
    assert!(
        foot.starts_with("Notice, 2 lines: 2, 3: “72” is read as balls.")
            && foot.ends_with("Try: Bo: = 72 "),
        "{foot}"
    );
}
