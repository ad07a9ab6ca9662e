//! Where a line lands: in which night and game, and for which bowler of which team.
//!
//! The reader asks this, and so does the writer of links, which adds a heading wherever the answer
//! would be wrong. So a link reads back as the sheet that it was written from.

use std::collections::{BTreeMap, HashMap};

use super::calendar::Label;
use super::dates::is_date;
use super::heading::Heading;
use crate::sheet::{Bowler, BowlerId, Day, DayId, Identity, Night, NightId, Team, TeamId};

/// An empty label is no night, or no team, and an empty name is the unnamed bowler's.
#[derive(Default)]
pub struct Seating {
    /// Each as it was first spelled.
    pub nights: Vec<Night>,
    pub teams: Vec<Team>,
    pub bowlers: Vec<Bowler>,
    pub days: Vec<Day>,
    /// The date of the heading or the row in force.
    pub day: Option<DayId>,
    /// The game heading in force.
    pub game: Option<u32>,
    /// The team of the line or heading above.
    pub team: Option<TeamId>,
    team_heading: TeamHeading,
    spelled_night: String,
    /// A night gets its id with its first game or row, so headings alone make no night.
    night: Option<NightId>,
    night_ids: HashMap<Label, NightId>,
    team_ids: HashMap<Identity, TeamId>,
    day_ids: HashMap<String, DayId>,
    /// The first bowler of each name.
    bowler_ids: HashMap<Identity, BowlerId>,
    /// For such a first bowler, those who have her name on other teams.
    namesakes: HashMap<BowlerId, HashMap<Option<TeamId>, BowlerId>>,
    taken: TakenGames,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum TeamHeading {
    #[default]
    Ended,
    AwaitsBowler,
    HasBowler,
}

impl Seating {
    pub fn follow(&mut self, heading: &Heading) {
        match heading {
            Heading::Night(label) => {
                self.go_to_night(label);
                self.game = None;
                self.day = None;
                self.team_heading = TeamHeading::Ended;
            }
            Heading::Day(label) => self.day = self.day_called(label),
            Heading::Game(number) => {
                self.game = Some(*number);
                if self.team_heading == TeamHeading::HasBowler {
                    self.team_heading = TeamHeading::Ended;
                }
            }
            Heading::Team(label) => {
                self.team = self.team_called(label);
                self.team_heading = TeamHeading::AwaitsBowler;
            }
        }
    }

    pub fn go_to_night(&mut self, label: &str) {
        if label != self.spelled_night {
            self.spelled_night = label.into();
            self.night = None;
        }
    }

    pub fn is_in_labelled_night(&self) -> bool {
        !self.spelled_night.is_empty()
    }

    /// `None` until the night has a game or a row.
    pub fn night_so_far(&self) -> Option<NightId> {
        self.night_ids
            .get(&Label::read(&self.spelled_night))
            .copied()
    }

    /// The night that the next game belongs to.
    pub fn night(&mut self) -> NightId {
        if let Some(night) = self.night {
            return night;
        }
        let next = NightId::new(self.nights.len());
        let label = Label::read(&self.spelled_night);
        let night = *self.night_ids.entry(label).or_insert(next);
        if night == next {
            let label = unless_empty(&self.spelled_night);
            self.nights.push(Night {
                label,
                ..Night::default()
            });
        }
        *self.night.insert(night)
    }

    pub fn find_team(&self, name: &str) -> Option<TeamId> {
        self.team_ids.get(&Identity::of(name)).copied()
    }

    pub fn team_called(&mut self, name: &str) -> Option<TeamId> {
        if name.is_empty() {
            return None;
        }
        let next = TeamId::new(self.teams.len());
        let team = *self.team_ids.entry(Identity::of(name)).or_insert(next);
        if team == next {
            self.teams.push(Team { name: name.into() });
        }
        Some(team)
    }

