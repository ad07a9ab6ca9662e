//! A grid with the mapping that its titles and the answers give it.

use std::collections::HashSet;
use std::ops::ControlFlow;

use super::misfits::Fit;
use super::titles::Roles;
use crate::game::Rules;
use crate::lines::figure::{is_zero, whole_number};
use crate::lines::fixtures::heading::BYE;
use crate::message::Limit;
use crate::sheet::Identity;
use crate::table::answers::{Answers, Blocks};
use crate::table::grid::{Grid, Line, cell_at};
use crate::table::mapping::Mapping;
use crate::table::role::Role;
use crate::table::row;
use crate::table::vocabulary::Title;

pub struct Candidate<'a> {
    pub grid: &'a Grid<'a>,
    pub mapping: Mapping,
    pub misfit: Option<String>,
    pub is_read: bool,
    pub has_worksheet_answer: bool,
    /// How many of the titles that the answers name it has.
    pub named_titles: usize,
    pub likely_scores: usize,
    /// Whether no score is filled in, as in a template.
    pub is_blank: bool,
    /// Whether its week gives way to its date, unless it has teams.
    prefers_dates: bool,
    /// Whether it has teams and nights, and more than one match.
    is_of_a_league: bool,
}

/// What only all the rows of all the grids can tell.
pub struct Whole {
    pub has_scores: bool,
    pub has_seasons: bool,
    pub has_worksheets: bool,
}

impl<'a> Candidate<'a> {
    pub fn of(grid: &'a Grid, answers: &Answers, rules: Rules) -> Self {
        let sample = &grid.sample(answers);
        let roles = &Roles::of(grid, sample, answers, rules);
        let own = Mapping::of_own_csv(grid);
        let mut mapping = own.unwrap_or_else(|| Mapping::new(roles.list.clone(), answers));
        let has_zero = |column| sample.filled(column).any(|cell| is_zero(&cell));
        mapping.counts_from_zero = mapping.column_of(Role::GameNumber).is_some_and(has_zero);
        let has_blocks = answers.blocks == Some(Blocks::Teams) && !mapping.has(Role::Team);
        mapping.titled_by_team = mapping.column_of(Role::Name).filter(|&column| {
            let title = grid.title(column);
            let is_unknown = !title.typed.is_empty() && !Title::of(&title.typed).is_known();
            has_blocks && column > 0 && is_unknown && answers.role_of(usize::MAX, &title).is_none()
        });
        mapping.bowlers_are_teams = opponents_are_bowlers(grid, &mapping, answers);

        let count = |role| {
            mapping
                .column_of(role)
                .map_or(0, |it| sample.count_different(it))
        };
        let (teams, nights) = (count(Role::Team), count(Role::Night).max(count(Role::Date)));
        let is_week = |column: usize| {
            !roles.is_answered[column] && Title::of(&grid.title(column).typed).rank > 0
        };
        let best = rules.best_score();
        let cells = sample.rows.iter().flatten();
        let scores = cells.filter(|cell| whole_number(&cell.text, best) >= Some(best / 5));
        let is_empty = |column| sample.filled(column).all(|cell| is_zero(&cell));
        let is_blank = mapping.columns(Role::gives_scores).all(is_empty);
        let fit = Fit {
            grid,
            sample,
            roles,
            mapping: &mapping,
            rules,
        };
        Self {
            grid,
            misfit: fit.misfit().filter(|_| !mapping.rows_stand_alone),
            is_read: false,
            has_worksheet_answer: roles.is_answered[0] && grid.worksheet.is_some(),
            named_titles: answers.titles().filter(|it| grid.has_title(it)).count(),
            likely_scores: scores.count(),
            is_blank,
            prefers_dates: mapping.column_of(Role::Night).is_none_or(is_week)
                && count(Role::Date) >= count(Role::Night),
            is_of_a_league: teams * nights > 2,
            mapping,
        }
    }

    /// It is empty for a table that is in no worksheet.
    pub fn worksheet(&self) -> &'a str {
        self.grid.worksheet.unwrap_or_default().text
    }

    pub fn settled(self, whole: &Whole) -> Mapping {
        let mut mapping = self.mapping;
        if mapping.rows_stand_alone {
            return mapping;
        }
        let keeps_both = mapping.has(Role::Night) && mapping.has(Role::Team);
        let date_is_night = mapping.has(Role::Date) && !keeps_both && self.prefers_dates;
        for role in &mut mapping.roles {
            *role = match *role {
                Role::Night if date_is_night => Role::Unused,
                Role::Date if date_is_night => Role::Night,
                Role::Date if !keeps_both => Role::Unused,
                // With only one season, there is nothing to keep apart.
                Role::Season if !whole.has_seasons => Role::Skip,
                other => other,
            };
        }
        let is_one_of_several = whole.has_worksheets && self.grid.worksheet.is_some();
        if is_one_of_several && !self.has_worksheet_answer && !mapping.has(Role::Night) {
            mapping.roles[0] = Role::Night;
        }
        mapping.is_line_up = !whole.has_scores && mapping.has_scores() && !self.is_of_a_league;
        mapping
    }
}

/// Whether a table with no teams names only its own bowlers as opponents.
fn opponents_are_bowlers(grid: &Grid, mapping: &Mapping, answers: &Answers) -> bool {
    let (Some(column), false) = (mapping.column_of(Role::Opponent), mapping.has(Role::Team)) else {
        return false;
    };
    let (mut names, mut opponents) = (HashSet::from([Identity::of(BYE)]), HashSet::new());
    let _ = grid.each_line(answers, |_, line| {
        if let Line::Row(row) = line {
            names.insert(Identity::of(&row::joined_name(row, &mapping.names)));
            let opponent = Some(cell_at(row, column).words()).filter(|name| !row::is_blank(name));
            opponents.extend(opponent.map(|name| Identity::of(&name)));
        }
        match Limit::BOWLERS.allows(names.len().max(opponents.len())) {
            Ok(()) => ControlFlow::Continue(()),
            Err(_) => ControlFlow::Break(()),
        }
    });
    !opponents.is_empty() && opponents.is_subset(&names)
}
