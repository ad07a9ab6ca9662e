//! One look at every row, for what the titles can't tell: names that may be labels, names that
//! stand alone, and words among the scores.

mod labels;

use std::collections::HashSet;
use std::ops::ControlFlow;

use labels::Labels;

use crate::lines::Options;
use crate::lines::cells::Cell;
use crate::lines::figure::is_zero;
use crate::lines::reader::Aside;
use crate::message::Limit;
use crate::notation::Span;
use crate::table::answers::Answers;
use crate::table::grid::{Grid, Line, cell_at};
use crate::table::mapping::Mapping;
use crate::table::role::Role;
use crate::table::{blocks, game_cell, row, rows_of_sums};

const MOST_DOUBTS: usize = 20;
/// In bytes.
const LONGEST_LABEL: usize = 4 * Limit::LABEL.most;
/// Among the parts of a place.
const SEASON: usize = 0;
const TEAM: usize = 2;

/// A cell's text that may mean something else, and what it most likely means.
pub struct CellInDoubt {
    pub text: String,
    pub kind: CellKind,
    pub likeliest: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CellKind {
    Name,
    Score,
    Worksheet,
}

pub struct Survey<'text> {
    /// The names that stand alone, with scores below them.
    pub block_names: Vec<String>,
    pub has_scores: bool,
    pub seasons: HashSet<&'text str>,
    /// Whether some bowler has one game twice in a week.
    pub repeats_a_game: bool,
    answers: &'text Answers,
    options: Options,
    words: Vec<String>,
    labels: Labels,
    /// The season, night, team and game, as blanks are filled from above.
    place: [&'text str; 4],
    /// Kept only where a table has both weeks and dates.
    games_in_weeks: HashSet<(usize, [&'text str; 4], usize)>,
    games: usize,
    /// It may yet prove to stand above a block.
    lone_name: Option<String>,
}

/// The columns that the survey looks at.
struct Columns {
    names: Vec<usize>,
    scores: Vec<usize>,
    place: [Option<usize>; 4],
    has_weeks_and_dates: bool,
}

impl<'text> Survey<'text> {
    pub fn new(answers: &'text Answers, options: Options) -> Self {
        Self {
            block_names: Vec::new(),
            has_scores: false,
            seasons: HashSet::new(),
            repeats_a_game: false,
            answers,
            options,
            words: Vec::new(),
            labels: Labels::default(),
            place: Default::default(),
            games_in_weeks: HashSet::new(),
            games: 0,
            lone_name: None,
        }
    }

    pub fn add(&mut self, grid: &Grid<'text>, mapping: &Mapping) {
        let columns = Columns::of(mapping);
        let may_have_blocks = !columns.names.is_empty() && !mapping.has(Role::Team);

        let mut title = blocks::name_above(grid).filter(|_| may_have_blocks);
        if !grid.above.is_empty() || grid.opens_worksheet() {
            self.lone_name = None;
        }
        self.place = Default::default();
        self.labels.start_block();
        if mapping.has_blocks {
            self.place[TEAM] = title.unwrap_or_default().text;
        }
        let _ = grid.each_line(self.answers, |line, kind| {
            match kind {
                Line::Row(row) => match blocks::lone_name(row, mapping, self.answers) {
                    Some(name) if may_have_blocks => {
                        // The line above the header is a team too, if another is set apart as it is.
                        if line.trim().len() == name.text.len()
                            || grid.body.after(line).trim().is_empty()
                        {
                            self.add_block_name(title.take().map(|title| title.text.into()));
                        }
                        self.lone_name = Some(name.words());
                        self.labels.start_block();
                        if mapping.has_blocks {
                            self.place[TEAM] = name.text.text;
                        }
                    }
                    _ if rows_of_sums::label(row, mapping).is_some() => {
                        self.labels.add_row_of_sums()
                    }
                    _ => self.add_row(row, &columns),
                },
                Line::Aside(Aside::Blank | Aside::Comment(_)) => {}
                Line::Aside(_) | Line::Typed => self.labels.start_block(),
            }
            // The reader will refuse so many, or so long a label.
            if self.games > self.options.most_games
                || self.labels.count_members() > Limit::BOWLERS.most
                || self.place.iter().any(|label| label.len() > LONGEST_LABEL)
            {
                return ControlFlow::Break(());
            }
            ControlFlow::Continue(())
        });
    }

    fn add_block_name(&mut self, name: Option<String>) {
        if self.block_names.len() < MOST_DOUBTS {
            self.block_names.extend(name);
        }
    }

    fn add_row(&mut self, row: &[Cell<'text>], columns: &Columns) {
        let lone_name = self.lone_name.take();
        self.add_block_name(lone_name);
        self.follow(row, columns);
        let name = row::joined_name(row, &columns.names);
        let present = columns
            .scores
            .iter()
            .take_while(|&&column| column < row.len());
        let cells: Vec<Span> = present.map(|&column| row[column].text).collect();
        let scores = (0..)
            .zip(&cells)
            .filter(|(_, cell)| !row::is_blank(cell) && !is_zero(cell));
        if self.answers.skips(&name) || scores.clone().next().is_none() {
            return;
        }
        self.has_scores = true;
        let rules = self.options.settings.rules;
        let bowler = self.labels.add_row(name, self.place[TEAM], &cells, rules);
        for (game, &cell) in scores {
            self.games += 1;
            self.add_word(cell);
            if let Some(bowler) = bowler.filter(|_| columns.has_weeks_and_dates) {
                self.repeats_a_game |= !self.games_in_weeks.insert((bowler, self.place, game));
            }
        }
    }

    /// A row of another night, team or game starts a new block.
    fn follow(&mut self, row: &[Cell<'text>], columns: &Columns) {
        for (above, column) in self.place.iter_mut().zip(columns.place) {
            let cell = column.map_or("", |column| cell_at(row, column).text.text);
            if !cell.is_empty() && cell != *above {
                *above = cell;
                self.labels.start_block();
            }
        }
        if self.seasons.len() < 2 && !self.place[SEASON].is_empty() {
            self.seasons.insert(self.place[SEASON]);
        }
    }

    fn add_word(&mut self, cell: Span) {
        let is_word = cell.contains(char::is_alphabetic)
            && !cell.contains(char::is_numeric)
            && !cell.starts_with('#');
        let is_new = || {
            !self
                .words
                .iter()
                .any(|word| word.eq_ignore_ascii_case(&cell))
        };
        let is_unknown = || game_cell::read(cell, self.options.settings.rules).is_err();
        if is_word && self.words.len() < MOST_DOUBTS && is_new() && is_unknown() {
            self.words.push(cell.text.into());
        }
    }

    /// Those that no answer speaks of, in the order in which they come.
    pub fn names_in_doubt(&self) -> Vec<CellInDoubt> {
        let unanswered = self
            .labels
            .likely()
            .filter(|(name, _)| self.answers.reading_of(name).is_none());
        let doubts = unanswered.map(|(name, likeliest)| CellInDoubt {
            text: name.into(),
            kind: CellKind::Name,
            likeliest: likeliest.into(),
        });
        doubts.take(MOST_DOUBTS).collect()
    }

    pub fn words_in_doubt(&self) -> impl Iterator<Item = CellInDoubt> {
        self.words.iter().map(|word| CellInDoubt {
            text: word.clone(),
            kind: CellKind::Score,
            likeliest: "blind".into(),
        })
    }
}

impl Columns {
    fn of(mapping: &Mapping) -> Self {
        let night = mapping
            .column_of(Role::Night)
            .or(mapping.column_of(Role::Date));
        let game = mapping.column_of(Role::GameNumber);
        let is_numbered =
            game.is_some() || mapping.roles.iter().any(|role| role.is_one_of_several());
        Self {
            names: mapping.name_columns(),
            scores: mapping
                .columns(|role| role.holds_totals() && mapping.throws.is_empty())
                .collect(),
            place: [
                mapping.column_of(Role::Season),
                night,
                mapping.column_of(Role::Team),
                game,
            ],
            has_weeks_and_dates: is_numbered && mapping.has(Role::Night) && mapping.has(Role::Date),
        }
    }
}
