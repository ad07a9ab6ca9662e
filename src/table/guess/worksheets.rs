//! Which of a workbook's worksheets hold the scores.

use std::collections::HashMap;

use crate::lines::calendar::Label;
use crate::sheet::Identity;

/// A year is no night's number.
const HIGHEST_NIGHT: u16 = 999;

/// What the names of one series of nights have in common.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Series {
    Dates,
    Numbered(Identity),
}

impl Series {
    pub fn of(name: &str) -> Option<Self> {
        match Label::read(name) {
            Label::Date(_) => Some(Self::Dates),
            Label::Numbered(word, ..=HIGHEST_NIGHT) => Some(Self::Numbered(word)),
            _ => None,
        }
    }

    /// The one that has the most of these names.
    pub fn longest(names: &[&str]) -> Option<Self> {
        let all: Vec<Self> = names.iter().filter_map(|name| Self::of(name)).collect();
        let mut counts: HashMap<&Self, usize> = HashMap::new();
        for series in &all {
            *counts.entry(series).or_default() += 1;
        }
        all.iter()
            .rev()
            .max_by_key(|series| counts[series])
            .cloned()
    }
}

/// Those of several names that are outside their longest series. With no series, that is all.
pub fn odd_ones<'a>(names: &[&'a str]) -> Vec<&'a str> {
    let series = Series::longest(names);
    let is_odd = |name: &&str| names.len() > 1 && (series.is_none() || Series::of(name) != series);
    names.iter().copied().filter(is_odd).collect()
}
