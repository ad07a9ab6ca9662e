//! One look at every row, for what the titles can't tell: names that may be labels, names that
//! stand alone, and words among the scores.

use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow;

use crate::game::Rules;
use crate::lines::Options;
use crate::lines::cells::Cell;
use crate::lines::figure::{is_zero, sum_of_pins};
use crate::lines::reader::Aside;
use crate::message::Limit;
use crate::notation::Span;
use crate::sheet::Identity;
use crate::table::answers::{Answers, SKIP};
use crate::table::grid::{Grid, Line, cell_at};
use crate::table::mapping::Mapping;
use crate::table::role::Role;
use crate::table::{blocks, game_cell, row, rows_of_sums};

const MOST_DOUBTS: usize = 20;
/// A name that so many teams all have may be a label.
const FEWEST_TEAMS: usize = 3;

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
    names: HashMap<Identity, Name>,
    teams: HashSet<Identity>,
    /// Each name, by its number, with each of its teams.
    members: HashSet<(usize, Identity)>,
    /// Kept only where a table has both weeks and dates.
    games_in_weeks: HashSet<(usize, [&'text str; 4], usize)>,
    games: usize,
    blocks: usize,
    block: Block<'text>,
    /// It may yet prove to stand above a block.
    lone_name: Option<String>,
}

#[derive(Default)]
struct Name {
    number: usize,
    spelled: String,
    rows: usize,
    rows_of_sums: usize,
    teams: usize,
}

/// The rows of one team in one night, or in one game, so far.
#[derive(Default)]
struct Block<'text> {
    /// The season, night, team and game, as blanks are filled from above.
    place: [&'text str; 4],
    rows: u32,
    /// For each column of scores. `None` once it has had a word.
    sums: Vec<Option<u32>>,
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
            names: HashMap::new(),
            teams: HashSet::new(),
            members: HashSet::new(),
            games_in_weeks: HashSet::new(),
            games: 0,
            blocks: 0,
            block: Block::default(),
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
        self.block = Block::default();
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
                        self.block.rows = 0;
                    }
                    _ if rows_of_sums::label(row, mapping).is_some() => {}
                    _ => self.add_row(row, &columns),
                },
                Line::Aside(Aside::Blank | Aside::Comment(_)) => {}
                Line::Aside(_) | Line::Typed => self.block.rows = 0,
            }
            // The reader will refuse so many.
            if self.games > self.options.most_games
                || Limit::BOWLERS.allows(self.members.len()).is_err()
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
        let cells = columns
            .scores
            .iter()
            .map(|&column| cell_at(row, column).text);
        let scores = cells
            .clone()
            .filter(|cell| !row::is_blank(cell) && !is_zero(cell));
        if self.answers.skips(&name) || scores.clone().next().is_none() {
            return;
        }
        self.has_scores = true;
        self.games += scores.clone().count();
        for cell in scores.filter(|cell| !cell.contains(char::is_numeric)) {
            self.add_word(cell);
        }
        let is_sum = self
            .block
            .is_summed_by(cells.clone(), self.options.settings.rules);
        if !is_sum {
            self.block.add(cells.clone());
        }
        if name.is_empty() || !cells.clone().any(|cell| sum_of_pins(&cell).is_some()) {
            return;
        }
        let number = self.count_row_of(name, is_sum);
        if columns.has_weeks_and_dates {
            for (game, _) in cells.enumerate().filter(|(_, cell)| !row::is_blank(cell)) {
                self.repeats_a_game |=
                    !self.games_in_weeks.insert((number, self.block.place, game));
            }
        }
    }

    /// A row of another night, team or game starts a new block.
    fn follow(&mut self, row: &[Cell<'text>], columns: &Columns) {
        for (above, column) in self.block.place.iter_mut().zip(columns.place) {
            let cell = column.map_or("", |column| cell_at(row, column).text.text);
            if !cell.is_empty() && cell != *above {
                *above = cell;
                self.block.rows = 0;
            }
        }
        if self.block.rows == 0 && self.seasons.len() < 2 && !self.block.place[0].is_empty() {
            self.seasons.insert(self.block.place[0]);
        }
    }

    fn add_word(&mut self, cell: Span) {
        let is_word = cell.contains(char::is_alphabetic) && !cell.starts_with('#');
        let is_new = self.words.len() < MOST_DOUBTS
            && !self
                .words
                .iter()
                .any(|word| word.eq_ignore_ascii_case(&cell));
        if is_word && is_new && game_cell::read(cell, self.options.settings.rules).is_err() {
            self.words.push(cell.text.into());
        }
    }

    /// Gives the name's number.
    fn count_row_of(&mut self, spelled: String, is_sum: bool) -> usize {
        let number = self.names.len();
        let name = self
            .names
            .entry(Identity::of(&spelled))
            .or_insert_with(|| Name {
                number,
                spelled,
                ..Name::default()
            });
        name.rows += 1;
        name.rows_of_sums += usize::from(is_sum);
        self.blocks += usize::from(self.block.rows == 1 && !is_sum);
        let team = Identity::of(self.block.place[2]);
        if self.members.insert((name.number, team.clone())) {
            name.teams += 1;
            self.teams.insert(team);
        }
        name.number
    }

    /// Those that no answer speaks of, in the order in which they come.
    pub fn names_in_doubt(&self) -> Vec<CellInDoubt> {
        let mut names: Vec<&Name> = self.names.values().collect();
        names.sort_by_key(|name| name.number);
        let doubt = |name: &Name| {
            let is_in_every_team =
                self.teams.len() >= FEWEST_TEAMS && name.teams == self.teams.len();
            let likeliest = match () {
                () if 2 * name.rows_of_sums > name.rows => "Total",
                () if is_in_every_team && 2 * name.rows > self.blocks => SKIP,
                () if is_in_every_team => &name.spelled,
                () => return None,
            };
            self.answers
                .reading_of(&name.spelled)
                .is_none()
                .then(|| CellInDoubt {
                    text: name.spelled.clone(),
                    kind: CellKind::Name,
                    likeliest: likeliest.into(),
                })
        };
        names
            .into_iter()
            .filter_map(doubt)
            .take(MOST_DOUBTS)
            .collect()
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

impl Block<'_> {
    fn add<'a>(&mut self, scores: impl Iterator<Item = Span<'a>>) {
        if self.rows == 0 {
            self.sums.clear();
        }
        self.rows += 1;
        for (index, cell) in scores.enumerate() {
            if index == self.sums.len() {
                self.sums.push(Some(0));
            }
            let pins = if row::is_blank(&cell) {
                Some(0)
            } else {
                sum_of_pins(&cell)
            };
            self.sums[index] = self.sums[index]
                .zip(pins)
                .map(|(sum, pins)| sum.saturating_add(pins));
        }
    }

    /// Whether each figure is the sum of those above it, or some figure could only be a sum.
    fn is_summed_by<'a>(
        &self,
        scores: impl Iterator<Item = Span<'a>> + Clone,
        rules: Rules,
    ) -> bool {
        let best = u32::from(rules.best_score());
        let figures = scores.map(|cell| sum_of_pins(&cell));
        let is_past_a_game = |figure| (best + 1..=best.saturating_mul(self.rows)).contains(&figure);
        let mut pairs = figures
            .clone()
            .zip(&self.sums)
            .filter_map(|(figure, sum)| figure.zip(*sum));
        self.rows > 1
            && (figures.flatten().any(is_past_a_game)
                || (pairs.clone().any(|(figure, _)| figure > 0)
                    && pairs.all(|(figure, sum)| figure == sum)))
    }
}
