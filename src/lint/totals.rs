//! Totals that were read as something else.

use super::line::{Hint, Line};
use crate::diagnostic::{At, Code, FigureDoubt, OrderDoubt, Quote};
use crate::game::{Game, PERFECT_SCORE};
use crate::notation::Span;
use crate::syntax::Shape;
use crate::syntax::figure::whole_number;
use crate::syntax::play::{BARE_TOTALS, figures, is_bare_total, without_out};
use crate::syntax::tokens::{DELIMITERS, bare, is_padding, split};
use crate::syntax::words::is_words;

/// More numbers than this on a line are frames, not a series.
const LONGEST_SERIES: usize = 6;

/// The numbers in `text`, if it holds nothing but a few that could be totals.
fn possible_totals(text: Span) -> Option<Vec<u16>> {
    let total = |figure: Span| {
        whole_number(&figure, PERFECT_SCORE).filter(|&total| total > 10 && !figure.starts_with('+'))
    };
    let totals: Vec<u16> = figures(text)
        .take(LONGEST_SERIES + 1)
        .map(total)
        .collect::<Option<_>>()?;
    (1..=LONGEST_SERIES)
        .contains(&totals.len())
        .then_some(totals)
}

/// The games in `187/201/165` or `187 + 201 = 388`. Only three digits each set them apart from frames.
fn punctuated_totals(text: Span) -> Option<Vec<u16>> {
    let figures = text
        .split(|c| is_padding(c) || "/-+=().".contains(c))
        .filter(|figure| !figure.is_empty());
    let number =
        |figure: Span| whole_number(&figure, 9999).filter(|number| number >= BARE_TOTALS.start());
    let mut totals: Vec<u16> = figures
        .take(LONGEST_SERIES + 1)
        .map(number)
        .collect::<Option<_>>()?;
    if matches!(&totals[..], [games @ .., series] if games.len() > 1 && games.iter().sum::<u16>() == *series)
    {
        totals.pop();
    }
    (2..=LONGEST_SERIES)
        .contains(&totals.len())
        .then_some(totals)
}

fn has_three_digits(totals: &[u16]) -> bool {
    totals.iter().any(|total| BARE_TOTALS.contains(total))
}

pub fn has_bare_total(line: &Line) -> bool {
    let play = line.play().filter(|_| !line.has_ten_frames());
    play.and_then(possible_totals)
        .is_some_and(|totals| has_three_digits(&totals))
}

/// `187`, `Ann 187`, `Ann: 98 127`, and `Bob: 72` beside any of those
pub fn total_as_balls(line: &Line) -> Option<Hint> {
    let play = line
        .play()
        .filter(|_| line.entries().all(|entry| !entry.score.is_complete()))?;
    let is_unnamed = matches!(line.shape, Shape::Unnamed { .. });
    let numbers = match is_unnamed && line.refusal().is_some() {
        true => bare(play).trim_start_by(|c| !c.is_ascii_digit()),
        false => play.trim_by(is_padding),
    };
    let totals = possible_totals(numbers).or_else(|| punctuated_totals(numbers));
    // `Leo: 98` can't be a frame, so nothing else need show that it is a total.
    let is_no_frame = |totals: &[u16]| totals.len() == 1 && !is_unnamed && line.refusal().is_some();
    let totals = totals.filter(|totals| {
        line.all.has_bare_total || has_three_digits(totals) || is_no_frame(totals)
    })?;
    let name = line.text.until(numbers).trim_by(is_padding);
    let name = if is_unnamed {
        without_stand_in(name)
    } else {
        name
    };
    let who = match name.text {
        "" if numbers.bytes().start > bare(play).bytes().start => return None,
        "" => String::new(),
        name if is_unnamed && !is_words(name) => return None,
        name => format!("{}: ", name.trim_end_matches([':', '：'])),
    };
    let totals: Vec<String> = totals.iter().map(u16::to_string).collect();
    let fix = line.fix_all(&format!("{who}= {}", totals.join(" ")))?;
    let doubt = FigureDoubt::TotalAsBalls(Quote::of(&numbers));
    let problem = match line.refusal() {
        Some(refusal) if refusal.code() == Code::TOO_MANY_PINS => {
            refusal.problem.explained_by(doubt)
        }
        _ => doubt.into(),
    };
    Some(line.hint(problem, numbers, Some(fix)))
}

/// `Ann 142, 181, 160`, whose first comma would end the name
pub fn total_in_name(line: &Line) -> Option<Hint> {
    let Shape::FirstCell { name, .. } = line.shape else {
        return None;
    };
    let figure = name.trim_start_by(|c| !c.is_ascii_digit());
    let (before, is_quoted) = (name.until(figure), || line.text.contains('"'));
    let words = Some(without_stand_in(before))
        .filter(|words| words.len() < before.len() && is_words(words))?;
    let has_frames = line.first_entry()?.score.game().is_some();
    if has_frames || possible_totals(figure).is_none() || is_words(&name) || is_quoted() {
        return None;
    }
    let totals: Vec<&str> = figures(line.text.after(before))
        .map(|total| total.text)
        .collect();
    let fix = line.fix_all(&format!("{}: = {}", words.text, totals.join(" ")));
    Some(line.hint(
        FigureDoubt::FigureInName {
            figure: Quote::of(&figure),
            name: Quote::of(&name),
        },
        figure,
        fix,
    ))
}

