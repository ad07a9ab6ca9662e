//! Bowlers who join a game: new ones, and those who come back.

use super::{Editor, Joining};
use crate::message::Limit;
use crate::play::field::{Field, Refused};
use crate::play::roster::{game_for, namesakes_in};
use crate::sheet::{Entry, EntryId, Recruit, Round, TeamId, are_same};

impl Editor<'_> {
    pub(super) fn add(
        &mut self,
        joining: &Joining,
        usual_team: Option<TeamId>,
    ) -> Result<(), Refused> {
        if let Err(limit) = Limit::JOINING.allows(joining.bowlers.len()) {
            return Err(Field::NewNames.refuses(limit));
        }
        for recruit in &joining.bowlers {
            let team = match &joining.team {
                Some(name) => Some(self.draft.team_called(name)),
                None => self.own_team(recruit).unwrap_or(usual_team),
            };
            self.add_to_team(recruit, team)?;
        }
        Ok(())
    }

    /// If she has a line in this game and isn't bowling it, she takes that line up again.
    fn add_to_team(&mut self, recruit: &Recruit, team: Option<TeamId>) -> Result<(), Refused> {
        let is_her_idle_line = |entry: &Entry| {
            let record = &self.draft[entry.id];
            let is_idle = record.has_gone_home() || record.score.is_absence();
            let is_hers = self.draft[record.bowler].is_called(&recruit.name);
            is_idle && is_hers && self.team_of(entry.id) == team && self.order.contains(&entry.id)
        };
        if let Some(entry) = self.sheet.in_round(self.round).find(is_her_idle_line) {
            if recruit.terms.is_some() {
                self.draft[entry.id].set_terms(recruit.terms);
            } else if entry.score.is_vacancy() {
                self.restore_own_terms(entry, Field::NewAverage)?;
            }
            self.set_bowling(entry);
            return Ok(());
        }
        if self.has_place(&recruit.name, team, None) {
            return Err(Field::NewNames.has_taken(&recruit.name));
        }
        let Round { night, number, .. } = self.sheet[self.round];
        let record = game_for(recruit, team, night, number, &mut self.draft);
        self.order.push(EntryId::new(self.draft.records.len()));
        self.draft.records.push(record);
        Ok(())
    }

    /// Her team tonight, or else the one in this game that she has bowled for on another night.
    /// `None` if the sheet doesn't tell, and `Some(None)` if she bowls for no team.
    fn own_team(&self, recruit: &Recruit) -> Option<Option<TeamId>> {
        let night = self.sheet[self.round].night;
        if let [her] = namesakes_in(night, &recruit.name, &self.draft)[..] {
            return Some(self.draft[her].team);
        }
        let is_here =
            |team: &Option<TeamId>| self.order.iter().any(|&id| self.team_of(id) == *team);
        let bowlers = self.draft.bowlers.iter();
        let namesakes = bowlers.filter(|bowler| bowler.is_called(&recruit.name));
        let teams: Vec<_> = namesakes.map(|her| her.team).filter(is_here).collect();
        match teams[..] {
            [only] => Some(only),
            _ => None,
        }
    }

    /// Whether she can take over the place of `entry`'s bowler.
    pub(super) fn check_is_free(
        &self,
        recruit: &Recruit,
        entry: Entry,
        field: Field,
    ) -> Result<(), Refused> {
        if self.has_place(&recruit.name, self.team_of(entry.id), Some(entry.id)) {
            return Err(field.has_taken(&recruit.name));
        }
        Ok(())
    }

    /// Whether she has a line for that team, or is named to take over any of its lines but `wanted`.
    fn has_place(&self, name: &str, team: Option<TeamId>, wanted: Option<EntryId>) -> bool {
        self.members(team).any(|id| {
            let record = &self.draft[id];
            let is_named = record.recruits().any(|who| are_same(&who.name, name));
            self.draft[record.bowler].is_called(name) || (is_named && Some(id) != wanted)
        })
    }
}
