//! The last step of a change: bowlers move in the order, and those who were removed lose their lines.

use std::collections::{BTreeMap, BTreeSet};

use super::{Editor, SeatChange, SeatStatus};
use crate::play::field::{Refused, SeatField};
use crate::play::rounds;
use crate::sheet::{Entry, EntryId, Record, Seat, TeamId};

/// The bowlers of one team who move in its order.
#[derive(Default)]
struct Moves {
    /// By the place that each is given, from 1.
    placed: BTreeMap<usize, Seat>,
    /// Those who come from another team before their first ball, and are given no place.
    to_the_end: BTreeSet<Seat>,
}

impl Editor<'_> {
    /// Gives the new seat for each old one, and `None` for a bowler who was removed.
    pub(super) fn rearrange(
        &mut self,
        changes: &[SeatChange],
    ) -> Result<Vec<Option<Seat>>, Refused> {
        let mut lines_to_drop = self.lines_to_drop(changes)?;
        lines_to_drop.extend(self.carry_into_unplayed_games());
        let old_order = self.order.clone();
        for (team, moves) in self.moves_by_team(changes)? {
            self.reorder(team, &moves);
        }
        self.move_records(old_order);
        self.drop_lines(&lines_to_drop);

        let seats = (0..).map(Seat::new);
        let new_seats: BTreeMap<EntryId, Seat> = self.order.iter().copied().zip(seats).collect();
        let entries = self.sheet.in_round(self.round);
        Ok(entries.map(|old| new_seats.get(&old.id).copied()).collect())
    }

    /// Gives the lines that fall away there.
    fn carry_into_unplayed_games(&mut self) -> Vec<EntryId> {
        let mut lines: BTreeMap<EntryId, [Option<Record>; 2]> = BTreeMap::new();
        for entry in self.sheet.in_round(self.round) {
            lines.insert(entry.id, [Some(entry.record().clone()), None]);
        }
        for &id in &self.order {
            lines.entry(id).or_default()[1] = Some(self.draft[id].clone());
        }
        let changes = lines.into_values().filter(|[old, new]| old != new);
        let carry = |change| rounds::carry_forward(self.sheet, self.round, change, &mut self.draft);
        changes.flat_map(carry).collect()
    }

    /// The round's `lines` stay where they are on the sheet, and the bowlers change places in them.
    fn move_records(&mut self, lines: Vec<EntryId>) {
        let records = self.order.iter().map(|&id| self.draft[id].clone());
        let in_new_order: Vec<Record> = records.collect();
        for (line, record) in lines.into_iter().zip(in_new_order) {
            self.draft[line] = record;
        }
    }

    fn moves_by_team(
        &self,
        changes: &[SeatChange],
    ) -> Result<BTreeMap<Option<TeamId>, Moves>, Refused> {
        let mut teams: BTreeMap<_, Moves> = BTreeMap::new();
        for change in changes {
            if matches!(change.status, Some(SeatStatus::Removed)) {
                continue;
            }
            let entry = self.entry(change.seat);
            let team = self.team_of(entry.id);
            let Some(place) = change.place else {
                if change.team.is_some() && entry.team().is_some() && !entry.score.has_pins() {
                    let moves = teams.entry(team).or_default();
                    moves.to_the_end.insert(change.seat);
                }
                continue;
            };
            let field = SeatField::Place.of(change.seat);
            if entry.score.has_pins() {
                return Err(
                    field.says("She has pins in this game, so she can move only in the next one.")
                );
            }
            let team_size = self.members(team).count();
            if !(1..=team_size).contains(&place) {
                return Err(field.says(format!(
                    "Give her place in the order, from 1 to {team_size}."
                )));
            }
            let moves = teams.entry(team).or_default();
            if moves.placed.insert(place, change.seat).is_some() {
                return Err(field.says("Two bowlers can't have the same place in the order."));
            }
        }
        Ok(teams)
    }

    pub(super) fn members(&self, team: Option<TeamId>) -> impl Iterator<Item = EntryId> {
        let order = self.order.iter().copied();
        order.filter(move |&id| self.team_of(id) == team)
    }

    /// The others keep their order, round those who move.
    fn reorder(&mut self, team: Option<TeamId>, moves: &Moves) {
        let id_of = |seat: &Seat| self.entry(*seat).id;
        let moving_seats = moves.placed.values().chain(&moves.to_the_end);
        let movers: BTreeSet<EntryId> = moving_seats.map(id_of).collect();
        let staying = self.members(team).filter(|id| !movers.contains(id));
        let mut members: Vec<EntryId> = staying.collect();
        for (place, seat) in &moves.placed {
            members.insert(members.len().min(place - 1), id_of(seat));
        }
        members.extend(moves.to_the_end.iter().map(id_of));

        let positions = 0..self.order.len();
        let theirs: Vec<usize> = positions
            .filter(|&position| self.team_of(self.order[position]) == team)
            .collect();
        for (position, id) in theirs.into_iter().zip(members) {
            self.order[position] = id;
        }
    }

    /// Someone who has done nothing all night was added by mistake, and goes from all of it.
    fn lines_to_drop(&self, changes: &[SeatChange]) -> Result<BTreeSet<EntryId>, Refused> {
        let mut lines = BTreeSet::new();
        for change in changes {
            if !matches!(change.status, Some(SeatStatus::Removed)) {
                continue;
            }
            if self.order.is_empty() {
                let field = SeatField::Status.of(change.seat);
                return Err(field.says("A game needs at least one bowler."));
            }
            let entry = self.entry(change.seat);
            lines.insert(entry.id);
            let hers = self.sheet.entries_of(entry.bowler);
            let others = hers.filter(|other| other.night == entry.night && other.id != entry.id);
            if others.clone().all(|other| self.is_idle(other)) {
                lines.extend(others.map(|other| other.id));
            }
        }
        Ok(lines)
    }

    /// Whether she sat out a game that others bowled, so that nothing goes with her line.
    fn is_idle(&self, entry: Entry) -> bool {
        let mut in_her_game = self.sheet.in_round(entry.round);
        !entry.score.has_begun() && in_her_game.any(|other| other.score.has_pins())
    }

    /// A note keeps its place among the lines that stay.
    fn drop_lines(&mut self, lines: &BTreeSet<EntryId>) {
        for note in &mut self.draft.notes {
            let dropped_above = lines.range(..EntryId::new(note.records_above)).count();
            note.records_above -= dropped_above;
        }
        let records = std::mem::take(&mut self.draft.records);
        for (index, record) in records.into_iter().enumerate() {
            if !lines.contains(&EntryId::new(index)) {
                self.draft.records.push(record);
            }
        }
    }
}
