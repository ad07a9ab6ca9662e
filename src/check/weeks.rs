//! A week that a league's sheet lacks.

use std::collections::BTreeSet;

use super::line::Lines;
use crate::lines::calendar::{Label, split_season};
use crate::message::{Code, Messages};

const MISSING_NIGHT: Code = Code::asking("missing-night", "Is a week missing?").lasting();
const MOST_NAMED: usize = 8;
/// Numbers that are further apart are no weeks.
const LONGEST_GAP: usize = 10;

/// Week 6 after week 4
pub fn check(lines: &Lines, notices: &mut Messages) {
    let sheet = lines.sheet();
    if sheet.teams().len() < 2 {
        return;
    }
    let bowled = sheet.nights().filter(|&night| sheet.is_this_season(night));
    let bowled = bowled.map(|night| sheet[night].label.as_deref().unwrap_or_default());
    let booked = sheet.draft().bookings.iter();
    let booked = booked.filter(|booking| booking.night.is_none());
    let number = |label: &str| match Label::read(split_season(label).1) {
        Label::Numbered(_, number) => Some(number),
        _ => None,
    };
    let labels = bowled.chain(booked.map(|booking| booking.label.as_str()));
    let weeks: Option<BTreeSet<u16>> = labels.map(number).collect();
    let weeks = Vec::from_iter(weeks.unwrap_or_default());
    let gaps = weeks.windows(2).map(|pair| pair[0] + 1..pair[1]);
    let missing = gaps.filter(|gap| gap.len() <= LONGEST_GAP).flatten();
    let missing = Vec::from_iter(missing.take(MOST_NAMED).map(|week| format!("week {week}")));
    if !missing.is_empty() {
        notices.push(MISSING_NIGHT.says(format!(
            "The sheet has nothing for {}. If it was bowled, the standings and averages lack its games.",
            missing.join(" or ")
        )));
    }
}
