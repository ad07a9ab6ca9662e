//! The items of `teams`: one for each team in each night.

use serde::{Serialize, Serializer};

use crate::report::{NightReport, TeamNight};
use crate::sheet::{HalfPoints, NightId, Sheet, Totals};

#[derive(Serialize)]
pub struct TeamJson<'a> {
    name: &'a str,
    night: Option<&'a str>,
    #[serde(flatten)]
    series: PinsJson,
    points: Option<HalfPoints>,
    games: Vec<TeamGameJson>,
}

#[derive(Serialize)]
struct TeamGameJson {
    game: u32,
    #[serde(flatten)]
    pins: PinsJson,
    points: Option<HalfPoints>,
}

#[derive(Serialize)]
struct PinsJson {
    scratch: u32,
    handicap: u32,
    with_handicap: u32,
}

impl<'a> TeamJson<'a> {
    pub fn all_in(sheet: &'a Sheet, night: NightId) -> Vec<Self> {
        let report = NightReport::of(sheet, night);
        let teams = report.teams().into_iter();
        teams.map(|team| Self::new(sheet, night, team)).collect()
    }

    fn new(sheet: &'a Sheet, night: NightId, team: &TeamNight) -> Self {
        let games = team.games.iter().map(|(&round, game)| TeamGameJson {
            game: sheet[round].number,
            pins: game.totals.into(),
            points: game.points,
        });
        Self {
            name: &sheet[team.team].name,
            night: sheet[night].label.as_deref(),
            series: team.series.totals.into(),
            points: team.points,
            games: games.collect(),
        }
    }
}

impl From<Totals> for PinsJson {
    fn from(totals: Totals) -> Self {
        Self {
            scratch: totals.scratch,
            handicap: totals.handicap,
            with_handicap: totals.with_handicap(),
        }
    }
}

/// Whole points have no fraction: `3`, and `2.5`.
impl Serialize for HalfPoints {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.has_half() {
            serializer.serialize_f64(f64::from(self.whole()) + 0.5)
        } else {
            serializer.serialize_u32(self.whole())
        }
    }
}
