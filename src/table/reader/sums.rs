//! The sums that a table states, beside a row's games or in a row of their own, noted to be checked.

use super::GridReader;
use crate::lines::cells::Cell;
use crate::lines::figure::sum_of_pins;
use crate::lines::sums::{Counting, Covered, StatedSum};
use crate::message::Refusal;
use crate::table::grid::cell_at;
use crate::table::role::Role;
use crate::table::row::Row;
use crate::table::rows_of_sums::SumsLabel;

impl GridReader<'_, '_> {
    /// A series that is plainly right needs no further look.
    pub(super) fn add_sums_of_row(&mut self, row: &Row, first_game: usize) {
        for (column, role, cell) in row.filled() {
            let games = &self.builder.records()[first_game..];
            let (positions, counting) = match role {
                Role::Series(counting) => (0..games.len(), counting),
                Role::GameWithHandicap(number) => {
                    match games.iter().position(|game| game.number == number) {
                        Some(position) => (position..position + 1, Counting::WithHandicap),
                        None => continue,
                    }
                }
                _ => continue,
            };
            let games = &games[positions.clone()];
            let scratch: u32 = games.iter().map(|game| u32::from(game.score.total())).sum();
            let is_known = games.iter().all(|game| !game.awaits_blind_score);
            if is_known
                && counting != Counting::WithHandicap
                && sum_of_pins(&cell.text) == Some(scratch)
            {
                self.how_read.sums.count += 1;
            } else {
                let entries = first_game + positions.start..first_game + positions.end;
                self.add_sum(column, cell, Covered::Row(entries), counting);
            }
        }
    }

    /// Its one check is of each figure against its team's rows in that night.
    pub(super) fn add_row_of_sums(&mut self, row: &Row, label: SumsLabel) -> Result<(), Refusal> {
        let is_label = |role| {
            row.cell(role)
                .is_some_and(|cell| cell.text.bytes() == label.cell.text.bytes())
        };
        if !is_label(Role::Night) && !is_label(Role::Team) {
            self.go_to_place(row)?;
        }
        let is_figure =
            |role: Role, cell: Cell| role.kind() != Role::Skip && sum_of_pins(&cell.text).is_some();
        let figures = row
            .all_filled()
            .filter(|&(_, role, cell)| is_figure(role, cell));
        let mut roles = figures.clone().map(|(_, role, _)| role);
        if roles.all(|role| role.places_a_row() || role.pairs_teams()) {
            self.how_read.rows_with_no_score.add_row(label.cell.text);
            return Ok(());
        }
        self.how_read.rows_of_sums.add_row(label.cell.text);
        let seating = &self.builder.seating;
        // At the foot of a log of nights, it adds up more than one of them.
        let night = seating
            .night_so_far()
            .filter(|_| !is_label(Role::Night) && !self.mapping.has(Role::Bowler));
        let (team, Some(night), Some(counting)) = (seating.team, night, label.counting) else {
            self.how_read.sums.unchecked.add_row(label.cell.text);
            return Ok(());
        };
        for (column, role, cell) in figures {
            let of_game = |game| Covered::Team { night, team, game };
            let (covers, counting) = match (role, counting) {
                (Role::Handicap, _) => {
                    (Covered::Handicaps { night, team }, Counting::HandicapAlone)
                }
                (Role::Game(game), _) => (of_game(Some(game)), counting),
                (Role::GameWithHandicap(game), _) => (of_game(Some(game)), Counting::WithHandicap),
                (Role::Score | Role::ScoreAgain, _) => (of_game(row.game_number()), counting),
                (Role::Series(_), Counting::HandicapAlone)
                | (Role::Series(Counting::Either), _) => (of_game(None), counting),
                (Role::Series(own), Counting::Scratch) => (of_game(None), own),
                (Role::Series(_), _) => (of_game(None), Counting::Either),
                _ => continue,
            };
            self.add_sum(column, cell, covers, counting);
        }
        Ok(())
    }

    fn add_sum(&mut self, column: usize, cell: Cell, covers: Covered, counting: Counting) {
        let Some(figure) = sum_of_pins(&cell.text) else {
            let title = self.grid.column_name(column);
            return self.how_read.sums.unchecked.add(cell.text, title);
        };
        let is_of_team = matches!(covers, Covered::Team { .. });
        self.has_handicap_row |= is_of_team && counting == Counting::HandicapAlone;
        self.builder.sums.push(StatedSum {
            follows_handicap_row: is_of_team
                && self.has_handicap_row
                && counting == Counting::Either,
            figure,
            covers,
            counting,
            title: column
                .checked_sub(1)
                .map(|index| cell_at(&self.grid.titles, index).text.bytes()),
            bytes: cell.text.bytes(),
        });
    }
}
