//! Labels, dates and notes that were read as games, and a game that was read as a note.

use super::line::Lines;
use super::line::{Hint, Line};
use crate::diagnostic::{At, Code, LabelDoubt, LineProblem, Problem, Quote};
use crate::notation::{Span, is_word_letter};
use crate::syntax::Shape;
use crate::syntax::heading::{self, Heading};
use crate::syntax::name::{is_colon, is_label, starts_with_team};
use crate::syntax::play::{BARE_TOTALS, absence, is_equals};
use crate::syntax::tokens::{bare, in_quotes, is_padding};
use crate::syntax::vocabulary::Key;
use crate::syntax::words::{
    is_counting_word, is_day, is_number, is_numeric_date, is_short_date, is_word, is_words, words,
};

/// `Week: 3`, `Total: 167`, `Game 2:` and `Team: 1`
pub fn label_as_name(line: &Line) -> Option<Hint> {
    let Shape::Colon { name, throws } = line.shape else {
        return None;
    };
    if line.has_ten_frames() {
        return None;
    }
    let (name, value) = (
        name.trim(),
        throws.trim_by(|c| is_padding(c) || is_equals(c)),
    );
    let key = Key::of(&name);
    let key = key.as_ref().map_or("", Key::pattern);
    let is_numbers = value
        .split(|c| "-&".contains(c))
        .all(|number| is_number(&number));
    let is_figure =
        value.is_empty() || is_numbers || is_numeric_date(&value) || line.entries().len() > 1;
    let is_refused_word = line.refusal().is_some() && (!value.contains(' ') || key == "team 0");
    if !(is_figure || is_refused_word) || name.starts_with('"') || !is_label(&name) {
        return None;
    }
    let rewritten = match (key, value.text) {
        ("game 0" | "team 0" | "week 0", "") => name.text.into(),
        ("team 0", label) if is_words(label) => as_team(label),
        (_, "") if starts_with_team(&name) => as_team(&name),
        ("game", number) if number.parse::<u8>().is_ok() => format!("Game {number}"),
        ("team", label) if !label.is_empty() => format!("Team: {}", in_quotes(label)),
        ("night" | "date", label) if !label.is_empty() => format!("Night: {}", in_quotes(label)),
        // The scores of `Week 1: 187 201` are real, and a # would lose them.
        _ if is_one_of_several(&name) => {
            return Some(line.hint(LabelDoubt::LabelAsName(Quote::of(&name)), name, None));
        }
        _ => format!("# {}", bare(line.text).text),
    };
    Some(line.hint(
        LabelDoubt::LabelAsName(Quote::of(&name)),
        name,
        line.fix_all(&rewritten),
    ))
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
        None if line.refusal()?.code() == Code::BAD_FIGURE => {
            line.text.split(|c| c == header.delimiter).next()?
        }
        None => return None,
    };
    let doubt = if header.has_name_title {
        LabelDoubt::LabelUnderNames
    } else {
        LabelDoubt::LabelUnderNoTitle
    };
    let hint = |fix| Some(line.hint(doubt(Quote::of(&name)), name, fix));
    let is_label = is_label(&name);
    if (is_label && !is_one_of_several(&name)) || is_named_for_team(line, &name) {
        hint(line.as_comment())
    } else if !header.has_name_title
        && line.refusal().is_none()
        && (is_label || !name.contains(char::is_alphabetic))
    {
        hint(None)
    } else {
        None
    }
}

/// `Average,125,135` at the foot of a column of dates
pub fn label_as_night(line: &Line) -> Option<Hint> {
    let cell = line.cells.as_ref()?.night?;
    let night = &heading::label(cell.text, cell.was_quoted).ok()?;
    let is_footer = !is_one_of_several(night) && is_label(night);
    is_footer.then(|| {
        Some(line.hint(
            LabelDoubt::LabelAsNight(Quote::of(night)),
            line.text,
            line.as_comment(),
        ))
    })?
}

/// Below a team-mate, since in a singles league every team has its bowler's name.
fn is_named_for_team(line: &Line, name: &str) -> bool {
    let above = line
        .sheet
        .entries_at(0..line.source.entries().start)
        .next_back();
    let (Some(above), Some(entry)) = (above, line.first_entry()) else {
        return false;
    };
    let follows_mate = above.bowler != entry.bowler && above.team() == entry.team();
    follows_mate && entry.team_name() == Some(name)
}

fn as_team(label: &str) -> String {
    heading::spelled(&Heading::Team(label.into()))
}

/// Such as a numbered week or a day, which a sheet has for each of a bowler's scores.
fn is_one_of_several(label: &str) -> bool {
    label.ends_with(char::is_numeric) || is_day(label)
}

/// `Vacant,120,120`, whose scores would be able to win. An `=` says that they are meant.
pub fn absence_as_name(line: &Line) -> Option<Hint> {
    let is_bowled = line.first_entry()?.is_in_average();
    let name = line.name().filter(|_| is_bowled)?;
    let word = name
        .split(|c| !c.is_alphabetic())
        .find(|word| matches!(absence(*word), Some(Ok(_))))?;
    (!line.text.contains(is_equals)).then(|| LabelDoubt::AbsenceAsName(Quote::of(&word)).at(word))
}

