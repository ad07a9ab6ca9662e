//! Labels and dates that were read as bowlers or games.

use super::line::Line;
use crate::lines::Shape;
use crate::lines::dates::{is_date, is_day};
use crate::lines::figure::is_number;
use crate::lines::heading::{self, Heading};
use crate::lines::name::{is_label, starts_with_team};
use crate::lines::terms::{HANDICAP_TITLES, is_among};
use crate::lines::title_key::TitleKey;
use crate::lines::tokens::{bare, in_quotes, is_padding};
use crate::lines::typed_game::{absence, is_equals};
use crate::message::{Code, Notice, Quote};
use crate::notation::Span;

const LABEL_AS_NAME: Code = Code::asking("label-as-name", "Is this a bowler?");

pub fn hint(line: &Line) -> Option<Notice> {
    (label_as_name(line))
        .or_else(|| date_as_balls(line))
        .or_else(|| absence_as_name(line))
}

/// `Week: 3`, `Total: 167`, `Game 2:` and `Team: 1`
fn label_as_name(line: &Line) -> Option<Notice> {
    let Shape::Colon { name, throws } = line.shape else {
        return None;
    };
    let name = name.trim();
    let value = throws.trim_by(|c| is_padding(c) || is_equals(c));
    let is_figure = is_blank_or_numeric(value) || line.entries().len() > 1;
    if !is_figure || name.starts_with('"') || !is_label(&name) {
        return None;
    }
    let key = TitleKey::of(&name);
    let is_handicap = is_among(HANDICAP_TITLES, &name);
    let fix = match as_heading(&name, key.as_ref().map_or("", TitleKey::pattern), &value) {
        Some(heading) => line.fix_all(&heading),
        // The pins of `Handicap: 45` and `Week 1: 187 201` are real, and a # would lose them.
        None if is_handicap || is_one_of_several(&name) => None,
        None => line.fix_all(&format!("# {}", bare(line.text).text)),
    };
    let advice = match is_handicap {
        true => "A handicap goes in brackets after the name of its bowler, as in Ann (+18): X 7/.",
        false => "If it is one, put it in quotes.",
    };
    let words = format!("{} is read as a bowler's name. {advice}", Quote::of(&name));
    Some(LABEL_AS_NAME.says(words).at(name).with_fix(fix))
}

/// `3/5/26` among named games, which is also three legal frames
fn date_as_balls(line: &Line) -> Option<Notice> {
    let date = bare(line.text);
    let is_unnamed = matches!(line.shape, Shape::Unnamed { .. }) && line.all.has_names;
    if !is_unnamed || date.len() < "3/5/26".len() || !is_date(&date) {
        return None;
    }
    let words = format!(
        "{} looks like a date, but is read as balls.",
        Quote::of(&date)
    );
    let fix = line.fix_all(&as_night(&date));
    Some(Code::DATE_AS_BALLS.says(words).at(date).with_fix(fix))
}

/// `Vacant,120,120`, whose scores would be able to win. An `=` says that they are meant.
fn absence_as_name(line: &Line) -> Option<Notice> {
    let entry = line.first_entry()?;
    let mut words_of_name = Span::new(entry.name()?).split(|c| !c.is_alphabetic());
    let word = words_of_name.find(|&word| matches!(absence(word, line.rules()), Some(Ok(_))))?;
    let words = format!(
        "{} is read as part of a name, so these scores count as bowled. For an absentee, give each \
         game as blind 140 or vacant 120, in a cell or line of its own.",
        Quote::of(&word)
    );
    let is_in_doubt = entry.is_in_average() && !line.text.contains(is_equals);
    is_in_doubt.then(|| {
        LABEL_AS_NAME
            .says(words)
            .at(line.name().unwrap_or(line.text))
    })
}

/// Nothing, `3`, `11-12` or `3/5/26`.
fn is_blank_or_numeric(value: Span) -> bool {
    let mut parts = value.split(|c| matches!(c, '-' | '&'));
    value.is_empty() || parts.all(|part| is_number(&part)) || is_date(&value)
}

/// The heading that `name: value` was meant as. In the name's `pattern`, any number is a 0.
fn as_heading(name: &str, pattern: &str, value: &str) -> Option<String> {
    match (pattern, value) {
        ("game 0" | "team 0" | "week 0", "") => Some(name.to_owned()),
        (_, "") if starts_with_team(name) => Some(as_team(name)),
        (_, "") => None,
        ("game", number) if number.parse::<u8>().is_ok() => Some(format!("Game {number}")),
        ("team", label) => Some(format!("Team: {}", in_quotes(label))),
        ("night" | "date", label) => Some(as_night(label)),
        _ => None,
    }
}

fn as_team(label: &str) -> String {
    heading::spelled(&Heading::Team(label.into()))
}

fn as_night(label: &str) -> String {
    format!("Night: {}", in_quotes(label))
}

/// Such as a numbered week or a day, which a sheet has for each of a bowler's scores.
fn is_one_of_several(label: &str) -> bool {
    label.ends_with(char::is_numeric) || is_day(label)
}
