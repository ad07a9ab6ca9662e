//! A guess at what unknown columns hold, from their first cells. It is only ever a suggestion.

use std::collections::HashSet;

use super::roles::{self, role_of_column};
use super::rows_below::RowsBelow;
use super::titles::Titles;
use super::{Header, Surroundings};
use crate::game::Game;
use crate::lines::choices::Role;
use crate::lines::column::Column;
use crate::lines::dates::is_day;
use crate::lines::figure::whole_number;
use crate::notation::Span;

/// Further columns are left as they are, which bounds the work.
const MOST_GUESSED: usize = 100;
const HIGHEST_GAME_NUMBER: u16 = 6;

pub struct GuessedTable<'text> {
    pub titles: Titles<'text>,
    pub rows: RowsBelow<'text>,
    pub roles: Vec<Option<Role>>,
}

/// What a user has chosen, or else what the titles say, or else what the cells suggest.
pub fn best_guess<'text>(
    mut titles: Titles<'text>,
    around: &Surroundings<'text>,
) -> GuessedTable<'text> {
    let rows = RowsBelow::of(&titles, around.below, around.choices, around.rules);
    let header = Header::new(titles.clone(), around);
    titles.widen_to(rows.width());
    roles::apply(&mut titles, around.choices);
    let mut columns = match header {
        Ok(header) => header.columns,
        Err(_) => without_repeats(&titles),
    };
    columns.resize(titles.cells.len(), Column::Untitled);
    let mut roles = likely_roles(&columns, &titles, &rows);
    for (role, chosen) in roles.iter_mut().zip(&titles.roles) {
        *role = chosen.or(*role);
    }
    GuessedTable {
        titles,
        rows,
        roles,
    }
}

fn without_repeats(titles: &Titles) -> Vec<Column> {
    let mut seen = HashSet::new();
    let columns = titles.meanings.iter().map(|title| title.column);
    let first_only = |column| {
        if seen.insert(column) {
            column
        } else {
            Column::Unknown
        }
    };
    columns.map(first_only).collect()
}

/// For each column. `None` leaves it to its title.
pub fn likely_roles(columns: &[Column], titles: &Titles, rows: &RowsBelow) -> Vec<Option<Role>> {
    let columns = &without_false_meanings(columns, titles, rows);
    let width = columns.len().min(MOST_GUESSED);
    let mut guess = Guess {
        roles: (0..width).map(|it| role_of_column(columns, it)).collect(),
        open: (0..width).filter(|&it| !columns[it].is_known()).collect(),
        rows,
    };
    guess.find_night();
    if !columns.iter().any(|column| column.gives_scores()) {
        guess.find_scores();
        guess.keep_numbered_scores(titles);
    }
    if !columns.iter().any(|column| column.gives_names()) {
        guess.find_names(titles);
    }
    guess.find_game_number();
    guess.roles
}

/// The titles 1, 2 and 3 mean games where totals stand under them, and a blank corner is not
/// above the names if it only numbers the rows.
fn without_false_meanings(columns: &[Column], titles: &Titles, rows: &RowsBelow) -> Vec<Column> {
    let are_games = rows.have_totals_under_frames(columns);
    let has_only_figures = |index| rows.filled_in(index).all(|cell| figure(cell).is_some());
    let meaning = |(index, &column): (usize, &Column)| match column {
        Column::Frame(_) | Column::Total if are_games => Column::Unknown,
        Column::Name if titles.cells[index].text.is_empty() && has_only_figures(index) => {
            Column::Unknown
        }
        _ => column,
    };
    columns.iter().enumerate().map(meaning).collect()
}

struct Guess<'a> {
    roles: Vec<Option<Role>>,
    /// The columns that have no meaning yet.
    open: Vec<usize>,
    rows: &'a RowsBelow<'a>,
}

