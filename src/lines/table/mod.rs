//! The rows that a header explains: sorted cells to a bowler and her games.

mod plays;

use plays::read_plays;

use super::cells::Cells;
use super::column::Column;
use super::game_line::GameLine;
use super::header::Header;
use super::heading::label;
use super::name::{Who, is_colon};
use super::placing::Placing;
use super::play::Play;
use super::shape::Shape;
use super::tokens::{TableCell, quoted, undoubled};
use super::{footer, game_cell, handover, terms};
use crate::game::Rules;
use crate::message::Refusal;
use crate::notation::{Span, is_word_letter};
use crate::sheet::Terms;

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

/// What a row turned out to be.
pub enum ReadRow<'text> {
    Game(GameLine<'text>),
    /// A line for each bowler who has a column.
    Bowlers(Vec<GameLine<'text>>),
    Footer,
    /// Its night, its team and its name still hold for the rows that are merged with it.
    Refused(Box<RefusedRow>),
}

pub struct RefusedRow {
    pub refusal: Refusal,
    pub placing: Placing,
    pub name: Option<String>,
    /// Too high for one game. Under its team's name, that makes it a row of sums.
    pub has_high_figure: bool,
}

pub fn row<'text>(
    header: &Header,
    line: Span,
    cells: Vec<TableCell<'text>>,
    rules: Rules,
) -> ReadRow<'text> {
    let mut cells = Cells::sorted(header, cells);
    if footer::find_label(header, &cells).is_some() || footer::is_unnamed_sum(header, &cells, rules)
    {
        return ReadRow::Footer;
    }
    let read = match cells.fault.take() {
        Some(refusal) => Err(refusal),
        None if header.has(Column::Bowler) => {
            lines_of_bowlers(header, &cells, rules).map(ReadRow::Bowlers)
        }
        None => line_of_games(header, line, &cells, rules).map(ReadRow::Game),
    };
    read.unwrap_or_else(|refusal| {
        ReadRow::Refused(Box::new(RefusedRow {
            refusal,
            placing: placing(&cells).unwrap_or_default(),
            name: read_names(&cells.names, rules).unwrap_or_default().name,
            has_high_figure: footer::has_high_figure(&cells, rules),
        }))
    })
}

fn line_of_games<'text>(
    header: &Header,
    line: Span,
    cells: &Cells<'text>,
    rules: Rules,
) -> Result<GameLine<'text>, Refusal> {
    let mut placing = placing(cells)?;
    let mut who = read_names(&cells.names, rules)?;
    let terms = if header.is_own_csv {
        read_own_terms(cells, rules)
    } else {
        read_terms(cells, rules)
    };
    who.terms = terms?.or(who.terms);
    let mut plays = read_plays(header, line, cells, rules)?;
    if let Some(cell) = cells.handover {
        read_handover(cell, &mut plays, rules)?;
    }
    placing.may_borrow_name |= !header.throws.is_empty() && plays.iter().any(Play::has_marks);
    Ok(GameLine {
        who,
        plays,
        shape: Shape::TableRow,
        placing: Some(placing),
    })
}

fn lines_of_bowlers<'text>(
    header: &Header,
    cells: &Cells<'text>,
    rules: Rules,
) -> Result<Vec<GameLine<'text>>, Refusal> {
    let row_of = |who, plays| -> Result<GameLine, Refusal> {
        Ok(GameLine {
            who,
            plays,
            shape: Shape::TableRow,
            placing: Some(placing(cells)?),
        })
    };
    // A row with no score may still give the night of those below it.
    let mut lines = vec![row_of(Who::default(), Vec::new())?];
    for &(index, text) in &cells.bowlers {
        // A name may be merged over her several columns.
        let mut titles = header.titles[..=index].iter().rev();
        let title = titles.find(|title| !title.is_empty());
        let who = Who::read(Span::new(title.map_or("", String::as_str)), true, rules);
        let who = who.map_err(|refusal| refusal.moved_to(text))?;
        let mut plays = game_cell::read_list(text, rules)?;
        plays.retain(Play::has_score);
        if let [only] = &mut plays[..] {
            only.number = cells.number;
        }
        lines.push(row_of(who, plays)?);
    }
    Ok(lines)
}

fn placing(cells: &Cells) -> Result<Placing, Refusal> {
    Ok(Placing {
        season: label_in(cells.season)?,
        night: label_in(cells.night)?,
        team: label_in(cells.team)?,
        clues: cells.clues.clone(),
        may_borrow_name: cells.number.is_some(),
    })
}

/// A name in it may have quotes, which the cell's own quotes have doubled.
fn read_handover(cell: TableCell, plays: &mut [Play], rules: Rules) -> Result<(), Refusal> {
    let text = if cell.was_quoted {
        undoubled(&cell.text)
    } else {
        cell.text.to_string()
    };
    handover::attach(Span::new(&text), plays, rules).map_err(|refusal| refusal.moved_to(cell.text))
}

fn label_in(cell: Option<TableCell>) -> Result<Option<String>, Refusal> {
    cell.map(|cell| label(cell.text, cell.was_quoted))
        .transpose()
}

/// Beside a handicap, an average is only kept for a blind, so one such as `new` does no harm.
fn read_terms(cells: &Cells, rules: Rules) -> Result<Option<Terms>, Refusal> {
    let average = cells.average.map(|cell| terms::read_average(cell, rules));
    let Some(pins) = cells.pins else {
        return average.transpose();
    };
    let pins = terms::read_pins(pins, rules)?;
    Ok(Some(match average {
        Some(Ok(average)) => pins.beside(average),
        _ => pins,
    }))
}

/// The product's own CSV has a handicap in every row, even where the sheet gave none or gave an
/// average. So its column of averages says what the sheet gave.
fn read_own_terms(cells: &Cells, rules: Rules) -> Result<Option<Terms>, Refusal> {
    match cells.average {
        Some(average) if average.text == terms::NONE_STATED => Ok(None),
        Some(average) if average.starts_with('+') => {
            terms::read_pins_and_any_average(average, rules).map(Some)
        }
        Some(average) => terms::read_average(average, rules).map(Some),
        // Only for a vacancy does a handicap of 0 differ from none.
        None if cells.kind == "vacant" => read_terms(cells, rules),
        None => Ok(read_terms(cells, rules)?.filter(|&terms| terms != Terms::SCRATCH)),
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
