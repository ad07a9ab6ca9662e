//! The games in a row's cells.

use crate::game::Rules;
use crate::lines::cells::{Cells, stray_cell};
use crate::lines::column::Column;
use crate::lines::header::Header;
use crate::lines::play::{Play, absence, without_out};
use crate::lines::tokens::TableCell;
use crate::lines::words::looks_like_a_frame;
use crate::lines::{game_cell, throws_cells};
use crate::message::{At, Refusal, TableProblem};
use crate::notation::{Marks, Span};
use crate::sheet::{Given, Score};

/// A row that names a bowler and gives no score is a game with no ball, unless she was away.
pub fn read_plays<'text>(
    header: &Header,
    line: Span,
    cells: &Cells<'text>,
    rules: Rules,
) -> Result<Vec<Play<'text>>, Refusal> {
    let mut plays = Vec::new();
    if let Some(play) = one_game(header, cells, rules)? {
        plays.push(play.numbered(cells.number));
    }
    for &(number, text) in &cells.games {
        plays.push(game_cell::read(text, rules)?.numbered(Some(number)));
    }
    if let Some(list) = cells.game_list {
        plays = game_cell::read_list(list, rules)?;
    }
    if cells.is_absent {
        plays.iter_mut().for_each(make_blind);
    }

    let has_figures = cells.has_terms() || !cells.series.is_empty();
    let is_used = has_figures || !plays.is_empty() || !cells.names.is_empty();
    let width = cells.all.len();
    if width < header.columns.len() && (width == 1 || !is_used) {
        let problem = TableProblem::ShortRow {
            cells: width,
            columns: header.columns.len(),
        };
        return Err(problem.at(line));
    }
    if was_away(header, &plays) {
        plays.clear();
    } else if is_used && plays.is_empty() {
        plays.push(Play::of_marks(Marks::new(rules), false).numbered(cells.number));
    }
    Ok(plays)
}

/// Among rows of totals, hers is blank or all zeros. Where nothing but a row's place says which
/// game it is, a blank row keeps that place.
fn was_away(header: &Header, plays: &[Play]) -> bool {
    let is_among_totals = header.has_scores && header.throws.is_empty();
    let is_placed = header.has_several_games || header.has(Column::GameNumber);
    is_among_totals && is_placed && plays.len() != 1 && !plays.iter().any(Play::has_score)
}

fn make_blind(play: &mut Play) {
    if play.is_finished()
        && let Some(score) = &mut play.score
        && !score.is_absence()
    {
        *score = Score::Given(Given::Blind, score.total());
    }
}

/// The row's one game: its throws, or else its winning total. The other totals are to be checked.
fn one_game<'text>(
    header: &Header,
    cells: &Cells<'text>,
    rules: Rules,
) -> Result<Option<Play<'text>>, Refusal> {
    let mut totals = cells.totals.clone();
    totals.retain(|&total| !is_only_out(total));
    let has_left = totals.len() < cells.totals.len() || cells.kind == "out";
    let mut play = read_throws(header, cells, has_left, rules)?;
    if !play.is_finished() {
        if !play.has_marks() {
            return from_totals(&totals, cells.kind, rules);
        }
        if let Some(spilled) = spilled_throws(header, &cells.all) {
            return Err(stray_cell(header, spilled, true));
        }
    }
    play.claims = totals;
    Ok(Some(play))
}

fn is_only_out(text: Span) -> bool {
    let (before, says_out) = without_out(text);
    says_out && before.trim().is_empty()
}

/// A word of absence may stand alone among the cells of throws.
fn read_throws<'text>(
    header: &Header,
    cells: &Cells<'text>,
    has_left: bool,
    rules: Rules,
) -> Result<Play<'text>, Refusal> {
    let is_used = |index: &usize| *index < cells.all.len() && !cells.unused.contains(index);
    let throws = header.throws.iter().copied().filter(is_used);
    let throws = throws.map(|index| (header.columns[index], cells.all[index].text));
    let mut filled = throws.clone().filter(|(_, text)| !text.is_empty());
    if let (Some((_, only)), None) = (filled.next(), filled.next())
        && let Some(absence) = absence(only, rules)
    {
        return absence;
    }
    throws_cells::read(throws, has_left, rules)
}

fn from_totals<'text>(
    totals: &[Span<'text>],
    kind: &str,
    rules: Rules,
) -> Result<Option<Play<'text>>, Refusal> {
    let Some((&winning, others)) = totals.split_first() else {
        return Ok(None);
    };
    let mut play = game_cell::read(winning, rules)?;
    let absent = match kind {
        "blind" => Some(Given::Blind),
        "vacant" => Some(Given::Vacant),
        _ => None,
    };
    if let (Some(absent), Some(score)) = (absent, &mut play.score) {
        *score = Score::Given(absent, score.total());
    }
    play.claims = others.to_vec();
    play.claims
        .retain(|&other| game_cell::absence_in(other, rules).is_none());
    Ok(Some(play))
}

/// Marks in the ignored column just after the throws, as in `Ann,X,7/` under `Name,Throws,Notes`.
fn spilled_throws<'text>(header: &Header, cells: &[TableCell<'text>]) -> Option<Span<'text>> {
    let last = *header.throws.iter().max()?;
    let [throws, next, ..] = cells.get(last..)? else {
        return None;
    };
    let next_is_text = matches!(
        header.columns.get(last + 1),
        Some(Column::Unknown | Column::Night | Column::Team | Column::Opponent | Column::Match)
    );
    let may_spill = !throws.was_quoted && !throws.text.is_empty();
    (next_is_text && may_spill && looks_like_a_frame(&next.text)).then_some(next.text)
}
