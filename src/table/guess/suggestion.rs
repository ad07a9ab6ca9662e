//! The likeliest answers about a table, for a user to check.

use super::survey::{CellInDoubt, CellKind, Survey};
use super::titles::Roles;
use super::worksheets::{self, Series};
use super::{candidates, likely};
use crate::lines::Options;
use crate::table::answers::{Answers, Blocks, CellAnswer, ColumnAnswer, ColumnName, SKIP, Words};
use crate::table::blocks;
use crate::table::grid::Grid;
use crate::table::role::Role;

/// In bytes. A longer title would crowd an address.
const LONGEST_TITLE: usize = 100;

pub struct Suggestion {
    /// Those that have a title or any cell.
    pub columns: Vec<LikelyColumn>,
    pub cells: Vec<CellInDoubt>,
    /// Of the names that stand alone, if there are several.
    pub blocks: Option<(Blocks, Vec<String>)>,
    pub has_no_header: bool,
}

pub struct LikelyColumn {
    pub position: usize,
    pub title: String,
    pub name: ColumnName,
    /// `None` where no answer would say as much as its title does.
    pub role: Option<Role>,
    /// Whether the role is one that neither its title nor an answer gives it.
    pub is_news: bool,
}

impl Suggestion {
    /// For the columns of `grid`, which is one of the `grids`, and for the cells of them all.
    pub fn of(grid: &Grid, grids: &[&Grid], answers: &Answers, options: Options) -> Self {
        let mut suggestion = Self {
            columns: likely_columns(grid, answers, options),
            cells: Vec::new(),
            blocks: None,
            has_no_header: !grid.has_header(),
        };
        if let Some(teams) = blocks::teams_in_titles(grid, grids) {
            suggestion.blocks = Some((answers.blocks.unwrap_or(Blocks::Teams), teams));
            let corner = suggestion.columns.iter_mut().find(|it| it.position > 0);
            corner.into_iter().for_each(|corner| corner.role = None);
        }
        // Each step takes the likeliest answers of those before it as given.
        suggestion.add_worksheets(grids, answers, options);
        let assumed = suggestion.added_to(answers);
        let names =
            Survey::of(&candidates(grids, &assumed, options), &assumed, options).block_names;
        if names.len() > 1 {
            suggestion.blocks = Some((answers.blocks.unwrap_or(Blocks::Teams), names));
        }
        let assumed = suggestion.added_to(answers);
        let survey = Survey::of(&candidates(grids, &assumed, options), &assumed, options);
        suggestion.cells.extend(survey.names_in_doubt());
        suggestion.cells.extend(survey.words_in_doubt());
        suggestion
    }

    fn add_worksheets(&mut self, grids: &[&Grid], answers: &Answers, options: Options) {
        let assumed = self.added_to(answers);
        let candidates = candidates(grids, &assumed, options);
        let odd = worksheets::odd_ones(&candidates, &assumed);
        let has_series = Series::longest(&worksheets::read(&candidates)).is_some();
        if odd.is_empty() || (!has_series && self.give_worksheets_a_role()) {
            return;
        }
        // With no series to go by, the first is likeliest to be the one in use.
        let doubt = |(index, &name): (usize, &&str)| CellInDoubt {
            text: name.into(),
            kind: CellKind::Worksheet,
            likeliest: if has_series || index > 0 { SKIP } else { name }.into(),
        };
        self.cells.extend(odd.iter().enumerate().map(doubt));
    }

    fn added_to(&self, answers: &Answers) -> Answers {
        let (mut all, news) = (answers.clone(), self.news());
        all.columns.extend(news.columns);
        all.cells.extend(news.cells);
        all.blocks = news.blocks.or(all.blocks);
        all
    }

    /// The answers that it adds to those already given.
    pub fn news(&self) -> Answers {
        let answer = |column: &LikelyColumn| {
            let role = column.role.filter(|_| column.is_news)?;
            Some(ColumnAnswer {
                column: column.name.clone(),
                role,
            })
        };
        let cells = self.cells.iter().map(|cell| CellAnswer {
            text: Words::of(&cell.text),
            read_as: cell.likeliest.clone(),
        });
        Answers {
            columns: self.columns.iter().filter_map(answer).collect(),
            cells: cells.collect(),
            has_no_header: self.has_no_header,
            blocks: self.blocks.as_ref().map(|(blocks, _)| *blocks),
        }
    }

    /// Each is a bowler's, a night's or a team's: the first of these that no column gives, if any.
    fn give_worksheets_a_role(&mut self) -> bool {
        let lacks = |role| self.columns.iter().all(|column| column.role != Some(role));
        let has_nights = !lacks(Role::Night) || !lacks(Role::Date);
        let role = match () {
            () if lacks(Role::Name) => Role::Name,
            () if !has_nights => Role::Night,
            () if lacks(Role::Team) => Role::Team,
            () => return false,
        };
        if let Some(worksheet) = self.columns.first_mut().filter(|it| it.position == 0) {
            (worksheet.role, worksheet.is_news) = (Some(role), true);
        }
        true
    }
}

fn likely_columns(grid: &Grid, answers: &Answers, options: Options) -> Vec<LikelyColumn> {
    let rules = options.settings.rules;
    let sample = grid.sample(answers);
    let known = Roles::of(grid, &sample, answers, rules);
    let likely = likely::roles(grid, &sample, &known, rules);
    let has_throws = likely.iter().any(|role| role.kind() == Role::Throws);
    let has_second_score = likely.contains(&Role::ScoreAgain);
    let column = |(position, &role): (usize, &Role)| {
        let title = grid.title(position);
        let answer = answers.role_of(position, &title);
        let is_news =
            answer.is_none() && known.list.get(position).unwrap_or(&Role::Unused) != &role;
        // No answer can say "the second ball of frame 3", or "the last name".
        let says_less = match role {
            Role::Score => has_throws || has_second_score,
            Role::Game(_) | Role::GameList | Role::Series(_) | Role::Count => false,
            Role::Unused => position == 0,
            other => other.kind() != other,
        };
        let is_in_use = !title.typed.is_empty() || sample.filled(position).next().is_some();
        is_in_use.then(|| LikelyColumn {
            position,
            title: title.typed,
            name: name_of(position, grid),
            role: answer.or((is_news || !says_less).then_some(role.kind())),
            is_news,
        })
    };
    likely.iter().enumerate().filter_map(column).collect()
}

/// Its title, or its position where the title is blank, repeated, long or like a position.
fn name_of(position: usize, grid: &Grid) -> ColumnName {
    let title = grid.title(position);
    let mut namesakes = grid.identities().filter(|other| *other == title.identity);
    let is_usable =
        position == 0 || (namesakes.nth(1).is_none() && title.typed.len() <= LONGEST_TITLE);
    match ColumnName::read(&title.typed) {
        Some(name @ ColumnName::Title(_)) if is_usable => name,
        _ => ColumnName::Position(position),
    }
}
