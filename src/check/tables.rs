//! Rows that are no bowler's, cells that are out of place, and what in a table was not used.

use std::collections::HashSet;

use super::handicaps::{self, LoneHandicap};
use super::line::{Hint, Line};
use super::notes::heading_or_note;
use super::slid_rows::SlidRows;
use crate::lines::choices::{ColumnName, identity_of};
use crate::lines::column::Column;
use crate::lines::tokens::bare;
use crate::lines::words::is_words;
use crate::lines::{Header, Options, Shape, terms};
use crate::message::{
    At, Code, FigureDoubt, Messages, OrderDoubt, Place, Quote, TableDoubt, UnusedColumn,
};
use crate::notation::Span;
use crate::sheet::{Terms, Totals};

/// `Gutter Gang,,,`
pub fn name_in_empty_row(line: &Line) -> Option<Hint> {
    let cells = line.cells.as_ref()?;
    let name = cells.name()?;
    let has_terms = terms::split_from(name, line.rules()).1.is_some();
    (cells.has_only_names() && !has_terms).then(|| name_alone(line, name))
}

/// `Gutter Gang`, with none of the row's other cells
pub fn name_in_short_row(line: &Line) -> Option<Hint> {
    let name = bare(line.text);
    let is_short = line.refusal()?.code() == Code::SHORT_ROW;
    (is_short && is_words(&name)).then(|| name_alone(line, name))
}

fn name_alone(line: &Line, name: Span) -> Hint {
    let fix = heading_or_note(line, &name);
    line.hint(TableDoubt::NameAlone(Quote::of(&name)), name, fix)
}

/// The lints that look at a table's rows together, as the rows go by.
pub struct TableLints {
    each_row: Messages,
    slid: SlidRows,
    missing: MissingColumns,
    lone_handicap: LoneHandicap,
    timestamps: Timestamps,
    unused: UnusedColumns,
    filled: FilledRows,
    averages: OwnAverages,
}

impl TableLints {
    pub fn new(options: &Options) -> Self {
        Self {
            each_row: Messages::keeping(options.most_messages),
            slid: SlidRows::new(options),
            missing: MissingColumns::new(options),
            lone_handicap: LoneHandicap::new(options.settings),
            timestamps: Timestamps::default(),
            unused: UnusedColumns::default(),
            filled: FilledRows::default(),
            averages: OwnAverages::default(),
        }
    }

    pub fn look_at(&mut self, line: &Line) {
        self.missing.look_at(line);
        let Some(header) = line.source.mode.header() else {
            return;
        };
        self.each_row.extend(game_taken(line));
        if !line.is_refused() {
            self.each_row.extend(handicaps::odd_cell(line));
        }
        self.slid.look_at(line);
        self.lone_handicap.look_at(line);
        self.timestamps.look_at(line);
        self.unused.look_at(line, header);
        self.filled.look_at(line);
        self.averages.look_at(line);
    }

    pub fn notices(self) -> Messages {
        let mut notices = self.each_row;
        notices.append(self.slid.notices());
        notices.extend(self.missing.hints());
        notices.extend(self.lone_handicap.hints());
        notices.extend(self.timestamps.hint);
        notices.extend(self.unused.hint());
        notices.extend(self.filled.hint());
        notices.extend(self.averages.hint());
        notices
    }
}

/// A second row for one game lands in her next.
fn game_taken(line: &Line) -> Option<Hint> {
    let wanted = line.source.wanted_game?;
    let number = line.first_entry()?.number;
    let is_moved = line.source.is_numbered && wanted != number;
    is_moved.then(|| OrderDoubt::GameTaken { wanted, number }.at(line.text))
}

/// A form's timestamps make a night of every row.
#[derive(Default)]
struct Timestamps {
    above: String,
    hint: Option<Hint>,
}

impl Timestamps {
    fn look_at(&mut self, line: &Line) {
        let Some(night) = line.cells.as_ref().and_then(|cells| cells.night) else {
            return;
        };
        let Some(day) = day_of_timestamp(&night.text) else {
            return;
        };
        let is_same_day = day_of_timestamp(&self.above) == Some(day);
        if self.hint.is_none() && is_same_day && self.above != night.text.text {
            self.hint = Some(TableDoubt::NightSplit.at(line.text));
        }
        self.above = night.text.text.into();
    }
}

/// The `5/3/2026 ` of `5/3/2026 19:30`.
fn day_of_timestamp(label: &str) -> Option<&str> {
    let (through_hour, minutes) = label.split_once(':')?;
    let day = through_hour.trim_end_matches(char::is_numeric);
    (day.contains(char::is_numeric) && minutes.starts_with(char::is_numeric)).then_some(day)
}

