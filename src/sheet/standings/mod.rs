//! Totals, series and winners. A line whose throws were refused adds nothing.

mod needs;
mod teams;

use std::collections::BTreeMap;

pub use needs::{Goal, Needs, Outlook};
pub use teams::{HalfPoints, Points, TeamNight, TeamTotal, Teams};

use super::{Bowler, Entry, Sheet};
use crate::game::Stats;

#[derive(Clone, Copy, Default)]
pub struct Totals {
    pub scratch: u32,
    pub handicap: u32,
}

impl Totals {
    pub fn of<'sheet>(entries: impl IntoIterator<Item = &'sheet Entry>) -> Self {
        entries
            .into_iter()
            .filter(|entry| entry.counts())
            .fold(Self::default(), |sum, entry| Self {
                scratch: sum.scratch + u32::from(entry.total),
                handicap: sum.handicap + u32::from(entry.handicap),
            })
    }

    pub fn with_handicap(self) -> u32 {
        self.scratch + self.handicap
    }

    /// A sheet may state a total either way.
    pub fn agree_with(self, total: u16) -> bool {
        [self.scratch, self.with_handicap()].contains(&total.into())
    }
}

pub struct Series {
    pub totals: Totals,
    /// How many games are in the average and the high game.
    pub bowled: usize,
    /// With the fraction dropped.
    pub average: Option<u32>,
    pub high_game: Option<u16>,
}

impl Series {
    pub fn of<'sheet>(entries: impl Iterator<Item = &'sheet Entry> + Clone) -> Self {
        let in_average = entries.clone().filter(|entry| entry.is_in_average());
        let bowled = in_average.clone().count();
        Self {
            totals: Totals::of(entries),
            bowled,
            average: Totals::of(in_average.clone())
                .scratch
                .checked_div(bowled as u32),
            high_game: in_average.map(|entry| entry.total).max(),
        }
    }
}

/// Which of several bowlers is ahead, handicap included.
pub struct Lead {
    /// More than one is a tie.
    pub leaders: Vec<usize>,
    pub score: u32,
    pub margin: u32,
    pub has_handicap: bool,
    pub is_final: bool,
}

impl Sheet {
    pub fn night(&self, night: usize) -> impl Iterator<Item = &Entry> + Clone {
        self.nights[night]
            .rounds
            .clone()
            .flat_map(|round| self.round(round))
    }

    /// Once a later round exists, a bowler with no ball in this one sat it out.
    pub fn takes_part(&self, entry: &Entry) -> bool {
        entry.score.has_begun() || entry.score.is_out() || entry.round + 1 == self.rounds.len()
    }

    /// The round's seats, gathered by team.
    pub fn seats_by_team(&self, round: usize) -> BTreeMap<Option<usize>, Vec<usize>> {
        gathered(self.round(round).map(|entry| self.team(entry)).zip(0..))
    }

    /// The totals of the games in her average, night by night.
    pub fn nightly(&self, bowler: &Bowler) -> BTreeMap<usize, Vec<u16>> {
        let games = self
            .entries_of(bowler)
            .filter(|entry| entry.is_in_average());
        gathered(games.map(|entry| (self.rounds[entry.round].night, entry.total)))
    }

    pub fn stats(&self, bowler: &Bowler) -> Stats {
        let mut stats = Stats::default();
        let games = self
            .entries_of(bowler)
            .filter(|entry| entry.counts())
            .filter_map(|entry| entry.score.game());
        games.for_each(|game| stats.add(game));
        stats
    }

    /// Over a round or a night. A blind or a vacancy never wins.
    pub fn lead<'a>(&self, entries: impl Iterator<Item = &'a Entry> + Clone) -> Option<Lead> {
        let field = entries
            .clone()
            .filter(|entry| self.takes_part(entry) && !entry.score.is_absence());
        let scores = by_bowler(field.clone())
            .into_iter()
            .map(|(bowler, hers)| (bowler, Totals::of(hers)));
        let scores: Vec<(usize, u32)> = scores
            .map(|(bowler, totals)| (bowler, totals.with_handicap()))
            .collect();
        if scores.len() < 2
            || !field.clone().any(Entry::counts)
            || !entries.clone().all(Entry::is_readable)
        {
            return None;
        }
        let (score, leaders) = best(&scores)?;
        let runner_up = scores
            .iter()
            .map(|&(_, other)| other)
            .filter(|&other| other < score)
            .max()
            .unwrap_or(score);
        Some(Lead {
            leaders,
            score,
            margin: score - runner_up,
            has_handicap: Totals::of(field.clone()).handicap > 0,
            is_final: field.into_iter().all(|entry| entry.score.is_complete()),
        })
    }

    pub fn best_average(&self) -> Option<(u32, Vec<usize>)> {
        let average = |(index, bowler)| Some((index, Series::of(self.entries_of(bowler)).average?));
        best(
            &self
                .bowlers
                .iter()
                .enumerate()
                .filter_map(average)
                .collect::<Vec<_>>(),
        )
    }
}

/// The highest score, and all who have it.
fn best(scores: &[(usize, u32)]) -> Option<(u32, Vec<usize>)> {
    let best = scores.iter().map(|&(_, score)| score).max()?;
    Some((
        best,
        scores
            .iter()
            .filter(|&&(_, score)| score == best)
            .map(|&(whose, _)| whose)
            .collect(),
    ))
}

/// The bowlers are in sheet order.
pub fn by_bowler<'a>(entries: impl Iterator<Item = &'a Entry>) -> BTreeMap<usize, Vec<&'a Entry>> {
    gathered(entries.map(|entry| (entry.bowler, entry)))
}

fn gathered<Key: Ord, T>(items: impl Iterator<Item = (Key, T)>) -> BTreeMap<Key, Vec<T>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    items.for_each(|(key, item)| groups.entry(key).or_default().push(item));
    groups
}
