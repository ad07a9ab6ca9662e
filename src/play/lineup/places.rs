//! The last step of a change: bowlers move in the order, and those who were removed lose their lines.

use std::collections::{BTreeMap, BTreeSet};

use super::{Editor, SeatChange, SeatStatus};
use crate::diagnostic::EditProblem;
use crate::play::field::{Refused, SeatField};
use crate::sheet::{Entry, EntryId, Record, Seat, TeamId};

/// The bowlers of one team who are given a place, by that place.
type Moves = BTreeMap<usize, Seat>;

impl Editor<'_> {
    /// Gives the new seat for each old one, and `None` for a bowler who was removed.
    pub(super) fn rearrange(
        &mut self,
        changes: &[SeatChange],
    ) -> Result<Vec<Option<Seat>>, Refused> {
        let lines_to_drop = self.lines_to_drop(changes)?;
        let lines = self.order.clone();
        for (team, moves) in self.moves_by_team(changes)? {
            self.reorder(team, &moves);
        }
        // The round's lines stay where they are on the sheet, and the bowlers change places in them.
        let moved: Vec<Record> = self
            .order
            .iter()
            .map(|&id| self.draft[id].clone())
            .collect();
        for (line, record) in lines.into_iter().zip(moved) {
            self.draft[line] = record;
        }
        self.drop_lines(&lines_to_drop);

        let seats = (0..).map(Seat::new);
        let new_seats: BTreeMap<EntryId, Seat> = self.order.iter().copied().zip(seats).collect();
        let entries = self.sheet.in_round(self.round);
        Ok(entries.map(|old| new_seats.get(&old.id).copied()).collect())
    }

    /// A bowler who changes teams before her first ball goes last, unless she is given a place.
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
            let field = SeatField::Place.of(change.seat);
            let size = || self.members(team).count();
            let place = match change.place {
                Some(_) if entry.score.has_pins() => {
                    return Err(field.refuses(EditProblem::PlaceSettled));
                }
                Some(place) if (1..=size()).contains(&place) => place,
                Some(_) => return Err(field.refuses(EditProblem::NoSuchPlace(size()))),
                None if change.team.is_some() && !entry.score.has_pins() => {
                    self.order.len() + 1 + change.seat.index()
                }
                None => continue,
            };
            let moves = teams.entry(team).or_default();
            if moves.insert(place, change.seat).is_some() {
                return Err(field.refuses(EditProblem::PlaceTaken));
            }
        }
        Ok(teams)
    }

    fn members(&self, team: Option<TeamId>) -> impl Iterator<Item = EntryId> {
        let order = self.order.iter().copied();
        order.filter(move |&id| self.team_of(id) == team)
    }

    /// The others keep their order, round those who move.
    fn reorder(&mut self, team: Option<TeamId>, moves: &Moves) {
        let movers: BTreeSet<EntryId> = moves.values().map(|&seat| self.entry(seat).id).collect();
        let staying = self.members(team).filter(|id| !movers.contains(id));
        let mut members: Vec<EntryId> = staying.collect();
        for (&place, &seat) in moves {
            members.insert(members.len().min(place - 1), self.entry(seat).id);
        }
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
                return Err(field.refuses(EditProblem::NobodyLeft));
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

    fn drop_lines(&mut self, lines: &BTreeSet<EntryId>) {
        for note in &mut self.draft.notes {
            note.records_above -= lines.range(..EntryId::new(note.records_above)).count();
        }
        let mut ids = (0..).map(EntryId::new);
        let is_kept = |_: &Record| ids.next().is_some_and(|id| !lines.contains(&id));
        self.draft.records.retain(is_kept);
    }
}
