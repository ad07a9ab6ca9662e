//! What must hold of the scorer behind any web server, given its port.

use super::html::{Page, query_of};
use super::http::{Answer, SCORER, post_bytes, request, request_with};
use super::program::{get, post, throws};
use super::samples::{CLASSIC, CLASSIC_RUNNING, numbered};
use super::selectors;
use super::uploads::{MULTIPART, fixture, multipart};

/// A GET of the scorer through a server.
pub fn get_through(port: u16, query: &str) -> Answer {
    request(port, "GET", &format!("{SCORER}?{query}"), "")
}

pub fn answers_as_the_cgi_does(port: u16) {
    scores_the_classic_game(port);
    refuses_a_wrong_game(port);
    takes_no_query_as_a_command(port);
    refuses_a_body_past_the_limit(port);
    has_the_static_form(port, "/");
    serves_the_stylesheet(port, SCORER);
    leads_home_from_an_unknown_path(port);
    sends_its_form_on_to_a_link_that_can_be_shared(port);
}

fn scores_the_classic_game(port: u16) {
    let game = throws(&[CLASSIC]);
    let card = get_through(port, &game);
    assert_eq!(card.header("X-Content-Type-Options"), Some("nosniff"));
    assert_eq!(card.body, get(&game).body);
    assert_eq!(
        Page::from(card).texts(selectors::FRAME_TOTALS),
        CLASSIC_RUNNING
    );

    let posted = request(port, "POST", SCORER, &game);
    assert_eq!(posted.body, post("", game.as_bytes()).body);

    let head = request(port, "HEAD", &format!("{SCORER}?{game}"), "");
    assert_eq!(head.status, 200);
    assert_eq!(head.body, "");
}

fn refuses_a_wrong_game(port: u16) {
    let refusal = get_through(port, "throws=9+9&format=json");
    assert_eq!(refusal.status, 400);
    assert_eq!(refusal.json()["errors"][0]["column"], 3);
}

/// A server passes a query with no equals sign as arguments too.
fn takes_no_query_as_a_command(port: u16) {
    for query in ["serve", "serve+--port%3D1", "--help"] {
        let page = Page::from(get_through(port, query));
        assert_eq!(page.status, 400, "{query}");
        assert!(page.has(selectors::ERRORS), "{query}");
    }
}

fn refuses_a_body_past_the_limit(port: u16) {
    let body = format!("throws={}", "+".repeat(1_200_000));
    let refusal = request(port, "POST", SCORER, &body);
    assert_eq!(refusal.status, 413);
    // nginx has the same limit, and gets there first.
    assert!(refusal.body.contains("1 MiB") || refusal.body.contains("<center>nginx"));
}

/// The link is relative, so it works at whatever `path` the program has.
pub fn serves_the_stylesheet(port: u16, path: &str) {
    let tap = request(port, "GET", &format!("{path}?throws=X&tap=1"), "");
    let link = Page::from(tap).attribute(selectors::STYLESHEET, "href");
    let stylesheet = request(port, "GET", &format!("{path}{link}"), "");
    assert_eq!(stylesheet.status, 200);
    assert_eq!(stylesheet.body, get(&query_of(&link)).body);
    assert!(
        stylesheet
            .header("Content-Type")
            .unwrap()
            .starts_with("text/css")
    );
    assert!(
        stylesheet
            .header("Cache-Control")
            .unwrap()
            .contains("immutable")
    );
}

fn leads_home_from_an_unknown_path(port: u16) {
    let lost = Page::from(request(port, "GET", &format!("{SCORER}/lost/page"), ""));
    assert_eq!(lost.status, 404);
    // Debian's nginx takes the whole path for a program's name, and answers by itself.
    if lost.has("form") {
        let body = lost.form_body(&[("line-1", "X")]);
        let sent = request(port, "POST", &lost.attribute("form", "action"), &body);
        assert_eq!(sent.header("Location"), Some("?throws=X"));
    }
}

