//! Sending a file: what is taken, and how the rest is refused.

use serde_json::json;

use crate::support::answers::{codes, each, errors, string};
use crate::support::files::read;
use crate::support::html::Page;
use crate::support::program::{get, throws};
use crate::support::selectors;
use crate::support::uploads::{
    archive, fixture, multipart, ods, post_multipart, upload, xlsx, xlsx_parts,
};

const MEBIBYTE: usize = 1024 * 1024;

/// The message of the one refusal that a file gets. The page must keep what was typed beside it.
fn refusal(file: &[u8], status: u16, code: &str) -> String {
    let body = multipart(&[("throws", "Zed: X 7/")], "scores.xlsx", file);
    let answer = post_multipart("format=json", &body);
    let json = answer.json();
    assert_eq!(answer.status, status, "{json}");
    assert_eq!(codes(errors(&json)), [code]);

    let page = Page::from(post_multipart("", &body));
    assert!(page.has(selectors::ERRORS));
    assert_keeps(&page, "Zed: X 7/");
    string(&json["errors"][0]["message"]).to_owned()
}

fn assert_unreadable(file: &[u8], cause: &str) {
    let message = refusal(file, 400, "bad-request");
    assert!(message.contains(cause), "{message}");
    assert!(message.contains(".xlsx, .xls and .ods"), "{message}");
}

fn assert_past(file: &[u8], limit: &str) {
    let message = refusal(file, 413, "past-limit");
    assert!(message.contains(limit), "{message}");
}

#[test]
fn a_text_file_is_read_in_any_of_its_encodings() {
    let text = "Bowler\tScore\r\nZoë\t150\r\n";
    let utf16 = format!("\u{feff}{text}");
    let utf16: Vec<u8> = utf16.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [text.as_bytes(), &utf16, b"Bowler;Score\nZo\xEB;150"] {
        let answer = upload("format=json", file).json();
        assert_eq!(each(&answer["games"], "bowler"), json!(["Zoë"]));
        assert_eq!(each(&answer["games"], "total"), json!([150]));
    }
}

#[test]
fn a_form_with_no_file_chosen_goes_on_to_its_link() {
    let fields = [
        ("then", "link"),
        ("throws", "Ann: X 7/"),
        ("rules", "world"),
    ];
    let answer = post_multipart("", &multipart(&fields, "", b""));
    let link = answer.header("Location").unwrap();
    assert_eq!(link, "?throws=Ann%3A+X+7%2F&rules=world");
}

#[test]
fn open_with_no_file_chosen_says_so_and_keeps_what_was_typed() {
    for form in [Page::at(""), Page::from_html(&read("public/index.html"))] {
        let [key, value] = ["name", "value"].map(|name| form.attribute(".open-file", name));
        for typed in ["", "Zed: X 7/"] {
            let fields = [("throws", typed), ("names", "Mia, Leo"), (&key, &value)];
            let page = Page::from(post_multipart("", &multipart(&fields, "", b"")));
            assert!(page.text("#file-error").starts_with("No file was chosen."));
            assert_eq!(page.attribute("#line-1", "value"), typed);
            assert_eq!(page.attribute("#names", "value"), "Mia, Leo");
        }
    }
}

#[test]
fn the_front_page_and_the_edit_page_each_take_a_file() {
    let file = b"Bowler,Score\nAnn,150";
    let fresh = Page::at("").open_file(file).json();
    assert_eq!(each(&fresh["games"], "total"), json!([150]));
    let added = Page::of(&["Zed: 130 120"]).edit().open_file(file).json();
    assert_eq!(each(&added["games"], "total"), json!([130, 120, 150]));
}

#[test]
fn a_refused_file_is_told_at_its_field() {
    let page = Page::at("").open_file(b"%PDF-1.7");
    assert_eq!(page.attribute(".errors a", "href"), "#file");
    assert!(page.text("#file-error").contains("a PDF"));
}

#[test]
fn a_files_name_without_the_file_is_refused() {
    let answer = get("format=json&throws=X&file=league.xlsx").json();
    assert_eq!(codes(errors(&answer)), ["bad-request"]);
    assert_eq!(get("format=json&throws=X&file=").status, 200);
}

#[test]
fn a_foreign_file_is_refused_as_what_it_is() {
    assert_unreadable(b"%PDF-1.7\n1 0 obj", "a PDF");
    assert_unreadable(b"\x89PNG\r\n\x1a\n\0\0", "a picture");
    assert_unreadable(b"\xFF\xD8\xFF\xE0\0", "a picture");
    assert_unreadable(b"[\n  { \"name\": \"Ann\" }\n]", "JSON");
    assert_unreadable(b"<!DOCTYPE html><table>", "a web page");
    assert_unreadable(b"\x7fELF\0\0\0", "not text");
    assert_unreadable(
        &archive(&[("word/document.xml", "<w/>")]),
        "another kind of document",
    );
}

