//! What unknown columns most likely hold, by their first cells. It is only ever a suggestion.

use std::cmp::Reverse;
use std::ops::Range;

use super::titles::Roles;
use crate::game::{FRAMES, Game, Rules};
use crate::lines::dates::is_day;
use crate::lines::figure::{is_number, is_zero, whole_number};
use crate::lines::sums::Counting;
use crate::lines::terms::read_average;
use crate::lines::typed_game::is_bare_total;
use crate::lines::words::looks_like_a_frame;
use crate::notation::Span;
use crate::sheet::Terms;
use crate::table::grid::{Grid, Sample};
use crate::table::role::Role;

/// Further columns are left as they are, which bounds the work.
const MOST_COLUMNS: usize = 100;

/// The `roles`, with the likeliest for each column that has none.
pub fn roles(grid: &Grid, sample: &Sample, roles: &Roles, rules: Rules) -> Vec<Role> {
    let mut likely = Likely::new(grid, sample, roles, rules);
    let total = total_of_unknown_games(grid, sample, roles, rules);
    likely.give(total, Role::Unused);
    if game_under_a_frame(sample, &roles.list, rules).is_some() {
        likely.forget_frames();
    }
    let dates = likely.mostly(|cell| cell.len() > 4 && is_day(&cell));
    likely.give_first(dates, Role::Date);
    let lacks_scores = !likely.roles.iter().any(|role| role.gives_scores());
    if lacks_scores {
        likely.find_scores();
    }
    if !likely.roles.iter().any(|role| role.gives_names()) {
        likely.find_names();
    }
    if lacks_scores {
        likely.find_average();
    }
    likely.roles
}

/// The `Total` of `Partie 1,Partie 2,Total`, whose title alone would make it the row's one game.
pub fn total_of_unknown_games(
    grid: &Grid,
    sample: &Sample,
    roles: &Roles,
    rules: Rules,
) -> Option<usize> {
    let likely = Likely::new(grid, sample, roles, rules);
    let total = likely.columns_of(Role::Score).pop();
    let total = total.filter(|&it| !roles.is_answered[it])?;
    let scores = likely.mostly(|cell| likely.is_score(cell));
    likely.games_adding_up_to(total, &scores).map(|_| total)
}

/// The `150` of `150,161` under the titles `1` and `2`, where no frame holds anything but totals.
/// Of ten frames the ninth tells, since no two balls have three digits.
pub fn game_under_a_frame<'a>(
    sample: &Sample<'a>,
    roles: &[Role],
    rules: Rules,
) -> Option<Span<'a>> {
    if roles.contains(&Role::Frame(FRAMES.into())) {
        let ninth = roles.iter().position(|&role| role == Role::Frame(9))?;
        let is_total = |cell: Span| !rules.is_three_ball() && is_bare_total(cell, rules);
        let example = sample.filled(ninth).find(|&cell| is_total(cell));
        return example.filter(|_| sample.is_mostly(ninth, is_total));
    }
    let frames = (0..roles.len()).filter(|&column| matches!(roles[column], Role::Frame(_)));
    let cells = frames.flat_map(|column| sample.filled(column));
    let mut figures = cells.filter(|it| (is_number(it) && !is_zero(it)) || looks_like_a_frame(it));
    let is_total =
        |cell: Span| whole_number(&cell, rules.best_score()) > Some(rules.rack().points.into());
    figures.clone().all(is_total).then_some(())?;
    figures.find(|cell| cell.len() > 2 || Game::parse(cell, rules).is_err())
}

struct Likely<'a, 'text> {
    roles: Vec<Role>,
    grid: &'a Grid<'text>,
    sample: &'a Sample<'text>,
    rules: Rules,
}

impl<'a, 'text> Likely<'a, 'text> {
    fn new(grid: &'a Grid<'text>, sample: &'a Sample<'text>, known: &Roles, rules: Rules) -> Self {
        let mut roles = known.list.clone();
        let width = roles.len().max(sample.width()).min(MOST_COLUMNS + 1);
        roles.resize(width, Role::Unused);
        Self {
            roles,
            grid,
            sample,
            rules,
        }
    }

    fn columns_of(&self, role: Role) -> Vec<usize> {
        (1..self.roles.len())
            .filter(|&it| self.roles[it] == role)
            .collect()
    }

    /// The columns with no role in which most cells pass a test.
    fn mostly(&self, passes: impl Fn(Span) -> bool) -> Vec<usize> {
        let mut found = self.columns_of(Role::Unused);
        found.retain(|&column| self.sample.is_mostly(column, &passes));
        found
    }

    fn give(&mut self, columns: impl IntoIterator<Item = usize>, role: Role) {
        for column in columns {
            self.roles[column] = role;
        }
    }

    fn give_first(&mut self, candidates: Vec<usize>, role: Role) {
        if !self.roles.contains(&role) {
            self.give(candidates.into_iter().take(1), role);
        }
    }

    fn is_score(&self, cell: Span) -> bool {
        let best = self.rules.best_score();
        figure(cell).is_some_and(|it| (best / 5..=best).contains(&it))
    }

