//! Why a grid can't be read by the roles that it has. Each reason is a sentence.

use std::collections::HashMap;

use super::likely;
use super::titles::Roles;
use crate::game::{FRAMES, Rules};
use crate::lines::dates::is_day;
use crate::lines::figure::{is_number, whole_number};
use crate::notation::Span;
use crate::table::grid::{Grid, Sample};
use crate::table::mapping::Mapping;
use crate::table::role::Role;

/// So many scores, none of them above a frame's best, are no games.
const SCORES_THAT_SHOW_FRAMES: usize = 10;
const BEST_FRAME: u16 = 30;

pub struct Fit<'a, 'text> {
    pub grid: &'a Grid<'text>,
    pub sample: &'a Sample<'text>,
    pub roles: &'a Roles,
    pub mapping: &'a Mapping,
    pub rules: Rules,
}

impl Fit<'_, '_> {
    pub fn misfit(&self) -> Option<String> {
        (self.clash())
            .or_else(|| self.lack())
            .or_else(|| self.games_as_frames())
            .or_else(|| self.series_as_a_game())
            .or_else(|| self.broken_frames())
            .or_else(|| self.scores_that_are_no_games())
    }

    fn clash(&self) -> Option<String> {
        let title = self.grid.column_name(self.roles.clash?);
        Some(format!(
            "{title} means the same as an earlier column. If two teams or weeks stand side by side, put \
             the rows of one below the other's."
        ))
    }

    /// A table needs its scores. It needs names too, unless it is one bowler's log.
    fn lack(&self) -> Option<String> {
        let first_score = self.mapping.columns(Role::gives_scores).next();
        let may_be_names =
            |column| self.mapping.roles[column] == Role::Unused && self.tells_bowlers_apart(column);
        let lacking = match (self.mapping.has_names(), first_score) {
            (true, None) if self.is_roster() => return None,
            (true, None) => "the scores",
            (false, None) => "the names and the scores",
            (false, Some(first)) if (1..first).any(may_be_names) => "the names",
            _ => return None,
        };
        Some(match self.grid.has_header() {
            true => format!("The titles don't say where {lacking} are."),
            false => format!("This table has no titles to say where {lacking} are."),
        })
    }

    /// It has teams, and no column that could be of scores.
    fn is_roster(&self) -> bool {
        let is_score = |cell: Span| whole_number(&cell, self.rules.best_score()) > Some(BEST_FRAME);
        let mut others = self
            .mapping
            .columns(|role| matches!(role, Role::Unused | Role::Series(_)));
        let has_nights = self.mapping.has(Role::Night) || self.mapping.has(Role::Date);
        self.mapping.has(Role::Team)
            && !has_nights
            && !others.any(|column| self.sample.filled(column).any(is_score))
    }

    /// In her own log, a column such as `Alley` is the same all night, or at least all game.
    fn tells_bowlers_apart(&self, column: usize) -> bool {
        let cells_of = |role| {
            self.sample
                .column(self.mapping.column_of(role).unwrap_or(usize::MAX))
        };
        // Where games have numbers, two rows can't both be hers, so even a number tells them apart.
        let is_numbered = self
            .roles
            .has(|role| matches!(role, Role::Game(_) | Role::GameNumber));
        let is_name = |cell: &str| {
            (cell.contains(char::is_alphabetic) && !is_day(cell))
                || (is_numbered && is_number(cell))
        };
        let nights = cells_of(Role::Night).zip(cells_of(Role::Date));
        let mut first_in_game = HashMap::new();
        let mut night = ("", "");
        let mut rows = nights
            .zip(cells_of(Role::GameNumber))
            .zip(self.sample.column(column));
        rows.any(|(((week, date), game), cell)| {
            if !week.is_empty() || !date.is_empty() {
                night = (week.text, date.text);
            }
            is_name(&cell)
                && *first_in_game.entry((night, game.text)).or_insert(cell.text) != cell.text
        })
    }

    fn games_as_frames(&self) -> Option<String> {
        let example = likely::game_under_a_frame(self.sample, &self.roles.list, self.rules)?.text;
        Some(format!(
            "The titles are those of frames, but {example} looks like a game or a running total."
        ))
    }

    fn series_as_a_game(&self) -> Option<String> {
        let total = likely::total_of_unknown_games(self.grid, self.sample, self.roles, self.rules)?;
        let title = self.grid.column_name(total);
        Some(format!(
            "{title} adds up the columns before it, which may be the games."
        ))
    }

    /// The columns of throws must be able to spell a game.
    fn broken_frames(&self) -> Option<String> {
        let mut frame_before = 0;
        for &column in &self.mapping.throws {
            let place = self.mapping.roles[column].place_in_game();
            let follows_on = match place {
                None => self.mapping.throws.len() == 1,
                Some((frame, _)) if frame > FRAMES.into() => false,
                Some((frame, 2 | 3)) => frame == frame_before,
                Some((frame, _)) => frame <= frame_before + 1,
            };
            if !follows_on {
                return Some(format!(
                    "{} doesn't follow on. Throws take one column, or columns that count from frame 1 \
                     to frame 10, which holds the fill balls too.",
                    self.grid.column_name(column)
                ));
            }
            frame_before = place.map_or(0, |(frame, _)| frame);
        }
        None
    }

    fn scores_that_are_no_games(&self) -> Option<String> {
        let columns: Vec<usize> = self.mapping.columns(Role::holds_totals).collect();
        let first = *columns.first().filter(|_| self.mapping.throws.is_empty())?;
        let title = self.grid.column_name(first);
        let figures = |&column: &usize| {
            let cells = self.sample.filled(column);
            cells.filter_map(|cell| whole_number(&cell, u16::MAX).filter(|&figure| figure > 0))
        };
        let scores: Vec<u16> = columns.iter().flat_map(figures).collect();
        let best = self.rules.best_score();
        let too_high = scores.iter().filter(|&&score| score > best).count();
        let counter = self.mapping.column_of(Role::Count);
        let counter = counter.filter(|column| figures(column).any(|count| count > 1));
        let what = if scores.len() >= SCORES_THAT_SHOW_FRAMES
            && scores.iter().all(|&score| score <= BEST_FRAME)
        {
            "all 30 or less, so they are frames or balls".into()
        } else if too_high > 1 && 2 * too_high > scores.len() {
            "too high for games, so they are series or season totals".into()
        } else {
            format!(
                "beside {}, so they are of frames or are season totals",
                self.grid.column_name(counter?)
            )
        };
        Some(format!(
            "The figures under {title} are {what}. The scorer needs a row or a column for each game."
        ))
    }
}
