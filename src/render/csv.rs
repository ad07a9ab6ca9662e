//! `format=csv`: a row a game, for spreadsheets. It reads back as the same sheet.
//!
//! The format fixes which cells are quoted, so no general writer is needed to decide it.

use std::io::{self, Write};

use crate::game::FRAMES;
use crate::sheet::Sheet;

pub fn write(sheet: &Sheet, out: &mut impl Write) -> io::Result<()> {
    let after: String = (1..=FRAMES)
        .map(|frame| format!("after_{frame},"))
        .collect();
    write!(
        out,
        "\u{FEFF}bowler,game,throws,{after}total,max,handicap,night,team,kind\r\n"
    )?;
    for entry in &sheet.entries {
        text_cell(out, sheet.name(entry))?;
        figure_cell(out, Some(sheet.rounds[entry.round].number))?;
        if let Some(game) = entry.score.game().filter(|game| game.has_begun()) {
            quoted(out, &game.spelling())?;
        }
        out.write_all(b",")?;
        for frame in 0..FRAMES.into() {
            figure_cell(out, entry.running.get(frame).copied())?;
        }
        // A bowler with no ball yet gets her handicap too, or the file would lose it.
        for figure in [entry.total, entry.max(), entry.handicap] {
            figure_cell(out, Some(figure))?;
        }
        text_cell(out, sheet.night_label(entry.round))?;
        text_cell(out, sheet.team_name(sheet.team(entry)))?;
        quoted(out, entry.score.kind().as_bytes())?;
        out.write_all(b"\r\n")?;
    }
    Ok(())
}

fn text_cell(out: &mut impl Write, text: Option<&str>) -> io::Result<()> {
    match text.unwrap_or_default() {
        "" => {}
        text if text.contains('"') => quoted(out, text.replace('"', "\"\"").as_bytes())?,
        text => quoted(out, text.as_bytes())?,
    }
    out.write_all(b",")
}

/// The tab keeps a spreadsheet from seeing a formula or a date. Quoting alone does not.
fn quoted(out: &mut impl Write, text: &[u8]) -> io::Result<()> {
    out.write_all(b"\"\t")?;
    out.write_all(text)?;
    out.write_all(b"\"")
}

fn figure_cell(out: &mut impl Write, figure: Option<impl itoa::Integer>) -> io::Result<()> {
    if let Some(figure) = figure {
        out.write_all(itoa::Buffer::new().format(figure).as_bytes())?;
    }
    out.write_all(b",")
}
