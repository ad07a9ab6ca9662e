//! `format=xlsx`: a league as an ordinary table in a workbook. It reads back as the same season.

mod rows;

use std::io::{self, Write};

use rust_xlsxwriter::{
    DocProperties, ExcelDateTime, Format, FormatAlign, FormatBorder, Workbook, Worksheet, XlsxError,
};

use rows::{BowlerRow, Row};

use crate::lines::terms::NONE_STATED;
use crate::lines::{calendar, handover, settings, write};
use crate::report::GAMES_IN_A_MATCH;
use crate::sheet::{Entry, Given, Score, Sheet, Terms};

const NAME_WIDTH: u8 = 22;
const DATE_WIDTH: u8 = 12;

#[derive(Clone, Copy)]
enum Column {
    Season,
    Week,
    Date,
    Lane,
    Team,
    Bowler,
    Average,
    Handicap,
    Game(u32),
}

pub fn write(sheet: &Sheet, out: &mut impl Write) -> io::Result<()> {
    out.write_all(&workbook(sheet).map_err(io::Error::other)?)
}

fn workbook(sheet: &Sheet) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    // With no clock in it, one league always gives the same bytes.
    let made = ExcelDateTime::from_ymd(2000, 1, 1)?;
    workbook.set_properties(&DocProperties::new().set_creation_datetime(&made));
    let rows = rows::of(sheet);
    let mut table = Table {
        worksheet: workbook.add_worksheet().set_name("League")?,
        columns: columns(sheet, &rows),
        row: 0,
        date: Format::new()
            .set_num_format("yyyy-mm-dd")
            .set_align(FormatAlign::Left),
    };
    table.add_top(sheet)?;
    for row in &rows {
        match row {
            Row::Match(heading) => table.add_line(heading)?,
            Row::Bowler(hers) => table.add_bowler(hers)?,
        }
    }
    let notes = sheet.draft().notes.iter();
    for note in notes.skip(sheet.title().is_some().into()) {
        table.add_line(&format!("# {}", note.text))?;
    }
    workbook.save_to_buffer()
}

fn columns(sheet: &Sheet, rows: &[Row]) -> Vec<Column> {
    let any = |test: fn(&BowlerRow) -> bool| {
        rows.iter()
            .any(|row| matches!(row, Row::Bowler(hers) if test(hers)))
    };
    let has_seasons = any(|hers| calendar::split_season(hers.night).0.is_some());
    let has_pins = any(|hers| hers.terms.and_then(Terms::pins).is_some());
    let games = sheet.rounds().map(|round| sheet[round].number).max();
    let mut columns = Vec::from_iter(has_seasons.then_some(Column::Season));
    columns.extend([
        Column::Week,
        Column::Date,
        Column::Lane,
        Column::Team,
        Column::Bowler,
        Column::Average,
    ]);
    columns.extend(has_pins.then_some(Column::Handicap));
    columns.extend((1..=games.unwrap_or(0).max(GAMES_IN_A_MATCH as u32)).map(Column::Game));
    columns
}

impl Column {
    fn title(self) -> String {
        match self {
            Self::Season => "Season".into(),
            Self::Week => "Week".into(),
            Self::Date => "Date".into(),
            Self::Lane => "Lane".into(),
            Self::Team => "Team".into(),
            Self::Bowler => "Bowler".into(),
            Self::Average => "Avg".into(),
            Self::Handicap => "Hdcp".into(),
            Self::Game(number) => format!("Game {number}"),
        }
    }

    fn cell<'a>(self, row: &BowlerRow<'a>) -> Option<Cell<'a>> {
        let (season, week) = calendar::split_season(row.night);
        match self {
            Self::Season => season.map(Cell::Label),
            Self::Week => Some(Cell::Label(week)),
            Self::Date => row.date.map(Cell::Label),
            Self::Lane => row.lane.map(Cell::Figure),
            Self::Team => row.team.map(Cell::Name),
            Self::Bowler => Some(Cell::Name(row.name)),
            Self::Average if row.terms == Some(Terms::Own) => Some(Cell::Name(NONE_STATED)),
            Self::Average => row.terms?.average().map(Cell::Figure),
            Self::Handicap => row.terms?.pins().map(Cell::Figure),
            Self::Game(number) => {
                let game = row.games.iter().find(|game| game.number == number)?;
                Some(Cell::of_game(*game))
            }
        }
    }
}

