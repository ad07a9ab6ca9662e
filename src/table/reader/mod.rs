//! A grid to a draft, by its mapping. Every row gives games, or is a heading, or is refused, or is
//! listed as left out.

mod sums;

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use super::answers::Answers;
use super::grid::{Grid, Line, cell_at};
use super::how_read::{HowRead, SHORT_ROW};
use super::mapping::Mapping;
use super::role::Role;
use super::row::{self, Row};
use super::rows_of_sums::{self, SumsLabel};
use super::{blocks, errors, game_cell};
use crate::lines::cells::{Cell, SPACES};
use crate::lines::fixtures::heading::BYE;
use crate::lines::fixtures::lane_number;
use crate::lines::heading::{self, Heading};
use crate::lines::name::Who;
use crate::lines::reader::{self, Aside};
use crate::lines::sums::Counting;
use crate::lines::tokens::bare;
use crate::lines::typed_game::TypedGame;
use crate::lines::{DraftBuilder, Owner, Shape, Source, TermsFrom, calendar};
use crate::message::{Code, Limit, Messages, Quote, Refusal};
use crate::notation::Span;
use crate::sheet::{Recruit, TeamId, are_same};

/// Fewer rows than this are each refused by themselves.
const ROWS_THAT_BLAME_A_COLUMN: usize = 3;

/// What the rows above leave to those below, even under another header.
#[derive(Default)]
pub struct Above {
    /// It starts a team if scores follow it.
    pub lone_name: Option<String>,
    season: String,
    night: String,
}

pub struct GridReader<'a, 'text> {
    grid: &'a Grid<'text>,
    mapping: &'a Mapping,
    answers: &'text Answers,
    builder: &'a mut DraftBuilder,
    how_read: &'a mut HowRead,
    above: &'a mut Above,
    name_above: Option<String>,
    rows: usize,
    /// Whether a row has given a team's handicap.
    has_handicap_row: bool,
    /// For each column, how many rows were refused in it, and the first refusal.
    faults: BTreeMap<usize, (usize, Refusal)>,
}

impl<'a, 'text> GridReader<'a, 'text> {
    pub fn new(
        (grid, mapping, answers): (&'a Grid<'text>, &'a Mapping, &'text Answers),
        builder: &'a mut DraftBuilder,
        how_read: &'a mut HowRead,
        above: &'a mut Above,
    ) -> Self {
        Self {
            grid,
            mapping,
            answers,
            builder,
            how_read,
            above,
            name_above: None,
            rows: 0,
            has_handicap_row: false,
            faults: BTreeMap::new(),
        }
    }

    pub fn read(mut self) -> Result<(), Refusal> {
        self.how_read.add_columns(self.grid, self.mapping);
        if let Some(column) = self.mapping.titled_by_team {
            self.above.lone_name = Some(self.grid.title(column).typed);
        }
        let most = self.builder.options.most_messages;
        let refusals_above = std::mem::replace(&mut self.builder.refusals, Messages::keeping(most));
        let outcome = self.grid.each_line(self.answers, |line, kind| {
            self.add_line(line, kind);
            self.builder
                .check_limits()
                .map_or_else(ControlFlow::Break, ControlFlow::Continue)
        });
        let own_refusals = std::mem::replace(&mut self.builder.refusals, refusals_above);
        match self.fault_of_a_column() {
            Some(refusal) => self.builder.refusals.push(refusal),
            None => self.builder.refusals.append(own_refusals),
        }
        outcome.break_value().map_or(Ok(()), Err)
    }

    /// If most rows fail in one column, the fault is the column's.
    fn fault_of_a_column(&mut self) -> Option<Refusal> {
        let faults = std::mem::take(&mut self.faults).into_iter();
        let (column, (count, first)) = faults.max_by_key(|(_, (count, _))| *count)?;
        let is_most = count >= ROWS_THAT_BLAME_A_COLUMN && 2 * count > self.rows;
        let words = format!(
            "{count} of the {} rows can't be read under {}, which may hold something else. In the first, {}",
            self.rows,
            self.grid.column_name(column),
            first.words()
        );
        is_most.then(|| Code::BAD_HEADER.says(words).at(first.place.clone()))
    }

    fn add_line(&mut self, line: Span<'text>, kind: Line<'_, 'text>) {
        match kind {
            Line::Row(cells) => self.add_row(line, cells),
            Line::Typed => reader::add_games(line, bare(line), self.builder),
            Line::Aside(aside) => {
                match &aside {
                    Aside::Comment(words)
                        if words.contains(self.grid.separator) && self.grid.separator != SPACES =>
                    {
                        self.how_read.rows_skipped.add_row(line);
                    }
                    Aside::Heading(Heading::Night(label)) => self.above.night.clone_from(label),
                    Aside::Heading(Heading::Team(_)) => self.above.lone_name = None,
                    _ => {}
                }
                aside.add_to(self.builder, line, false);
            }
        }
    }