/// One notice names all the columns that were not used.
#[derive(Default)]
struct UnusedColumns {
    first_line: Option<Place>,
    columns: Vec<UnusedColumn>,
    seen: HashSet<UnusedColumn>,
}

impl UnusedColumns {
    fn look_at(&mut self, line: &Line, header: &Header) {
        if let Some(cells) = &line.cells {
            for &index in &cells.unused {
                self.add(line, header, index);
            }
        } else if matches!(line.shape, Shape::Header) {
            let pairs_nobody = !line.sheet.has_teams() && !header.is_own_csv;
            for (index, &column) in header.columns.iter().enumerate() {
                if column == Column::Unknown || (column.pairs_teams() && pairs_nobody) {
                    self.add(line, header, index);
                }
            }
        }
    }

    fn add(&mut self, line: &Line, header: &Header, index: usize) {
        self.first_line.get_or_insert_with(|| line.text.into());
        let column = match (header.titles[index].as_str(), header.columns[index]) {
            ("", _) => UnusedColumn::Untitled(index + 1),
            (title, Column::GameNumber) => UnusedColumn::WithoutNumber(Quote::of(title)),
            (title, Column::Absent | Column::Present) => {
                UnusedColumn::WithoutFlag(Quote::of(title))
            }
            (title, _) => UnusedColumn::Titled(Quote::of(title)),
        };
        if self.seen.insert(column.clone()) {
            self.columns.push(column);
        }
    }

    fn hint(self) -> Option<Hint> {
        Some(TableDoubt::ColumnsUnused(self.columns).at(self.first_line?))
    }
}

/// Columns that were given a role, and that no header has.
struct MissingColumns {
    missing: Vec<ColumnName>,
    /// Typed games are no table, whatever a bookmark says of columns.
    has_cells: bool,
}

impl MissingColumns {
    fn new(options: &Options) -> Self {
        Self {
            missing: options.table.wanted().cloned().collect(),
            has_cells: false,
        }
    }

    fn look_at(&mut self, line: &Line) {
        self.has_cells |= matches!(line.shape, Shape::TableRow | Shape::FirstCell { .. });
        if let (Shape::Header, Some(header)) = (line.shape, line.source.mode.header())
            && !self.missing.is_empty()
        {
            let titles: HashSet<_> = header.titles.iter().map(|it| identity_of(it)).collect();
            let is_missing =
                |name: &ColumnName| name.title().is_some_and(|it| !titles.contains(it));
            self.missing.retain(is_missing);
        }
    }

    fn hints(mut self) -> impl Iterator<Item = Hint> {
        if !self.has_cells {
            self.missing.clear();
        }
        let names = self
            .missing
            .into_iter()
            .map(|name| Quote::of(&name.to_string()));
        names.map(|name| TableDoubt::ColumnMissing(name).at(Place::Whole))
    }
}

/// One notice counts all the rows whose blanks were filled from above.
#[derive(Default)]
struct FilledRows {
    first_line: Option<Place>,
    rows: usize,
}

impl FilledRows {
    fn look_at(&mut self, line: &Line) {
        if line.source.is_filled_from_above {
            self.first_line.get_or_insert_with(|| line.text.into());
            self.rows += 1;
        }
    }

    fn hint(self) -> Option<Hint> {
        Some(TableDoubt::FilledFromAbove { rows: self.rows }.at(self.first_line?))
    }
}

/// A column that averages each row's own games is a result, but it gives handicaps like any other.
#[derive(Default)]
struct OwnAverages {
    first_cell: Option<Place>,
    has_other_average: bool,
}

impl OwnAverages {
    fn look_at(&mut self, line: &Line) {
        let (Some(cells), Some(first)) = (&line.cells, line.first_entry()) else {
            return;
        };
        let (None, Some(typed), Some(Terms::Average(given))) =
            (cells.pins, cells.average, first.terms)
        else {
            return;
        };
        let bowled = line.entries().filter(|entry| entry.is_in_average());
        let games = bowled.clone().count() as u32;
        if games < 2 {
            return;
        }
        let own = Totals::of(bowled).scratch / games;
        self.first_cell.get_or_insert_with(|| typed.into());
        // It may have been rounded up.
        self.has_other_average |= !(own..=own + 1).contains(&given.into());
    }

    fn hint(self) -> Option<Hint> {
        if self.has_other_average {
            return None;
        }
        Some(FigureDoubt::AverageOfOwnGames.at(self.first_cell?))
    }
}