    /// With no team heading, a bowler keeps her team, unless her name is new or two teams have it.
    pub fn team_of(&self, name: &str) -> Option<TeamId> {
        if self.team_heading != TeamHeading::Ended || self.teams.is_empty() {
            return self.team;
        }
        match self.bowler_ids.get(&Identity::of(name)) {
            Some(known) if !self.namesakes.contains_key(known) => self.bowlers[known.index()].team,
            _ => self.team,
        }
    }

    /// `None` if she has no line yet.
    pub fn find(&self, name: &str, team: Option<TeamId>) -> Option<BowlerId> {
        let first = *self.bowler_ids.get(&Identity::of(name))?;
        if self.bowlers[first.index()].team == team {
            return Some(first);
        }
        self.namesakes.get(&first)?.get(&team).copied()
    }

    /// The bowler whose line this is.
    pub fn seat(&mut self, name: &str, team: Option<TeamId>) -> BowlerId {
        self.seat_known(self.find(name, team), name, team)
    }

    /// The same, where `find` has been asked already.
    pub fn seat_known(
        &mut self,
        known: Option<BowlerId>,
        name: &str,
        team: Option<TeamId>,
    ) -> BowlerId {
        if self.team_heading == TeamHeading::AwaitsBowler {
            self.team_heading = TeamHeading::HasBowler;
        }
        self.team = team;
        known.unwrap_or_else(|| self.add_bowler(name, team))
    }

    fn add_bowler(&mut self, name: &str, team: Option<TeamId>) -> BowlerId {
        let bowler = BowlerId::new(self.bowlers.len());
        let first = *self.bowler_ids.entry(Identity::of(name)).or_insert(bowler);
        if first != bowler {
            self.namesakes
                .entry(first)
                .or_default()
                .insert(team, bowler);
        }
        let name = unless_empty(name);
        self.bowlers.push(Bowler { name, team });
        bowler
    }

    /// Each night's id gives way to the one at its index in `ids`.
    pub(super) fn renumber_nights(&mut self, ids: &[NightId], taken: TakenGames) {
        for night in self.night_ids.values_mut().chain(&mut self.night) {
            *night = ids[night.index()];
        }
        self.taken = taken;
    }

    /// `None` for a label that is no date.
    pub fn day_called(&mut self, label: &str) -> Option<DayId> {
        if let Some(&known) = self.day_ids.get(label) {
            return Some(known);
        }
        let day = is_date(label).then(|| DayId::new(self.days.len()))?;
        self.days.push(Day {
            label: label.into(),
            time: 0,
        });
        self.day_ids.insert(label.into(), day);
        Some(day)
    }

    /// Takes her first free game in this night, from the one that is `wanted` or else the heading's.
    pub fn take_game(&mut self, bowler: BowlerId, wanted: Option<u32>) -> u32 {
        let night = self.night();
        self.take_game_in(night, bowler, wanted.or(self.game).unwrap_or(1))
    }

    pub fn take_game_in(&mut self, night: NightId, bowler: BowlerId, wanted: u32) -> u32 {
        self.taken.take_from(bowler, night, wanted)
    }
}

/// Each bowler's games in each night, as runs from a first number to a last. So finding her next
/// free game takes one step, however many she has.
#[derive(Default)]
pub(super) struct TakenGames {
    last_by_first: BTreeMap<(BowlerId, NightId, u32), u32>,
}

impl TakenGames {
    pub(super) fn take_from(&mut self, bowler: BowlerId, night: NightId, wanted: u32) -> u32 {
        let key = |number: u32| (bowler, night, number);
        let run_before = self.last_by_first.range(key(0)..=key(wanted)).next_back();
        let (first, number) = match run_before {
            Some((&(.., first), &last)) if last + 1 >= wanted => (first, last + 1),
            _ => (wanted, wanted),
        };
        // The game may close the gap to the next run.
        let last = self.last_by_first.remove(&key(number + 1));
        self.last_by_first
            .insert(key(first), last.unwrap_or(number));
        number
    }
}

fn unless_empty(text: &str) -> Option<String> {
    (!text.is_empty()).then(|| text.into())
}
