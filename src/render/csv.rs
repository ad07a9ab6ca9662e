//! `format=csv`: a row a game, for spreadsheets. It reads back as the same sheet.
//!
//! The format fixes which cells are quoted, so no general writer is needed to decide it.

use std::io::{self, Write};

use crate::game::FRAMES;
use crate::sheet::Sheet;

pub fn write(sheet: &Sheet, out: &mut impl Write) -> io::Result<()> {
    let after: String = (1..=FRAMES).map(|frame| format!("after_{frame},")).collect();
    write!(out, "\u{FEFF}bowler,game,throws,{after}total,max,handicap,night,team,kind\r\n")?;
    let (mut row, mut throws) = (String::new(), String::new());
    for entry in &sheet.entries {
        row.clear();
        throws.clear();
        if let Some(game) = entry.score.game() {
            game.spell(&mut throws);
        }
        text_cell(&mut row, sheet.name(entry));
        figure_cell(&mut row, Some(sheet.rounds[entry.round].number));
        text_cell(&mut row, Some(&throws));
        for frame in 0..FRAMES.into() {
            figure_cell(&mut row, entry.running.get(frame).copied().flatten());
        }
        // A bowler with no ball yet gets her handicap too, or the file would lose it.
        for figure in [entry.total, entry.max(), entry.handicap] {
            figure_cell(&mut row, Some(figure));
        }
        text_cell(&mut row, sheet.night_label(entry.round));
        text_cell(&mut row, sheet.team_name(sheet.team(entry)));
        row.extend(["\"\t", entry.score.kind(), "\"\r\n"]);
        out.write_all(row.as_bytes())?;
    }
    Ok(())
}

/// The tab keeps a spreadsheet from seeing a formula or a date. Quoting alone does not.
fn text_cell(row: &mut String, text: Option<&str>) {
    match text.unwrap_or_default() {
        "" => row.push(','),
        text if text.contains('"') => row.extend(["\"\t", &text.replace('"', "\"\""), "\","]),
        text => row.extend(["\"\t", text, "\","]),
    }
}

fn figure_cell(row: &mut String, figure: Option<impl itoa::Integer>) {
    if let Some(figure) = figure {
        row.extend(itoa::Buffer::new().format(figure).bytes().map(char::from));
    }
    row.push(',');
}
