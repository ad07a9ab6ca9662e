//! `format=csv`: a row a game, for spreadsheets. It reads back as the same sheet.
//!
//! Every cell of text is quoted and no other is, empty ones included. The `csv` crate's writer has
//! no such style, and stored files must stay as they are.

use std::io::{self, Write};

use crate::game::{FRAMES, Game};
use crate::sheet::{Entry, Sheet};

pub fn write(sheet: &Sheet, out: &mut impl Write) -> io::Result<()> {
    let after: String = (1..=FRAMES)
        .map(|frame| format!("after_{frame},"))
        .collect();
    write!(
        out,
        "\u{FEFF}bowler,game,throws,{after}total,max,handicap,night,team,kind\r\n"
    )?;
    for entry in sheet.entries() {
        write_row(entry, &mut Row::new(out))?;
    }
    Ok(())
}

fn write_row(entry: Entry, row: &mut Row<impl Write>) -> io::Result<()> {
    let game = entry.score.game();
    row.text(entry.name())?;
    row.figure(Some(entry.number))?;
    row.text(game.map(Game::to_string).as_deref())?;
    let running = game.map(|game| game.working().running).unwrap_or_default();
    for frame in 0..usize::from(FRAMES) {
        row.figure(running.get(frame).copied().flatten())?;
    }
    row.figure(Some(entry.total))?;
    row.figure(Some(entry.max()))?;
    // A bowler with no ball yet gets her handicap too, or the file would lose it.
    row.figure(Some(entry.handicap))?;
    row.text(entry.night_label())?;
    row.text(entry.team_name())?;
    row.text(Some(entry.score.kind()))?;
    row.end()
}

struct Row<'out, Out> {
    out: &'out mut Out,
    has_cell: bool,
}

impl<'out, Out: Write> Row<'out, Out> {
    fn new(out: &'out mut Out) -> Self {
        Self {
            out,
            has_cell: false,
        }
    }

    /// The tab keeps a spreadsheet from seeing a formula or a date. Quoting alone does not.
    fn text(&mut self, text: Option<&str>) -> io::Result<()> {
        self.start_cell()?;
        match text.unwrap_or_default() {
            "" => Ok(()),
            text if text.contains('"') => write!(self.out, "\"\t{}\"", text.replace('"', "\"\"")),
            text => write!(self.out, "\"\t{text}\""),
        }
    }

    fn figure(&mut self, figure: Option<impl itoa::Integer>) -> io::Result<()> {
        self.start_cell()?;
        let Some(figure) = figure else {
            return Ok(());
        };
        let mut digits = itoa::Buffer::new();
        self.out.write_all(digits.format(figure).as_bytes())
    }

    fn start_cell(&mut self) -> io::Result<()> {
        if self.has_cell {
            self.out.write_all(b",")?;
        }
        self.has_cell = true;
        Ok(())
    }

    fn end(&mut self) -> io::Result<()> {
        self.out.write_all(b"\r\n")
    }
}