    fn add_row(&mut self, line: Span<'text>, cells: &[Cell<'text>]) {
        let row = Row {
            cells,
            mapping: self.mapping,
            answers: self.answers,
            rules: self.builder.options.settings.rules,
        };
        let throws = match self.mapping.throws[..] {
            [column] if self.mapping.roles[column] == Role::Throws => cells.get(column),
            _ => None,
        };
        // A cell that an answer has replaced is not in the text.
        let throws = throws
            .map(|cell| cell.text)
            .filter(|_| self.answers.cells.is_empty());
        let shape = if self.mapping.rows_stand_alone {
            Shape::Saved
        } else {
            Shape::Row { throws }
        };
        let mut source = Source::new(line, shape);
        let first_game = self.builder.records().len();
        let outcome = self.read_row(line, &row, &mut source);
        let games = &self.builder.records()[first_game..];
        self.how_read.games += games.iter().filter(|game| game.score.has_begun()).count();
        self.rows += usize::from(!games.is_empty() || outcome.is_err());
        match outcome {
            Ok(()) if games.is_empty() => {}
            Ok(()) => self.builder.keep(source, first_game),
            Err(refusal) => {
                let refusal = self.blame_a_column(refusal, &row);
                self.builder.refuse(line, refusal, source, first_game);
            }
        }
    }

    /// Counts the refusal against its column. A word among the scores may be hers for a blind.
    fn blame_a_column(&mut self, mut refusal: Refusal, row: &Row) -> Refusal {
        let start = refusal.bytes().map_or(usize::MAX, |bytes| bytes.start);
        let is_at = |cell: Cell| cell.text.bytes().contains(&start);
        let Some((column, role, cell)) = row.all_filled().find(|&(.., cell)| is_at(cell)) else {
            return refusal;
        };
        if role.holds_totals() && cell.text.chars().all(|c| c.is_alphabetic() || c == ' ') {
            let (word, quote) = (cell.words(), Quote::of(&cell.text));
            for (meaning, read_as) in [("a blind", "blind"), ("no game", "")] {
                let label = format!("{quote} is {meaning}");
                refusal = refusal.with_answer(label, "cell", format!("{word}={read_as}"));
            }
        }
        if refusal.code != Code::new("no-blind-score") {
            let first = || (0, refusal.clone());
            self.faults.entry(column).or_insert_with(first).0 += 1;
        }
        refusal
    }

    fn read_row(
        &mut self,
        line: Span<'text>,
        row: &Row<'_, 'text>,
        source: &mut Source,
    ) -> Result<(), Refusal> {
        self.note_unused_cells(line, row);
        let name = || row::joined_name(row.cells, &self.mapping.names);
        if !self.answers.cells.is_empty() && self.answers.skips(&name()) {
            self.how_read.rows_skipped.add(line, Quote::of(&name()));
            return self.go_to_place(row).map(drop);
        }
        if let Some(label) = rows_of_sums::label(row.cells, self.mapping, self.answers) {
            return self.add_row_of_sums(row, label);
        }
        if let Some(name) = blocks::lone_name(row.cells, self.mapping, self.answers) {
            if self.mapping.has_blocks {
                self.above.lone_name = Some(name.words());
                return Ok(());
            }
            let may_start = self.mapping.blank_rows_are_games() && row.cells.len() > 2;
            if !may_start && !self.mapping.rows_stand_alone {
                self.how_read.rows_skipped.add_row(name.text);
                return Ok(());
            }
        }
        let columns = self.mapping.roles.len() - 1;
        if row.cells.len() == 2 && columns > 1 && !self.mapping.names.is_empty() {
            let words = format!(
                "This row has 1 of the header's {columns} columns. If it is a note, start it with #."
            );
            return Err(SHORT_ROW.says(words).at(line));
        }
        let mut is_filled_in = self.go_to_place(row)?;
        if self.mapping.has(Role::Bowler) {
            row.check_cells()?;
            self.add_bowlers(row, source)?;
        } else {
            is_filled_in |= self.add_bowler(line, row, source)?;
        }
        if is_filled_in {
            self.how_read.rows_filled_in.count_row(line);
        }
        Ok(())
    }

    fn note_unused_cells(&mut self, line: Span, row: &Row) {
        let is_unsaved = |cell: &Cell| cell.text.text == errors::UNSAVED;
        if row.cells.iter().any(is_unsaved) && !self.mapping.rows_stand_alone {
            self.how_read.unsaved_rows.count_row(line);
        }
        for (column, role, cell) in row.filled().filter(|&(column, ..)| column > 0) {
            let is_unused = match role {
                Role::Unused => cell_at(&self.grid.titles, column - 1).is_empty(),
                Role::GameNumber => {
                    row.game_number().is_none()
                        && rows_of_sums::label(row.cells, self.mapping, self.answers).is_none()
                }
                Role::Absent | Role::Present => row::flag(&cell.text).is_none(),
                _ => false,
            };
            if is_unused {
                self.how_read
                    .unused_columns
                    .add(line, self.grid.column_name(column));
            }
        }
    }

    /// Goes to a row's night and team. Gives whether a blank cell left either to the row above.
    fn go_to_place(&mut self, row: &Row) -> Result<bool, Refusal> {
        let stands_alone = self.mapping.rows_stand_alone;
        let mut is_filled_in = false;
        let has_nights = self.mapping.has(Role::Night);
        match row.cell(Role::Night) {
            Some(cell) if cell.text.text == self.above.night => {}
            Some(cell) => self.above.night = heading::label(cell.text, cell.was_quoted)?,
            None if has_nights && stands_alone => self.above.night.clear(),
            None => is_filled_in |= has_nights && !self.above.night.is_empty(),
        }
        if self.mapping.has(Role::Season) {
            self.above.season = row
                .label(Role::Season)?
                .unwrap_or(std::mem::take(&mut self.above.season));
            let label: String = calendar::in_season(&self.above.season, &self.above.night)
                .chars()
                .take(Limit::LABEL.most)
                .collect();
            self.builder.seating.go_to_night(label.trim_end());
        } else if has_nights {
            self.builder.seating.go_to_night(&self.above.night);
        }
        let seating = &mut self.builder.seating;
        if let Some(column) = self.mapping.column_of(Role::Date) {
            let date = row.label(Role::Date)?;
            seating.day = date.and_then(|date| seating.day_called(&date));
            if let (Some(no_date), None) = (row.cell(Role::Date), seating.day) {
                let title = self.grid.column_name(column);
                self.how_read.unused_columns.add(no_date.text, title);
            }
        }
        let team = if self.mapping.bowlers_are_teams {
            row.who()?.name
        } else {
            row.label(Role::Team)?
        };
        match team {
            Some(name) => seating.team = seating.team_called(&name),
            None if self.mapping.has(Role::Team) && stands_alone => seating.team = None,
            None => is_filled_in |= self.mapping.has(Role::Team) && seating.team.is_some(),
        }
        Ok(is_filled_in)
    }

    /// Gives whether her name or her handicap came from a row above.
    fn add_bowler(
        &mut self,
        line: Span<'text>,
        row: &Row<'_, 'text>,
        source: &mut Source,
    ) -> Result<bool, Refusal> {
        let mut who = row.who()?;
        let is_nameless =
            who.name.is_none() && !self.mapping.names.is_empty() && !self.mapping.rows_stand_alone;
        // Her name's cell may be merged with the one above.
        let is_filled = |&column: &usize| !cell_at(row.cells, column).is_empty();
        let has_throws = self.mapping.throws.iter().any(is_filled);
        if is_nameless && !has_throws && row.game_number().is_none() {
            let cell = Cell::unquoted(bare(line));
            let counting = Some(Counting::Either);
            self.add_row_of_sums(row, SumsLabel { cell, counting })?;
            return Ok(false);
        }
        if is_nameless {
            who.name.clone_from(&self.name_above);
        } else if !self.mapping.throws.is_empty() || self.mapping.has(Role::GameNumber) {
            self.name_above.clone_from(&who.name);
        }
        row.check_cells()?;
        let mut games = row.games()?;
        let may_start = self.mapping.blank_rows_are_games();
        if games.is_empty() && may_start && (who.name.is_some() || self.mapping.rows_stand_alone) {
            games.push(row.game_with_no_ball());
        }
        if let Some(cell) = row.cell(Role::Handover) {
            row::hand_over(cell.text, &mut games, row.rules)?;
        }
        self.note_length(line, row);
        if games.is_empty() {
            let team = self.team_for(&who, source)?;
            let name = who.name.as_deref().unwrap_or(line.text);
            self.how_read.rows_with_no_score.add(line, Quote::of(name));
            let waiting = who.name.map(|name| Recruit {
                name,
                terms: who.terms,
            });
            let is_bye =
                |team: TeamId| are_same(&self.builder.seating.teams[team.index()].name, BYE);
            if let Some(team) = team.filter(|&team| !is_bye(team)) {
                self.book(team, waiting, row);
            }
            return Ok(false);
        }
        let keeps_handicap = who.terms.is_none() && self.mapping.has(Role::Handicap);
        let is_named_above = is_nameless && who.name.is_some();
        let first_game = self.builder.records().len();
        self.add_games(who, games, row, source)?;
        self.add_sums_of_row(row, first_game);
        let terms = self.builder.records()[first_game].terms;
        Ok(is_named_above || (keeps_handicap && terms.and_then(|terms| terms.pins()) > Some(0)))
    }

    /// A row that lacks a cell has its figures under the wrong titles.
    fn note_length(&mut self, line: Span, row: &Row) {
        let (cells, columns) = (row.cells.len() - 1, self.mapping.roles.len() - 1);
        let holds_figures = |role: Role| role.holds_totals() || matches!(role, Role::Series(_));
        let last_figure = self.mapping.columns(holds_figures).last().unwrap_or(0);
        if self.mapping.throws.is_empty() && cells < last_figure {
            self.how_read.add_short_row(line, cells, columns);
            // Nothing marks a blank cell among spaces, so every short row is in doubt.
            self.how_read.whole_rows += usize::from(self.grid.separator == SPACES);
        } else {
            self.how_read.whole_rows += 1;
        }
    }

    /// A row with a column for each bowler.
    fn add_bowlers(&mut self, row: &Row<'_, 'text>, source: &mut Source) -> Result<(), Refusal> {
        let mut lines = Vec::new();
        for (column, _, cell) in row.filled().filter(|&(_, role, _)| role == Role::Bowler) {
            // A name may be merged over her several columns.
            let mut titles = (1..=column)
                .rev()
                .map(|column| self.grid.title(column).typed);
            let title = titles.find(|title| !title.is_empty()).unwrap_or_default();
            let who = Who::read(Span::new(&title), false, row.rules);
            let mut games = game_cell::read_list(cell.text, row.rules)?;
            games.retain(TypedGame::has_score);
            if let [only] = &mut games[..] {
                only.number = row.game_number();
            }
            lines.push((who.map_err(|refusal| refusal.at(cell.text))?, games));
        }
        let first_game = self.builder.records().len();
        for (who, games) in lines.into_iter().filter(|(_, games)| !games.is_empty()) {
            self.add_games(who, games, row, source)?;
        }
        self.add_sums_of_row(row, first_game);
        Ok(())
    }

    fn add_games(
        &mut self,
        who: Who,
        games: Vec<TypedGame>,
        row: &Row,
        source: &mut Source,
    ) -> Result<(), Refusal> {
        let team = self.team_for(&who, source)?;
        self.how_read.sums.count += games.iter().map(|game| game.claims.len()).sum::<usize>();
        let terms_from = match self.mapping.rows_stand_alone {
            true => TermsFrom::Line,
            false if self.mapping.has(Role::Night) => TermsFrom::EarlierNight,
            false => TermsFrom::LineAbove,
        };
        let owner = Owner {
            who,
            team,
            terms_from,
        };
        self.builder.add_games(owner, games, source)?;
        if let Some(team) = team {
            self.book(team, None, row);
        }
        Ok(())
    }

    /// A name that stood alone above her row is her team's.
    fn team_for(&mut self, who: &Who, source: &Source) -> Result<Option<TeamId>, Refusal> {
        let seating = &mut self.builder.seating;
        if let Some(team) = self.above.lone_name.take() {
            let team = heading::label(Span::new(&team), false);
            let team = team.map_err(|refusal| refusal.at(source.bytes()))?;
            seating.follow(&Heading::Team(team));
        }
        if self.mapping.has(Role::Team) || self.mapping.bowlers_are_teams {
            return Ok(seating.team);
        }
        Ok(seating.team_of(who.name.as_deref().unwrap_or_default()))
    }

    /// Notes what a row says of its team's night. `waiting` is its bowler, if it has no score.
    fn book(&mut self, team: TeamId, waiting: Option<Recruit>, row: &Row) {
        let builder = &mut *self.builder;
        let night = builder.seating.night();
        builder.matches.meet_game(night);
        builder.matches.add_clues(night, team, row.clues());
        let day = builder.seating.day.filter(|_| waiting.is_some());
        let date = day.map(|day| &builder.seating.days[day.index()].label);
        let booked = builder.bookings.add_row(night, team, waiting);
        let lane = || lane_number(&row.cell(Role::Lane)?.text);
        booked.lane = booked.lane.or_else(lane);
        booked.date = booked.date.take().or_else(|| date.cloned());
    }
}