impl Guess<'_> {
    fn give(&mut self, index: usize, role: Role) {
        self.roles[index] = Some(role);
        self.open.retain(|&other| other != index);
    }

    fn columns_of(&self, role: Role) -> Vec<usize> {
        let all = 0..self.roles.len();
        all.filter(|&it| self.roles[it] == Some(role)).collect()
    }

    /// The open columns in which most cells pass a test.
    fn mostly(&self, passes: impl Fn(Span) -> bool) -> Vec<usize> {
        let mut found = self.open.clone();
        found.retain(|&index| {
            let cells = self.rows.filled_in(index);
            2 * cells.clone().filter(|&cell| passes(cell)).count() > cells.count()
        });
        found
    }

    fn give_first(&mut self, candidates: &[usize], role: Role) {
        if let Some(&index) = candidates.first()
            && self.columns_of(role).is_empty()
        {
            self.give(index, role);
        }
    }

    fn find_night(&mut self) {
        self.give_first(&self.mostly(|cell| is_day(&cell)), Role::Night);
    }

    fn find_scores(&mut self) {
        let rules = self.rows.rules;
        let usual = rules.best_score() / 5..=rules.best_score();
        let is_score = |cell: Span| figure(cell).is_some_and(|it| usual.contains(&it));
        let scores = self.mostly(is_score);
        for index in self.mostly(|cell| figure(cell).is_some()) {
            if let Some(games) = self.games_that_add_up_to(index) {
                // The figures before a series' games are an average or a handicap.
                for earlier in self.columns_of(Role::Score) {
                    self.roles[earlier] = Some(Role::Skip);
                }
                games.for_each(|game| self.give(game, Role::Score));
                return self.give(index, Role::Series);
            }
            if scores.contains(&index) {
                self.give(index, Role::Score);
            }
        }
        if scores.is_empty() {
            let is_game = |cell: Span| cell.len() > 9 && Game::parse(&cell, rules).is_ok();
            self.give_first(&self.mostly(is_game), Role::Throws);
        }
    }

    /// Beside `Spiel 1` and `Spiel 2`, a column with no number in its title is no game.
    fn keep_numbered_scores(&mut self, titles: &Titles) {
        let is_numbered = |&index: &usize| titles.cells[index].text.contains(char::is_numeric);
        let scores = self.columns_of(Role::Score).into_iter();
        let (numbered, others): (Vec<usize>, Vec<usize>) = scores.partition(is_numbered);
        if numbered.len() > 1 {
            for index in others {
                self.roles[index] = Some(Role::Skip);
            }
        }
    }

    /// Two or more columns just before this one, of which it is mostly the sum.
    fn games_that_add_up_to(&self, index: usize) -> Option<std::ops::Range<usize>> {
        let figures = |index| self.rows.cells_in(index).map(figure);
        let stated: Vec<Option<u16>> = figures(index).collect();
        let mut sums = vec![0; stated.len()];
        for first in (0..index).rev() {
            if self.roles[first] != Some(Role::Score) {
                break;
            }
            let mut agreeing = 0;
            for (row, game) in figures(first).enumerate() {
                sums[row] += u32::from(game.unwrap_or(0));
                agreeing += usize::from(stated[row].map(u32::from) == Some(sums[row]));
            }
            if first + 1 < index && 2 * agreeing > stated.iter().flatten().count() {
                return Some(first..index);
            }
        }
        None
    }

    /// Bowlers differ more often than their teams do.
    fn find_names(&mut self, titles: &Titles) {
        let mut of_words = self.mostly(|cell| is_like_a_name(&cell));
        of_words.sort_by_key(|&index| std::cmp::Reverse(self.count_different(index)));
        match of_words[..] {
            [] => self.find_names_without_words(titles),
            [names, team] if self.count_different(team) < self.count_different(names) => {
                self.give(names, Role::Name);
                self.give_first(&[team], Role::Team);
            }
            [names, ..] => self.give(names, Role::Name),
        }
    }

    /// The titles of the scores may be names, or the rows may be teams', or bowlers have numbers.
    fn find_names_without_words(&mut self, titles: &Titles) {
        let scores = self.columns_of(Role::Score);
        let is_named = |&index: &usize| {
            let title = titles.cells[index].text;
            !titles.usual_column(index).is_known() && !title.contains(char::is_numeric)
        };
        if scores.iter().all(is_named) {
            for index in scores {
                self.give(index, Role::Bowler);
            }
            return;
        }
        let has_words = |&index: &usize| self.rows.filled_in(index).all(|it| is_like_a_name(&it));
        let of_teams = self.columns_of(Role::Team).into_iter().find(has_words);
        let is_titled = |&index: &usize| !titles.cells[index].text.is_empty();
        let mut open = self.open.iter().copied().filter(is_titled);
        let before_scores = open.find(|index| Some(index) < scores.first());
        if let Some(index) = of_teams.or(before_scores) {
            self.give(index, Role::Name);
        }
    }

    /// Where a row is one game, a column may count them: 1, 2, 3, 1, 2, 3.
    fn find_game_number(&mut self) {
        let is_low = |cell: Span| figure(cell).is_some_and(|it| it <= HIGHEST_GAME_NUMBER);
        let mut counting = self.mostly(is_low);
        counting.retain(|&index| self.count_different(index) > 1);
        if self.columns_of(Role::Score).len() == 1 && counting.len() == 1 {
            self.give_first(&counting, Role::Game);
        }
    }

    fn count_different(&self, index: usize) -> usize {
        let texts = self.rows.filled_in(index).map(|cell| cell.text);
        texts.collect::<HashSet<_>>().len()
    }
}

fn figure(cell: Span) -> Option<u16> {
    whole_number(&cell, u16::MAX)
}

/// An address or a code such as `export_12` is none.
fn is_like_a_name(text: &str) -> bool {
    text.starts_with(char::is_alphabetic) && !text.contains(['/', '_', '@'])
}
