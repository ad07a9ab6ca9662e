//! A game's line with no header to explain it, taken apart into who bowled and what.

use super::fixtures::Clue;
use super::name::{Who, is_colon};
use super::play::{Play, is_equals};
use super::shape::Shape;
use super::terms;
use super::tokens::{self, Cell, DELIMITERS, has_delimiter, is_padding, quoted};
use super::words::{is_word, is_words, looks_like_throws, words};
use crate::diagnostic::{At, LineProblem, Quote, Refusal};
use crate::game::{Game, Rules};
use crate::notation::chars::fold;
use crate::notation::{Marks, Span, is_mark, is_word_letter};

pub struct Row<'text> {
    pub who: Who,
    pub plays: Vec<Play<'text>>,
    pub shape: Shape<Span<'text>>,
    /// Only a table's row has it.
    pub placing: Option<Placing>,
}

/// Where a row's cells put it. `None` is a blank cell, or no such column.
pub struct Placing {
    pub night: Option<String>,
    pub team: Option<String>,
    pub clues: Vec<Clue>,
    /// Whether the row may take the name above, as a merged cell leaves it to.
    pub may_borrow_name: bool,
}

impl<'text> Row<'text> {
    /// `bare` is the line without its padding.
    pub fn of_line(line: Span<'text>, bare: Span<'text>, rules: Rules) -> Result<Self, Refusal> {
        if let Some((who, name, throws)) = at_colon(bare, rules) {
            return Ok(Self {
                who: who?,
                plays: Play::all_in(throws, true, rules)?,
                shape: Shape::Colon { name, throws },
                placing: None,
            });
        }
        let line = line.trim_start_by(is_padding);
        let outside_quotes = |&delimiter: &char| {
            line.text
                .split('"')
                .step_by(2)
                .any(|part| part.contains(delimiter))
        };
        if let Some(delimiter) = line
            .contains('"')
            .then(|| DELIMITERS.into_iter().find(outside_quotes))
            .flatten()
            && let cells = tokens::split(line, delimiter).1?
            && cells.iter().any(|cell| cell.was_quoted)
        {
            let after_name = line.after(cells[0].text);
            let throws = after_name
                .split_once(|c| c == delimiter)
                .map_or(after_name, |(_, throws)| throws);
            let named = named(
                cells[0],
                delimiter,
                throws,
                || Ok(plays_in(&cells[1..], true, rules)),
                rules,
            );
            return named
                .unwrap_or_else(|| Ok(Self::unnamed(plays_in(&cells, false, rules), line)));
        }
        if let Some(row) = has_delimiter(&line)
            .then(|| at_first_delimiter(line, rules))
            .flatten()
        {
            return row;
        }
        let has_equals = line.contains(is_equals);
        let throws = if has_equals { bare } else { line };
        let plays = Play::all_in(throws, false, rules)?;
        if !has_equals && plays.iter().all(|play| play.marks.list.is_empty()) {
            return Err(LineProblem::NotThrows(Quote::of(&line)).at(line.trim()));
        }
        Ok(Self::unnamed(plays, throws))
    }

    fn unnamed(plays: Vec<Play<'text>>, throws: Span<'text>) -> Self {
        Self {
            who: Who::default(),
            plays,
            shape: Shape::Unnamed { throws },
            placing: None,
        }
    }

    pub fn is_readable(&self) -> bool {
        self.plays.iter().all(|play| play.fault.is_none())
    }

    /// Whether it is legal throws and nothing else, which five-pin's `A` or `H 5` is.
    pub fn is_only_throws(&self) -> bool {
        let has_marks = |play: &Play| !play.marks.list.is_empty();
        matches!(self.shape, Shape::Unnamed { .. })
            && self.is_readable()
            && self.plays.iter().all(has_marks)
    }

    pub fn has_ten_frames(&self) -> bool {
        matches!(&self.plays[..], [Play { score: Some(score), fault: None, .. }] if score.has_ten_frames())
    }

    pub fn is_finished(&self) -> bool {
        self.plays.iter().all(Play::is_finished)
    }
}

/// Cells that are all totals, or else all throws.
fn plays_in<'text>(cells: &[Cell<'text>], after_name: bool, rules: Rules) -> Vec<Play<'text>> {
    let given = |cell: &Cell<'text>| {
        let plays = Play::all_in(cell.text, after_name, rules).ok()?;
        plays
            .iter()
            .all(|play| play.marks.list.is_empty() && play.is_finished())
            .then_some(plays)
    };
    let totals: Option<Vec<_>> = cells
        .iter()
        .filter(|cell| !cell.text.is_empty())
        .map(given)
        .collect();
    if let Some(totals) = totals.filter(|totals| !totals.is_empty()) {
        return totals.into_iter().flatten().collect();
    }
    let mut marks = Marks::new(rules);
    cells
        .iter()
        .for_each(|cell| marks.push_cell(cell.text, None));
    vec![Play::of_marks(marks, false)]
}