/// `Ann 187 (PB)` and `Ann absent`, above named games
pub fn game_in_title(line: &Line) -> Option<Hint> {
    let title = (matches!(line.shape, Shape::Title) && line.all.has_names).then_some(line.text)?;
    let is_total = |word: &str| word.parse().is_ok_and(|total| BARE_TOTALS.contains(&total));
    let is_two_words = words(&title).count() == 2;
    let is_score = |word| is_total(word) || (is_two_words && absence(Span::new(word)).is_some());
    let (_, score) = words(&title)
        .zip(words(&title).skip(1))
        .find(|it| is_score(it.1) && !is_counting_word(it.0))?;
    Some(LabelDoubt::GameInTitle(Quote::of(score)).at(title))
}

/// `3/5/26`, which is also three legal frames, and the refused `March 12` and `Week 4 - March 12`
pub fn date_as_balls(line: &Line) -> Option<Hint> {
    let date = line
        .play()
        .filter(|_| !line.has_ten_frames())
        .map(|_| bare(line.text))?;
    let is_week = || {
        words(&date)
            .next()
            .is_some_and(|word| word.eq_ignore_ascii_case("week"))
    };
    let is_night = match (&line.shape, line.refusal()) {
        (Shape::Unnamed { .. }, None) => line.all.has_names && is_numeric_date(&date),
        (Shape::Unnamed { .. }, Some(_)) => {
            is_numeric_date(&date) || is_short_date(&date) || is_week()
        }
        (Shape::FirstCell { .. }, Some(_)) => is_short_date(&date),
        _ => false,
    };
    let fix = || line.fix_all(&format!("Night: {}", in_quotes(&date)));
    is_night.then(|| Some(line.hint(LabelDoubt::DateAsBalls(Quote::of(&date)), date, fix())))?
}

/// `#1 Dad: X 7/`
pub fn game_in_comment(line: &Line) -> Option<Hint> {
    let comment = matches!(line.shape, Shape::Comment(_)).then(|| bare(line.text))?;
    comment
        .strip_prefix(|c| c == '#')
        .filter(|after| after.starts_with(char::is_numeric))?;
    let (name, throws) = comment
        .split_once(is_colon)
        .or_else(|| comment.split_once(|c| c != ' ' && is_padding(c)))?;
    let fix = line.fix_all(&format!(
        "{}: {}",
        in_quotes(&name.trim()),
        throws.trim().text
    ));
    Some(line.hint(
        LabelDoubt::GameInComment,
        comment,
        Some(fix.filter(|_| !throws.trim().is_empty())?),
    ))
}

/// Markdown's `## Week 1` and `## Week 2`, with games between them and no such heading that works
pub fn headings_in_comments(lines: &Lines) -> impl Iterator<Item = Hint> {
    let sheet = lines.sheet();
    let has_nights = sheet.nights().any(|night| sheet[night].label.is_some());
    let comments = move || {
        lines.iter().filter_map(move |line| {
            let Shape::Comment(words) = line.shape else {
                return None;
            };
            let is_lacking = match heading::read(words)?.ok()? {
                Heading::Night(_) => !has_nights,
                Heading::Game(_) => line.source.wanted_game.is_none(),
                Heading::Team(_) => !sheet.has_teams(),
            };
            is_lacking.then_some((line, words))
        })
    };
    let games_above = || comments().map(|(line, _)| line.source.entries().start);
    let divide_games = games_above().min() < games_above().max();
    let noticed = divide_games.then(comments).into_iter().flatten();
    noticed.map(|(line, words)| {
        LabelDoubt::HeadingInComment
            .at(words)
            .with_fix(line.fix_all(&words))
    })
}

/// A line that starts with words was meant as a name or a title, not as marks.
pub fn words_as_throws(line: &Line) -> Option<Hint> {
    let refusal = line.refusal().filter(|refusal| refusal.frame.is_some())?;
    let as_note = || match bare(line.text) {
        words if !is_words(&words) => None,
        words if starts_with_team(&words) && !words.contains(is_colon) => {
            line.fix_all(&as_team(&words))
        }
        _ => line.as_comment(),
    };
    match line.shape {
        // `League night: week 3` reads as a bowler and her throws.
        Shape::Colon { throws, .. } if is_words(&throws) => Some(line.hint(
            Problem::PerhapsTitle(refusal.problem.clone().into()),
            throws,
            as_note(),
        )),
        Shape::Unnamed { throws } => {
            let is_punctuation = |c: char| !c.is_alphanumeric() && !"/-".contains(c);
            let items = throws
                .split(is_padding)
                .map(|word| word.trim_by(is_punctuation));
            let mut opening = items
                .filter(|word| !word.is_empty())
                .take_while(|word| is_word(word));
            let word: Span = opening.find(|word| {
                refusal
                    .bytes()
                    .is_some_and(|fault| word.bytes().end > fault.start)
            })?;
            let hint = || {
                LineProblem::NotThrows(Quote::of(&word))
                    .at(word)
                    .with_fix(as_note())
            };
            (word.contains(is_word_letter) && word.chars().nth(1).is_some()).then(hint)
        }
        _ => None,
    }
}