enum Cell<'a> {
    Figure(u16),
    /// It stays text, whatever it looks like.
    Name(&'a str),
    /// A number or a date is written as one, so that it sorts as one.
    Label(&'a str),
    Words(String),
}

impl Cell<'_> {
    /// A game is its total, unless that would lose what it counts for.
    fn of_game(entry: Entry) -> Self {
        let handover = handover::spelled(&entry);
        let mut words = match entry.score {
            _ if entry.score.is_in_average() && handover.is_none() => {
                return Self::Figure(entry.total);
            }
            // With no score of its own, it follows her average and the league's rules.
            Score::Given(given @ (Given::Blind | Given::Vacant), total)
                if entry.usual_score(given) == Some(total) =>
            {
                entry.score.kind().into()
            }
            Score::Given(..) => write::score(&entry.score),
            Score::Bowled { .. } => format!("{} = {}", write::score(&entry.score), entry.total),
        };
        words.extend(handover.map(|handover| format!(" {handover}")));
        Self::Words(words)
    }
}

/// A worksheet that is filled from the top down.
struct Table<'a> {
    worksheet: &'a mut Worksheet,
    columns: Vec<Column>,
    row: u32,
    date: Format,
}

impl Table<'_> {
    fn add_top(&mut self, sheet: &Sheet) -> Result<(), XlsxError> {
        let bold = Format::new().set_bold();
        if let Some(title) = sheet.title() {
            self.worksheet.set_row_format(0, &bold)?;
            self.add_line(title)?;
        }
        self.add_line(&settings::line(sheet.settings()))?;
        let header = bold.set_border_bottom(FormatBorder::Thin);
        for (index, column) in (0..).zip(&self.columns) {
            let worksheet = &mut *self.worksheet;
            worksheet.write_string_with_format(self.row, index, column.title(), &header)?;
            match column {
                Column::Team | Column::Bowler => worksheet.set_column_width(index, NAME_WIDTH)?,
                Column::Week | Column::Date => worksheet.set_column_width(index, DATE_WIDTH)?,
                _ => continue,
            };
        }
        self.row += 1;
        self.worksheet.set_freeze_panes(self.row, 0)?;
        Ok(())
    }

    fn add_line(&mut self, text: &str) -> Result<(), XlsxError> {
        // A spreadsheet's cell holds no more than 32,767.
        let text: String = text.chars().take(30_000).collect();
        self.worksheet.write_string(self.row, 0, text)?;
        self.row += 1;
        Ok(())
    }

    fn add_bowler(&mut self, hers: &BowlerRow) -> Result<(), XlsxError> {
        let (worksheet, row) = (&mut *self.worksheet, self.row);
        for (index, column) in (0..).zip(&self.columns) {
            match column.cell(hers) {
                None => continue,
                Some(Cell::Figure(figure)) => worksheet.write_number(row, index, figure),
                Some(Cell::Name(name)) => worksheet.write_string(row, index, name),
                Some(Cell::Words(words)) => worksheet.write_string(row, index, words),
                Some(Cell::Label(label)) => match (label.parse::<u16>(), as_date(label)) {
                    (Ok(number), _) => worksheet.write_number(row, index, number),
                    (_, Some(date)) => {
                        worksheet.write_datetime_with_format(row, index, date, &self.date)
                    }
                    _ => worksheet.write_string(row, index, label),
                },
            }?;
        }
        self.row += 1;
        Ok(())
    }
}

/// Only `2026-09-24`, which is how a date cell is read back.
fn as_date(label: &str) -> Option<ExcelDateTime> {
    let date: jiff::civil::Date = label.parse().ok().filter(|_| label.len() == 10)?;
    let year = date.year().try_into().ok()?;
    ExcelDateTime::from_ymd(year, date.month() as u8, date.day() as u8).ok()
}
