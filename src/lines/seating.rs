//! Where a line lands: in which night and game, and for which bowler of which team.
//!
//! The reader asks this, and so does the writer of links, which adds a heading wherever the answer
//! would be wrong. So a link reads back as the sheet that it was written from.

use std::collections::{BTreeMap, HashMap};

use super::calendar;
use super::heading::Heading;
use crate::sheet::{Bowler, BowlerId, Identity, Night, NightId, Team, TeamId};

/// An empty label is no night, or no team, and an empty name is the unnamed bowler's.
#[derive(Default)]
pub struct Seating {
    /// Each as it was first spelled.
    pub nights: Vec<Night>,
    pub teams: Vec<Team>,
    pub bowlers: Vec<Bowler>,
    /// The game heading in force.
    pub game: Option<u32>,
    /// The team of the line or heading above.
    pub team: Option<TeamId>,
    team_heading: TeamHeading,
    night_label: String,
    /// A night gets its id with its first game, so headings alone make no night.
    night: Option<NightId>,
    night_ids: HashMap<Identity, NightId>,
    team_ids: HashMap<Identity, TeamId>,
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
                self.team_heading = TeamHeading::Ended;
            }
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
        if label != self.night_label {
            self.night_label = label.into();
            self.night = None;
        }
    }

    pub fn is_in_labelled_night(&self) -> bool {
        !self.night_label.is_empty()
    }

    /// `None` until the night has a game.
    pub fn night_so_far(&self) -> Option<NightId> {
        self.night_known_as(&self.night_identity())
    }

    /// The night that the next game belongs to.
    pub fn night(&mut self) -> NightId {
        if let Some(night) = self.night {
            return night;
        }
        let next = NightId::new(self.nights.len());
        let identity = self.night_identity();
        let night = *self.night_ids.entry(identity).or_insert(next);
        if night == next {
            let label = unless_empty(&self.night_label);
            self.nights.push(Night { label, time: None });
        }
        *self.night.insert(night)
    }

    pub fn night_identity(&self) -> Identity {
        calendar::night_identity(&self.night_label)
    }

    /// `None` if that night has no game.
    pub fn night_known_as(&self, identity: &Identity) -> Option<NightId> {
        self.night_ids.get(identity).copied()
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

    /// The bowler whose line this is.
    pub fn seat(&mut self, name: &str, team: Option<TeamId>) -> BowlerId {
        let next = BowlerId::new(self.bowlers.len());
        let mut bowler = *self.bowler_ids.entry(Identity::of(name)).or_insert(next);
        if bowler != next && self.bowlers[bowler.index()].team != team {
            let on_other_teams = self.namesakes.entry(bowler).or_default();
            bowler = *on_other_teams.entry(team).or_insert(next);
        }
        if bowler == next {
            let name = unless_empty(name);
            self.bowlers.push(Bowler { name, team });
        }
        if self.team_heading == TeamHeading::AwaitsBowler {
            self.team_heading = TeamHeading::HasBowler;
        }
        self.team = team;
        bowler
    }

    /// Takes her first free game in this night, from the one that is `wanted` or else the heading's.
    pub fn take_game(&mut self, bowler: BowlerId, wanted: Option<u32>) -> u32 {
        let night = self.night();
        let wanted = wanted.or(self.game).unwrap_or(1);
        self.taken.take_from(bowler, night, wanted)
    }
}

/// Each bowler's games in each night, as runs from a first number to a last. So finding her next
/// free game takes one step, however many she has.
#[derive(Default)]
struct TakenGames {
    last_by_first: BTreeMap<(BowlerId, NightId, u32), u32>,
}

impl TakenGames {
    fn take_from(&mut self, bowler: BowlerId, night: NightId, wanted: u32) -> u32 {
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
