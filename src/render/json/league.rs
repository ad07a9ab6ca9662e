//! The items of `matches`, `schedule`, `standings` and `averages`.

use serde::Serialize;

use crate::lines::fixtures::heading::BYE;
use crate::report::{Average, MatchResult, Scheduled, Standing};
use crate::sheet::{HalfPoints, Sheet};

#[derive(Serialize)]
pub struct MatchJson<'a> {
    night: Option<&'a str>,
    teams: [&'a str; 2],
    points: Option<[HalfPoints; 2]>,
}

impl<'a> MatchJson<'a> {
    pub fn new(sheet: &'a Sheet, result: &MatchResult) -> Self {
        let opponent = result.opponent.map_or(BYE, |team| &sheet[team].name);
        Self {
            night: sheet[result.night].label.as_deref(),
            teams: [&sheet[result.team].name, opponent],
            points: result.points,
        }
    }
}

#[derive(Serialize)]
pub struct ScheduledJson<'a> {
    night: Option<&'a str>,
    teams: [&'a str; 2],
    lanes: Option<[u16; 2]>,
}

impl<'a> ScheduledJson<'a> {
    pub fn new(sheet: &'a Sheet, scheduled: Scheduled<'a>) -> Self {
        Self {
            night: Some(scheduled.first.label.as_str()).filter(|label| !label.is_empty()),
            teams: scheduled.teams().map(|team| sheet[team].name.as_str()),
            lanes: scheduled.lanes(),
        }
    }
}

#[derive(Serialize)]
pub struct StandingJson<'a> {
    rank: usize,
    team: &'a str,
    won: HalfPoints,
    lost: HalfPoints,
    scratch: u32,
    with_handicap: u32,
}

impl<'a> StandingJson<'a> {
    pub fn new(sheet: &'a Sheet, standing: &Standing) -> Self {
        Self {
            rank: standing.rank,
            team: &sheet[standing.team].name,
            won: standing.won,
            lost: standing.lost,
            scratch: standing.totals.scratch,
            with_handicap: standing.totals.with_handicap(),
        }
    }
}

#[derive(Serialize)]
pub struct AverageJson<'a> {
    name: Option<&'a str>,
    team: Option<&'a str>,
    games: usize,
    pins: u32,
    average: Option<u32>,
    high_game: Option<u32>,
    high_series: Option<u32>,
    next_average: Option<u16>,
    next_handicap: Option<u16>,
}

impl<'a> AverageJson<'a> {
    pub fn new(sheet: &'a Sheet, her: Average<'a>) -> Self {
        let formula = sheet.settings().formula;
        Self {
            name: her.name,
            team: her.roster.team().map(|team| sheet[team].name.as_str()),
            games: her.games,
            pins: her.pins,
            average: her.average,
            high_game: her.high_game.map(|highs| highs.scratch),
            high_series: her.high_series.map(|highs| highs.scratch),
            next_average: her.next_average,
            next_handicap: her.next_terms.map(|terms| terms.handicap(formula)),
        }
    }
}
