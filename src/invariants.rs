//! What must hold for any bytes at all. The fuzz targets in `tests/fuzz` call these.
#![allow(clippy::unwrap_used, reason = "only tests and fuzzers compile this")]

mod upload;

pub use upload::upload;

use unicode_width::UnicodeWidthStr;

use crate::address::{Format, LONGEST_LINK, Query, pack};
use crate::game::{Game, Rules};
use crate::lines::{Options, write};
use crate::message::MOST_MESSAGES;
use crate::reading::{self, Reading};
use crate::render::{self, Visit};
use crate::sheet::Settings;
use crate::table::answers::Answers;
use crate::web::{Request, Response, Status, respond};

/// A line is refused at one of its characters, or gives a game whose tidy spelling reads back.
pub fn line(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    for &rules in Rules::all() {
        match Game::parse(&text, rules) {
            Ok(game) => {
                assert!(game.total() <= game.max());
                assert_eq!(Game::parse(&game.to_string(), rules).unwrap(), game);
            }
            Err(error) => {
                assert!(error.column() <= text.chars().count());
                assert!(!error.to_string().contains(char::is_control));
            }
        }
    }
}

/// A file is refused at a place in it, or gives a sheet that survives both its link and its CSV.
pub fn sheet(bytes: &[u8]) {
    let Ok(text) = crate::table::file::decode(bytes) else {
        return;
    };
    let settings = Settings {
        rules: Rules::all()[bytes.len() % Rules::all().len()],
        ..Settings::default()
    };
    let options = Options {
        leaves_out_unreadable: false,
        prefers_links: false,
        settings,
        most_games: usize::from(u16::MAX),
        most_messages: MOST_MESSAGES,
    };
    let reading = Reading::of(&text, &Answers::default(), options);
    for refusal in reading.refusals.kept() {
        assert!(!refusal.words().contains(char::is_control));
        assert!(refusal.bytes().is_none_or(|at| text.get(at).is_some()));
    }
    if !reading.is_accepted() || !reading.sheet.has_games() || reading.sheet.is_blank() {
        return;
    }
    a_fix_keeps_it_accepted(&text, &reading, options);

    let file = rendered_bytes(&text, settings, Format::Xlsx);
    assert!(!file.is_empty());
    // Only the league file holds a schedule.
    if reading.sheet.has_schedule() {
        return;
    }
    let tidy = write::text(reading.sheet.draft());
    assert_eq!(meaning(&tidy, settings), meaning(&text, settings), "{tidy}");
    let csv = rendered(&text, settings, Format::Csv);
    assert_eq!(rendered(&csv, settings, Format::Csv), csv);
    for line in rendered(&text, settings, Format::Text).lines() {
        assert!(line.split('|').map(str::width).sum::<usize>() <= 80);
    }
}

fn a_fix_keeps_it_accepted(text: &str, reading: &Reading, options: Options) {
    let mut notices = reading.notices.kept().iter();
    if let Some(notice) = notices.find(|notice| notice.fix.is_some()) {
        let fixed = reading::fixed(text, reading, notice.code.key).unwrap();
        assert!(
            Reading::of(&fixed, &Answers::default(), options).is_accepted(),
            "{fixed}"
        );
    }
}

/// The JSON without its notices, which are about how the sheet was typed.
fn meaning(text: &str, settings: Settings) -> String {
    let json = rendered(text, settings, Format::Json);
    let (before_notices, _) = json.rsplit_once(",\"notices\":").unwrap();
    before_notices.into()
}

fn rendered(text: &str, settings: Settings, format: Format) -> String {
    String::from_utf8(rendered_bytes(text, settings, format)).unwrap()
}

fn rendered_bytes(text: &str, settings: Settings, format: Format) -> Vec<u8> {
    let mut query = Query::default();
    (query.throws, query.settings, query.format) = (text.into(), settings, format);
    let opened = query.open(u16::MAX.into());
    let mut out = Vec::new();
    render::write(&query, &opened, &Visit::default(), &mut out).unwrap();
    out
}

/// A query gets a well-formed answer, and a page's links lead to pages that score.
pub fn query(bytes: &[u8]) {
    let response = get(bytes);
    assert!(response.status != Status::INTERNAL_SERVER_ERROR);
    for (_, value) in &response.headers {
        assert!(value.is_ascii() && !value.contains(char::is_control));
    }
    let body = String::from_utf8(response.body).unwrap();
    assert!(!body.contains(|c: char| c.is_control() && !"\t\r\n".contains(c)));
    if !body.starts_with("<!doctype") {
        return;
    }
    assert!(!body.contains("<script"));
    let links = queries_linked_from(&body);
    for link in &links {
        assert!(link.len() < LONGEST_LINK && !link.ends_with(['-', '.', '*']));
        assert!(!link.contains("%09") && !link.contains("%0A"));
    }
    // One link an input keeps the fuzzer quick. The input's length picks which.
    if !links.is_empty() {
        let link = &links[bytes.len() % links.len()];
        assert!(get(link.as_bytes()).status == Status::OK, "{link}");
    }
}

/// The same for a packed key, whose checksum would stop a fuzzer at the door: the bytes up to the
/// first `&` are its lines.
pub fn packed(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let (lines, keys) = text.split_once('&').unwrap_or((&text, ""));
    query(format!("packed={}&{keys}", pack(lines)).as_bytes());
}

fn get(query: &[u8]) -> Response {
    let request = Request {
        method: "GET".into(),
        query_string: query.into(),
        ..Request::default()
    };
    respond(&request, b"")
}

fn queries_linked_from(page: &str) -> Vec<String> {
    let mut queries = Vec::new();
    for after_href in page.split("href=\"?").skip(1) {
        let (link, _) = after_href.split_once('"').unwrap();
        let link = link.replace("&#38;", "&").replace("&amp;", "&");
        queries.push(link.split('#').next().unwrap().into());
    }
    queries
}

#[test]
fn every_input_that_once_broke_an_invariant_keeps_them_all() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fuzz/inputs");
    let files: Vec<_> = std::fs::read_dir(folder).unwrap().collect();
    assert!(!files.is_empty());
    query(b"");
    for file in files {
        let bytes = std::fs::read(file.unwrap().path()).unwrap();
        line(&bytes);
        sheet(&bytes);
        query(&bytes);
        packed(&bytes);
        upload(&bytes);
    }
}

#[test]
fn a_packed_link_with_any_one_byte_changed_keeps_the_invariants() {
    let link = format!("packed={}&throws=Bo:+9&up=2", pack("Week 1\nAnn: X 7/"));
    for at in 0..link.len() {
        for byte in *b"A_-%&=\xFF" {
            let mut bytes = link.clone().into_bytes();
            bytes[at] = byte;
            query(&bytes);
        }
    }
}
