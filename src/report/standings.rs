//! The teams' standings over a season.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::night::NightReport;
use super::team::TeamNight;
use crate::lines::calendar;
use crate::sheet::{EntryId, HalfPoints, NightId, Sheet, TeamId, Totals};

pub struct Standings {
    /// Of the last season, best first. It is empty for a sheet with no match.
    pub teams: Vec<Standing>,
    /// Likewise for each half, where the season has two.
    pub halves: Option<[Vec<Standing>; 2]>,
    /// Earliest night first.
    pub results: Vec<MatchResult>,
    /// Teams of the last season that have bowled a night and have no points for it.
    pub in_doubt: Vec<(NightId, Vec<TeamId>)>,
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

/// A match, or a bye that has points.
pub struct MatchResult {
    pub night: NightId,
    pub team: TeamId,
    /// `None` for a bye.
    pub opponent: Option<TeamId>,
    /// `None` for a match that is in doubt.
    pub points: Option<[HalfPoints; 2]>,
}

impl Standings {
    pub fn has_several_matches(&self) -> bool {
        self.results.len() > 1
    }

    pub fn of(sheet: &Sheet) -> Self {
        let second_half = sheet.settings().second_half;
        let (mut season, mut halves) = (Tally::default(), [Tally::default(), Tally::default()]);
        let mut results = Vec::new();
        let mut in_doubt = Vec::new();
        let mut nights_counted = 0;
        let nights = sheet.nights_in_time();
        for night in nights.into_iter().filter(|_| sheet.has_teams()) {
            let report = NightReport::of(sheet, night);
            results.extend(results_of(&report));
            if sheet.is_this_season(night) {
                nights_counted += 1;
                season.add(&report);
                in_doubt.extend(report.in_doubt().map(|teams| (night, teams)));
                if let Some(first_week) = second_half {
                    let week =
                        calendar::week_number(&sheet[night]).map_or(nights_counted, usize::from);
                    halves[usize::from(week >= first_week.into())].add(&report);
                }
            }
        }
        Self {
            teams: season.ranked(),
            halves: second_half.map(|_| halves.map(Tally::ranked)),
            results,
            in_doubt,
        }
    }
}

/// The teams' points and pins over some nights.
#[derive(Default)]
struct Tally {
    teams: BTreeMap<TeamId, Standing>,
    has_match: bool,
}

impl Tally {
    fn add(&mut self, night: &NightReport) {
        for team in night.teams() {
            let standing = self.teams.entry(team.team).or_insert(Standing::new(team));
            standing.add_pins(team);
        }
        for result in results_of(night) {
            self.has_match = true;
            let [first, second] = result.points.unwrap_or_default();
            let ours = (Some(result.team), first, second);
            for (team, won, lost) in [ours, (result.opponent, second, first)] {
                if let Some(standing) = team.and_then(|team| self.teams.get_mut(&team)) {
                    standing.won += won;
                    standing.lost += lost;
                }
            }
        }
    }

    fn ranked(self) -> Vec<Standing> {
        let mut teams = Vec::from_iter(self.teams.into_values().filter(|_| self.has_match));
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
            points: played.points(),
        }
    });
    let of_byes = report.byes.iter().filter_map(|bye| {
        Some(MatchResult {
            night: report.night,
            team: bye.team,
            opponent: None,
            points: Some(bye.points?),
        })
    });
    of_matches.chain(of_byes)
}
