//! Labels and dates that were read as bowlers or games.

use super::line::{Hint, Line};
use super::separators::mark_as_separator;
use crate::lines::Shape;
use crate::lines::column::Column;
use crate::lines::dates::{is_day, is_numeric_date, is_short_date};
use crate::lines::figure::is_number;
use crate::lines::heading::{self, Heading};
use crate::lines::name::{is_label, starts_with_team};
use crate::lines::play::{absence, is_equals};
use crate::lines::title_key::TitleKey;
use crate::lines::tokens::{bare, in_quotes, is_padding};
use crate::lines::vocabulary::Title;
use crate::lines::words::{is_words, words};
use crate::message::{At, Code, LabelDoubt, Quote};
use crate::notation::Span;

/// `Week: 3`, `Total: 167`, `Game 2:` and `Team: 1`
pub fn label_as_name(line: &Line) -> Option<Hint> {
    let Shape::Colon { name, throws } = line.shape else {
        return None;
    };
    let name = name.trim();
    if line.has_ten_frames() || name.starts_with('"') || !is_label(&name) {
        return None;
    }
    let value = throws.trim_by(|c| is_padding(c) || is_equals(c));
    let key = TitleKey::of(&name);
    let pattern = key.as_ref().map_or("", TitleKey::pattern);

    let is_figure = is_blank_or_numeric(value) || line.entries().len() > 1;
    let is_refused_word = line.refusal().is_some() && (!value.contains(' ') || pattern == "team 0");
    if !is_figure && !is_refused_word {
        return None;
    }
    // A # would lose the pins.
    if Title::of(&name).column == Column::Handicap {
        return Some(line.hint(LabelDoubt::HandicapAsName(Quote::of(&name)), name, None));
    }
    let fix = match as_heading(&name, pattern, &value) {
        Some(heading) => line.fix_all(&heading),
        // The scores of `Week 1: 187 201` are real, and a # would lose them.
        None if is_one_of_several(&name) => None,
        None => line.fix_all(&format!("# {}", bare(line.text).text)),
    };
    Some(line.hint(LabelDoubt::LabelAsName(Quote::of(&name)), name, fix))
}

/// Nothing, `3`, `11-12` or `3/5/26`.
fn is_blank_or_numeric(value: Span) -> bool {
    let mut parts = value.split(|c| matches!(c, '-' | '&'));
    value.is_empty() || parts.all(|part| is_number(&part)) || is_numeric_date(&value)
}

/// The heading that `name: value` was meant as. In the name's `pattern`, any number is a 0.
fn as_heading(name: &str, pattern: &str, value: &str) -> Option<String> {
    match (pattern, value) {
        ("game 0" | "team 0" | "week 0", "") => Some(name.to_owned()),
        ("team 0", label) if is_words(label) => Some(as_team(label)),
        (_, "") if starts_with_team(name) => Some(as_team(name)),
        (_, "") => None,
        ("game", number) if number.parse::<u8>().is_ok() => Some(format!("Game {number}")),
        ("team", label) => Some(format!("Team: {}", in_quotes(label))),
        ("night" | "date", label) => Some(as_night(label)),
        _ => None,
    }
}

pub fn as_team(label: &str) -> String {
    heading::spelled(&Heading::Team(label.into()))
}

fn as_night(label: &str) -> String {
    format!("Night: {}", in_quotes(label))
}

/// Such as a numbered week or a day, which a sheet has for each of a bowler's scores.
fn is_one_of_several(label: &str) -> bool {
    label.ends_with(char::is_numeric) || is_day(label)
}

/// Such as `Average` or `Total`, which sums up the rows above it.
fn is_footer(label: &str) -> bool {
    is_label(label) && !is_one_of_several(label)
}

/// `Average,150,160` in a table of totals, and dates or row numbers in an untitled first column
pub fn label_in_row(line: &Line) -> Option<Hint> {
    let header = line.source.mode.header()?;
    if !header.throws.is_empty() {
        return None;
    }
    let name = match &line.cells {
        Some(cells) => cells.name()?,
        // A team's sum is soon past 300.
        None if line.is_refused_as(Code::BAD_FIGURE) => {
            line.text.split(|c| c == header.delimiter).next()?
        }
        None => return None,
    };

    let is_sum = is_footer(&name) || is_named_for_team(line, &name);
    let may_be_no_names = !header.has_name_title && line.refusal().is_none();
    let fix = if is_sum {
        line.as_comment()
    } else if may_be_no_names && (is_label(&name) || !name.contains(char::is_alphabetic)) {
        None
    } else {
        return None;
    };
    let doubt = if header.has_name_title {
        LabelDoubt::LabelUnderNames(Quote::of(&name))
    } else {
        LabelDoubt::LabelUnderNoTitle(Quote::of(&name))
    };
    Some(line.hint(doubt, name, fix))
}

/// Below a team-mate, since in a singles league every team has its bowler's name.
fn is_named_for_team(line: &Line, name: &str) -> bool {
    let mut entries_above = line.sheet.entries_at(0..line.source.entries().start);
    let Some(above) = entries_above.next_back() else {
        return false;
    };
    let Some(entry) = line.first_entry() else {
        return false;
    };
    let follows_mate = above.bowler != entry.bowler && above.team() == entry.team();
    follows_mate && entry.team_name() == Some(name)
}

/// `Average,125,135` at the foot of a column of dates
pub fn label_as_night(line: &Line) -> Option<Hint> {
    let cell = line.cells.as_ref()?.night?;
    let night = heading::label(cell.text, cell.was_quoted).ok()?;
    if !is_footer(&night) {
        return None;
    }
    let doubt = LabelDoubt::LabelAsNight(Quote::of(&night));
    Some(line.hint(doubt, line.text, line.as_comment()))
}

/// `Vacant,120,120`, whose scores would be able to win. An `=` says that they are meant.
pub fn absence_as_name(line: &Line) -> Option<Hint> {
    let is_bowled = line.first_entry()?.is_in_average();
    if !is_bowled || line.text.contains(is_equals) {
        return None;
    }
    let mut words_of_name = line.name()?.split(|c| !c.is_alphabetic());
    let word = words_of_name.find(|&word| matches!(absence(word, line.rules()), Some(Ok(_))))?;
    Some(LabelDoubt::AbsenceAsName(Quote::of(&word)).at(word))
}

/// `3/5/26`, which is also three legal frames, and the refused `March 12` and `Week 4 - March 12`
pub fn date_as_balls(line: &Line) -> Option<Hint> {
    if line.play().is_none() || line.has_ten_frames() {
        return None;
    }
    let date = bare(line.text);
    let is_refused = line.refusal().is_some();
    let is_night = match line.shape {
        Shape::Unnamed { .. } if is_refused => {
            is_numeric_date(&date) || is_short_date(&date) || starts_with_week(&date)
        }
        Shape::Unnamed { .. } => line.all.has_names && is_numeric_date(&date),
        Shape::FirstCell { .. } => is_refused && is_short_date(&date),
        _ => false,
    };
    // `10/10/10` is rather three strikes, unless there are bowlers for it to be the night of.
    if !is_night || (!line.all.has_names && mark_as_separator(line).is_some()) {
        return None;
    }
    let fix = line.fix_all(&as_night(&date));
    Some(line.hint(LabelDoubt::DateAsBalls(Quote::of(&date)), date, fix))
}

fn starts_with_week(text: &str) -> bool {
    let first = words(text).next().unwrap_or_default();
    first.eq_ignore_ascii_case("week")
}