/// What stands for the colon in `Ann = 187` and `Ann - 187` is no part of her name.
fn without_stand_in(name: Span) -> Span {
    name.trim_end_by(|c| is_padding(c) || "=-–—".contains(c))
}

fn is_three_digits(text: &Span) -> bool {
    text.len() == 3 && text.parse::<u16>().is_ok_and(|figure| figure >= 100)
}

/// Under three-ball rules that is a frame, and a total that was checked shows that it is meant.
fn is_three_stray_balls(line: &Line) -> bool {
    let has_three_balls =
        |game: &Game| game.rolls().len() == 3 && !game.lane().rules().is_three_ball();
    line.first_entry()
        .and_then(|entry| entry.record().score.game())
        .is_some_and(has_three_balls)
        && line.source.totals_checked == 0
}

/// `Ann: 350` and `Ann: 187 out`: no `=` would mend these.
pub fn three_digits_as_balls(line: &Line) -> Option<Hint> {
    let play = line.play().filter(|_| is_three_stray_balls(line))?;
    let typed = Some(without_out(play).0.trim_by(is_padding)).filter(is_three_digits)?;
    Some(FigureDoubt::TotalAsBalls(Quote::of(&typed)).at(typed))
}

/// `187` under the title Throws, and candlepin's `101,112,108` under the titles 1, 2 and 3
pub fn total_under_frame(line: &Line) -> Option<Hint> {
    let header = line.header()?;
    let may_title_games =
        (2..=LONGEST_SERIES).contains(&header.throws.len()) && line.source.totals_checked == 0;
    (may_title_games || is_three_stray_balls(line)).then_some(())?;
    let cells = split(line.text, header.delimiter).1.ok()?;
    let is_total = |cell: &Span| {
        is_three_digits(cell) && (!may_title_games || possible_totals(*cell).is_some())
    };
    let cell = header
        .throws
        .iter()
        .filter_map(|&index| Some(cells.get(index)?.text))
        .find(is_total)?;
    Some(FigureDoubt::TotalUnderFrame(Quote::of(&cell)).at(cell))
}

/// `Ann: 142 181 160 +20`
pub fn stray_among_totals(line: &Line) -> Option<Hint> {
    let play = line
        .name()
        .and(line.play())
        .filter(|_| !line.rules().is_three_ball())?;
    let (totals_before, stray) = figures(play)
        .enumerate()
        .find(|&(_, figure)| !is_bare_total(figure))?;
    (totals_before > 1).then(|| FigureDoubt::AmongTotals(Quote::of(&stray)).at(stray))
}

/// `Ann,120,130,250`
pub fn series_as_game(line: &Line) -> Option<Hint> {
    let mut games = line.entries();
    let last = games.next_back()?;
    if games.len() < 2 {
        return None;
    }
    let play = line
        .play()
        .filter(|play| possible_totals(*play).is_some())?;
    let series = figures(play)
        .last()
        .filter(|_| games.map(|game| game.total).sum::<u16>() == last.total)?;
    Some(line.hint(
        FigureDoubt::SeriesAsGame(last.total),
        series,
        line.fix(series, ""),
    ))
}

/// `Ann,187,,201`, and `Bob,,170` beside longer rows: with no header, nothing says which game an empty cell is.
pub fn skipped_game(line: &Line) -> Option<Hint> {
    let first = line
        .first_entry()
        .filter(|first| first.score.game().is_none())?;
    let is_short = line.entries().len() < line.sheet.rounds_of(first.night).len();
    let may_open_empty = is_short && matches!(line.shape, Shape::FirstCell { .. });
    let play = line
        .play()?
        .trim_start_by(|c| !may_open_empty && is_padding(c))
        .trim_end_by(is_padding);
    let gap = play
        .split(|c| DELIMITERS.contains(&c))
        .find(|cell| cell.trim().is_empty())?;
    Some(OrderDoubt::SkippedGame.at(gap))
}

/// A finished game, and then `167` or `(167)`
pub fn total_without_equals(line: &Line) -> Option<Hint> {
    let refusal = line
        .refusal()
        .filter(|refusal| refusal.code() == Code::GAME_OVER)?;
    let play = line.play()?;
    let total = play
        .split_at(refusal.bytes()?.start.checked_sub(play.bytes().start)?)
        .1;
    let fix = line.fix(
        total,
        &format!(
            "= {}",
            total.trim_by(|c| is_padding(c) || "()[]".contains(c)).text
        ),
    )?;
    Some(Box::new(refusal.clone()).with_fix(Some(fix)))
}
