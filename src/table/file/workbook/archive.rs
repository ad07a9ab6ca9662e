//! The zip archive round an `.xlsx` or `.ods` file, checked before anything in it is parsed.

use std::io::{Cursor, Read};
use std::ops::Range;

use quick_xml::Reader;
use quick_xml::events::Event;
use zip::ZipArchive;
use zip::result::ZipError;

use super::budget::{MOST_TEXT_BYTES, MOST_UNPACKED_BYTES, PAST_TEXT_BYTES, PAST_UNPACKED_BYTES};
use crate::table::file::FileRefusal;

const LONGEST_TOKEN: usize = 4 * 1024 * 1024;
const DEEPEST_ELEMENT: i32 = 1000;
/// How the names end of the parts that list styles, defined names and links between parts.
const LISTS: [&str; 3] = ["styles.xml", "workbook.xml", ".rels"];
/// calamine keeps some hundreds of bytes for each. Excel itself allows 65,490 styles.
const MOST_LISTED_TAGS: usize = 250_000;

pub type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// An archive dates each part twice, in its directory and in the part's own header. Some programs
/// write two different times, which calamine takes for damage.
pub fn align_timestamps(bytes: &mut [u8]) -> Option<()> {
    const IN_DIRECTORY: Range<usize> = 12..16;
    const IN_HEADER: Range<usize> = 10..14;

    let directory = ZipArchive::new(Cursor::new(&*bytes)).ok()?.metadata();
    for index in 0..directory.len() {
        let part = directory.entry(index).ok()?;
        let entry = bytes.get(part.central_header_start() as usize..)?;
        let timestamp = entry.get(IN_DIRECTORY)?.to_vec();
        let header = bytes.get_mut(part.header_start() as usize..)?;
        header.get_mut(IN_HEADER)?.copy_from_slice(&timestamp);
    }
    Some(())
}

/// Unpacks every part once, since an archive's own account of their sizes may be false.
pub fn open(bytes: &[u8]) -> Result<Archive<'_>, FileRefusal> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).or(Err(FileRefusal::Damaged))?;
    let mut room = MOST_UNPACKED_BYTES as u64;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(problem_of)?;
        let name = String::from_utf8_lossy(part.name_raw()).to_lowercase();
        let size = part.size();
        room = room.checked_sub(size).ok_or(PAST_UNPACKED_BYTES)?;
        let contents = unpack(part, size)?;
        if name.ends_with(".xml") || name.ends_with(".rels") {
            check_xml(&name, &contents)?;
        }
    }
    Ok(archive)
}

/// Whether a part has this name, in any folder.
pub fn has_part(archive: &Archive, wanted: &str) -> bool {
    let mut paths = archive.file_names().flatten();
    paths.any(|path| path.rsplit(['/', '\\']).next() == Some(wanted))
}

fn problem_of(error: ZipError) -> FileRefusal {
    match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => FileRefusal::Locked,
        _ => FileRefusal::Damaged,
    }
}

fn unpack(part: impl Read, size: u64) -> Result<Vec<u8>, FileRefusal> {
    // One byte more shows that the part is longer than it said.
    let mut contents = Vec::with_capacity(size as usize + 1);
    let read = part.take(size + 1).read_to_end(&mut contents);
    if read.is_err() || contents.len() as u64 > size {
        return Err(FileRefusal::Damaged);
    }
    Ok(contents)
}

/// Cells are read one by one, but the shared strings and the `LISTS` are held whole.
fn check_xml(name: &str, xml: &[u8]) -> Result<(), FileRefusal> {
    if name.ends_with("sharedstrings.xml") && xml.len() > MOST_TEXT_BYTES {
        return Err(PAST_TEXT_BYTES);
    }
    let is_a_list = LISTS.iter().any(|ending| name.ends_with(ending));
    if is_a_list && xml.split(|&byte| byte == b'<').count() > MOST_LISTED_TAGS {
        return Err(FileRefusal::PastLimit("250,000 styles, names or links"));
    }
    // A smaller part fits in memory whatever its shape, and is spared a second parsing.
    if xml.len() > LONGEST_TOKEN {
        check_shape(xml)?;
    }
    Ok(())
}

/// An XML parser holds a whole tag or run of text at once, and the name of every open element.
fn check_shape(xml: &[u8]) -> Result<(), FileRefusal> {
    let mut reader = Reader::from_reader(xml);
    let mut depth = 0;
    loop {
        let start = reader.buffer_position();
        match reader.read_event() {
            Ok(Event::Start(_)) => depth += 1,
            Ok(Event::End(_)) => depth -= 1,
            Ok(Event::Eof) => return Ok(()),
            Ok(_) => {}
            Err(_) => return Err(FileRefusal::Damaged),
        }
        if depth > DEEPEST_ELEMENT {
            return Err(FileRefusal::Damaged);
        }
        if reader.buffer_position() - start > LONGEST_TOKEN as u64 {
            return Err(FileRefusal::PastLimit("4 MiB in one cell"));
        }
    }
}
