//! `format=csv`: a row a game, for spreadsheets. It reads back as the same sheet.
//!
//! The format fixes which cells are quoted, so no general writer is needed to decide it.

use std::io::{self, Write};

use crate::game::FRAMES;
use crate::sheet::Sheet;

pub fn write(sheet: &Sheet, out: &mut impl Write) -> io::Result<()> {
    let after: String = (1..=FRAMES).map(|frame| format!("after_{frame},")).collect();
    write!(out, "\u{FEFF}bowler,game,throws,{after}total,max,handicap\r\n")?;
    let mut row = Vec::new();
    for entry in &sheet.entries {
        row.clear();
        if let Some(name) = sheet.name(entry) {
            text_cell(&mut row, |row| row.extend(name.replace('"', "\"\"").as_bytes()));
        }
        figure_cell(&mut row, Some(entry.round + 1));
        row.push(b',');
        if entry.game.has_begun() {
            text_cell(&mut row, |row| entry.game.spell(|text| text.bytes().for_each(|byte| row.push(byte))));
        }
        for frame in 1..=FRAMES {
            figure_cell(&mut row, entry.total_after(frame));
        }
        for figure in [entry.total, entry.max(), entry.handicap()] {
            figure_cell(&mut row, Some(figure));
        }
        row.extend(b"\r\n");
        out.write_all(&row)?;
    }
    Ok(())
}

/// The tab keeps a spreadsheet from seeing a formula or a date. Quoting alone does not.
fn text_cell(row: &mut Vec<u8>, write_text: impl FnOnce(&mut Vec<u8>)) {
    row.extend(b"\"\t");
    write_text(row);
    row.push(b'"');
}

fn figure_cell(row: &mut Vec<u8>, figure: Option<impl itoa::Integer>) {
    row.push(b',');
    if let Some(figure) = figure {
        itoa::Buffer::new().format(figure).bytes().for_each(|digit| row.push(digit));
    }
}
