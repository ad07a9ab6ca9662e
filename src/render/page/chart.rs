//! A bowler's season as a small chart. Dots are strokes of no length with round caps, so it is five paths.

use std::collections::BTreeMap;

use askama::Template;

use crate::render::phrases::counted;
use crate::report::Series;
use crate::sheet::{NightId, Sheet};

const LEFT: usize = 32;
const WIDTH: usize = 297;
const BOTTOM: u32 = 66;
const HEIGHT: u32 = 60;
const GRID_LINES: [u32; 2] = [100, 200];
/// For all the charts together. A web request holds no more games than this.
const MOST_DOTS: usize = 10_000;

/// Every chart has the same one, so that rows can be compared.
pub struct Scale {
    lowest: u32,
    highest: u32,
    nights: usize,
    /// If there are more, only some games get a dot.
    dots_a_chart: usize,
}

#[derive(Template)]
#[template(path = "chart.html", whitespace = "minimize")]
pub struct Chart {
    spoken: String,
    /// Each score, and its height.
    grid_lines: [(u32, u32); 2],
    games: String,
    by_night: String,
    average: u32,
    high_game: String,
}

impl Scale {
    pub fn new(sheet: &Sheet, charts: usize) -> Self {
        let totals = sheet
            .entries()
            .filter(|entry| entry.is_in_average())
            .map(|entry| u32::from(entry.total));
        Self {
            lowest: totals.clone().fold(GRID_LINES[0], u32::min),
            highest: totals.fold(GRID_LINES[1], u32::max),
            nights: sheet.nights().len(),
            dots_a_chart: if sheet.entries().len() > MOST_DOTS {
                MOST_DOTS / charts
            } else {
                MOST_DOTS
            },
        }
    }

    fn y(&self, score: u32) -> u32 {
        BOTTOM - (score - self.lowest) * HEIGHT / (self.highest - self.lowest)
    }

    fn point(&self, night: NightId, score: u32) -> String {
        format!(
            "{} {}",
            LEFT + night.index() * WIDTH / (self.nights - 1),
            self.y(score)
        )
    }
}

impl Chart {
    /// `None` if she has no game in her average.
    pub fn new(
        name: &str,
        nightly: &BTreeMap<NightId, Vec<u16>>,
        series: &Series,
        scale: &Scale,
    ) -> Option<Self> {
        let (average, high) = (series.average?, u32::from(series.high_game?));
        let games = nightly.iter().flat_map(|(&night, totals)| {
            totals.iter().map(move |&total| (night, u32::from(total)))
        });
        let mean = |totals: &Vec<u16>| {
            totals.iter().copied().map(u32::from).sum::<u32>() / totals.len() as u32
        };
        let dot = |(night, total)| format!("M{}h0", scale.point(night, total));
        let (first, last) = (
            mean(nightly.values().next()?),
            mean(nightly.values().next_back()?),
        );
        let (low, step) = (
            games.clone().map(|(_, total)| total).min()?,
            series.bowled.div_ceil(scale.dots_a_chart),
        );
        let by_night = nightly
            .iter()
            .step_by(step)
            .map(|(&night, totals)| scale.point(night, mean(totals)));
        Some(Self {
            spoken: format!(
                "{name}: {} from {low} to {high}. Average {average}: {first} on the first night, {last} on the last.",
                counted(series.bowled, "game")
            ),
            grid_lines: GRID_LINES.map(|score| (score, scale.y(score))),
            games: games.clone().step_by(step).map(dot).collect(),
            by_night: by_night.collect::<Vec<_>>().join(" "),
            average: scale.y(average),
            high_game: games
                .into_iter()
                .find(|&(_, total)| total == high)
                .map(dot)?,
        })
    }
}
