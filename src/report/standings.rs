//! The teams' standings over a season.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::night::NightReport;
use super::team::TeamNight;
use crate::sheet::{EntryId, HalfPoints, NightId, Sheet, TeamId, Totals};

pub struct Standings {
    /// Best first. It is empty for a sheet with no match.
    pub teams: Vec<Standing>,
    /// Earliest night first.
    pub results: Vec<MatchResult>,
}

pub struct Standing {
    /// Teams that are equal in points and in pins share one.
    pub rank: usize,
    pub team: TeamId,
    pub won: HalfPoints,
    /// What its opponents won.
    pub lost: HalfPoints,
    pub totals: Totals,
    /// Scratch.
    pub high_game: u32,
    pub high_series: u32,
    /// Equal teams keep the sheet's order.
    place: EntryId,
}

/// A match, or a bye that was given points.
pub struct MatchResult {
    pub night: NightId,
    pub team: TeamId,
    /// `None` for a bye.
    pub opponent: Option<TeamId>,
    pub points: [HalfPoints; 2],
}

impl Standings {
    pub fn has_several_matches(&self) -> bool {
        self.results.len() > 1
    }

    pub fn of(sheet: &Sheet) -> Self {
        let mut teams: BTreeMap<TeamId, Standing> = BTreeMap::new();
        let mut results = Vec::new();
        for night in sheet.nights_in_time() {
            let report = NightReport::of(sheet, night);
            for team in report.teams() {
                let standing = teams
                    .entry(team.team)
                    .or_insert_with(|| Standing::new(team));
                standing.add_pins(team);
            }
            results.extend(results_of(&report));
        }
        for result in &results {
            let [first, second] = result.points;
            let sides = [
                (Some(result.team), first, second),
                (result.opponent, second, first),
            ];
            for (team, won, lost) in sides {
                if let Some(standing) = team.and_then(|team| teams.get_mut(&team)) {
                    standing.won += won;
                    standing.lost += lost;
                }
            }
        }
        if results.is_empty() {
            teams.clear();
        }
        Self {
            teams: ranked(teams.into_values().collect()),
            results,
        }
    }
}

impl Standing {
    fn new(first_night: &TeamNight) -> Self {
        Self {
            rank: 0,
            team: first_night.team,
            won: HalfPoints::default(),
            lost: HalfPoints::default(),
            totals: Totals::default(),
            high_game: 0,
            high_series: 0,
            place: first_night.place(),
        }
    }

    fn add_pins(&mut self, night: &TeamNight) {
        self.place = self.place.min(night.place());
        self.totals = self.totals + night.series.totals;
        self.high_series = self.high_series.max(night.series.totals.scratch);
        for game in night.games.values() {
            self.high_game = self.high_game.max(game.totals.scratch);
        }
    }

    fn merit(&self) -> (HalfPoints, u32) {
        (self.won, self.totals.with_handicap())
    }
}

fn results_of(report: &NightReport) -> impl Iterator<Item = MatchResult> {
    let of_matches = report.matches.iter().map(|played| {
        let [first, second] = &played.sides;
        MatchResult {
            night: report.night,
            team: first.team,
            opponent: Some(second.team),
            points: [first, second].map(|side| side.points.unwrap_or_default()),
        }
    });
    let of_byes = report.byes.iter().filter_map(|bye| {
        Some(MatchResult {
            night: report.night,
            team: bye.team,
            opponent: None,
            points: bye.given?,
        })
    });
    of_matches.chain(of_byes)
}

fn ranked(mut teams: Vec<Standing>) -> Vec<Standing> {
    teams.sort_by_key(|team| (Reverse(team.merit()), team.place));
    let mut above = 0;
    for equals in teams.chunk_by_mut(|one, next| one.merit() == next.merit()) {
        for team in equals.iter_mut() {
            team.rank = above + 1;
        }
        above += equals.len();
    }
    teams
}
