//! The advice that refusals and notices give.

use serde_json::{Value, json};

use crate::support::answers::{each, errors, json, json_under, string, with_fixes};
use crate::support::program::as_text;

fn notice_codes(sheet: &str) -> Value {
    each(&json(sheet)["notices"], "code")
}

#[test]
fn a_line_is_called_a_latecomers_unless_it_may_be_no_such_game() {
    assert_eq!(
        notice_codes("Ann: 150 160\nBob (152): 170"),
        json!(["game-guessed", "odd-handicap"])
    );
    assert_eq!(
        notice_codes("Ann: 150 160 170\nAverage: 160"),
        json!(["label-as-name"])
    );
    assert_eq!(
        notice_codes("Ann,150,160\nBob,,170"),
        json!(["game-guessed"])
    );
}

/// The sheet gets one error, whose message holds `cause`.
fn assert_advises(rules: &str, sheet: &str, cause: &str) {
    let answer = json_under(rules, sheet);
    let [error] = errors(&answer) else {
        panic!("{sheet}: {answer}");
    };
    assert!(
        string(&error["message"]).contains(cause),
        "{sheet}: {error}"
    );
}

#[test]
fn advice_names_the_real_cause() {
    const GAME: &str = "X 7/ 9- X -8 8/ -6 X X X81";
    let advises = |sheet: &str, cause| assert_advises("tenpin", sheet, cause);
    advises("X 7/ 9- 9- X -8 8/ -6 X X X81", "written twice");
    advises(&"72 ".repeat(11), "earns no fill ball");
    advises(&("7/ ".repeat(10) + "81"), "written twice");
    advises(&format!("{GAME} 168"), "A total takes an =");
    advises(&format!("{GAME} (167)"), "A total takes an =");
    advises("X, 7 spare, 9 miss", "marks, not words");
    advises("X - 7/ - 81", "not a separator");
    advises("8s1 X", "goes before its count");
    advises("7/ 8/1 X", "a slash is a spare");

    advises("Ann,152,X,7/,9-,X,-8,8/,-6,X,X,X81", "has no titles");
    advises("Ann\t152.3\t142\t181\t160\t483", "has no titles");
    advises("Name,1,2,3\nAnn,142,181,160", "looks like a game");
    advises("Name,Score,Score\nAnn,142,181", "The game is 142, not 181");
    advises("Ann (Avg 152: X", "in brackets");
    advises("Wer,Punkte\nAnn,98\nBo,99", "--column 'Punkte=score'");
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
        notice_codes("187\n201"),
        json!(["total-as-balls", "total-as-balls"])
    );
    let refusal = json("Ann,187,blind,201");
    assert_eq!(each(&refusal["errors"], "fix"), json!([null]));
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
    let text = as_text(&["Ann: 187", "Bo: 72", "Cy: 81"]);
    let foot = text.rsplit("\n\n").next().unwrap().replace('\n', " ");
    assert!(
        foot.starts_with("Notice, 2 lines: 2, 3: “72” is read as balls."),
        "{foot}"
    );
    assert!(foot.ends_with("Try: Bo: = 72 "), "{foot}");
}

#[test]
fn no_fix_makes_a_game_or_a_comment_of_what_may_be_a_handicap() {
    let sheets = [
        ("Ann,61,142,181,160", "has no titles"),
        ("Ann: 45 142 181", "three balls"),
        ("Ann: 150\nHandicap: 45", "in brackets"),
    ];
    for (sheet, advice) in sheets {
        let answer = json(sheet);
        assert!(answer.to_string().contains(advice), "{answer}");
        assert!(with_fixes(&answer).is_empty(), "{answer}");
    }
}
