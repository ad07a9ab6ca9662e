//! `format=csv`: a row a game, for spreadsheets. It reads back as the same games.

use std::collections::HashMap;
use std::io::{self, Write};

use csv::{ByteRecord, Terminator, WriterBuilder};

use crate::game::{FRAMES, Game};
use crate::lines::fixtures::heading::{self, BYE};
use crate::lines::handover;
use crate::lines::terms::{self, NONE_STATED};
use crate::report::NightReport;
use crate::sheet::{Entry, NightId, Sheet, TeamId, Terms};

/// It keeps a spreadsheet from seeing a formula or a date in a cell of text. Quoting alone does not.
const TEXT_MARK: u8 = b'\t';

pub fn write(sheet: &Sheet, out: &mut impl Write) -> io::Result<()> {
    out.write_all("\u{FEFF}".as_bytes())?;
    let mut rows = Rows::new(out);
    // Few nights have one, so most files are spared the column.
    let has_handovers = sheet
        .entries()
        .any(|entry| handover::spelled(&entry).is_some());
    rows.titles(["bowler", "game", "throws"]);
    rows.titles((1..=FRAMES).map(|frame| format!("after_{frame}")));
    rows.titles(["total", "max", "handicap", "night", "team", "kind"]);
    rows.titles(["average", "opponent"]);
    let days = &sheet.draft().days;
    rows.titles((!days.is_empty()).then_some("date"));
    rows.titles(has_handovers.then_some("handover"));
    rows.end_row()?;

    let mut matches = Matches::of(sheet);
    for entry in sheet.entries() {
        for heading in matches.headings.remove(&entry.night).unwrap_or_default() {
            rows.text(Some(&heading));
            rows.end_row()?;
        }
        add_game(entry, &mut rows);
        add_average(entry, sheet, &mut rows);
        rows.text(matches.opponent(entry));
        if !days.is_empty() {
            rows.text(entry.day.map(|day| days[day.index()].label.as_str()));
        }
        if has_handovers {
            rows.text(handover::spelled(&entry).as_deref());
        }
        rows.end_row()?;
    }
    rows.writer.flush()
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
fn add_average(entry: Entry, sheet: &Sheet, rows: &mut Rows<impl Write>) {
    let averages_roll = sheet.settings().establish.is_some();
    match entry.terms {
        Some(Terms::Average(average)) => rows.figure(Some(average)),
        Some(both @ Terms::PinsAndAverage { pins, average }) => {
            if !averages_roll && sheet.settings().formula.handicap(average) == pins {
                rows.figure(Some(average))
            } else {
                rows.text(Some(&terms::without_brackets(both)))
            }
        }
        // The handicap beside it is not hers alone.
        Some(pins @ Terms::Pins(_)) if entry.substitute.is_some() => {
            rows.text(Some(&terms::without_brackets(pins)))
        }
        None if entry.substitute.is_some() => rows.text(Some(NONE_STATED)),
        Some(Terms::SCRATCH) if !entry.score.is_vacancy() => rows.text(Some("+0")),
        None | Some(Terms::Own) if averages_roll => rows.text(Some(NONE_STATED)),
        Some(Terms::Pins(_) | Terms::Own) | None => rows.text(None),
    }
}

fn add_game(entry: Entry, rows: &mut Rows<impl Write>) {
    let game = entry.score.game();
    rows.text(entry.name());
    rows.figure(Some(entry.number));
    rows.text(game.map(Game::spelling).as_deref());
    let running = game.map(Game::totals_by_frame).unwrap_or_default();
    for frame in 0..usize::from(FRAMES) {
        rows.figure(running.get(frame).copied().flatten());
    }
    rows.figure(Some(entry.total));
    rows.figure(Some(entry.max()));
    // A bowler with no ball yet gets her handicap too, or the file would lose it.
    rows.figure(Some(entry.handicap));
    rows.text(entry.night_label());
    rows.text(entry.team_name());
    rows.text(Some(entry.score.kind()));
}

/// Writes a row at a time. Its buffers serve every row, so that a cell costs no allocation.
struct Rows<Out: Write> {
    writer: csv::Writer<Out>,
    row: ByteRecord,
    marked_text: Vec<u8>,
}

impl<Out: Write> Rows<Out> {
    fn new(out: Out) -> Self {
        let writer = WriterBuilder::new()
            // A cell with the comment character in it is quoted, so all text is and nothing else.
            .comment(Some(TEXT_MARK))
            // A heading is a row of one cell.
            .flexible(true)
            .terminator(Terminator::CRLF)
            .from_writer(out);
        Self {
            writer,
            row: ByteRecord::new(),
            marked_text: Vec::new(),
        }
    }

    fn titles(&mut self, titles: impl IntoIterator<Item: AsRef<[u8]>>) {
        self.row.extend(titles);
    }

    fn text(&mut self, text: Option<&str>) {
        self.marked_text.clear();
        if let Some(text) = text.filter(|text| !text.is_empty()) {
            self.marked_text.push(TEXT_MARK);
            self.marked_text.extend_from_slice(text.as_bytes());
        }
        self.row.push_field(&self.marked_text);
    }

    fn figure(&mut self, figure: Option<impl itoa::Integer>) {
        let mut digits = itoa::Buffer::new();
        let text = figure.map_or("", |figure| digits.format(figure));
        self.row.push_field(text.as_bytes());
    }

    fn end_row(&mut self) -> io::Result<()> {
        self.writer.write_byte_record(&self.row).map_err(io_error)?;
        self.row.clear();
        Ok(())
    }
}

/// The crate's own conversion hides the error's kind, and a closed pipe is no failure.
fn io_error(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => error.into(),
    }
}
