//! A night's teams, and the matches between them.

use std::collections::BTreeMap;

use super::audience::Audience;
use super::lead::Best;
use super::matches::Match;
use super::pairing::{Pairings, Unplaced};
use super::team::TeamNight;
use crate::sheet::{HalfPoints, NightId, Sheet, TeamId};

pub struct NightReport {
    pub night: NightId,
    /// In the order of their first teams.
    pub matches: Vec<Match>,
    /// These have their pins, and no points unless a bye gives them some.
    pub unmatched: Vec<TeamNight>,
    /// Those that the sheet states. The one odd team out is not among them.
    pub byes: Vec<Bye>,
    pub unplaced: Unplaced,
}

pub struct Bye {
    pub team: TeamId,
    /// The points that it is given to have won, and lost.
    pub given: Option<[HalfPoints; 2]>,
}

impl NightReport {
    pub fn of(sheet: &Sheet, night: NightId) -> Self {
        Self::told_to(Audience::Programs, sheet, night)
    }

    /// For the page and the text.
    pub fn on_show(sheet: &Sheet, night: NightId) -> Self {
        Self::told_to(Audience::People, sheet, night)
    }

    fn told_to(audience: Audience, sheet: &Sheet, night: NightId) -> Self {
        let teams = TeamNight::all_in(sheet, night, audience);
        let fewest_games = audience.games_in_a_series(sheet, night);
        let Pairings { fixtures, unplaced } = Pairings::of(sheet, night, &teams);
        let mut waiting: BTreeMap<TeamId, TeamNight> =
            teams.into_iter().map(|team| (team.team, team)).collect();
        let mut report = Self {
            night,
            matches: Vec::new(),
            unmatched: Vec::new(),
            byes: Vec::new(),
            unplaced,
        };
        for fixture in fixtures {
            let mut take = |team| {
                waiting
                    .remove(&team)
                    .unwrap_or_else(|| TeamNight::new(team))
            };
            let team = take(fixture.team);
            match fixture.opponent.map(take) {
                Some(opponent) => {
                    let played = Match::between([team, opponent], fewest_games, sheet);
                    report.add_match(played, fixture.given);
                }
                None => report.add_bye(team, fixture.given),
            }
        }
        report.unmatched.extend(waiting.into_values());
        report.matches.sort_by_key(|played| played.sides[0].place());
        report
    }

    fn add_match(&mut self, mut played: Match, given: Option<[HalfPoints; 2]>) {
        if let Some(given) = given {
            played = played.with_given_points(given);
        }
        played.sides.sort_by_key(TeamNight::place);
        self.matches.push(played);
    }

    fn add_bye(&mut self, mut team: TeamNight, given: Option<[HalfPoints; 2]>) {
        team.points = given.map(|[won, _]| won);
        self.byes.push(Bye {
            team: team.team,
            given,
        });
        self.unmatched.push(team);
    }

    /// In sheet order.
    pub fn teams(&self) -> Vec<&TeamNight> {
        let sides = self.matches.iter().flat_map(|played| &played.sides);
        let mut teams: Vec<&TeamNight> = sides.chain(&self.unmatched).collect();
        teams.sort_by_key(|team| team.place());
        teams
    }

    pub fn has_teams(&self) -> bool {
        !self.matches.is_empty() || !self.unmatched.is_empty()
    }

    /// The match, if the night is one match and nothing more. Only such a night is bowled by sides.
    pub fn only_match(&self) -> Option<&Match> {
        match (&self.matches[..], &self.unmatched[..]) {
            ([only], []) => Some(only),
            _ => None,
        }
    }

    /// With handicap. `None` unless there are teams to compare.
    pub fn best_series(&self) -> Option<Best<TeamId>> {
        let teams = self.teams();
        if teams.len() < 2 {
            return None;
        }
        let series = |side: &&TeamNight| (side.team, side.series.totals.with_handicap());
        Best::of(teams.iter().map(series))
    }
}
