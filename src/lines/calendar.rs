//! What nights' labels say of their order in time, and which night comes next.

use std::collections::HashSet;

use super::dates::{self, MONTHS};
use super::figure::whole_number;
use crate::sheet::{Identity, Night, Sheet};

/// Each night gets its time, if all are weeks or all are dates that leave no doubt of their order.
pub fn give_times(nights: &mut [Night]) {
    if nights.len() < 2 {
        return;
    }
    let labels: Option<Vec<&str>> = nights.iter().map(|night| night.label.as_deref()).collect();
    let Some(times) = labels.and_then(|labels| times(&labels)) else {
        return;
    };
    for (night, time) in nights.iter_mut().zip(times) {
        night.time = Some(time);
    }
}

/// Equal for two labels of one night, such as `3/5/2026` and `03/05/2026`.
pub fn night_identity(label: &str) -> Identity {
    Identity::of(dates::plainly_spelled(label).as_deref().unwrap_or(label))
}

/// `Week 5` after `Week 4`, and `5` after `4`. `None` unless the sheet's last night is a week.
pub fn next_week(sheet: &Sheet) -> Option<String> {
    let last = *sheet.nights_in_time().last()?;
    let (word, _) = week(sheet[last].label.as_deref()?)?;
    let labels = sheet
        .nights()
        .filter_map(|night| sheet[night].label.as_deref());
    let highest = labels.filter_map(week).map(|(_, number)| number).max()?;
    Some(format!("{word}{}", u32::from(highest) + 1))
}

/// A label that no night of the sheet has: the next week, or else one such as `Night 4`.
pub fn new_night(sheet: &Sheet) -> String {
    if let Some(week) = next_week(sheet) {
        return week;
    }
    let labels = sheet
        .nights()
        .filter_map(|night| sheet[night].label.as_deref());
    let taken: HashSet<Identity> = labels.map(Identity::of).collect();
    let mut labels = (sheet.nights().len() + 1..).map(|number| format!("Night {number}"));
    labels
        .find(|label| !taken.contains(&Identity::of(label)))
        .unwrap_or_default()
}

fn times(labels: &[&str]) -> Option<Vec<u32>> {
    let each = |time_of: &dyn Fn(&str) -> Option<u32>| -> Option<Vec<u32>> {
        labels.iter().map(|label| time_of(label)).collect()
    };
    if let Some(weeks) = each(&|label| Some(week(label)?.1.into())) {
        return Some(weeks);
    }
    let day_first = each(&|label| date(label, Order::DayFirst));
    let month_first = each(&|label| date(label, Order::MonthFirst));
    match (day_first, month_first) {
        (Some(one), Some(other)) => (in_order(&one) == in_order(&other)).then_some(one),
        (one, other) => one.or(other),
    }
}

/// The positions of `times`, earliest first.
fn in_order(times: &[u32]) -> Vec<usize> {
    let mut positions: Vec<usize> = (0..times.len()).collect();
    positions.sort_by_key(|&position| times[position]);
    positions
}

/// What stands before the number in `Week 3`, `Wk #3` or `3`, and that number.
fn week(label: &str) -> Option<(&str, u16)> {
    let word = label.trim_end_matches(|c: char| c.is_ascii_digit());
    let number = whole_number(&label[word.len()..], u16::MAX)?;
    let bare_word = word.trim_end_matches([' ', '#', '.']).to_lowercase();
    let is_week = ["", "week", "wk"].contains(&bare_word.as_str());
    is_week.then_some((word, number))
}

/// How to take a date such as `3/5/2026`.
#[derive(Clone, Copy)]
enum Order {
    DayFirst,
    MonthFirst,
}

/// As a number such as 20260305. A weekday before it, or a time of day after it, is passed over.
fn date(label: &str, order: Order) -> Option<u32> {
    let mut parts = label.split(|c: char| !c.is_alphanumeric());
    let mut named_month = None;
    let mut numbers: Vec<u32> = Vec::new();
    while numbers.len() + usize::from(named_month.is_some()) < 3 {
        let part = parts.next()?;
        // The letters after a number are those of `5th`.
        match part.trim_end_matches(char::is_alphabetic).parse() {
            Ok(number) => numbers.push(number),
            Err(_) => named_month = named_month.or(month_number(part)),
        }
    }
    let [year, month, day] = match (named_month, &numbers[..], order) {
        (Some(month), &[year @ (100..), day] | &[day, year], _) => [year, month, day],
        (None, &[year @ (100..), month, day], _) => [year, month, day],
        (None, &[day, month, year], Order::DayFirst) => [year, month, day],
        (None, &[month, day, year], Order::MonthFirst) => [year, month, day],
        _ => return None,
    };
    let year = if year < 100 { 2000 + year } else { year };
    let is_real = year < 10_000 && (1..=12).contains(&month) && (1..=31).contains(&day);
    is_real.then(|| year * 10_000 + month * 100 + day)
}

/// From its name in full, or cut to three letters or more.
fn month_number(word: &str) -> Option<u32> {
    if word.len() < 3 {
        return None;
    }
    let word = word.to_lowercase();
    let mut months = (1..).zip(MONTHS);
    let (number, _) = months.find(|(_, name)| name.starts_with(&word))?;
    Some(number)
}
