//! The sheet: names, series, handicaps, claims, titles and spreadsheet rows.

use serde_json::{Value, json};

use crate::support::answers::{answer, each, errors, games, json, string};
use crate::support::program::utf8;
use crate::support::samples::{NIGHT, SampleFile, faults_in, sample_files};

/// The sheet is refused at exactly these lines, with messages that hold these words.
fn assert_refused(sheet: &str, faults: &[(u64, &str)]) {
    let answer = json(sheet);
    assert_eq!(errors(&answer).len(), faults.len(), "{sheet:?}: {answer}");
    for (error, &(line, cause)) in errors(&answer).iter().zip(faults) {
        assert_eq!(error["line"], line, "{sheet:?}: {error}");
        assert!(
            string(&error["message"]).contains(cause),
            "{sheet:?}: {error}"
        );
    }
}

#[test]
fn ten_frames_are_a_game_even_after_a_name_that_is_a_title() {
    assert_eq!(
        games(&json("Throws,X,X,X,X,X,X,X,X,X,XXX")),
        ["Throws: X X X X X X X X X XXX"]
    );
    assert_eq!(games(&json("Throws,Name\nX 7/,Ann")), ["Ann: X 7/"]);
}

#[test]
fn every_utf8_sample_gives_the_same_night_or_its_refusal() {
    let mut samples = sample_files();
    samples.retain(|sample| str::from_utf8(&sample.bytes).is_ok());
    assert_eq!(samples.len(), 11);
    for SampleFile { name, bytes } in samples {
        let text = utf8(&bytes);
        if name.starts_with("refused") {
            assert_refused(text, faults_in(&name));
            continue;
        }
        let with_bare_returns = text.replace("\r\n", "\n").replace('\n', "\r");
        for text in [text, &with_bare_returns] {
            let answer = json(text);
            assert_eq!(games(&answer), NIGHT, "{name}");
            assert_eq!(each(&answer["bowlers"], "scratch"), json!([347, 285]));
            assert_eq!(each(&answer["bowlers"], "average"), json!([173, 142]));
        }
    }
}

#[test]
fn an_average_gives_a_handicap_in_whole_numbers() {
    let cases = [
        (185, "percent=90&basis=210", 22),
        (130, "percent=70&basis=220", 63),
        (230, "percent=&basis=", 0),
        (0, "percent=100&basis=300", 300),
    ];
    for (average, formula, handicap) in cases {
        let answer = answer(&[format!("Ann (avg {average}): X")], formula);
        assert_eq!(answer["games"][0]["handicap"], handicap);
    }
}

#[test]
fn a_handicap_holds_from_its_game_on_and_a_game_with_no_ball_adds_nothing() {
    let answer = json("Ann: 9\nann (+18): 9\nANN: 9\nAnn ( 5):\nAnn: XXXXXXXXXXXX");
    assert_eq!(each(&answer["games"], "handicap"), json!([0, 18, 18, 0, 5]));
    let ann = &answer["bowlers"][0];
    assert_eq!(ann["game_count"], 5);
    assert_eq!(ann["scratch"], 327);
    assert_eq!(ann["handicap"], 41);
    assert_eq!(ann["with_handicap"], 368);
    assert_eq!(ann["average"], 300);
}

#[test]
fn names_match_in_any_case_and_encoding() {
    let answer =
        json("Zoë: X\nZOE\u{308}: X\nWeiß: X\nWEISS: X\nX\n7\nMary  Ann\u{200B}: X\nmary ann: X");
    assert_eq!(
        each(&answer["bowlers"], "name"),
        json!(["Zoë", "Weiß", null, "Mary Ann"])
    );
}

#[test]
fn statistics_count_the_tenths_extra_racks() {
    let answer = json("X X X 72 S8/ F9 X 7/ 9- XX8\n9/ S71 9- 81 72 63 81 7/ S72 X");
    let expected = json!({
        "racks": 22, "first_ball_pins": 177, "strikes": 7,
        "spare_chances": 14, "spares": 4,
        "single_pin_chances": 3, "single_pins": 1,
        "splits": 3, "splits_made": 1,
        "open_frames": 10,
    });
    assert_eq!(answer["bowlers"][0]["stats"], expected);
}