pub fn has_the_static_form(port: u16, path: &str) {
    let form = request(port, "GET", path, "");
    assert!(form.body.contains(&format!("action=\"{SCORER}\"")));
}

fn sends_its_form_on_to_a_link_that_can_be_shared(port: u16) {
    let open = |link: &str| Page::from(get_through(port, &query_of(link)));
    // The longest sheet that is sent on by a header, and one that is sent on by a page.
    let counts = Vec::from_iter((200..600).step_by(5));
    let by_page = counts.partition_point(|&rows| paste_rows(port, rows).status == 303);
    assert!(paste_rows(port, counts[by_page]).body.contains("refresh"));
    let rows = counts[by_page - 1];
    let sent_on = paste_rows(port, rows);
    let link = sent_on.header("Location").unwrap();
    assert!(link.len() > 3400, "{}", link.len());

    let page = open(link);
    let how_read = page.text(selectors::HOW_READ);
    assert!(how_read.contains(&format!("Read {rows} games.")));
    let share = page.attribute(selectors::SHARE, "href");
    let address = open(&share).text(selectors::SHARED_ADDRESS);
    assert!(address.starts_with("http://localhost"), "{address}");
    assert!(address.ends_with(&format!("{SCORER}?{}", query_of(&share))));
}

fn paste_rows(port: u16, rows: usize) -> Answer {
    let row = |row: usize| format!("B{:x}\t150\r\n", (row + 99).pow(5) % 999_999_999_989);
    let table = format!("Name\tScore\r\n{}", numbered(rows, row));
    let form = Page::from(get_through(port, "")).form_body(&[("paste", &table)]);
    request(port, "POST", SCORER, &form)
}

/// `encoding` is what a client that accepts gzip gets from this server.
pub fn arrives_compressed_at_most_once(port: u16, path: &str, encoding: Option<&str>) {
    let ask = |method: &str, accepted: &str| {
        let header = format!("Accept-Encoding: {accepted}\r\n");
        request_with(port, method, &format!("{path}?X+7/"), &header, "")
    };
    let plain = ask("GET", "gzip;q=0");
    assert_eq!(plain.status, 200);
    assert!(plain.body.starts_with("<!doctype"));
    assert_eq!(plain.header("Content-Encoding"), None);

    let compressed = ask("GET", "gzip, br");
    assert_eq!(compressed.header("Content-Encoding"), encoding);
    assert_eq!(compressed.body, plain.body);

    let head = ask("HEAD", "gzip, br");
    assert_eq!(head.header("Content-Encoding"), encoding);
    assert_eq!(head.bytes_sent, 0);
    // Apache doesn't always send a CGI's length.
    if let Some(length) = head.header("Content-Length") {
        assert_eq!(length, compressed.bytes_sent.to_string());
    }

    for answer in [plain, compressed, head] {
        assert_eq!(answer.header("Vary"), Some("Accept-Encoding"));
    }
}

/// A workbook arrives whole, and a file that is too large gets the scorer's refusal, not the server's.
pub fn opens_files_of_up_to_4_mib(port: u16) {
    let send = |file: &[u8]| {
        let body = multipart(&[], "scores", file);
        post_bytes(port, &format!("{SCORER}?format=json"), MULTIPART, &body)
    };
    for name in ["league.xlsx", "league.xls", "league.ods"] {
        let answer = send(&fixture(name)).json();
        assert_eq!(answer["bowlers"][0]["scratch"], 483, "{name}");
    }

    let mut file = b"Ann: X\n# ".to_vec();
    file.resize(4 << 20, b'a');
    assert_eq!(send(&file).json()["games"][0]["total"], 10);
    file.resize(12 << 20, b'a');
    let refused = send(&file);
    assert_eq!(refused.status, 413);
    assert_eq!(refused.json()["errors"][0]["code"], "past-limit");
}
