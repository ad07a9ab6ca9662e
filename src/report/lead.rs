//! Who is ahead.

use std::collections::BTreeMap;

use crate::sheet::{BowlerId, Entry};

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
