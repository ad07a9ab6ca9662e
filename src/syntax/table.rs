//! The rows that a header explains: sorted cells to a bowler and her games.

use super::cells::{Cells, stray_cell};
use super::column::Column;
use super::figure::whole_number;
use super::game_line::{GameLine, Placing};
use super::header::Header;
use super::heading::label;
use super::name::{Who, is_colon};
use super::play::{Play, absence, without_out};
use super::shape::Shape;
use super::tokens::{TableCell, quoted};
use super::words::looks_like_a_frame;
use super::{terms, throws_cells};
use crate::diagnostic::{At, Refusal, TableProblem};
use crate::game::Rules;
use crate::notation::{Marks, Span, is_word_letter};
use crate::sheet::{Given, Score, Terms};

/// Whether a line such as `Ann: X 7/` was typed below the table.
pub fn is_typed_line(line: Span, delimiter: char) -> bool {
    let line = line.trim_start_by(|c| c == ' ');
    let line = quoted(line).map_or(line, |(_, after_name)| after_name);
    let first_cell = line.split_once(|c| c == delimiter).map(|(first, _)| first);
    let Some((name, throws)) = first_cell.unwrap_or(line).trim().split_once(is_colon) else {
        return false;
    };
    if first_cell.is_none() {
        return true;
    }
    let is_time = name.ends_with(char::is_numeric) && throws.starts_with(char::is_numeric);
    let is_text = name.starts_with('"') || throws.is_empty() || throws.contains(is_word_letter);
    !is_time && !is_text
}

pub fn row<'text>(
    header: &Header,
    line: Span,
    cells: Vec<TableCell<'text>>,
    rules: Rules,
) -> Result<GameLine<'text>, Refusal> {
    let mut cells = Cells::sorted(header, cells)?;
    let mut placing = Placing {
        night: label_in(cells.night)?,
        team: label_in(cells.team)?,
        clues: std::mem::take(&mut cells.clues),
        may_borrow_name: cells.number.is_some(),
    };
    let mut who = Who::default();
    let mut plays = Vec::new();
    if cells.sum.is_none() {
        who = read_names(&cells.names, rules)?;
        let terms = if header.is_own {
            read_own_terms(&cells, rules)
        } else {
            read_terms(&cells, rules)
        };
        who.terms = terms?.or(who.terms);
        plays = read_plays(header, line, &cells, rules)?;
        let has_throws = plays.iter().any(Play::has_marks);
        placing.may_borrow_name |= has_throws && !header.throws.is_empty();
    }
    Ok(GameLine {
        who,
        plays,
        shape: Shape::TableRow,
        placing: Some(placing),
    })
}

fn label_in(cell: Option<TableCell>) -> Result<Option<String>, Refusal> {
    cell.map(|cell| label(cell.text, cell.was_quoted))
        .transpose()
}

/// A handicap beats an average.
fn read_terms(cells: &Cells, rules: Rules) -> Result<Option<Terms>, Refusal> {
    match cells.pins {
        Some(pins) => terms::read_pins(pins, rules).map(Some),
        None => cells
            .average
            .map(|average| terms::read_average(average, rules))
            .transpose(),
    }
}

/// The product's own CSV has a handicap in every row, even where the sheet gave none or gave an
/// average. So its column of averages says what the sheet gave.
fn read_own_terms(cells: &Cells, rules: Rules) -> Result<Option<Terms>, Refusal> {
    match cells.average {
        Some(average) if average.text == terms::NONE_STATED => Ok(None),
        Some(average) if average.starts_with('+') => terms::read_pins(average, rules).map(Some),
        Some(average) => terms::read_average(average, rules).map(Some),
        // Only for a vacancy does a handicap of 0 differ from none.
        None if cells.kind == "vacant" => read_terms(cells, rules),
        None => Ok(read_terms(cells, rules)?.filter(|&terms| terms != Terms::SCRATCH)),
    }
}

/// A row that names a bowler and gives no score is a game with no ball.
fn read_plays<'text>(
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
        plays.push(in_one_cell(text, rules)?.numbered(Some(number)));
    }

    let has_figures = cells.pins.is_some() || cells.average.is_some() || !cells.series.is_empty();
    let is_used = has_figures || !plays.is_empty() || !cells.names.is_empty();
    let width = cells.all.len();
    if width < header.columns.len() && (width == 1 || !is_used) {
        let problem = TableProblem::ShortRow {
            cells: width,
            columns: header.columns.len(),
        };
        return Err(problem.at(line));
    }
    if is_used && plays.is_empty() {
        plays.push(Play::of_marks(Marks::new(rules), false).numbered(cells.number));
    }
    Ok(plays)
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
    let mut play = in_one_cell(winning, rules)?;
    let absent = match kind {
        "blind" => Some(Given::Blind),
        "vacant" => Some(Given::Vacant),
        _ => None,
    };
    if let (Some(absent), Some(score)) = (absent, &mut play.score) {
        *score = Score::Given(absent, score.total());
    }
    play.claims = others.to_vec();
    play.claims.retain(|&other| absence(other, rules).is_none());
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

/// A total, a word of absence, or all the throws of a game that is over.
fn in_one_cell(text: Span, rules: Rules) -> Result<Play, Refusal> {
    if let Some(absence) = absence(text, rules) {
        return absence;
    }
    let refusal = match Play::of_total(text, rules) {
        Ok(total) => return Ok(total),
        Err(refusal) => refusal,
    };
    let (throws, is_out) = without_out(text);
    let is_figure = whole_number(&throws, rules.best_score()).is_some_and(|figure| figure > 9);
    let bowled = Play::of_marks(Marks::of(throws, rules), is_out);
    if bowled.is_finished() && !is_figure {
        Ok(bowled)
    } else {
        Err(refusal)
    }
}

/// A whole name, or a first name and a last.
fn read_names(names: &[TableCell], rules: Rules) -> Result<Who, Refusal> {
    let mut who = Who::default();
    for cell in names {
        let part = Who::read(cell.text, cell.was_quoted, rules)?;
        let Some(first_name) = who.name else {
            who = part;
            continue;
        };
        let joined = format!("{first_name} {}", part.name.unwrap_or_default());
        let whole = Who::read(Span::new(&joined), false, rules);
        who = Who {
            name: whole.map_err(|refusal| refusal.moved_to(cell.text))?.name,
            terms: part.terms.or(who.terms),
        };
    }
    Ok(who)
}