    /// If the first holds a frame's score they are running totals, and the last is the game.
    fn forget_frames(&mut self) {
        let frames: Vec<usize> = (1..self.roles.len())
            .filter(|&it| self.roles[it].gives_scores())
            .collect();
        self.give(frames.clone(), Role::Unused);
        let best_frame = Some(self.rules.best_score() / u16::from(FRAMES));
        if let [first, .., last] = frames[..]
            && self.sample.is_mostly(first, |it| figure(it) <= best_frame)
        {
            self.give([last], Role::Score);
        }
    }

    fn find_scores(&mut self) {
        let is_game = |cell: Span| cell.len() > 9 && Game::parse(&cell, self.rules).is_ok();
        if let Some(&column) = self.mostly(is_game).first() {
            return self.give([column], Role::Throws);
        }
        let unused = self.columns_of(Role::Unused).into_iter();
        let mut cells = unused.flat_map(|column| self.sample.filled(column));
        if cells.any(|cell| looks_like_a_frame(&cell)) {
            let is_frame = |cell: Span| {
                (cell.len() < 3 || !self.is_score(cell)) && Game::parse(&cell, self.rules).is_ok()
            };
            return self.give(self.mostly(is_frame), Role::Throws);
        }
        let sums = self.mostly(|cell| figure(cell).is_some());
        // `Spiel 1` and `Spiel 2` are the games, however many rows of sums they have.
        let is_numbered_game = |&column: &usize| {
            self.grid.title(column).typed.contains(char::is_numeric)
                && self.sample.filled(column).any(|cell| self.is_score(cell))
        };
        let mut scores: Vec<usize> = sums.iter().copied().filter(is_numbered_game).collect();
        if scores.len() < 2 {
            scores = self.mostly(|cell| self.is_score(cell));
        }
        let series = sums
            .into_iter()
            .find_map(|column| Some((column, self.games_adding_up_to(column, &scores)?)));
        if let Some((series, games)) = series {
            // The figures before a series' games are an average or a handicap.
            scores = games.collect();
            self.give([series], Role::Series(Counting::Either));
        }
        self.give(scores, Role::Score);
    }

    /// Two or more of the `scores` just before this column, of which it is mostly the sum.
    fn games_adding_up_to(&self, column: usize, scores: &[usize]) -> Option<Range<usize>> {
        let figures = |column| self.sample.column(column).map(figure);
        let stated: Vec<Option<u16>> = figures(column).collect();
        let mut sums = vec![0; stated.len()];
        for first in (0..column).rev().take_while(|it| scores.contains(it)) {
            let mut agreeing = 0;
            for (row, game) in figures(first).enumerate() {
                sums[row] += u32::from(game.unwrap_or(0));
                agreeing += usize::from(stated[row].map(u32::from) == Some(sums[row]));
            }
            if first + 1 < column && 2 * agreeing > stated.iter().flatten().count() {
                return Some(first..column);
            }
        }
        None
    }

    /// It stands before the games, and is mostly near the first of them. A blind's score needs it.
    fn find_average(&mut self) {
        let Some(&first_game) = self.columns_of(Role::Score).first() else {
            return;
        };
        let is_near =
            |(average, game): (Span, Span)| match (read_average(average, self.rules), figure(game))
            {
                (Ok(Terms::Average(average)), Some(game)) => average.abs_diff(game) < game / 4,
                _ => false,
            };
        let mut candidates = self.columns_of(Role::Unused);
        candidates.retain(|&column| {
            let games = self.sample.column(first_game);
            let rows = self.sample.column(column).zip(games);
            let near = rows.filter(|&row| is_near(row)).count();
            column < first_game && 2 * near > self.sample.filled(column).count()
        });
        self.give_first(candidates, Role::Average);
    }

    /// Bowlers differ more often than their teams do.
    fn find_names(&mut self) {
        let mut of_words = self.mostly(|cell| is_like_a_name(&cell));
        of_words.sort_by_key(|&column| Reverse(self.sample.count_different(column)));
        match of_words[..] {
            [] => self.find_names_without_words(),
            [names, team]
                if self.sample.count_different(team) < self.sample.count_different(names) =>
            {
                self.give([names], Role::Name);
                self.give_first(vec![team], Role::Team);
            }
            [names, ..] => self.give([names], Role::Name),
        }
    }

    /// The titles of the scores may be names, or the rows may be teams', or bowlers have numbers.
    fn find_names_without_words(&mut self) {
        let scores = self.columns_of(Role::Score);
        let is_named = |&column: &usize| {
            let title = self.grid.title(column).typed;
            !title.is_empty() && !title.contains(char::is_numeric)
        };
        if scores.len() > 1 && scores.iter().all(is_named) {
            return self.give(scores, Role::Bowler);
        }
        let first_score = self.roles.iter().position(|role| role.gives_scores());
        let mut candidates = self.mostly(|cell| figure(cell).is_some());
        candidates.retain(|&column| Some(column) < first_score);
        candidates.extend(self.columns_of(Role::Team));
        self.give_first(candidates, Role::Name);
    }
}

fn figure(cell: Span) -> Option<u16> {
    whole_number(&cell, u16::MAX)
}

/// An address or a code such as `export_12` is none.
fn is_like_a_name(text: &str) -> bool {
    text.starts_with(char::is_alphabetic) && !text.contains(['/', '_', '@'])
}
