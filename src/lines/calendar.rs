//! What nights' labels say of time: which are one night, their order, and which comes next.

use std::collections::{HashMap, HashSet};

use jiff::ToSpan;
use jiff::civil::Date;

use super::dates::SpelledDate;
use super::figure::{is_number, whole_number};
use crate::sheet::{Identity, Night};

const DAYS_IN_A_YEAR: u32 = 366;
const SEASON: &str = "Season ";

/// A night's label, read once. Labels that are equal are one night.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Label {
    Date(SpelledDate),
    /// `Jornada 3`. The word of `Week 3`, `W3` and `3` is empty.
    Numbered(Identity, u16),
    Text(Identity),
}

impl Label {
    pub fn read(label: &str) -> Self {
        if let Some(date) = SpelledDate::read(label) {
            return Self::Date(date);
        }
        let Some((before, number)) = numbered(label) else {
            return Self::Text(Identity::of(label));
        };
        let word = before.trim_end_matches([' ', '#', '.']);
        let is_week = ["w", "wk", "week"].contains(&word.to_lowercase().as_str());
        Self::Numbered(Identity::of(if is_week { "" } else { word }), number)
    }
}

/// What stands before the number that ends `Week 3` or `Wk #3`, and that number.
fn numbered(label: &str) -> Option<(&str, u16)> {
    if let Some(number) = whole_number(label, u16::MAX) {
        return Some(("", number));
    }
    let before = label.trim_end_matches(|c: char| c.is_ascii_digit());
    let number = whole_number(&label[before.len()..], u16::MAX)?;
    let word = before.trim_end_matches([' ', '#', '.']);
    let is_word = word.chars().all(char::is_alphabetic);
    is_word.then_some((before, number))
}

/// A figure for each label that puts them in order, and is equal for two spellings of one day.
/// `None` unless all are dates, or all are numbers that share a word.
pub fn times(labels: &[Label]) -> Option<Vec<u32>> {
    if let Label::Numbered(shared, _) = labels.first()? {
        let number = |label: &Label| match label {
            Label::Numbered(word, number) if word == shared => Some(u32::from(*number)),
            _ => None,
        };
        return labels.iter().map(number).collect();
    }
    let date = |label: &Label| match label {
        Label::Date(date) => Some(*date),
        _ => None,
    };
    let dates: Vec<SpelledDate> = labels.iter().map(date).collect::<Option<_>>()?;
    readings(&dates).min_by_key(|days| (!runs_one_way(days), span(days)))
}

/// The dates as days, in each way that they may be meant: with the month or the day first, and with
/// each of those that lack a year as the first of theirs.
fn readings(dates: &[SpelledDate]) -> impl Iterator<Item = Vec<u32>> {
    let orders: [fn(&SpelledDate) -> Date; 2] = [|date| date.month_first, |date| date.day_first];
    orders.into_iter().flat_map(move |meant| {
        let known = dates.iter().filter(|date| date.has_year).map(meant).min();
        let lacking = dates.iter().filter(|date| !date.has_year).map(meant);
        let mut seen = HashSet::new();
        let mut starts: Vec<u32> = lacking.map(day_number).collect();
        starts.retain(|&day| seen.insert(day));
        if let Some(known) = known {
            // Half a year before the first date with a year, so that those just before it stay there.
            starts = vec![day_number(known) - DAYS_IN_A_YEAR / 2, day_number(known)];
        }
        starts.into_iter().map(move |start| {
            let day = |date: &SpelledDate| match day_number(meant(date)) {
                day if date.has_year => day,
                day => start + (day + DAYS_IN_A_YEAR - start % DAYS_IN_A_YEAR) % DAYS_IN_A_YEAR,
            };
            dates.iter().map(day).collect()
        })
    })
}

/// Every year is counted as a leap year, so that a date has one place in any of them.
fn day_number(date: Date) -> u32 {
    let skips_leap_day = !date.in_leap_year() && date.month() > 2;
    date.year() as u32 * DAYS_IN_A_YEAR + date.day_of_year() as u32 + u32::from(skips_leap_day)
}

fn runs_one_way(days: &[u32]) -> bool {
    days.is_sorted() || days.iter().rev().is_sorted()
}