/// `Ann,X,7/`. `None` if no name stands first.
fn at_first_delimiter(line: Span<'_>, rules: Rules) -> Option<Result<Row<'_>, Refusal>> {
    let try_name = |(text, throws), delimiter| {
        named(
            Cell {
                text,
                was_quoted: false,
            },
            delimiter,
            throws,
            || Play::all_in(throws, true, rules),
            rules,
        )
    };
    let surname_first = two_part_name(line).and_then(|parts| try_name(parts, ','));
    surname_first
        .filter(|row| row.as_ref().is_ok_and(Row::is_finished))
        .or_else(|| {
            DELIMITERS.into_iter().find_map(|delimiter| {
                let (name, throws) = line.split_once(|c| c == delimiter)?;
                // A narrower delimiter belongs to the name only in the likes of `Smith, Ann;X;7/`.
                (!name.contains(DELIMITERS) || is_words(&name))
                    .then(|| try_name((name, throws), delimiter))?
            })
        })
}

/// Splits `Smith, Ann,X,7/` at its second comma.
fn two_part_name(line: Span<'_>) -> Option<(Span<'_>, Span<'_>)> {
    let (_, rest) = line
        .split_once(|c| c == ',')
        .filter(|(surname, _)| is_words(surname) && !surname.contains(DELIMITERS))?;
    let (first_name, throws) = rest
        .split_once(|c| c == ',')
        .filter(|(name, _)| !name.contains(DELIMITERS))?;
    let name = line.until(throws).strip_suffix(|c| c == ',')?;
    (first_name.starts_with(' ') && is_words(&first_name)).then_some((name, throws))
}

/// `None` if `cell` is not surely a name: in `Ann X, 7/` the X may be a strike.
fn named<'text>(
    cell: Cell<'text>,
    delimiter: char,
    throws: Span<'text>,
    plays: impl FnOnce() -> Result<Vec<Play<'text>>, Refusal>,
    rules: Rules,
) -> Option<Result<Row<'text>, Refusal>> {
    let name = terms::split_from(cell.text, rules).0;
    if !name.starts_with(char::is_alphabetic) || is_all_marks(name, rules) {
        return None;
    }
    let plays = plays();
    let is_word_first = words(&name).next().is_some_and(is_word) && name.contains(is_word_letter);
    // In `Ann 2,X,7/` the 2 can't be a ball, so it is part of the name.
    let is_numbered = |(words, number): (&str, &str)| {
        let with_ball = format!("{number},{}", throws.text);
        matches!(number.as_bytes(), [b'1'..=b'9'])
            && is_words(words)
            && Game::parse(&with_ball, rules).is_err()
    };
    // Ten frames leave no room for a ball before them, but a total could follow any throws.
    let settles_it = |play: &Play| {
        play.is_finished() && !(play.marks.list.is_empty() && looks_like_throws(&name))
    };
    let is_name = plays
        .as_ref()
        .is_ok_and(|plays| plays.iter().all(settles_it))
        || ((cell.was_quoted || delimiter == '\t') && is_word_first && !looks_like_throws(&name))
        || is_words(&name)
        || name.text.rsplit_once(' ').is_some_and(is_numbered);
    let shape = Shape::FirstCell {
        name: cell.text,
        throws,
    };
    is_name.then(|| {
        Ok(Row {
            who: Who::read(cell.text, cell.was_quoted, rules)?,
            plays: plays?,
            shape,
            placing: None,
        })
    })
}

/// A lone `S` is no mark, so it may be a name.
fn is_all_marks(name: Span, rules: Rules) -> bool {
    if rules.rack().has_letters() {
        return Marks::of(name, rules).are_no_word();
    }
    !name.eq_ignore_ascii_case("s")
        && name
            .chars()
            .all(|c| is_mark(c) || is_padding(c) || fold(c) == '.')
}

/// Splits `Ann (+18): X 7/` at its colon. `None` if it has none that could follow a name.
fn at_colon(bare: Span<'_>, rules: Rules) -> Option<(Result<Who, Refusal>, Span<'_>, Span<'_>)> {
    let (name, after_name) = quoted(bare).unzip();
    if after_name.is_some_and(|after| after.trim_start_matches(' ').starts_with(DELIMITERS)) {
        return None;
    }
    let after_name = after_name.unwrap_or(bare);
    let (before, throws) = after_name.split_once(is_colon)?;
    // The first colon of `Ann (avg: 152):` is inside the brackets.
    let is_open = before
        .rsplit_once(|c| fold(c) == '(')
        .is_some_and(|(_, inside)| !inside.contains(|c| fold(c) == ')'));
    let later = is_open
        .then(|| throws.split_once(is_colon))
        .flatten()
        .filter(|(figure, _)| figure.trim().ends_with(')'));
    let throws = later.map_or(throws, |(_, throws)| throws);
    let (before, whole) = (
        after_name.until(throws).strip_suffix(is_colon)?,
        bare.until(throws).strip_suffix(is_colon)?,
    );
    let who = match (name, Who::read(before, false, rules)) {
        (Some(name), Ok(Who { name: None, terms })) => {
            Who::read(name, true, rules).map(|who| Who {
                terms: terms.or(who.terms),
                ..who
            })
        }
        (Some(_), _) => Who::read(whole, false, rules),
        (None, Ok(who)) if who.name.as_deref().is_some_and(looks_like_throws) => {
            Err(LineProblem::ThrowsAsName(Quote::of(&before)).at(before))
        }
        (None, who) => who,
    };
    Some((who, whole, throws))
}
