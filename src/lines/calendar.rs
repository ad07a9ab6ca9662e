//! What nights' labels say of time: which are one night, their order, and which comes next.

use std::collections::HashSet;

use jiff::civil::Date;

use super::dates::SpelledDate;
use super::figure::whole_number;
use crate::sheet::{Identity, Sheet};

const DAYS_IN_A_YEAR: u32 = 366;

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
    let before = label.trim_end_matches(|c: char| c.is_ascii_digit());
    let number = whole_number(&label[before.len()..], u16::MAX)?;
    let word = before.trim_end_matches([' ', '#', '.']);
    word.chars()
        .all(char::is_alphabetic)
        .then_some((before, number))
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
        let mut starts: Vec<u32> = lacking.map(day_number).collect();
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

/// `Week 5` after `Week 4`, and `5` after `4`. `None` unless the sheet's last night has a number.
pub fn next_week(sheet: &Sheet) -> Option<String> {
    let last = sheet[sheet.last_night()?].label.as_deref()?;
    let Label::Numbered(word, _) = Label::read(last) else {
        return None;
    };
    let numbers = labels_of(sheet).filter_map(|label| match label {
        Label::Numbered(other, number) if other == word => Some(u32::from(number)),
        _ => None,
    });
    Some(format!("{}{}", numbered(last)?.0, numbers.max()? + 1))
}

/// A label that no night of the sheet has: the next week, or else one such as `Night 4`.
pub fn new_night(sheet: &Sheet) -> String {
    if let Some(week) = next_week(sheet) {
        return week;
    }
    let taken: HashSet<Label> = labels_of(sheet).collect();
    let mut labels = (sheet.nights().len() + 1..).map(|number| format!("Night {number}"));
    let free = labels.find(|label| !taken.contains(&Label::read(label)));
    free.unwrap_or_default()
}

fn labels_of(sheet: &Sheet) -> impl Iterator<Item = Label> {
    let nights = sheet.nights();
    nights.filter_map(|night| sheet[night].label.as_deref().map(Label::read))
}
