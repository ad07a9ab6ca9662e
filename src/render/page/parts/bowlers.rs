//! A season's bowlers by average, each with her chart.

use askama::Template;

use super::chart::{Chart, Scale};
use crate::render::page::MOST_TABLE_ROWS;
use crate::render::phrases::{self, clipped, or_dash};
use crate::report::{self, Average, Ranking, Series};
use crate::sheet::Sheet;

#[derive(Template)]
#[template(path = "parts/bowlers.html")]
pub struct BowlerCharts {
    bowlers: Vec<SeasonRow>,
}

struct SeasonRow {
    name: String,
    team: Option<String>,
    games: usize,
    average: String,
    high_game: String,
    /// Her best series, and its night.
    best_night: Option<(u32, String)>,
    chart: Option<Chart>,
}

impl BowlerCharts {
    pub fn new(sheet: &Sheet, ranking: &Ranking) -> Self {
        let shown = ranking.averages.iter().take(MOST_TABLE_ROWS);
        let scale = Scale::new(sheet, shown.len());
        let bowlers = shown
            .map(|her| SeasonRow::new(sheet, her, &scale))
            .collect();
        Self { bowlers }
    }
}

impl SeasonRow {
    fn new(sheet: &Sheet, her: &Average, scale: &Scale) -> Self {
        let name = clipped(phrases::name(her.name), 40);
        let team = phrases::roster(sheet, her.roster);
        let mut entries = her.person.entries(sheet);
        entries.retain(|entry| sheet.is_this_season(entry.night));
        let series = &Series::of(entries.iter().copied());
        let nightly = report::nightly(entries.into_iter());
        let best_night = report::best_night(&nightly);
        Self {
            team: team.map(|team| clipped(&team, 30)),
            games: series.bowled,
            average: or_dash(series.average),
            high_game: or_dash(series.high_game),
            best_night: best_night
                .map(|(pins, night)| (pins, clipped(&phrases::short_night(sheet, night), 12))),
            chart: Chart::new(&name, &nightly, series, scale),
            name,
        }
    }
}
