//! `format=csv`: a row a game, for spreadsheets. It reads back as the same sheet.
//!
//! Every cell of text is quoted and no other is, empty ones included. The `csv` crate's writer has
//! no such style, and stored files must stay as they are.

use std::collections::HashMap;
use std::io::{self, Write};

use crate::game::{FRAMES, Game};
use crate::lines::fixtures::heading::{self, BYE};
use crate::lines::handover;
use crate::lines::terms::{self, NONE_STATED};
use crate::report::NightReport;
use crate::sheet::{Entry, NightId, Sheet, TeamId, Terms};

pub fn write(sheet: &Sheet, out: &mut impl Write) -> io::Result<()> {
    let after: String = (1..=FRAMES)
        .map(|frame| format!("after_{frame},"))
        .collect();
    // Few nights have one, so most files are spared the column.
    let has_handovers = sheet
        .entries()
        .any(|entry| handover::spelled(&entry).is_some());
    let last = if has_handovers { ",handover" } else { "" };
    write!(out, "\u{FEFF}bowler,game,throws,{after}total,max,handicap,")?;
    write!(out, "night,team,kind,average,opponent{last}\r\n")?;
    let mut matches = Matches::of(sheet);
    for entry in sheet.entries() {
        for heading in matches.headings.remove(&entry.night).unwrap_or_default() {
            let mut row = Row::new(out);
            row.text(Some(&heading))?;
            row.end()?;
        }
        let mut row = Row::new(out);
        write_game(entry, &mut row)?;
        write_average(entry, sheet, &mut row)?;
        row.text(matches.opponent(entry))?;
        if has_handovers {
            row.text(handover::spelled(&entry).as_deref())?;
        }
        row.end()?;
    }
    Ok(())
}

/// Who played whom, as the file tells it.
#[derive(Default)]
struct Matches<'sheet> {
    opponents: HashMap<(NightId, TeamId), &'sheet str>,
    /// A row for each match that the column can't tell: one with given points, or one in doubt.
    headings: HashMap<NightId, Vec<String>>,
}

impl<'sheet> Matches<'sheet> {
    fn of(sheet: &'sheet Sheet) -> Self {
        let mut matches = Self::default();
        if sheet.has_teams() {
            for night in sheet.nights() {
                matches.add_night(sheet, &NightReport::of(sheet, night));
            }
        }
        matches
    }

    fn add_night(&mut self, sheet: &'sheet Sheet, report: &NightReport) {
        let night = report.night;
        for played in &report.matches {
            let [first, second] = played.teams();
            self.opponents.insert((night, first), &sheet[second].name);
            self.opponents.insert((night, second), &sheet[first].name);
        }
        for bye in &report.byes {
            self.opponents.insert((night, bye.team), BYE);
        }
        for fixture in sheet.fixtures_in(night) {
            if fixture.given.is_some() || !self.opponents.contains_key(&(night, fixture.team)) {
                let heading = heading::spelled(fixture, sheet.draft());
                self.headings.entry(night).or_default().push(heading);
            }
        }
    }

    fn opponent(&self, entry: Entry) -> Option<&'sheet str> {
        self.opponents.get(&(entry.night, entry.team()?)).copied()
    }
}

/// A blank cell leaves the handicap to be read as pins. Where that would be wrong, a word says so.
fn write_average(entry: Entry, sheet: &Sheet, row: &mut Row<impl Write>) -> io::Result<()> {
    let averages_roll = sheet.settings().establish.is_some();
    match entry.terms {
        Some(Terms::Average(average)) => row.figure(Some(average)),
        Some(both @ Terms::PinsAndAverage { pins, average }) => {
            if !averages_roll && sheet.settings().formula.handicap(average) == pins {
                row.figure(Some(average))
            } else {
                row.text(Some(&terms::without_brackets(both)))
            }
        }
        Some(Terms::SCRATCH) if !entry.score.is_vacancy() => row.text(Some("+0")),
        None if averages_roll => row.text(Some(NONE_STATED)),
        Some(Terms::Pins(_)) | None => row.text(None),
    }
}

fn write_game(entry: Entry, row: &mut Row<impl Write>) -> io::Result<()> {
    let game = entry.score.game();
    row.text(entry.name())?;
    row.figure(Some(entry.number))?;
    row.quoted(&game.map(Game::spelling).unwrap_or_default())?;
    let running = game.map(Game::totals_by_frame).unwrap_or_default();
    for frame in 0..usize::from(FRAMES) {
        row.figure(running.get(frame).copied().flatten())?;
    }
    row.figure(Some(entry.total))?;
    row.figure(Some(entry.max()))?;
    // A bowler with no ball yet gets her handicap too, or the file would lose it.
    row.figure(Some(entry.handicap))?;
    row.text(entry.night_label())?;
    row.text(entry.team_name())?;
    row.quoted(entry.score.kind())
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

    /// Any text, such as a name that somebody typed.
    fn text(&mut self, text: Option<&str>) -> io::Result<()> {
        match text.unwrap_or_default() {
            text if text.contains('"') => self.quoted(&text.replace('"', "\"\"")),
            text => self.quoted(text),
        }
    }

    /// Text with no quote left to double, such as the tidy spelling.
    fn quoted(&mut self, text: &str) -> io::Result<()> {
        self.start_cell()?;
        if text.is_empty() {
            return Ok(());
        }
        // The tab keeps a spreadsheet from seeing a formula or a date. Quoting alone does not.
        self.out.write_all(b"\"\t")?;
        self.out.write_all(text.as_bytes())?;
        self.out.write_all(b"\"")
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
