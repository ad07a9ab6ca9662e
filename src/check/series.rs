//! Lines of several totals, with something among them that is no game.

use super::line::{Hint, Line};
use super::totals::{ends_in_series, possible_totals};
use crate::lines::Shape;
use crate::lines::play::{bare_totals, figures, is_bare_total};
use crate::lines::tokens::{DELIMITERS, is_padding};
use crate::message::{At, FigureDoubt, OrderDoubt, Quote};

/// `Ann: 142 181 160 +20`
pub fn stray_among_totals(line: &Line) -> Option<Hint> {
    if line.name().is_none() || line.rules().packs_three_balls() {
        return None;
    }
    let (totals_before, stray) = figures(line.play()?, line.rules())
        .enumerate()
        .find(|&(_, figure)| !is_bare_total(figure, line.rules()))?;
    (totals_before > 1).then(|| FigureDoubt::AmongTotals(Quote::of(&stray)).at(stray))
}

/// `Ann,61,142,181,160`. Which it is can't be told, so there is no fix.
pub fn handicap_or_game(line: &Line) -> Option<Hint> {
    const USUAL_SERIES: usize = 3;
    line.name()?;
    let rules = line.rules();
    let play = line.play()?;
    let totals = possible_totals(play, rules)?;
    let (&first, games) = totals.split_first()?;
    let is_bare = |total: &u16| bare_totals(rules).contains(total);
    if is_bare(&first) || games.len() < 2 || !games.iter().all(is_bare) {
        return None;
    }
    let is_far_below = games.iter().all(|&game| game > 2 * first);
    if !is_far_below && games.len() != USUAL_SERIES {
        return None;
    }
    Some(FigureDoubt::HandicapOrGame(first).at(figures(play, rules).next()?))
}

/// `Ann,120,130,250`
pub fn series_as_game(line: &Line) -> Option<Hint> {
    if line.entries().len() < 3 {
        return None;
    }
    let play = line.play()?;
    let totals = possible_totals(play, line.rules())?;
    if !ends_in_series(&totals) || totals.len() != line.entries().len() {
        return None;
    }
    let series = figures(play, line.rules()).last()?;
    let doubt = FigureDoubt::SeriesAsGame(*totals.last()?);
    Some(line.hint(doubt, series, line.fix(series, "")))
}

/// `Ann,187,,201`, and `Bob,,170` beside longer rows: with no header, nothing says which game an
/// empty cell is.
pub fn skipped_game(line: &Line) -> Option<Hint> {
    let first = line.first_entry()?;
    if first.score.game().is_some() {
        return None;
    }
    let is_short = line.entries().len() < line.sheet.rounds_of(first.night).len();
    let may_lack_first_game = is_short && matches!(line.shape, Shape::FirstCell { .. });
    let mut play = line.play()?;
    if !may_lack_first_game {
        play = play.trim_start_by(is_padding);
    }
    let mut cells = play
        .trim_end_by(is_padding)
        .split(|c| DELIMITERS.contains(&c));
    let gap = cells.find(|cell| cell.trim().is_empty())?;
    Some(OrderDoubt::SkippedGame.at(gap))
}
