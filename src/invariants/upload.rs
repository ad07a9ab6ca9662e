//! What must hold for any file that is sent.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::web::{Request, Status, respond};

const SAMPLE_ARCHIVES: [&[u8]; 2] = [
    include_bytes!("../../tests/cases/workbooks/league.xlsx"),
    include_bytes!("../../tests/cases/workbooks/league.ods"),
];
const TYPED: &str = "# Typed beside the file";

/// A file is scored or refused, and the page gives back what was typed beside it.
pub fn upload(bytes: &[u8]) {
    let file = sample_with_part(bytes).unwrap_or_else(|| bytes.to_vec());
    let opening = "--between\r\nContent-Disposition: form-data";
    let fields = format!(
        "{opening}; name=\"throws\"\r\n\r\n{TYPED}\r\n\
         {opening}; name=\"file\"; filename=\"scores\"\r\n\r\n"
    );
    let body = [fields.as_bytes(), &file, b"\r\n--between--\r\n"].concat();
    let request = Request {
        method: "POST".into(),
        content_type: "multipart/form-data; boundary=between".into(),
        content_length: body.len().to_string().into(),
        ..Request::default()
    };

    let response = respond(&request, &body);
    assert!(response.status != Status::INTERNAL_SERVER_ERROR);
    let page = String::from_utf8(response.body).unwrap();
    assert!(page.contains(TYPED));
    assert!(!page.contains("<script"));
    assert!(!page.contains(|c: char| c.is_control() && !"\t\r\n".contains(c)));
}

/// A changed byte fails an archive's checksum, so by itself a fuzzer would never reach the XML. An
/// input whose first line names a part of a sample workbook stands for that workbook, with the rest of
/// the input as the part.
fn sample_with_part(bytes: &[u8]) -> Option<Vec<u8>> {
    let line_end = bytes.iter().position(|&byte| byte == b'\n')?;
    let name = str::from_utf8(&bytes[..line_end]).ok()?;
    for sample in SAMPLE_ARCHIVES {
        let mut archive = ZipArchive::new(Cursor::new(sample)).unwrap();
        let Some(replaced) = archive.index_for_name(name) else {
            continue;
        };
        let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
        for index in (0..archive.len()).filter(|&index| index != replaced) {
            let part = archive.by_index_raw(index).unwrap();
            writer.raw_copy_file(part).unwrap();
        }
        let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        writer.start_file(name, stored).unwrap();
        writer.write_all(&bytes[line_end + 1..]).unwrap();
        return Some(writer.finish().unwrap().into_inner());
    }
    None
}

#[test]
fn a_named_part_takes_its_place_in_the_sample() {
    let file = sample_with_part(b"content.xml\n<cut").unwrap();
    let mut archive = ZipArchive::new(Cursor::new(file)).unwrap();
    let part = archive.by_name("content.xml").unwrap();
    assert_eq!(std::io::read_to_string(part).unwrap(), "<cut");
}
