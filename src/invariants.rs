//! What must hold for any bytes at all. The fuzz targets in `tests/fuzz` call these.
#![allow(clippy::unwrap_used, reason = "only tests and fuzzers compile this")]

use unicode_width::UnicodeWidthStr;

use crate::game::{Game, Rules};
use crate::query::{Format, LONGEST_LINK, Query, Settings};
use crate::sheet::{Place, Sheet};
use crate::web::{Request, Status, respond};

/// A line is refused at one of its characters, or gives a game whose tidy spelling reads back.
pub fn line(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    for rules in Rules::ALL {
        match Game::parse(&text, rules) {
            Ok(game) => assert!(
                game.total() <= game.max()
                    && Game::parse(&game.to_string(), rules).unwrap() == game
            ),
            Err(error) => {
                assert!(
                    error.column() <= text.chars().count()
                        && !error.to_string().contains(char::is_control)
                )
            }
        }
    }
}

/// A file is refused at a place in it, or gives a sheet that survives both its link and its CSV.
pub fn sheet(bytes: &[u8]) {
    let Ok(text) = crate::cli::decode(bytes.into()) else {
        return;
    };
    let rules = Rules::ALL[bytes.len() % Rules::ALL.len()];
    let (sheet, json) = rendered(&text, rules, Format::Json);
    for refusal in &sheet.refusals {
        assert!(!refusal.message.contains(char::is_control));
        assert!(
            !matches!(&refusal.place, Place::Text { bytes, .. } if text.get(bytes.clone()).is_none())
        );
    }
    if let Some(code) = sheet
        .notices
        .iter()
        .find(|notice| notice.fix.is_some())
        .map(|notice| notice.code)
    {
        let fixed = sheet.fixed(&text, code).unwrap();
        assert!(
            !sheet.refusals.is_empty()
                || rendered(&fixed, rules, Format::Json).0.refusals.is_empty(),
            "{fixed}"
        );
    }
    if !sheet.refusals.is_empty() || sheet.is_blank() {
        return;
    }
    let tidy: String = sheet.draft().text();
    let meaning = |json: &str| json.rsplit_once(",\"notices\":").unwrap().0.to_owned();
    assert_eq!(
        meaning(&rendered(&tidy, rules, Format::Json).1),
        meaning(&json),
        "{tidy}"
    );
    let csv = rendered(&text, rules, Format::Csv).1;
    assert_eq!(rendered(&csv, rules, Format::Csv).1, csv);
    assert!(
        rendered(&text, rules, Format::Text)
            .1
            .lines()
            .all(|line| line.split('|').map(str::width).sum::<usize>() <= 80)
    );
}

fn rendered(text: &str, rules: Rules, format: Format) -> (Sheet, String) {
    let query = Query::new(
        text.into(),
        Settings {
            rules,
            ..Settings::default()
        },
        format,
    );
    let (opened, mut out) = (query.open(usize::MAX), Vec::new());
    crate::render::write(&query, &opened, &Default::default(), &mut out).unwrap();
    (opened.sheet, String::from_utf8(out).unwrap())
}

/// A query gets a well-formed answer, and a page's links lead to pages that score.
pub fn query(bytes: &[u8]) {
    let get = |query: &[u8]| {
        respond(
            &Request {
                method: "GET".into(),
                query_string: query.into(),
                ..Request::default()
            },
            b"",
        )
    };
    let response = get(bytes);
    let body = String::from_utf8(response.body).unwrap();
    assert!(
        response.status.code < 500
            && !body.contains(|c: char| c.is_control() && !"\t\r\n".contains(c))
    );
    assert!(
        response
            .headers
            .iter()
            .all(|(_, value)| value.is_ascii() && !value.contains(char::is_control))
    );
    if !body.starts_with("<!doctype") {
        return;
    }
    assert!(!body.contains("<script"));
    let links: Vec<String> = body
        .split("href=\"?")
        .skip(1)
        .map(|rest| rest.split('"').next().unwrap().replace("&#38;", "&"))
        .collect();
    let links: Vec<&str> = links
        .iter()
        .map(|link| link.split('#').next().unwrap())
        .collect();
    let is_safe = |link: &&str| {
        !link.contains("%09") && !link.contains("%0A") && !link.ends_with(['-', '.', '*'])
    };
    assert!(
        links
            .iter()
            .all(|link| link.len() < LONGEST_LINK && is_safe(link))
    );
    // One link an input keeps the fuzzer quick; its length picks which.
    if let Some(link) = bytes
        .len()
        .checked_rem(links.len())
        .map(|index| links[index])
    {
        assert!(get(link.as_bytes()).status == Status::OK, "{link}");
    }
}

#[test]
fn every_input_that_once_broke_an_invariant_now_keeps_them_all() {
    let files: Vec<_> =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fuzz/inputs"))
            .unwrap()
            .collect();
    assert!(!files.is_empty());
    for file in files {
        let bytes = std::fs::read(file.unwrap().path()).unwrap();
        [line, sheet, query]
            .iter()
            .for_each(|invariant| invariant(&bytes));
    }
}
