//! Series, team totals and winners. A line whose throws were refused adds nothing.

use super::{Bowler, Entry, Sheet};
use crate::game::Stats;

#[derive(Clone, Copy, Default)]
pub struct Totals {
    pub scratch: u32,
    pub handicap: u32,
}

impl Totals {
    pub fn of<'sheet>(entries: impl IntoIterator<Item = &'sheet Entry>) -> Self {
        entries.into_iter().filter(|entry| entry.counts()).fold(Self::default(), |sum, entry| Self {
            scratch: sum.scratch + u32::from(entry.total),
            handicap: sum.handicap + u32::from(entry.handicap),
        })
    }

    pub fn with_handicap(self) -> u32 {
        self.scratch + self.handicap
    }
}

pub struct Series {
    pub totals: Totals,
    /// Of the finished games, with the fraction dropped.
    pub average: Option<u32>,
    pub high_game: Option<u16>,
}

/// Who is ahead in a round of several bowlers, handicap included.
pub struct Lead<'sheet> {
    /// More than one is a tie.
    pub leaders: Vec<&'sheet Entry>,
    pub score: u32,
    pub margin: u32,
    pub is_final: bool,
}

impl Sheet {
    pub fn series(&self, bowler: &Bowler) -> Series {
        let in_average = self.entries_of(bowler).filter(|entry| entry.counts() && entry.score.is_in_average());
        Series {
            totals: Totals::of(self.entries_of(bowler)),
            average: Totals::of(in_average.clone()).scratch.checked_div(in_average.clone().count() as u32),
            high_game: in_average.map(|entry| entry.total).max(),
        }
    }

    pub fn stats(&self, bowler: &Bowler) -> Stats {
        let mut stats = Stats::default();
        self.entries_of(bowler)
            .filter(|entry| entry.counts())
            .filter_map(|entry| entry.score.game())
            .for_each(|game| stats.add(game));
        stats
    }

    pub fn has_handicap(&self) -> bool {
        self.entries.iter().any(|entry| entry.handicap > 0)
    }

    pub fn lead(&self, round: usize) -> Option<Lead<'_>> {
        // Once the next round has opened, a bowler with no ball in this one sat it out.
        let is_past = round + 1 < self.rounds.len();
        let field = self.round(round).filter(|entry| entry.score.has_begun() || !is_past);
        let is_contest = field.clone().count() > 1 && field.clone().any(Entry::counts);
        if !is_contest || !self.round(round).all(Entry::is_readable) {
            return None;
        }
        let score_of = |entry: &Entry| entry.totals().with_handicap();
        let score = field.clone().map(score_of).max()?;
        let runner_up = field.clone().map(score_of).filter(|&other| other < score).max().unwrap_or(score);
        Some(Lead {
            is_final: field.clone().all(|entry| entry.score.is_complete()),
            leaders: field.filter(|entry| score_of(entry) == score).collect(),
            score,
            margin: score - runner_up,
        })
    }
}
