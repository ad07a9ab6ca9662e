//! Dates, as people and spreadsheets spell them.

use std::ops::Range;

use jiff::civil::Date;
use jiff::fmt::strtime;

const YEARS: Range<i16> = 1900..2100;
/// It stands in for a missing year, so that 29 February is a day.
const LEAP_YEAR: i16 = 2000;
const SEPARATORS: [char; 8] = [' ', ',', '/', '-', '.', '年', '月', '日'];

/// A date in both ways that it may be meant. They differ only for one such as `3/5/2026`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SpelledDate {
    pub month_first: Date,
    pub day_first: Date,
    pub has_year: bool,
}

impl SpelledDate {
    /// `None` unless all of `text` is a date. A weekday before it, and a time after it, are dropped.
    pub fn read(text: &str) -> Option<Self> {
        let text = without_time(text);
        let parts = text.split(SEPARATORS).filter(|part| !part.is_empty());
        let parts: Vec<&str> = parts.skip_while(|part| is_weekday(part)).take(4).collect();
        match parts.iter().position(|part| month(part).is_some()) {
            Some(position) => Self::with_named_month(&parts, position),
            None => Self::in_figures(&parts, text),
        }
    }

    /// `5 March`, `Mar 5th, 2026` or `5-Mar-26`
    fn with_named_month(parts: &[&str], position: usize) -> Option<Self> {
        let (day, year) = match (parts, position) {
            (&[_, day], 0) | (&[day, _], 1) => (day, None),
            (&[year, _, day], 1) if year.len() == 4 => (day, Some(year)),
            (&[_, day, year], 0) | (&[day, _, year], 1) => (day, Some(year)),
            _ => return None,
        };
        let day = day.trim_end_matches(char::is_alphabetic).parse().ok()?;
        let date = date(year, month(parts[position])?, day);
        Self::either(date, date, year)
    }

    /// `2026-03-05`, `3/5/26` or `12/25`, but not `7 2 10` or `1-2`
    fn in_figures(parts: &[&str], text: &str) -> Option<Self> {
        let is_joined_by = |sign| text.matches(sign).count() + 1 >= parts.len();
        let is_joined = ['/', '-', '.'].into_iter().any(is_joined_by) || text.contains('月');
        let (first, second, year) = match *parts {
            [year, month, day] if year.len() == 4 && is_joined => {
                let date = date(Some(year), month.parse().ok()?, day.parse().ok()?);
                return Self::either(date, date, Some(year));
            }
            [first, second, year] if is_joined => (first, second, Some(year)),
            [first, second] if text.contains('/') || text.ends_with('.') => (first, second, None),
            _ => return None,
        };
        let (first, second) = (first.parse().ok()?, second.parse().ok()?);
        Self::either(date(year, first, second), date(year, second, first), year)
    }

    fn either(
        month_first: Option<Date>,
        day_first: Option<Date>,
        year: Option<&str>,
    ) -> Option<Self> {
        Some(Self {
            month_first: month_first.or(day_first)?,
            day_first: day_first.or(month_first)?,
            has_year: year.is_some(),
        })
    }
}

fn date(year: Option<&str>, month: i8, day: i8) -> Option<Date> {
    let year = match year {
        None => LEAP_YEAR,
        Some(short) if short.len() == 2 => 2000 + short.parse::<i16>().ok()?,
        Some(full) => full.parse().ok().filter(|year| YEARS.contains(year))?,
    };
    Date::new(year, month, day).ok()
}

/// `Mar 5` of `Mar 5 at 7:02 PM`, and `2026-03-05` of `2026-03-05T19:30:00Z`.
fn without_time(text: &str) -> &str {
    let Some((through_hour, minutes)) = text.split_once(':') else {
        return text;
    };
    let is_of_time = |c: char| c.is_ascii_digit() || ":.+- APMZapm".contains(c);
    let before_hour = through_hour.trim_end_matches(|c: char| c.is_ascii_digit());
    match before_hour.strip_suffix([' ', 'T']) {
        Some(date) if before_hour != through_hour && minutes.chars().all(is_of_time) => {
            date.trim_end_matches(" at")
        }
        _ => text,
    }
}

/// From its name in full, or its first three letters.
pub fn month(word: &str) -> Option<i8> {
    let word = if word.eq_ignore_ascii_case("sept") {
        "sep"
    } else {
        word
    };
    by_name(word, "%b", "%B")?.month()
}

fn is_weekday(word: &str) -> bool {
    by_name(word, "%a", "%A").is_some()
}

fn by_name(word: &str, short: &str, full: &str) -> Option<strtime::BrokenDownTime> {
    if word.len() < 3 || !word.starts_with(char::is_alphabetic) {
        return None;
    }
    strtime::parse(if word.len() == 3 { short } else { full }, word).ok()
}

/// A date with a four-digit year, which no throws can be mistaken for.
pub fn is_full_date(text: &str) -> bool {
    may_have_year(text) && has_year(text) && is_date(text)
}

pub fn is_date(text: &str) -> bool {
    SpelledDate::read(text).is_some()
}

/// A date, or a weekday in full: `Sun` is a name.
pub fn is_day(text: &str) -> bool {
    (text.len() > 3 && is_weekday(text)) || (text.contains(char::is_numeric) && is_date(text))
}

pub fn has_year(text: &str) -> bool {
    let is_year = |part: &str| part.parse().is_ok_and(|year| YEARS.contains(&year));
    text.split(SEPARATORS).any(is_year)
}

/// Every year starts with one of these, which no tidy game holds.
pub fn may_have_year(text: &str) -> bool {
    text.contains("20") || text.contains("19")
}