fn span(days: &[u32]) -> Option<u32> {
    Some(days.iter().max()? - days.iter().min()?)
}

/// `Season 2, Week 1`
pub fn in_season(season: &str, night: &str) -> String {
    let word = if split_season(season).0.is_some() {
        ""
    } else {
        SEASON
    };
    match night {
        _ if season.is_empty() => night.into(),
        "" => format!("{word}{season}"),
        week if is_number(week) => format!("{word}{season}, Week {week}"),
        night => format!("{word}{season}, {night}"),
    }
}

/// The season that a label names, and the rest of it.
pub fn split_season(label: &str) -> (Option<&str>, &str) {
    match label.split_at_checked(SEASON.len()) {
        Some((word, rest)) if word.eq_ignore_ascii_case(SEASON) => {
            let (season, night) = rest.split_once(", ").unwrap_or((rest, ""));
            (Some(season), night)
        }
        _ => (None, label),
    }
}

fn season_and_rest(night: &Night) -> (Option<&str>, &str) {
    split_season(night.label.as_deref().unwrap_or_default())
}

/// Gives each night its season and its time. One that names no season is in the last.
pub fn put_in_time(nights: &mut [Night]) {
    let split: Vec<_> = nights.iter().map(season_and_rest).collect();
    let mut named = ranks(split.iter().filter_map(|(season, _)| *season)).into_iter();
    let last = named.clone().max().unwrap_or(0);
    let rank = |it: &(Option<&str>, _)| it.0.and_then(|_| named.next()).unwrap_or(last);
    let seasons: Vec<u32> = split.iter().map(rank).collect();
    let mut by_season: Vec<usize> = (0..nights.len()).collect();
    by_season.sort_by_key(|&night| seasons[night]);
    let mut times = vec![0; nights.len()];
    let mut earlier = 0;
    for season in by_season.chunk_by(|&one, &next| seasons[one] == seasons[next]) {
        let ranks = ranks(season.iter().map(|&night| split[night].1));
        for (&night, rank) in season.iter().zip(ranks) {
            times[night] = earlier + rank;
        }
        earlier += season.len() as u32;
    }
    for (night, (time, season)) in nights.iter_mut().zip(times.into_iter().zip(seasons)) {
        (night.time, night.season) = (time, season);
    }
}

/// Each label's place in time, counted from 0, or else in the sheet.
fn ranks<'a>(labels: impl Iterator<Item = &'a str>) -> Vec<u32> {
    let labels: Vec<Label> = labels.map(Label::read).collect();
    let mut first_places = HashMap::new();
    let first_place = |(place, label)| *first_places.entry(label).or_insert(place);
    let times = times(&labels).unwrap_or_else(|| (0..).zip(&labels).map(first_place).collect());
    let mut sorted = times.clone();
    sorted.sort_unstable();
    let rank = |time| sorted.partition_point(|other| other < time) as u32;
    times.iter().map(rank).collect()
}

/// The number of a night such as `Week 3`.
pub fn week_number(night: &Night) -> Option<u16> {
    Some(numbered(season_and_rest(night).1)?.1)
}

/// A label that none of these nights has: `Week 5` after `Week 4`, the date a week after the last,
/// or else one such as `Night 4`.
pub fn new_night(nights: &[Night]) -> String {
    let last = nights.iter().max_by_key(|night| night.time);
    let is_this_season = |night: &&Night| last.is_some_and(|last| last.season == night.season);
    let label = |night| Label::read(season_and_rest(night).1);
    let taken: HashSet<Label> = nights.iter().filter(is_this_season).map(label).collect();
    let last = last.map_or("", |last| season_and_rest(last).1);
    let (word, from) = match (Label::read(last), numbered(last)) {
        (Label::Date(date), _) if date.has_year && date.month_first == date.day_first => {
            return date.day_first.saturating_add(1.week()).to_string();
        }
        (Label::Numbered(..), Some((word, number))) => (word, usize::from(number)),
        _ => ("Night ", nights.len()),
    };
    let mut labels = (from + 1..).map(|number| format!("{word}{number}"));
    let free = labels.find(|label| !taken.contains(&Label::read(label)));
    free.unwrap_or_default()
}
