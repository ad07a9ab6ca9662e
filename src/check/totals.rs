//! Totals that were read as balls, as part of a name, or as the wrong game.

use super::handicaps::{figure_in_name, terms_in_name};
use super::line::Line;
use crate::game::Rules;
use crate::lines::Shape;
use crate::lines::dates::is_day;
use crate::lines::figure::whole_number;
use crate::lines::name::is_colon;
use crate::lines::tokens::{DELIMITERS, bare, is_padding};
use crate::lines::typed_game::{bare_totals, figures, is_equals};
use crate::lines::words::is_words;
use crate::message::{Code, Message, Notice, Quote, Refusal};
use crate::notation::Span;

const SERIES_AS_GAME: Code =
    Code::asking("series-as-game", "Is the last figure the series?").told_each();
const TOTAL_AS_BALLS: Code = Code::asking("total-as-balls", "Is this a game’s total?");
const EQUALS_AS_MISS: Code = Code::asking("unknown-mark", "Is this a miss?");
/// More numbers than this on a line are frames, not a series.
const LONGEST_SERIES: usize = 6;
const HIGHEST_SERIES: u16 = 9999;

pub fn hint(line: &Line) -> Option<Notice> {
    (total_as_balls(line))
        .or_else(|| three_digits_as_balls(line))
        .or_else(|| total_in_name(line))
        .or_else(|| series_as_game(line))
        .or_else(|| skipped_game(line))
        .or_else(|| equals_for_a_miss(line))
}

pub fn refusal_with_fix(line: &Line) -> Option<Refusal> {
    let refusal = line.refusal()?;
    let as_balls =
        total_as_balls(line).map(|hint| hint.at(refusal.place.clone()).in_frame(refusal.frame));
    as_balls.or_else(|| total_without_equals(line, refusal))
}

/// Whether the line has a figure such as `187`, which shows that the sheet is one of totals.
pub fn has_bare_total(line: &Line) -> bool {
    let typed = line.after_name().filter(|_| !line.has_ten_frames());
    let totals = typed.and_then(|typed| possible_totals(typed, line.rules()));
    totals.is_some_and(|totals| has_three_digits(&totals, line.rules()))
}

/// `187`, `Ann 187`, `Ann: 98 127`, and `Bob: 72` beside any of those
pub fn total_as_balls(line: &Line) -> Option<Notice> {
    let typed = match line.shape {
        Shape::Unread if !line.text.contains(is_colon) && !is_day(&bare(line.text)) => {
            bare(line.text)
        }
        _ => line.after_name()?,
    };
    if line.entries().any(|entry| entry.score.is_complete()) {
        return None;
    }
    let is_named = line.name().is_some();
    let numbers = if line.is_refused() && !is_named {
        // The words before them may be a name that lacks its colon.
        bare(typed).trim_start_by(|c| !c.is_ascii_digit())
    } else {
        typed.trim_by(is_padding)
    };
    let totals = possible_totals(numbers, line.rules())
        .or_else(|| punctuated_totals(numbers, line.rules()))?;
    // `Leo: 98` can't be a frame, so nothing else need show that it is a total.
    let is_no_frame = totals.len() == 1 && is_named && line.is_refused();
    if !line.all.has_bare_total && !has_three_digits(&totals, line.rules()) && !is_no_frame {
        return None;
    }
    // In `Ann: 45 142 181` the first may be her handicap, and then no fix is safe.
    if totals.len() > 2 && totals[1..].iter().all(|&game| game > 2 * totals[0]) {
        return None;
    }
    let name = name_before(line, typed, numbers)?;
    let totals: Vec<String> = totals.iter().map(u16::to_string).collect();
    let through_totals = line.text.until(line.text.after(typed));
    let fix = line.fix(through_totals, &format!("{name}= {}", totals.join(" ")))?;
    Some(read_as_balls(numbers).with_fix(fix))
}

fn read_as_balls(typed: Span) -> Notice {
    let words = format!(
        "{} is read as balls. A game's total takes an = before it.",
        Quote::of(&typed)
    );
    TOTAL_AS_BALLS.says(words).at(typed)
}

/// `Ann: 350`, `Ann: 187 out`, and `187` under the title Throws. Under three-ball rules that is a
/// frame, and a total beside it shows that it is meant.
fn three_digits_as_balls(line: &Line) -> Option<Notice> {
    let typed = line.throws()?.trim_by(is_padding);
    let is_three_digits =
        typed.len() == 3 && typed.parse::<u16>().is_ok_and(|figure| figure >= 100);
    let is_three_balls = line.game()?.rolls().len() == 3 && !line.rules().is_three_ball();
    (is_three_digits && is_three_balls && !line.source.has_claim).then(|| read_as_balls(typed))
}

/// `Ann 142, 181, 160`, whose first comma would end the name
fn total_in_name(line: &Line) -> Option<Notice> {
    let Shape::FirstCell { name, .. } = line.shape else {
        return None;
    };
    let figure = name.trim_start_by(|c| !c.is_ascii_digit());
    let before = name.until(figure);
    let words = without_stand_in(before);
    let is_set_apart = words.len() < before.len();
    let ends_in_total =
        is_set_apart && is_words(&words) && possible_totals(figure, line.rules()).is_some();
    if !ends_in_total || line.game().is_some() || is_words(&name) || line.text.contains('"') {
        return None;
    }
    if let Some(notice) = terms_in_name(line) {
        return Some(notice);
    }
    let totals = figures(line.text.after(before), line.rules()).map(|total| total.text);
    let totals = Vec::from_iter(totals).join(" ");
    let fix = line.fix_all(&format!("{}: = {totals}", words.text));
    Some(figure_in_name(figure, name).with_fix(fix))
}

