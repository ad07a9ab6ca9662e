//! Who played whom in a night. Opponents are never guessed.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::team::TeamNight;
use crate::sheet::{Fixture, NightId, Pairing, Sheet, TeamId};

#[derive(Default)]
pub struct Pairings {
    /// Those that make a match or a bye. No team is in two.
    pub fixtures: Vec<Fixture>,
    pub unplaced: Unplaced,
    /// Their matches are yet to be bowled.
    pub to_come: BTreeSet<TeamId>,
}

/// Teams that get no points, because the sheet doesn't say clearly whom they played.
#[derive(Default)]
pub struct Unplaced {
    /// One of these is in two matches, and the others are its opponents.
    pub in_odd_matches: Vec<TeamId>,
    pub without_opponent: Vec<TeamId>,
    /// Named as opponents, though they have no games in the night.
    pub missing: Vec<TeamId>,
}

impl Unplaced {
    pub fn includes(&self, team: TeamId) -> bool {
        // Both lists are in order.
        [&self.in_odd_matches, &self.without_opponent]
            .iter()
            .any(|teams| teams.binary_search(&team).is_ok())
    }
}

impl Pairings {
    /// `teams` are those that bowl in the night, in sheet order.
    pub fn of(sheet: &Sheet, night: NightId, teams: &[TeamNight]) -> Self {
        let bookings = sheet.bookings_in(night).iter().filter(|it| it.is_to_come);
        let with_opponents = bookings.filter_map(|booking| Some([booking.team, booking.opponent?]));
        let to_come: BTreeSet<TeamId> = with_opponents.flatten().collect();
        let is_bowled = |side: &&TeamNight| !to_come.contains(&side.team);
        let teams: Vec<&TeamNight> = teams.iter().filter(is_bowled).collect();
        let mut stated = distinct(sheet.fixtures_in(night));
        stated.retain(|fixture| !fixture.teams().all(|team| to_come.contains(&team)));
        let mut pairings = match (only_match(night, &teams, &stated), sheet.settings().pairing) {
            (Some(only), _) => Self {
                fixtures: vec![only],
                ..Self::default()
            },
            (None, Pairing::AsListed) if sheet.fixtures_in(night).is_empty() => {
                Self::judge(as_listed(night, &teams), &teams)
            }
            (None, _) => Self::judge(stated, &teams),
        };
        pairings.to_come = to_come;
        pairings
    }

    fn judge(fixtures: Vec<Fixture>, teams: &[&TeamNight]) -> Self {
        let present: BTreeSet<TeamId> = teams.iter().map(|team| team.team).collect();
        let mut times_named: HashMap<TeamId, usize> = HashMap::new();
        for team in fixtures.iter().flat_map(Fixture::teams) {
            *times_named.entry(team).or_default() += 1;
        }
        let mut pairings = Self::default();
        let mut odd = BTreeSet::new();
        let mut left_over = present.clone();
        for fixture in fixtures {
            let missing = fixture.teams().filter(|team| !present.contains(team));
            let missing: Vec<TeamId> = missing.collect();
            if fixture.teams().any(|team| times_named[&team] > 1) {
                odd.extend(fixture.teams());
            } else if missing.is_empty() || fixture.given.is_some() {
                pairings.fixtures.push(fixture);
            } else {
                pairings.unplaced.missing.extend(missing);
                continue;
            }
            for team in fixture.teams() {
                left_over.remove(&team);
            }
        }
        pairings.unplaced.in_odd_matches = odd.into_iter().collect();
        // One odd team out has a bye, unless a misspelt name may be why it is out.
        let mut named = times_named.keys();
        if left_over.len() > 1 || named.any(|team| !present.contains(team)) {
            pairings.unplaced.without_opponent = left_over.into_iter().collect();
        }
        pairings
    }
}

/// Both sides may state one fixture. The one that gives points is kept.
fn distinct(stated: &[Fixture]) -> Vec<Fixture> {
    let mut by_pair = BTreeMap::new();
    for &fixture in stated {
        let kept = by_pair.entry(fixture.pair()).or_insert(fixture);
        if fixture.given.is_some() {
            *kept = fixture;
        }
    }
    by_pair.into_values().collect()
}

/// A night's only two teams meet if they share a game, on any lanes. Only given points say more.
fn only_match(night: NightId, teams: &[&TeamNight], stated: &[Fixture]) -> Option<Fixture> {
    let [first, second] = teams else {
        return None;
    };
    let share_a_game = first.games.keys().any(|it| second.games.contains_key(it));
    let has_given_points = stated.iter().any(|fixture| fixture.given.is_some());
    (share_a_game && !has_given_points).then(|| Fixture::between(first.team, second.team, night))
}

fn as_listed(night: NightId, teams: &[&TeamNight]) -> Vec<Fixture> {
    let fixture = |pair: &[&TeamNight]| Fixture::between(pair[0].team, pair[1].team, night);
    teams.chunks_exact(2).map(fixture).collect()
}
