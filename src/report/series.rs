//! Bowlers' figures over some games, and who is ahead.

use std::collections::BTreeMap;

use crate::game::Stats;
use crate::sheet::{BowlerId, Entry, NightId, Totals};

pub struct Series {
    pub totals: Totals,
    /// How many games are in the average and the high game.
    pub bowled: usize,
    /// With the fraction dropped.
    pub average: Option<u32>,
    pub high_game: Option<u16>,
}

impl Series {
    pub fn of<'sheet>(entries: impl Iterator<Item = Entry<'sheet>> + Clone) -> Self {
        let in_average = entries.clone().filter(|entry| entry.is_in_average());
        let bowled = in_average.clone().count();
        let pins = Totals::of(in_average.clone()).scratch;
        Self {
            totals: Totals::of(entries),
            bowled,
            average: pins.checked_div(bowled as u32),
            high_game: in_average.map(|entry| entry.total).max(),
        }
    }
}

/// The totals of the games that count for an average, night by night.
pub fn nightly<'sheet>(
    entries: impl Iterator<Item = Entry<'sheet>>,
) -> BTreeMap<NightId, Vec<u16>> {
    let mut nights: BTreeMap<_, Vec<u16>> = BTreeMap::new();
    for entry in entries.filter(|entry| entry.is_in_average()) {
        nights.entry(entry.night).or_default().push(entry.total);
    }
    nights
}

/// The pins of her best night, and that night. Of two that are level, it is the later.
pub fn best_night(nightly: &BTreeMap<NightId, Vec<u16>>) -> Option<(u32, NightId)> {
    let pins = |totals: &[u16]| totals.iter().copied().map(u32::from).sum();
    let nights = nightly.iter();
    nights.map(|(&night, totals)| (pins(totals), night)).max()
}

pub fn stats<'sheet>(entries: impl Iterator<Item = Entry<'sheet>>) -> Stats {
    let mut stats = Stats::default();
    for entry in entries.filter(|entry| entry.counts()) {
        match (entry.score.game(), &entry.substitute) {
            (Some(game), Some(substitute)) => stats.add(&game.before_frame(substitute.from_frame)),
            (Some(game), None) => stats.add(game),
            (None, _) => {}
        }
    }
    stats
}

/// The bowlers are in sheet order.
pub fn by_bowler<'sheet>(
    entries: impl Iterator<Item = Entry<'sheet>>,
) -> BTreeMap<BowlerId, Vec<Entry<'sheet>>> {
    let mut bowlers: BTreeMap<_, Vec<Entry>> = BTreeMap::new();
    for entry in entries {
        bowlers.entry(entry.bowler).or_default().push(entry);
    }
    bowlers
}

/// The highest of some scores, and all who have it.
pub struct Best<Who> {
    pub score: u32,
    pub holders: Vec<Who>,
}

impl<Who> Best<Who> {
    pub fn of(scores: impl Iterator<Item = (Who, u32)> + Clone) -> Option<Self> {
        let best = scores.clone().map(|(_, score)| score).max()?;
        let holders = scores.filter(|&(_, score)| score == best);
        Some(Self {
            score: best,
            holders: holders.map(|(who, _)| who).collect(),
        })
    }
}

/// Which of several bowlers is ahead, handicap included.
pub struct Lead {
    /// More than one is a tie.
    pub leaders: Vec<BowlerId>,
    pub score: u32,
    pub margin: u32,
    pub has_handicap: bool,
    pub is_final: bool,
}

impl Lead {
    /// Over a round or a night. A blind or a vacancy never wins.
    pub fn of<'sheet>(entries: impl Iterator<Item = Entry<'sheet>> + Clone) -> Option<Self> {
        if !entries.clone().all(|entry| entry.is_readable()) {
            return None;
        }
        let field = entries.filter(|entry| entry.takes_part() && !entry.score.is_absence());
        let mut scores: BTreeMap<BowlerId, u32> = BTreeMap::new();
        for entry in field.clone() {
            *scores.entry(entry.bowler).or_default() += entry.totals_on_show().with_handicap();
        }
        if scores.len() < 2 || !field.clone().any(|entry| entry.counts()) {
            return None;
        }
        let best = Best::of(scores.iter().map(|(&bowler, &score)| (bowler, score)))?;
        let runner_up = scores.values().filter(|&&score| score < best.score).max();
        Some(Self {
            margin: runner_up.map_or(0, |runner_up| best.score - runner_up),
            score: best.score,
            leaders: best.holders,
            has_handicap: field
                .clone()
                .any(|entry| entry.totals_on_show().handicap > 0),
            is_final: field.clone().all(|entry| entry.score.is_complete()),
        })
    }
}
