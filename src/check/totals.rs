//! Totals that were read as balls, or as part of a name.

use super::line::{Hint, Line};
use crate::game::Rules;
use crate::lines::Shape;
use crate::lines::figure::whole_number;
use crate::lines::name::is_colon;
use crate::lines::play::{bare_totals, figures, without_out};
use crate::lines::tokens::{bare, cells, is_padding};
use crate::lines::words::is_words;
use crate::message::{At, Code, FigureDoubt, Quote};
use crate::notation::Span;

/// More numbers than this on a line are frames, not a series.
const LONGEST_SERIES: usize = 6;
const HIGHEST_SERIES: u16 = 9999;

/// The numbers in `text`, if it holds nothing but a few that could be totals.
pub fn possible_totals(text: Span, rules: Rules) -> Option<Vec<u16>> {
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
pub fn ends_in_series(figures: &[u16]) -> bool {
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

/// Whether the line has a figure such as `187`, which shows that the sheet is one of totals.
pub fn has_bare_total(line: &Line) -> bool {
    if line.has_ten_frames() {
        return false;
    }
    let totals = line
        .play()
        .and_then(|play| possible_totals(play, line.rules()));
    totals.is_some_and(|totals| has_three_digits(&totals, line.rules()))
}

/// `187`, `Ann 187`, `Ann: 98 127`, and `Bob: 72` beside any of those
pub fn total_as_balls(line: &Line) -> Option<Hint> {
    let play = line.play()?;
    if line.entries().any(|entry| entry.score.is_complete()) {
        return None;
    }
    let is_named = line.name().is_some();
    let is_refused = line.refusal().is_some();
    let numbers = if is_refused && !is_named {
        // The words before them may be a name that lacks its colon.
        bare(play).trim_start_by(|c| !c.is_ascii_digit())
    } else {
        play.trim_by(is_padding)
    };
    let totals = possible_totals(numbers, line.rules())
        .or_else(|| punctuated_totals(numbers, line.rules()))?;
    // `Leo: 98` can't be a frame, so nothing else need show that it is a total.
    let is_no_frame = totals.len() == 1 && is_named && is_refused;
    if !line.all.has_bare_total && !has_three_digits(&totals, line.rules()) && !is_no_frame {
        return None;
    }

    let name = name_before(line, numbers)?;
    let totals: Vec<String> = totals.iter().map(u16::to_string).collect();
    let through_play = line.text.until(line.text.after(play));
    let fix = line.fix(through_play, &format!("{name}= {}", totals.join(" ")))?;
    let doubt = FigureDoubt::TotalAsBalls(Quote::of(&numbers));
    let problem = match line.refusal() {
        Some(refusal) if refusal.code() == Code::TOO_MANY_PINS => {
            refusal.problem.explained_by(doubt)
        }
        _ => doubt.into(),
    };
    Some(line.hint(problem, numbers, Some(fix)))
}

/// `Ann: `, or nothing for a line with no name. `None` if what stands before `numbers` is no name.
fn name_before(line: &Line, numbers: Span) -> Option<String> {
    let mut name = line.text.until(numbers).trim_by(is_padding);
    if line.name().is_none() {
        name = without_stand_in(name);
        if !name.is_empty() && !is_words(&name) {
            return None;
        }
    }
    if name.is_empty() {
        let opens_play = numbers.bytes().start <= bare(line.play()?).bytes().start;
        return opens_play.then(String::new);
    }
    Some(format!("{}: ", name.trim_end_matches(is_colon)))
}

/// What stands for the colon in `Ann = 187` and `Ann - 187` is no part of her name.
fn without_stand_in(name: Span) -> Span {
    name.trim_end_by(|c| is_padding(c) || "=-–—".contains(c))
}

/// `Ann 142, 181, 160`, whose first comma would end the name
pub fn total_in_name(line: &Line) -> Option<Hint> {
    let Shape::FirstCell { name, .. } = line.shape else {
        return None;
    };
    let figure = name.trim_start_by(|c| !c.is_ascii_digit());
    let before = name.until(figure);
    let words = without_stand_in(before);
    let is_set_apart = words.len() < before.len();
    let ends_in_total =
        is_set_apart && is_words(&words) && possible_totals(figure, line.rules()).is_some();
    let has_frames = line.first_entry()?.score.game().is_some();
    if !ends_in_total || has_frames || is_words(&name) || line.text.contains('"') {
        return None;
    }

    let totals: Vec<&str> = figures(line.text.after(before), line.rules())
        .map(|total| total.text)
        .collect();
    let fix = line.fix_all(&format!("{}: = {}", words.text, totals.join(" ")));
    let doubt = FigureDoubt::FigureInName {
        figure: Quote::of(&figure),
        name: Quote::of(&name),
    };
    Some(line.hint(doubt, figure, fix))
}

fn is_three_digits(text: &str) -> bool {
    text.len() == 3 && text.parse::<u16>().is_ok_and(|figure| figure >= 100)
}

/// Under three-ball rules that is a frame, and a total that was checked shows that it is meant.
fn is_three_stray_balls(line: &Line) -> bool {
    let Some(entry) = line.first_entry() else {
        return false;
    };
    let balls = entry.score.game().map_or(0, |game| game.rolls().len());
    balls == 3 && !line.rules().is_three_ball() && line.source.totals_checked == 0
}

/// `Ann: 350` and `Ann: 187 out`: no `=` would mend these.
pub fn three_digits_as_balls(line: &Line) -> Option<Hint> {
    if !is_three_stray_balls(line) {
        return None;
    }
    let (throws, _) = without_out(line.play()?);
    let typed = throws.trim_by(is_padding);
    is_three_digits(&typed).then(|| FigureDoubt::TotalAsBalls(Quote::of(&typed)).at(typed))
}

/// `187` under the title Throws, and candlepin's `101,112,108` under the titles 1, 2 and 3
pub fn total_under_frame(line: &Line) -> Option<Hint> {
    let header = line.header()?;
    let may_title_games =
        (2..=LONGEST_SERIES).contains(&header.throws.len()) && line.source.totals_checked == 0;
    if !may_title_games && !is_three_stray_balls(line) {
        return None;
    }
    let cells = cells(line.text, header.delimiter).ok()?;
    for cell in header.throws.iter().filter_map(|&index| cells.get(index)) {
        let typed = cell.text;
        if is_three_digits(&typed)
            && (!may_title_games || possible_totals(typed, line.rules()).is_some())
        {
            return Some(FigureDoubt::TotalUnderFrame(Quote::of(&typed)).at(typed));
        }
    }
    None
}

/// A finished game, and then `167` or `(167)`
pub fn total_without_equals(line: &Line) -> Option<Hint> {
    if !line.is_refused_as(Code::GAME_OVER) {
        return None;
    }
    let play = line.play()?;
    let (_, extra) = play.split_at(line.fault_start()?.checked_sub(play.bytes().start)?);
    let total = extra.trim_by(|c| is_padding(c) || "()[]".contains(c));
    let fix = line.fix(extra, &format!("= {}", total.text))?;
    Some(Box::new(line.refusal()?.clone()).with_fix(Some(fix)))
}