#[test]
fn an_empty_file_or_workbook_is_refused() {
    assert_unreadable(b"", "nothing in it");
    assert_unreadable(&xlsx(&[("Sheet1", "")]), "nothing in it");
}

#[test]
fn a_locked_workbook_is_refused_as_locked() {
    assert_unreadable(&fixture("locked.xlsx"), "locked");
    let manifest = "<manifest:file-entry><manifest:encryption-data/></manifest:file-entry>";
    assert_unreadable(&archive(&[("META-INF/manifest.xml", manifest)]), "locked");
}

#[test]
fn a_workbook_that_is_cut_short_is_refused_as_that() {
    for name in ["league.xlsx", "league.xls", "league.ods"] {
        let file = fixture(name);
        for length in [8, 600, file.len() / 2] {
            assert_unreadable(&file[..length], "cut short");
        }
    }
}

#[test]
fn a_body_that_ends_inside_the_file_keeps_the_fields_before_it() {
    let body = multipart(&[("throws", "Zed: X")], "scores.csv", b"Ann,150\nBo,160");
    let page = Page::from(post_multipart("", &body[..body.len() - 24]));
    assert_eq!(page.status, 400);
    assert_keeps(&page, "Zed: X");
}

#[test]
fn a_file_may_have_4_mib_and_no_more() {
    let mut file = b"Ann: X\n# ".to_vec();
    file.resize(4 * MEBIBYTE, b'a');
    assert_eq!(upload("format=json", &file).status, 200);
    file.push(b'a');
    assert_past(&file, "4 MiB");
    assert_past(&vec![b'a'; 17 * MEBIBYTE], "4 MiB");
}

#[test]
fn a_workbook_of_too_many_games_is_refused_and_not_passed_over() {
    let season = format!("Bowler,Score\n{}", "Ann,150\n".repeat(10_001));
    let file = xlsx(&[("Week 1", "Name,Score\nAnn,150"), ("Week 2", &season)]);
    assert_past(&file, "10000 games");
}

#[test]
fn a_vast_used_range_is_refused_in_each_format() {
    for name in ["vast.xlsx", "vast.xls", "vast.ods"] {
        assert_past(&fixture(name), "2,000,000 cells");
    }
}

#[test]
fn repeated_cells_count_against_the_limit_unless_they_are_empty() {
    let repeated = |text: &str| {
        format!(
            "<table:table-row table:number-rows-repeated=\"1000000\">\
             <table:table-cell table:number-columns-repeated=\"16000\">{text}</table:table-cell>\
             </table:table-row>"
        )
    };
    assert_past(&ods(&repeated("<text:p>X</text:p>")), "2,000,000 cells");

    let game = "<table:table-row><table:table-cell>Ann: X</table:table-cell></table:table-row>";
    let answer = upload("format=json", &ods(&(repeated("") + game))).json();
    assert_eq!(each(&answer["games"], "total"), json!([10]));
}

#[test]
fn a_workbook_that_unpacks_past_the_limit_is_refused() {
    let padding = " ".repeat(64 * MEBIBYTE + 1);
    assert_past(&archive(&[("xl/workbook.xml", padding)]), "64 MiB");
}

#[test]
fn white_space_counts_against_the_limit_each_time_that_a_cell_holds_it() {
    let spaces = " ".repeat(MEBIBYTE);
    let strings = format!("<sst><si><t xml:space=\"preserve\">{spaces}</t></si></sst>");
    let rows = "<row><c t=\"s\"><v>0</v></c></row>".repeat(17);
    let mut parts = xlsx_parts(&[("Scores", "")]);
    parts[0].1 = format!("<worksheet><sheetData>{rows}</sheetData></worksheet>");
    parts.push(("xl/sharedStrings.xml".into(), strings));
    assert_past(&archive(&parts), "16 MiB of text");
}

#[test]
fn xml_that_a_parser_would_have_to_hold_whole_is_refused() {
    assert_unreadable(&ods(&"<a>".repeat(2 * MEBIBYTE)), "damaged");
    assert_past(&ods(&"a".repeat(5 * MEBIBYTE)), "4 MiB in one cell");
    let links = "<Relationship/>".repeat(250_001);
    assert_past(&archive(&[("_rels/.rels", links)]), "250,000");
}

/// A short sheet comes back as a field for each line, and a long one in a single box.
fn assert_keeps(page: &Page, typed: &str) {
    let fields = page.form_body(&[]);
    assert!(fields.contains(&throws(&[typed])), "{typed} is lost");
}
