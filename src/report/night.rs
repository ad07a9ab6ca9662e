//! A night's teams, and the matches between them.

use std::collections::{BTreeMap, BTreeSet};

use super::audience::Audience;
use super::byes;
use super::matches::Match;
use super::pairing::{Pairings, Unplaced};
use super::series::Best;
use super::team::TeamNight;
use crate::sheet::{HalfPoints, NightId, Sheet, TeamId};

pub struct NightReport {
    pub night: NightId,
    /// In the order of their first teams.
    pub matches: Vec<Match>,
    /// These have their pins, and no points unless a bye gives them some.
    pub unmatched: Vec<TeamNight>,
    /// Those that the sheet states, and the one odd team out if the league gives it points.
    pub byes: Vec<Bye>,
    pub unplaced: Unplaced,
    /// Their matches are yet to be bowled, though some may have bowled early.
    pub to_come: BTreeSet<TeamId>,
}

pub struct Bye {
    pub team: TeamId,
    /// Those won, and lost.
    pub points: Option<[HalfPoints; 2]>,
    /// Whether the sheet gives them.
    pub is_given: bool,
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
        let Pairings {
            fixtures,
            unplaced,
            to_come,
        } = Pairings::of(sheet, night, &teams);
        let mut waiting: BTreeMap<TeamId, TeamNight> =
            teams.into_iter().map(|team| (team.team, team)).collect();
        let mut report = Self {
            night,
            matches: Vec::new(),
            unmatched: Vec::new(),
            byes: Vec::new(),
            unplaced,
            to_come,
        };
        let mut take = |team| waiting.remove(&team).unwrap_or(TeamNight::new(team));
        let mut alone = Vec::new();
        for fixture in fixtures {
            let team = take(fixture.team);
            match fixture.opponent.map(&mut take) {
                Some(opponent) => {
                    let played = Match::between([team, opponent], fewest_games, sheet);
                    report.add_match(played, fixture.given);
                }
                None => alone.push((team, fixture.given)),
            }
        }
        if let Some(team) = report.odd_team_out(sheet, &alone) {
            alone.push((take(team), None));
        }
        for (team, given) in alone {
            report.add_bye(sheet, team, given);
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

    /// The one team that is in no match, where byes have points. It may have stayed at home.
    fn odd_team_out(
        &self,
        sheet: &Sheet,
        alone: &[(TeamNight, Option<[HalfPoints; 2]>)],
    ) -> Option<TeamId> {
        sheet.settings().bye?;
        let mut placed = self.to_come.clone();
        placed.extend(self.matches.iter().flat_map(Match::teams));
        placed.extend(alone.iter().map(|(side, _)| side.team));
        let only = |mut teams: Vec<TeamId>| {
            teams.sort();
            teams.dedup();
            teams.pop().filter(|_| teams.is_empty())
        };
        let present = sheet.in_night(self.night).filter_map(|entry| entry.team());
        let present = present.chain(sheet.bookings_in(self.night).iter().map(|it| it.team));
        let mut others: Vec<TeamId> = present.filter(|team| !placed.contains(team)).collect();
        if others.is_empty() {
            others.extend(sheet.teams().filter(|team| !placed.contains(team)).take(2));
        }
        only(others).filter(|&team| !self.unplaced.includes(team))
    }

    fn add_bye(&mut self, sheet: &Sheet, mut team: TeamNight, given: Option<[HalfPoints; 2]>) {
        let points = given.or_else(|| byes::points(sheet, &team, &self.matches));
        team.points = points.map(|[won, _]| won);
        self.byes.push(Bye {
            team: team.team,
            points,
            is_given: given.is_some(),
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

    /// The teams of each match that has no points, and then those whose opponents are not known.
    pub(super) fn in_doubt(&self) -> impl Iterator<Item = Vec<TeamId>> {
        let uneven = self.matches.iter().filter(|it| it.points().is_none());
        let mut unplaced = self.unplaced.in_odd_matches.clone();
        unplaced.extend(&self.unplaced.without_opponent);
        let uneven = uneven.map(|played| played.teams().into());
        uneven.chain(Some(unplaced).filter(|teams| !teams.is_empty()))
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
