//! Where a line lands: in which night and game, and for which bowler of which team.
//!
//! The reader asks this, and so does the writer of links, which adds a heading wherever the answer
//! would be wrong.

use std::collections::{BTreeMap, HashMap};

use super::Bowler;
use super::name::identity;

/// An empty label is no night, or no team.
#[derive(Clone)]
pub enum Heading {
    Night(String),
    Game(u32),
    Team(String),
}

/// The labels of nights or of teams, each as it was first spelled.
#[derive(Default)]
pub struct Labels {
    pub list: Vec<String>,
    by_identity: HashMap<String, usize>,
}

impl Labels {
    pub fn id(&mut self, label: &str) -> Option<usize> {
        let add = || {
            self.list.push(label.into());
            self.list.len() - 1
        };
        (!label.is_empty()).then(|| *self.by_identity.entry(identity(label)).or_insert_with(add))
    }
}

#[derive(Default)]
pub struct Seating {
    pub nights: Labels,
    pub teams: Labels,
    pub bowlers: Vec<Bowler>,
    pub night: Option<usize>,
    /// The game heading in force.
    pub game: Option<u32>,
    /// The team of the line or heading above.
    pub team: Option<usize>,
    team_heading: TeamHeading,
    /// The first bowler of each name, and then by team the others who share it.
    by_identity: HashMap<String, usize>,
    namesakes: BTreeMap<(usize, Option<usize>), usize>,
    /// Each bowler's games in each night, as runs from a first number to a last.
    taken: BTreeMap<(usize, Option<usize>, u32), u32>,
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
                (self.night, self.game, self.team_heading) =
                    (self.nights.id(label), None, TeamHeading::Ended);
            }
            Heading::Game(number) if self.team_heading == TeamHeading::AwaitsBowler => {
                self.game = Some(*number)
            }
            Heading::Game(number) => {
                (self.game, self.team_heading) = (Some(*number), TeamHeading::Ended)
            }
            Heading::Team(label) => {
                (self.team, self.team_heading) = (self.teams.id(label), TeamHeading::AwaitsBowler)
            }
        }
    }

    /// With no team heading, a bowler keeps her team, unless her name is new or two teams have it.
    pub fn team_of(&self, name: &str) -> Option<usize> {
        if self.team_heading != TeamHeading::Ended || self.teams.list.is_empty() {
            return self.team;
        }
        let is_shared = |first| {
            self.namesakes
                .range((first, None)..(first + 1, None))
                .next()
                .is_some()
        };
        let known = self
            .by_identity
            .get(&identity(name))
            .filter(|&&first| !is_shared(first));
        known.map_or(self.team, |&bowler| self.bowlers[bowler].team)
    }

    /// The unnamed bowler's name is empty.
    pub fn seat(&mut self, name: &str, team: Option<usize>) -> usize {
        let next = self.bowlers.len();
        let mut bowler = *self.by_identity.entry(identity(name)).or_insert(next);
        if bowler != next && self.bowlers[bowler].team != team {
            bowler = *self.namesakes.entry((bowler, team)).or_insert(next);
        }
        if bowler == next {
            self.bowlers.push(Bowler {
                name: (!name.is_empty()).then(|| name.into()),
                team,
                entries: Vec::new(),
            });
        }
        if self.team_heading == TeamHeading::AwaitsBowler {
            self.team_heading = TeamHeading::HasBowler;
        }
        self.team = team;
        bowler
    }

    /// Takes her first free game in this night, from the one that is `wanted` or else the heading's.
    pub fn take_game(&mut self, bowler: usize, wanted: Option<u32>) -> u32 {
        let (wanted, key) = (wanted.or(self.game).unwrap_or(1), |number| {
            (bowler, self.night, number)
        });
        let (first, number) = match self.taken.range(..=key(wanted)).next_back() {
            Some((&run @ (.., first), &last)) if run == key(first) && last + 1 >= wanted => {
                (first, last + 1)
            }
            _ => (wanted, wanted),
        };
        let last = self.taken.remove(&key(number + 1)).unwrap_or(number);
        self.taken.insert(key(first), last);
        number
    }
}
