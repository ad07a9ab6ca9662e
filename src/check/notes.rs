//! Games and headings that were read as notes, and notes that were read as games.

use super::labels::as_team;
use super::line::{Hint, Line, Lines};
use crate::lines::Shape;
use crate::lines::dates::is_day;
use crate::lines::heading::{self, Heading};
use crate::lines::name::{is_colon, starts_with_team};
use crate::lines::play::{absence, bare_totals};
use crate::lines::tokens::{bare, in_quotes, is_padding};
use crate::lines::words::{is_counting_word, is_word, is_words, words};
use crate::message::{At, Fix, LabelDoubt, LineProblem, Messages, Problem, Quote};
use crate::notation::{Span, is_word_letter};

/// `Ann 187 (PB)` and `Ann absent`, above named games
pub fn game_in_title(line: &Line) -> Option<Hint> {
    if !matches!(line.shape, Shape::Title) || !line.all.has_names {
        return None;
    }
    let title = line.text;
    let has_two_words = words(&title).count() == 2;
    for (before, word) in words(&title).zip(words(&title).skip(1)) {
        let is_total = word
            .parse()
            .is_ok_and(|total| bare_totals(line.rules()).contains(&total));
        let is_absence = has_two_words && absence(Span::new(word), line.rules()).is_some();
        if (is_total || is_absence) && !is_counting_word(before) {
            return Some(LabelDoubt::GameInTitle(Quote::of(word)).at(title));
        }
    }
    None
}

/// `#1 Dad: X 7/`
pub fn game_in_comment(line: &Line) -> Option<Hint> {
    if !matches!(line.shape, Shape::Comment(_)) {
        return None;
    }
    let comment = bare(line.text);
    let after_hash = comment.strip_prefix(|c| c == '#')?;
    if !after_hash.starts_with(char::is_numeric) {
        return None;
    }
    let (name, throws) = comment
        .split_once(is_colon)
        .or_else(|| comment.split_once(|c| c != ' ' && is_padding(c)))?;
    let throws = throws.trim();
    if throws.is_empty() {
        return None;
    }
    let fix = line.fix_all(&format!("{}: {}", in_quotes(&name.trim()), throws.text))?;
    Some(line.hint(LabelDoubt::GameInComment, comment, Some(fix)))
}

/// Markdown's `## Week 1` and `## Week 2`, with games between them and no such heading that works
pub fn headings_in_comments(lines: &Lines, notices: &mut Messages) {
    let sheet = lines.sheet();
    let has_nights = sheet.nights().any(|night| sheet[night].label.is_some());
    let mut headings = Vec::new();
    for line in lines.iter() {
        let Shape::Comment(words) = line.shape else {
            continue;
        };
        let is_lacking = match heading::read(words) {
            Some(Ok(Heading::Night(_))) => !has_nights,
            Some(Ok(Heading::Game(_))) => line.source.wanted_game.is_none(),
            Some(Ok(Heading::Team(_))) => !sheet.has_teams(),
            _ => false,
        };
        if is_lacking {
            headings.push((line.source, words));
        }
    }

    let games_above = headings.iter().map(|(source, _)| source.entries().start);
    let has_games_between = games_above.clone().min() < games_above.max();
    if !has_games_between {
        return;
    }
    for (source, words) in headings {
        let fix = lines.line(source).fix_all(&words);
        notices.push(*LabelDoubt::HeadingInComment.at(words).with_fix(fix));
    }
}

/// A line that starts with words was meant as a name or a title, not as marks.
pub fn words_as_throws(line: &Line) -> Option<Hint> {
    let refusal = line.refusal()?;
    // Only a refusal of throws has a frame.
    refusal.frame?;
    match line.shape {
        // `League night: week 3` reads as a bowler and her throws.
        Shape::Colon { throws, .. } if is_words(&throws) => {
            let problem = Problem::PerhapsTitle(refusal.problem.clone().into());
            Some(line.hint(problem, throws, as_note(line)))
        }
        Shape::Unnamed { throws } => {
            let word = opening_word_at(throws, line.fault_start()?)?;
            let has_several_letters = word.chars().count() > 1;
            if !has_several_letters || !word.contains(is_word_letter) {
                return None;
            }
            let problem = LineProblem::NotThrows(Quote::of(&word));
            Some(problem.at(word).with_fix(as_note(line)))
        }
        _ => None,
    }
}

/// The word that reaches past `fault`, if nothing but words stands before it.
fn opening_word_at(text: Span<'_>, fault: usize) -> Option<Span<'_>> {
    let is_punctuation = |c: char| !c.is_alphanumeric() && !matches!(c, '/' | '-');
    for item in text.split(is_padding) {
        let word = item.trim_by(is_punctuation);
        if word.is_empty() {
            continue;
        }
        if !is_word(&word) {
            return None;
        }
        if word.bytes().end > fault {
            return Some(word);
        }
    }
    None
}

/// A line of words as a team's heading, or else as a comment.
fn as_note(line: &Line) -> Option<Fix> {
    let words = bare(line.text);
    if !is_words(&words) {
        None
    } else if starts_with_team(&words) && !words.contains(is_colon) {
        line.fix_all(&as_team(&words))
    } else {
        line.as_comment()
    }
}

/// A row of nothing but `words`, as a night, a team or a comment.
pub fn heading_or_note(line: &Line, words: &str) -> Option<Fix> {
    if is_day(words) {
        line.fix_all(&heading::spelled(&Heading::Night(words.into())))
    } else if reads_like_a_sentence(words) {
        line.fix_all(&format!("# {words}"))
    } else {
        line.fix_all(&as_team(words))
    }
}

/// `rained off` and `Lane broke down`. A team such as `Kings of the Lane` has capitals at both ends.
fn reads_like_a_sentence(text: &str) -> bool {
    let is_small =
        |word: Option<&str>| word.is_some_and(|word| word.starts_with(char::is_lowercase));
    is_small(words(text).next()) || is_small(words(text).last())
}
