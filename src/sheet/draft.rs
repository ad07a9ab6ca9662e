//! All that a sheet states, before anything is worked out. The reader makes one, and edits change one.

use std::ops::{Index, IndexMut};

use super::booking::Booking;
use super::fixture::Fixture;
use super::ids::{BowlerId, DayId, EntryId, NightId, TeamId};
use super::people::are_same;
use super::record::Record;
use super::score::{Given, Score};
use super::settings::Settings;
use super::terms::Terms;

#[derive(Clone, Default)]
pub struct Draft {
    pub settings: Settings,
    pub notes: Vec<Note>,
    pub nights: Vec<Night>,
    pub teams: Vec<Team>,
    pub bowlers: Vec<Bowler>,
    /// In sheet order.
    pub records: Vec<Record>,
    pub fixtures: Vec<Fixture>,
    /// Earliest first.
    pub bookings: Vec<Booking>,
    pub days: Vec<Day>,
}

/// A title or a comment.
#[derive(Clone)]
pub struct Note {
    pub records_above: usize,
    pub text: String,
}

#[derive(Clone, Default)]
pub struct Night {
    pub label: Option<String>,
    /// Its place among the nights. Only the order of these means anything.
    pub time: u32,
    /// Likewise, of its season.
    pub season: u32,
}

/// A date on which games were bowled.
#[derive(Clone)]
pub struct Day {
    pub label: String,
    /// Only the order of these means anything.
    pub time: u32,
}

#[derive(Clone)]
pub struct Team {
    pub name: String,
}

/// One name on two teams is two bowlers.
#[derive(Clone, Default)]
pub struct Bowler {
    pub name: Option<String>,
    pub team: Option<TeamId>,
}

impl Bowler {
    pub fn is_called(&self, name: &str) -> bool {
        self.name.as_deref().is_some_and(|own| are_same(own, name))
    }
}

impl Draft {
    pub fn new(settings: Settings) -> Self {
        Self {
            settings,
            ..Self::default()
        }
    }

    /// The first note, if it stands above every game.
    pub fn title(&self) -> Option<&Note> {
        self.notes.first().filter(|note| note.records_above == 0)
    }

    /// It is the latest.
    pub fn add_night(&mut self, label: Option<String>) -> NightId {
        let last = self.nights.iter().max_by_key(|night| night.time);
        let (time, season) = last.map_or((0, 0), |last| (last.time + 1, last.season));
        self.nights.push(Night {
            label,
            time,
            season,
        });
        NightId::new(self.nights.len() - 1)
    }

    /// The team of that name, which is added if it is new.
    pub fn team_called(&mut self, name: &str) -> TeamId {
        let known = self
            .teams
            .iter()
            .position(|team| are_same(&team.name, name));
        TeamId::new(known.unwrap_or_else(|| {
            self.teams.push(Team { name: name.into() });
            self.teams.len() - 1
        }))
    }

    /// The bowler of that name on that team, who is added if she is new.
    pub fn bowler_called(&mut self, name: &str, team: Option<TeamId>) -> BowlerId {
        let known = self
            .bowlers
            .iter()
            .position(|bowler| bowler.team == team && bowler.is_called(name));
        known.map_or_else(|| self.add_bowler(name, team), BowlerId::new)
    }

    pub fn add_bowler(&mut self, name: &str, team: Option<TeamId>) -> BowlerId {
        let name = Some(name.into());
        self.bowlers.push(Bowler { name, team });
        BowlerId::new(self.bowlers.len() - 1)
    }

    pub fn has_handicaps(&self) -> bool {
        let mut terms = self.records.iter().filter_map(|record| record.terms);
        self.settings.establish.is_some() || terms.any(|terms| terms != Terms::SCRATCH)
    }

    /// What a vacancy has unless it is given terms.
    pub fn terms_of_vacancy(&self, score: u16) -> Option<Terms> {
        self.has_handicaps().then_some(Terms::Average(score))
    }

    /// Gives each record the terms that its tidy line would be read with.
    pub(super) fn settle_terms(&mut self) {
        if !self.has_handicaps() {
            // `(+0)` says nothing here, except of a vacancy, should others get handicaps later.
            for record in self
                .records
                .iter_mut()
                .filter(|record| !record.score.is_vacancy())
            {
                record.terms = None;
            }
            return;
        }
        let rolls = self.settings.establish.is_some();
        let mut has_had_terms = vec![false; self.bowlers.len()];
        for record in &mut self.records {
            let had_terms = &mut has_had_terms[record.bowler.index()];
            record.terms = match (record.terms, &record.score) {
                (None, &Score::Given(Given::Vacant, score)) => Some(Terms::Average(score)),
                // Terms hold from line to line, until others end them.
                (None | Some(Terms::Own), _) if *had_terms && rolls => Some(Terms::Own),
                (None | Some(Terms::Own), _) => had_terms.then_some(Terms::SCRATCH),
                (terms, _) => terms,
            };
            *had_terms |= record.terms.is_some();
        }
    }
}

/// Lets `draft[id]` find the item that an id stands for.
macro_rules! indexed_by {
    ($id:ty, $item:ty, $list:ident) => {
        impl Index<$id> for Draft {
            type Output = $item;

            fn index(&self, id: $id) -> &$item {
                &self.$list[id.index()]
            }
        }

        impl IndexMut<$id> for Draft {
            fn index_mut(&mut self, id: $id) -> &mut $item {
                &mut self.$list[id.index()]
            }
        }
    };
}

indexed_by!(NightId, Night, nights);
indexed_by!(DayId, Day, days);
indexed_by!(TeamId, Team, teams);
indexed_by!(BowlerId, Bowler, bowlers);
indexed_by!(EntryId, Record, records);
