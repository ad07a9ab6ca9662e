//! One look at every row, for what the titles can't tell: names that may be labels, names that
//! stand alone, and words among the scores.

use std::collections::HashSet;
use std::ops::ControlFlow;

use super::candidate::Candidate;
use super::labels::Labels;
use crate::lines::Options;
use crate::lines::cells::{Cell, SPACES};
use crate::lines::figure::is_zero;
use crate::lines::reader::Aside;
use crate::lines::tokens::{bare, lines};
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
const PLACE: [Role; 4] = [Role::Season, Role::Night, Role::Team, Role::GameNumber];
const SEASON: usize = 0;
const NIGHT: usize = 1;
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
    answers: &'text Answers,
    options: Options,
    words: Vec<String>,
    labels: Labels,
    /// The season, night, team and game, as blanks are filled from above.
    place: [&'text str; 4],
    games: usize,
    /// It may yet prove to stand above a block.
    lone_name: Option<String>,
}

impl<'text> Survey<'text> {
    pub fn of(all: &[Candidate<'text>], answers: &'text Answers, options: Options) -> Self {
        let mut survey = Self {
            block_names: Vec::new(),
            has_scores: false,
            seasons: HashSet::new(),
            answers,
            options,
            words: Vec::new(),
            labels: Labels::default(),
            place: Default::default(),
            games: 0,
            lone_name: None,
        };
        for candidate in all
            .iter()
            .filter(|it| it.is_read && !it.mapping.rows_stand_alone)
        {
            survey.add(candidate.grid, &candidate.mapping);
        }
        survey
    }

    fn add(&mut self, grid: &Grid<'text>, mapping: &Mapping) {
        let holds_totals = |role: Role| role.holds_totals() && mapping.throws.is_empty();
        let score_columns: Vec<usize> = mapping.columns(holds_totals).collect();
        let may_have_blocks = !mapping.names.is_empty() && !mapping.has(Role::Team);
        let mut title = blocks::name_above(grid).filter(|_| may_have_blocks);
        if !grid.above.is_empty() || grid.opens_worksheet() {
            self.lone_name = None;
        }
        self.place = Default::default();
        self.labels.start_block();
        if mapping.has_blocks {
            self.place[TEAM] = title.unwrap_or_default().text;
        }
        // A table of throws has only lone names and seasons to tell, and most have neither.
        let may_stand_alone = |line: Span| {
            grid.separator == SPACES || !bare(line).contains(grid.separator) || line.contains('"')
        };
        let may_tell = !score_columns.is_empty()
            || mapping.has(Role::Season)
            || !self.answers.cells.is_empty();
        if !may_tell && !lines(grid.body).any(may_stand_alone) {
            return;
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
                    _ if rows_of_sums::label(row, mapping, self.answers).is_some() => {
                        self.labels.add_row_of_sums()
                    }
                    _ => self.add_row(row, mapping, &score_columns),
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

    fn add_row(&mut self, row: &[Cell<'text>], mapping: &Mapping, score_columns: &[usize]) {
        let lone_name = self.lone_name.take();
        self.add_block_name(lone_name);
        self.follow(row, mapping);
        let name = row::joined_name(row, &mapping.names);
        let present = score_columns.iter().map_while(|&column| row.get(column));
        let cells: Vec<Span> = present.map(|cell| cell.text).collect();
        let scores = cells.iter().filter(|it| !row::is_blank(it) && !is_zero(it));
        if self.answers.skips(&name) || scores.clone().next().is_none() {
            return;
        }
        self.has_scores = true;
        let rules = self.options.settings.rules;
        self.labels.add_row(name, self.place[TEAM], &cells, rules);
        for &cell in scores {
            self.games += 1;
            self.add_word(cell);
        }
    }

    /// A row of another night, team or game starts a new block.
    fn follow(&mut self, row: &[Cell<'text>], mapping: &Mapping) {
        let mut columns = PLACE.map(|role| mapping.column_of(role));
        columns[NIGHT] = columns[NIGHT].or(mapping.column_of(Role::Date));
        for (above, column) in self.place.iter_mut().zip(columns) {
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
        let is_same = |word: &String| word.eq_ignore_ascii_case(&cell);
        let is_new = || !self.words.iter().any(is_same);
        let is_unknown = || game_cell::read(cell, self.options.settings.rules).is_err();
        if is_word && self.words.len() < MOST_DOUBTS && is_new() && is_unknown() {
            self.words.push(cell.text.into());
        }
    }

    /// Those that no answer speaks of, in the order in which they come.
    pub fn names_in_doubt(&self) -> Vec<CellInDoubt> {
        let likely = self.labels.likely();
        let unanswered = likely.filter(|(name, _)| self.answers.reading_of(name).is_none());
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