#[test]
fn sheets_as_people_write_them_are_read() {
    let expected = ["Ann: X 7/", "Bo: 9- 8"];
    let sheets = [
        "Ann: X 7/ = 30\nBo (+10): 9- 8 = 27",
        "\"Ann: X 7/\",,\n“Bo: 9- 8”",
        "Ann：Ｘ ７／ ＝ ３０\nBo（＋１０）：9- 8",
        "\"Ann\",\"X\",\"7/\"\n\"\",\"\",\"\"\n\"Bo\",\"9-\",\"8\"",
        "Ann;\"X, 7/\"\nBo (+5);\"9-, 8\"",
        "sep=;\nAnn;X;7/;;\nBo;9-;8;;",
        "Week: 3\nPrinted 2026-12-08 19:30\n\nF2|Bowler|Frame_1\n7/|Ann|X\n8|Bo|9-",
        "#,Name,1,2\n1,Ann,X,7/\n#,Name,1,2\n2,Bo,9-,8",
        "name, throws, notes\nAnn, \"X, 7/\", \"two\nlines\"\nBo, 9- 8,",
        "Name,Date,1,2,Score,Hdcp,Avg,Total\nAnn,8/12,X,7/,30.0,5,150,35\n,9/12,,,,,,\nBo,8/12,9-,8,17,,220,17",
        ",1,2,3,4,5,6,7,8,9,10\nAnn,X,7/\nBo,9-,8",
        "Ann:X7/\nName,Throws\nBo,9- 8",
        "Time,Name,Throws\nTue 19:30,Ann,X 7/\nBo: 9,0,8",
        "name\tthrows\nAnn\tX 7/\nBo: 9- 8",
        "bowler,throws\nAnn,X 7/\nThrows;Player\n9- 8;Bo",
    ];
    for sheet in sheets {
        assert_eq!(games(&json(sheet)), expected, "{sheet}");
    }
    assert_eq!(
        games(&json("Player 1,1,2,3,4\nAnn G,X\nSmith, Ann\t7/")),
        ["Player 1: 12 34", "Ann G: X", "Smith, Ann: 7/"]
    );
    assert_eq!(
        games(&json("Malcolm X,X,X,X,X,X,X,X,X,X,XXX")),
        ["Malcolm X: X X X X X X X X X XXX"]
    );
}

#[test]
fn a_list_of_balls_that_holds_every_count_is_no_header() {
    for heading in ["", "Ann: ", "Ann,", "Player,"] {
        let answer = json(&format!("{heading}6,1,10,8,2,6,0,4,6,9,1,5,2,3,7,7,3,7,2"));
        assert_eq!(
            answer["games"][0]["throws"], "61 X 8/ 6- 4/ 9/ 52 3/ 7/ 72",
            "{heading}"
        );
    }
    assert_eq!(
        games(&json("1,9,2,8,3,7,4,6,10,5\nAnn 2,X,7/")),
        [": 1/ 2/ 3/ 4/ X 5", "Ann 2: X 7/"]
    );
}

#[test]
fn a_question_about_a_table_is_the_only_message() {
    assert_refused(
        "Name,Notes\nAnn,167\nCy: 99\nName,Throws\nDi,5X",
        &[(1, "where the scores are")],
    );
}

#[test]
fn plain_words_above_the_games_are_the_title() {
    for title in [
        "Spring league 2026",
        "Week 3",
        "Tuesday night, week 3",
        "Lanes 7-8 - finals",
        "Fox league 8/12/26",
        "李雷杯",
    ] {
        for line in [
            title.to_owned(),
            format!("# {title}"),
            format!("\"{title}\",,,"),
        ] {
            assert_eq!(json(&format!("{line}\n# later\nAnn: X"))["title"], title);
        }
    }
    assert_eq!(json("Ann: X\n# not a title")["title"], Value::Null);
}

