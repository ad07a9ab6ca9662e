//! A cell's value as text, whatever format the spreadsheet shows it in.

use calamine::{Data, ExcelDateTime};

use crate::table::errors::ERRORS;

pub fn text_of(value: &Data) -> String {
    match value {
        Data::Float(figure) => number(*figure),
        Data::Bool(is_true) => flag(*is_true).into(),
        Data::DateTime(moment) => date_or_time(moment),
        Data::DateTimeIso(moment) => iso_date(moment).into(),
        Data::Error(name) => error(&name.to_string()).into(),
        other => other.to_string(),
    }
}

/// To four decimals, which drops the dust of binary arithmetic: 62.99999999999999 is 63.
pub fn number(figure: f64) -> String {
    let rounded = (figure * 10_000.0).round() / 10_000.0;
    if rounded == 0.0 {
        // It may be minus zero.
        return "0".into();
    }
    rounded.to_string()
}

/// An error, spelled so that the reader refuses it. LibreOffice has errors of its own, such as `Err:502`.
pub fn error(name: &str) -> &'static str {
    let mut known = ERRORS.into_iter();
    known
        .find(|error| *error == name || error.strip_suffix('!') == Some(name))
        .unwrap_or("#ERROR!")
}

pub fn flag(is_true: bool) -> &'static str {
    if is_true { "TRUE" } else { "FALSE" }
}

/// `2031-03-05T19:30:00` gives `2031-03-05`, so that the games of one evening are one night.
pub fn iso_date(moment: &str) -> &str {
    moment.split('T').next().unwrap_or(moment)
}

/// Excel counts in days, so a value below 1 is a time of day with no date.
fn date_or_time(moment: &ExcelDateTime) -> String {
    let days = moment.as_f64();
    if moment.is_duration() || days < 1.0 {
        let minutes = (days * 24.0 * 60.0).round() as u64;
        return format!("{}:{:02}", minutes / 60, minutes % 60);
    }
    let (year, month, day, ..) = moment.to_ymd_hms_milli();
    format!("{year:04}-{month:02}-{day:02}")
}
