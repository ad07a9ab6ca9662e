//! Games and headings that were read as notes.

use super::line::{Line, Lines};
use crate::lines::Shape;
use crate::lines::heading::{self, Heading};
use crate::lines::name::is_colon;
use crate::lines::tokens::{bare, in_quotes, is_padding};
use crate::lines::typed_game::{absence, bare_totals};
use crate::lines::words::{is_counting_word, words};
use crate::message::{Code, Messages, Notice, Quote};
use crate::notation::Span;

const GAME_IN_COMMENT: Code = Code::asking("game-in-comment", "Is this a game?");
const GAME_IN_TITLE: Code = Code::asking("game-in-title", "Is this a game?");
const HEADING_IN_COMMENT: Code = Code::asking("heading-in-comment", "Is this a heading?").lasting();

pub fn hint(line: &Line) -> Option<Notice> {
    game_in_comment(line).or_else(|| game_in_title(line))
}

/// `Ann 187 (PB)` and `Ann absent`, above named games
fn game_in_title(line: &Line) -> Option<Notice> {
    if !matches!(line.shape, Shape::Title) || !line.all.has_names {
        return None;
    }
    let title = line.text;
    let has_two_words = words(&title).count() == 2;
    // Above a table, a title may hold figures, as `Handicap 90% of 220` does.
    let last_line = line.all.built.sources.last();
    let is_above_table = last_line.is_some_and(|last| last.is_row());
    for (before, word) in words(&title).zip(words(&title).skip(1)) {
        let is_total = word
            .parse()
            .is_ok_and(|total| bare_totals(line.rules()).contains(&total));
        let is_absence = has_two_words && absence(Span::new(word), line.rules()).is_some();
        if (is_total || is_absence)
            && !is_counting_word(before)
            && (has_two_words || !is_above_table)
        {
            let words = format!(
                "This line is read as a title, so {} is not scored. A game is written Ann: 187, \
                 and a title starts with #.",
                Quote::of(word)
            );
            return Some(GAME_IN_TITLE.says(words).at(title));
        }
    }
    None
}

/// `#1 Dad: X 7/`
fn game_in_comment(line: &Line) -> Option<Notice> {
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
    let words = "This line starts with #, so it is skipped. A name with a # needs quotes.";
    Some(GAME_IN_COMMENT.says(words).at(comment).with_fix(fix))
}

/// Markdown's `## Week 1` and `## Week 2`, with games between them and no such heading that works
pub fn check(lines: &Lines, notices: &mut Messages) {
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
            headings.push((line, words));
        }
    }

    let games_above = headings.iter().map(|(line, _)| line.source.entries().start);
    let has_games_between = games_above.clone().min() < games_above.max();
    if !has_games_between {
        return;
    }
    for (line, heading) in headings {
        let words = "This line starts with #, so it is only a note. Without the #, it starts a night, a game or a team.";
        let fix = line.fix_all(&heading);
        notices.push(HEADING_IN_COMMENT.says(words).at(heading).with_fix(fix));
    }
}