/// `Ann,120,130,250`
fn series_as_game(line: &Line) -> Option<Notice> {
    let typed = line.after_name().filter(|_| line.entries().len() > 2)?;
    let totals = possible_totals(typed, line.rules())?;
    if !ends_in_series(&totals) || totals.len() != line.entries().len() {
        return None;
    }
    let series = figures(typed, line.rules()).last()?;
    let words = format!(
        "{} is counted as a game, but it is the sum of the games before it.",
        series.text
    );
    let with_its_gap = typed.after(typed.until(series).trim_end_by(|c| !c.is_numeric()));
    let fix = line.fix(with_its_gap, "");
    Some(SERIES_AS_GAME.says(words).at(series).with_fix(fix))
}

/// `Ann,187,,201`, and `Bob,,170` beside longer rows: with no header, nothing says which game an
/// empty cell is.
fn skipped_game(line: &Line) -> Option<Notice> {
    let mut typed = line.after_name().filter(|_| line.game().is_none())?;
    let is_short = line.entries().len() < line.sheet.rounds_of(line.first_entry()?.night).len();
    if !is_short || !matches!(line.shape, Shape::FirstCell { .. }) {
        typed = typed.trim_start_by(is_padding);
    }
    let mut cells = typed
        .trim_end_by(is_padding)
        .split(|c| DELIMITERS.contains(&c));
    let gap = cells.find(|cell| cell.trim().is_empty())?;
    let words = "The totals after this empty cell move up a game. If she sat one out, add a header \
                 row: Name, Game 1, Game 2 and so on.";
    Some(Code::GAME_GUESSED.says(words).at(gap))
}

/// `=9 72 81`, where the key beside the dash makes totals of all that follows
fn equals_for_a_miss(line: &Line) -> Option<Notice> {
    let typed = line.after_name()?.trim_by(is_padding);
    let after = typed.strip_prefix(is_equals)?;
    if line.entries().len() < 2 || after.starts_with(' ') {
        return None;
    }
    let equals = typed.until(after);
    let words = "After this =, every figure is read as a game's total. A miss is written -.";
    let fix = line.fix(equals, "-")?;
    Some(EQUALS_AS_MISS.says(words).at(equals).with_fix(fix))
}

/// A finished game, and then `167` or `(167)`
fn total_without_equals(line: &Line, refusal: &Message) -> Option<Refusal> {
    let typed = line
        .after_name()
        .filter(|_| refusal.code == Code::GAME_OVER)?;
    let (_, extra) = typed.split_at(refusal.bytes()?.start.checked_sub(typed.bytes().start)?);
    let total = extra.trim_by(|c| is_padding(c) || "()[]".contains(c));
    let fix = line.fix(extra, &format!("= {}", total.text))?;
    Some(Box::new(refusal.clone()).with_fix(fix))
}

/// The numbers in `text`, if it holds nothing but a few that could be totals.
fn possible_totals(text: Span, rules: Rules) -> Option<Vec<u16>> {
    let mut totals = Vec::new();
    for figure in figures(text, rules) {
        let total = whole_number(&figure, rules.best_score())?;
        let is_one_ball = total <= rules.rack().points.into();
        if is_one_ball || figure.starts_with('+') || totals.len() == LONGEST_SERIES {
            return None;
        }
        totals.push(total);
    }
    (!totals.is_empty()).then_some(totals)
}

/// The games in `187/201/165` or `187 + 201 = 388`. Only three digits each set them apart from
/// frames.
fn punctuated_totals(text: Span, rules: Rules) -> Option<Vec<u16>> {
    let figures = text
        .split(|c| is_padding(c) || "/-+=().".contains(c))
        .filter(|figure| !figure.is_empty());
    let mut totals = Vec::new();
    for figure in figures.take(LONGEST_SERIES + 1) {
        let total = whole_number(&figure, HIGHEST_SERIES)?;
        if total < *bare_totals(rules).start() {
            return None;
        }
        totals.push(total);
    }
    if ends_in_series(&totals) {
        totals.pop();
    }
    let is_series = (2..=LONGEST_SERIES).contains(&totals.len());
    is_series.then_some(totals)
}

/// Whether the last figure is the sum of two or more games before it.
fn ends_in_series(figures: &[u16]) -> bool {
    match figures {
        [games @ .., series] => games.len() > 1 && games.iter().sum::<u16>() == *series,
        [] => false,
    }
}

fn has_three_digits(totals: &[u16], rules: Rules) -> bool {
    totals
        .iter()
        .any(|total| bare_totals(rules).contains(total))
}

/// `Ann: `, or nothing for a line with no name. `None` if what stands before `numbers` is no name.
fn name_before(line: &Line, typed: Span, numbers: Span) -> Option<String> {
    let mut name = line.text.until(numbers).trim_by(is_padding);
    if line.name().is_none() {
        name = without_stand_in(name);
        if !name.is_empty() && !is_words(&name) {
            return None;
        }
    }
    if name.is_empty() {
        let opens_play = numbers.bytes().start <= bare(typed).bytes().start;
        return opens_play.then(String::new);
    }
    Some(format!("{}: ", name.trim_end_matches(is_colon)))
}

/// What stands for the colon in `Ann = 187` and `Ann - 187` is no part of her name.
fn without_stand_in(name: Span) -> Span {
    name.trim_end_by(|c| is_padding(c) || "=-–—".contains(c))
}