#[test]
fn a_line_that_may_be_a_mistyped_game_is_refused() {
    let lines = [
        "Ann 72",
        "Jan 72",
        "XXXXXXXXXXXZ",
        "Ann.9-9-81X",
        "Анна Х 72 Х 81 Х",
        "Ann ✖️ ✖️",
        "Ann X 7/ 9- X\t167",
        "Ann 1,4,4,5",
        "Ann +18: X",
        "Ann (+18: X",
        "Ann X",
        "Ann 72 81 oops",
        "X 7o, 81",
        "Ann X, 7/, 9-",
        "Ann X 7/,9-",
        "X 7/: 9-",
        "Ann X 7/ 9-: 48",
        "Ann: X Bo: 9-",
        "[]",
        "\"Zoë",
    ];
    for line in lines {
        assert_refused(&format!("{line}\nCy: X"), &[(1, "")]);
    }
    assert_refused("Hello", &[(1, "is not throws")]);
    assert_refused("Cy: X\nSecond game", &[(2, "starts with #")]);
}

#[test]
fn each_fault_in_a_sheet_names_its_cause() {
    let cases = [
        (
            "Ann (+18): X 7/ = 50",
            1,
            "make 30 so far, or 48 with handicap, not 50",
        ),
        ("Ann: X = lots", 1, "“lots” is not a total"),
        ("League night: week 3", 1, "“w” is no mark"),
        ("Ann: X =", 1, "A total should follow"),
        ("Ann (+301): X", 1, "from 0 to 300"),
        ("Ann (-5): X", 1, "not a handicap"),
        ("Ann (avg high): X", 1, "not an average"),
        ("Ann (5) (6): X", 1, "one handicap"),
        ("72;81: X", 1, "semicolon"),
        ("A\u{1B}[31m: X", 1, "U+001B"),
        ("Name,Series\nAnn,467", 1, "where the scores are"),
        ("Name,1,2,4\nAnn,X,X,X", 1, "doesn't follow on"),
        ("Name,1,2,2\nAnn,X,X,X", 1, "means the same"),
        ("Name,Name,Throws\nAnn,Bo,X", 1, "means the same"),
        (
            "Name,1,2,3,4,5,6,7,8,9,10,11\nAnn,X",
            1,
            "holds the fill balls too",
        ),
        ("Name,Throws,Notes\nAnn,X,7/", 2, "looks like more throws"),
        ("Name,1,2", 1, "no game stands below"),
        (
            "Name,1,2\nAnn,X72,X",
            2,
            "Frame 1: its column holds more than one frame",
        ),
        ("Name,1,2\nAnn,7,2", 2, "Frame 1: a ball is missing"),
        ("Name,1,2\nAnn,X,7,2", 2, "under no title"),
        ("Name,Throws\nAnn,X,7/", 2, "put quotes round both"),
        ("Name,Throws\nAnn;X;7/", 2, "1 of the header's 2 columns"),
        ("Name\tThrows\nAnn,X,7/", 2, "1 of the header's 2 columns"),
        (
            "Name,Throws,Note\nAnn,X,\"open\nBo,X,",
            2,
            "no quote closes it",
        ),
        ("Note,Name,Throws\n\"a\nb\",Ann,99", 3, "only 1 pin"),
    ];
    for (sheet, line, cause) in cases {
        assert_refused(sheet, &[(line, cause)]);
    }
}

#[test]
fn a_tenth_that_became_a_date_is_refused() {
    for date in [
        "1-Aug",
        "Aug-01",
        "08/01/2026",
        "8/1/26",
        "2026-08-01",
        "01.08.2026",
        "01. Aug",
        "08/01",
        "46235",
        "1-août",
        "08.01.",
        "8月1日",
    ] {
        for header in ["Name,1,2,3,4,5,6,7,8,9,10", "# no header"] {
            let sheet = format!("{header}\nAnn,X,X,X,X,X,X,X,X,X,{date}");
            assert_refused(&sheet, &[(2, "")]);
        }
    }
}
