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
    /// Each night's place from the left, which is its place in time.
    places: Vec<usize>,
    /// If there are more, only some games get a dot.
    dots_a_chart: usize,
}

#[derive(Template)]
#[template(path = "parts/chart.html")]
pub struct Chart {
    spoken: String,
    /// Each score, and its height.
    grid_lines: [(u32, u32); 2],
    games: String,
    by_night: String,
    average: u32,
    high_game: String,
}

/// A game, or a night's average.
#[derive(Clone, Copy)]
struct Dot {
    night: NightId,
    score: u32,
}

impl Scale {
    pub fn new(sheet: &Sheet, charts: usize) -> Self {
        let in_average = sheet.entries().filter(|entry| entry.is_in_average());
        let totals = in_average.map(|entry| u32::from(entry.total));
        let mut dots_a_chart = MOST_DOTS;
        if sheet.entries().len() > MOST_DOTS {
            dots_a_chart /= charts.max(1);
        }
        let mut places = vec![0; sheet.nights().len()];
        for (place, night) in sheet.nights_in_time().into_iter().enumerate() {
            places[night.index()] = place;
        }
        Self {
            lowest: totals.clone().fold(GRID_LINES[0], u32::min),
            highest: totals.fold(GRID_LINES[1], u32::max),
            places,
            dots_a_chart,
        }
    }

    fn y(&self, score: u32) -> u32 {
        BOTTOM - (score - self.lowest) * HEIGHT / (self.highest - self.lowest)
    }

    fn place_of(&self, dot: &Dot) -> usize {
        self.places[dot.night.index()]
    }

    fn point(&self, dot: &Dot) -> String {
        let x = LEFT + self.place_of(dot) * WIDTH / (self.places.len() - 1).max(1);
        format!("{x} {}", self.y(dot.score))
    }

    fn stroke(&self, dot: &Dot) -> String {
        format!("M{}h0", self.point(dot))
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
        let mut games = Vec::new();
        let mut nights = Vec::new();
        for (&night, totals) in nightly {
            let scores = totals.iter().map(|&total| u32::from(total));
            games.extend(scores.clone().map(|score| Dot { night, score }));
            let score = scores.sum::<u32>() / totals.len() as u32;
            nights.push(Dot { night, score });
        }
        nights.sort_by_key(|dot| scale.place_of(dot));
        let average = series.average?;
        let high = u32::from(series.high_game?);
        let high_game = games.iter().find(|game| game.score == high)?;
        let spoken = format!(
            "{name}: {} from {} to {high}. Average {average}: {} on the first night, {} on the last.",
            counted(series.bowled, "game"),
            games.iter().map(|game| game.score).min()?,
            nights.first()?.score,
            nights.last()?.score,
        );

        let step = games.len().div_ceil(scale.dots_a_chart);
        let strokes = games.iter().step_by(step).map(|dot| scale.stroke(dot));
        let line = nights.iter().step_by(step).map(|dot| scale.point(dot));
        Some(Self {
            spoken,
            grid_lines: GRID_LINES.map(|score| (score, scale.y(score))),
            games: strokes.collect(),
            by_night: line.collect::<Vec<_>>().join(" "),
            average: scale.y(average),
            high_game: scale.stroke(high_game),
        })
    }
}
