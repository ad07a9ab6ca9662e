//! `format=csv`: a row a game, for spreadsheets. It reads back as the same sheet.

use std::fmt::{Display, Write as _};
use std::io::{self, Write};

use csv::{Terminator, Writer, WriterBuilder};

use crate::game::FRAMES;
use crate::sheet::Sheet;

/// A cell that starts with this stays text in a spreadsheet. Quoting alone does not stop a formula.
const TEXT_GUARD: u8 = b'\t';

pub fn write(sheet: &Sheet, out: &mut impl Write) -> io::Result<()> {
    out.write_all("\u{FEFF}".as_bytes())?;
    // The writer quotes any cell that holds its comment character, and has no other use for it.
    let mut csv = WriterBuilder::new().terminator(Terminator::CRLF).comment(Some(TEXT_GUARD)).from_writer(out);
    write_rows(sheet, &mut csv).map_err(|error| match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    })?;
    csv.flush()
}

fn write_rows(sheet: &Sheet, csv: &mut Writer<impl Write>) -> csv::Result<()> {
    let after = (1..=FRAMES).map(|frame| format!("after_{frame}"));
    let titles = |titles: [&str; 3]| titles.map(String::from).into_iter();
    csv.write_record(titles(["bowler", "game", "throws"]).chain(after).chain(titles(["total", "max", "handicap"])))?;
    let (mut text, mut digits) = (String::new(), itoa::Buffer::new());
    for entry in &sheet.entries {
        csv.write_field(guarded(sheet.name(entry).unwrap_or_default(), &mut text))?;
        csv.write_field(digits.format(entry.round + 1))?;
        csv.write_field(guarded(&entry.game, &mut text))?;
        let running = entry.game.working().running.into_iter().chain(std::iter::repeat(None)).take(FRAMES.into());
        for figure in running.chain([entry.total, entry.max(), entry.handicap()].map(Some)) {
            csv.write_field(figure.map_or("", |figure| digits.format(figure)))?;
        }
        csv.write_record(None::<&str>)?;
    }
    Ok(())
}

fn guarded(value: impl Display, buffer: &mut String) -> &str {
    buffer.clear();
    buffer.push(TEXT_GUARD.into());
    if write!(buffer, "{value}").is_ok() && buffer.len() > 1 { buffer } else { "" }
}
