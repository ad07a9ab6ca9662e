//! Labels, dates and notes that were read as games, and a game that was read as a note.

use super::{Subject, as_team};
use crate::notation::{Span, is_word_letter};
use crate::sheet::name::{is_colon, is_label, starts_with_team};
use crate::sheet::read::judge::{
    is_counting_word, is_day, is_number, is_numeric_date, is_short_date, is_word, is_words, words,
};
use crate::sheet::read::play::{BARE_TOTALS, absence, is_equals};
use crate::sheet::read::records::{bare, in_quotes, is_padding};
use crate::sheet::read::vocabulary::Key;
use crate::sheet::read::{Mode, Shape, Source, heading};
use crate::sheet::seating::Heading;
use crate::sheet::{Diagnostic, Problem};

/// `Week: 3`, `Total: 167`, `Game 2:` and `Team: 1`
pub fn label_as_name(line: &Subject) -> Option<Diagnostic> {
    let Shape::Colon { name, throws } = line.source.shape else {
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
        _ if is_one_of_several(&name) => return line.hint(Problem::LabelAsName(&name), name, None),
        _ => format!("# {}", bare(line.source.record).text),
    };
    line.hint(Problem::LabelAsName(&name), name, line.fix_all(&rewritten))
}

/// `Average,150,160` in a table of totals, and dates or row numbers in an untitled first column
pub fn label_in_row(line: &Subject) -> Option<Diagnostic> {
    let Source {
        mode: Mode::Table(header),
        record,
        shape,
        ..
    } = line.source
    else {
        return None;
    };
    let name = match shape {
        _ if !header.throws.is_empty() => None,
        Shape::Table(cells) => cells.name,
        // A team's sum is soon past 300.
        _ => line
            .refusal()
            .filter(|it| it.code == "bad-figure")
            .and(record.split(|c| c == header.delimiter).next()),
    }?;
    let hint = |fix| {
        line.hint(
            Problem::LabelInRow {
                name: &name,
                is_titled: header.has_name_title,
            },
            name,
            fix,
        )
    };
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
pub fn label_as_night(line: &Subject) -> Option<Diagnostic> {
    let night = line
        .source
        .cells()
        .filter(|_| !line.source.is_own())?
        .night
        .as_ref()?;
    let is_footer = !is_one_of_several(night) && is_label(night);
    is_footer.then(|| {
        line.hint(
            Problem::LabelAsNight(night),
            line.source.record,
            line.as_comment(),
        )
    })?
}

/// Below a team-mate, since in a singles league every team has its bowler's name.
fn is_named_for_team(line: &Subject, name: &str) -> bool {
    let (sheet, earlier) = (line.sheet, &line.sheet.entries[..line.source.entries.start]);
    let (Some(above), Some(entry)) = (earlier.last(), line.entries().first()) else {
        return false;
    };
    let follows_mate = above.bowler != entry.bowler && sheet.team(above) == sheet.team(entry);
    follows_mate && sheet.team_name(sheet.team(entry)) == Some(name)
}

/// Such as a numbered week or a day, which a sheet has for each of a bowler's scores.
fn is_one_of_several(label: &str) -> bool {
    label.ends_with(char::is_numeric) || is_day(label)
}

/// `Vacant,120,120`, whose scores would be able to win. An `=` says that they are meant.
pub fn absence_as_name(line: &Subject) -> Option<Diagnostic> {
    let is_bowled = line.entries().first()?.is_in_average() && !line.source.is_own();
    let name = line.source.name().filter(|_| is_bowled)?;
    let word = name
        .split(|c| !c.is_alphabetic())
        .find(|word| matches!(absence(*word), Some(Ok(_))))?;
    (!line.source.record.contains(is_equals)).then(|| Problem::AbsenceAsName(&word).at(word))
}

/// `Ann 187 (PB)` and `Ann absent`, above named games
pub fn game_in_title(line: &Subject) -> Option<Diagnostic> {
    let title = (matches!(line.source.shape, Shape::Title) && line.has_names)
        .then_some(line.source.record)?;
    let is_total = |word: &str| word.parse().is_ok_and(|total| BARE_TOTALS.contains(&total));
    let is_two_words = words(&title).count() == 2;
    let is_score = |word| is_total(word) || (is_two_words && absence(Span::new(word)).is_some());
    let (_, score) = words(&title)
        .zip(words(&title).skip(1))
        .find(|it| is_score(it.1) && !is_counting_word(it.0))?;
    Some(Problem::GameInTitle(score).at(title))
}

/// `3/5/26`, which is also three legal frames, and the refused `March 12` and `Week 4 - March 12`
pub fn date_as_balls(line: &Subject) -> Option<Diagnostic> {
    let date = line
        .source
        .play()
        .filter(|_| !line.has_ten_frames())
        .map(|_| bare(line.source.record))?;
    let is_week = || {
        words(&date)
            .next()
            .is_some_and(|word| word.eq_ignore_ascii_case("week"))
    };
    let is_night = match (&line.source.shape, line.refusal()) {
        (Shape::Unnamed { .. }, None) => line.has_names && is_numeric_date(&date),
        (Shape::Unnamed { .. }, Some(_)) => {
            is_numeric_date(&date) || is_short_date(&date) || is_week()
        }
        (Shape::FirstCell { .. }, Some(_)) => is_short_date(&date),
        _ => false,
    };
    let fix = || line.fix_all(&format!("Night: {}", in_quotes(&date)));
    is_night.then(|| line.hint(Problem::DateAsBalls(&date), date, fix()))?
}

/// `#1 Dad: X 7/`
pub fn game_in_comment(line: &Subject) -> Option<Diagnostic> {
    let comment =
        matches!(line.source.shape, Shape::Comment(_)).then(|| bare(line.source.record))?;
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
    line.hint(
        Problem::GameInComment,
        comment,
        Some(fix.filter(|_| !throws.trim().is_empty())?),
    )
}

/// Markdown's `## Week 1` and `## Week 2`, with games between them and no such heading that works
pub fn headings_in_comments(lines: &[Subject]) -> Vec<Diagnostic> {
    let notice = |line @ Subject { sheet, source, .. }: &Subject| {
        let Shape::Comment(words) = source.shape else {
            return None;
        };
        let is_lacking = match heading::read(words)?.ok()? {
            Heading::Night(_) => sheet.nights.iter().all(|night| night.label.is_none()),
            Heading::Game(_) => source.wanted_game.is_none(),
            Heading::Team(_) => sheet.teams.is_empty(),
        };
        is_lacking
            .then(|| line.hint(Problem::HeadingInComment, words, line.fix_all(&words)))?
            .zip(Some(source.entries.start))
    };
    let (notices, games_above): (Vec<_>, Vec<_>) = lines.iter().filter_map(notice).unzip();
    if games_above.first() < games_above.last() {
        notices
    } else {
        Vec::new()
    }
}

/// A line that starts with words was meant as a name or a title, not as marks.
pub fn words_as_throws(line: &Subject) -> Option<Diagnostic> {
    let refusal = line.refusal().filter(|refusal| refusal.frame.is_some())?;
    let as_note = || match bare(line.source.record) {
        words if !is_words(&words) => None,
        words if starts_with_team(&words) && !words.contains(is_colon) => {
            line.fix_all(&as_team(&words))
        }
        _ => line.as_comment(),
    };
    match line.source.shape {
        // `League night: week 3` reads as a bowler and her throws.
        Shape::Colon { throws, .. } if is_words(&throws) => {
            line.hint(Problem::PerhapsTitle(refusal), throws, as_note())
        }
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
            let hint = || Problem::NotThrows(&word).at(word).with_fix(as_note());
            (word.contains(is_word_letter) && word.chars().nth(1).is_some()).then(hint)
        }
        _ => None,
    }
}
