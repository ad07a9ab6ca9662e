//! Files to send: small workbooks made on the spot, and the body that a browser puts round one.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::files::project;
use super::http::Answer;
use super::program::cgi;

pub const MULTIPART: &str = "multipart/form-data; boundary=----between";
const BOUNDARY: &str = "------between";
const RELATIONSHIPS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/// One of the workbooks that other programs wrote.
pub fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(project("tests/cases/workbooks").join(name)).unwrap()
}

/// The fields, and then the file. An empty `file_name` is a file field with nothing chosen.
pub fn multipart(fields: &[(&str, &str)], file_name: &str, file: &[u8]) -> Vec<u8> {
    let opening = format!("{BOUNDARY}\r\nContent-Disposition: form-data");
    let mut body = String::new();
    for (name, value) in fields {
        body += &format!("{opening}; name=\"{name}\"\r\n\r\n{value}\r\n");
    }
    body += &format!("{opening}; name=\"file\"; filename=\"{file_name}\"\r\n\r\n");
    let closing = format!("\r\n{BOUNDARY}--\r\n");
    [body.as_bytes(), file, closing.as_bytes()].concat()
}

pub fn post_multipart(query: &str, body: &[u8]) -> Answer {
    let length = body.len().to_string();
    let variables = [
        ("REQUEST_METHOD", "POST"),
        ("QUERY_STRING", query),
        ("CONTENT_TYPE", MULTIPART),
        ("CONTENT_LENGTH", &length),
    ];
    cgi(&variables, body)
}

/// Posts a file to the CGI, with nothing beside it.
pub fn upload(query: &str, file: &[u8]) -> Answer {
    post_multipart(query, &multipart(&[], "scores", file))
}

/// A zip archive of these parts, each a name and its text.
pub fn archive(parts: &[(impl AsRef<str>, impl AsRef<str>)]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_level(Some(1));
    for (name, text) in parts {
        writer.start_file(name.as_ref(), options).unwrap();
        writer.write_all(text.as_ref().as_bytes()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// An `.xlsx` of these worksheets, each a name and its rows, with commas between the cells.
pub fn xlsx(worksheets: &[(&str, &str)]) -> Vec<u8> {
    archive(&xlsx_parts(worksheets))
}

/// The name and text of each part of that workbook. The worksheets come first.
pub fn xlsx_parts(worksheets: &[(&str, &str)]) -> Vec<(String, String)> {
    let mut parts = Vec::new();
    let mut tabs = String::new();
    let mut links = String::new();
    for (index, (name, table)) in worksheets.iter().enumerate() {
        tabs += &format!("<sheet name=\"{name}\" sheetId=\"{index}\" r:id=\"tab{index}\"/>");
        links += &link(
            &format!("tab{index}"),
            "worksheet",
            &format!("worksheets/{index}.xml"),
        );
        parts.push((format!("xl/worksheets/{index}.xml"), worksheet_xml(table)));
    }
    let to_workbook = link("book", "officeDocument", "xl/workbook.xml");
    parts.extend([
        (
            "_rels/.rels".into(),
            format!("<Relationships>{to_workbook}</Relationships>"),
        ),
        (
            "xl/_rels/workbook.xml.rels".into(),
            format!("<Relationships>{links}</Relationships>"),
        ),
        (
            "xl/workbook.xml".into(),
            format!("<workbook xmlns:r=\"{RELATIONSHIPS}\"><sheets>{tabs}</sheets></workbook>"),
        ),
    ]);
    parts
}

fn link(id: &str, kind: &str, target: &str) -> String {
    format!("<Relationship Id=\"{id}\" Type=\"{RELATIONSHIPS}/{kind}\" Target=\"{target}\"/>")
}

fn worksheet_xml(table: &str) -> String {
    let mut xml = String::from("<worksheet><sheetData>");
    for (row, line) in (1..).zip(table.lines()) {
        xml += &format!("<row r=\"{row}\">");
        for (column, cell) in ('A'..='Z').zip(line.split(',')) {
            xml += &match cell.parse::<f64>() {
                Ok(figure) => format!("<c r=\"{column}{row}\"><v>{figure}</v></c>"),
                Err(_) => format!("<c r=\"{column}{row}\" t=\"str\"><v>{cell}</v></c>"),
            };
        }
        xml += "</row>";
    }
    xml + "</sheetData></worksheet>"
}

/// An `.ods` with one worksheet, whose rows are given as XML.
pub fn ods(rows: &str) -> Vec<u8> {
    let table = format!("<table:table table:name=\"Scores\">{rows}</table:table>");
    let content = format!("<office:document-content>{table}</office:document-content>");
    archive(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("content.xml", &content),
    ])
}
