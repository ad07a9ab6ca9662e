//! The rows that a header explains. Position alone decides what each cell is.

use super::header::Header;
use super::heading::{game_number, label};
use super::judge::{is_blank_figure, looks_like_a_frame};
use super::play::{Play, absence, without_out};
use super::records::{Cell, quoted};
use super::vocabulary::{Column, Key};
use super::{Row, Shape, throws_cells};
use crate::game::{PERFECT_SCORE, Rules};
use crate::notation::{Marks, Span, is_word_letter};
use crate::sheet::name::{Who, is_colon};
use crate::sheet::{Diagnostic, Given, Problem, Score, Terms, whole_number};

/// The names of rows that add up the others.
#[rustfmt::skip]
const SUMS: [&str; 12] = [
    "total", "totals", "teamtotal", "teamtotals", "grandtotal", "subtotal", "scratchtotal", "totalpins",
    "handicap", "hdcp", "teamhandicap", "totalwithhandicap",
];

/// What a row holds beside its bowler and her games.
#[derive(Default)]
pub struct Cells<'text> {
    /// `None` is a blank cell, or no such column.
    pub night: Option<String>,
    pub team: Option<String>,
    /// Whether the row may take the name above, as a merged cell leaves it to.
    pub may_borrow_name: bool,
    /// Whether a cell or a title gave its games their numbers.
    pub is_numbered: bool,
    pub pins: Option<Span<'text>>,
    pub average: Option<Span<'text>>,
    pub series: Vec<Span<'text>>,
    /// Cells that were not used, though their column has no unknown title to say so.
    pub unused: Vec<usize>,
    /// The name of a row that is skipped, since it adds up the others.
    pub sum: Option<Span<'text>>,
    pub name: Option<Span<'text>>,
    pub has_only_name: bool,
}

impl Header {
    /// Whether a line such as `Ann: X 7/` was typed below the table.
    pub fn is_typed_line(line: Span, delimiter: char) -> bool {
        let line = line.trim_start_by(|c| c == ' ');
        let line = quoted(line).map_or(line, |(_, after_name)| after_name);
        let (first, others) = line.split_once(|c| c == delimiter).unzip();
        let Some((name, throws)) = first.unwrap_or(line).trim().split_once(is_colon) else {
            return false;
        };
        let is_time = name.ends_with(char::is_numeric) && throws.starts_with(char::is_numeric);
        others.is_none()
            || !(is_time
                || name.starts_with('"')
                || throws.is_empty()
                || throws.contains(is_word_letter))
    }

    pub fn row<'text>(
        &self,
        record: Span,
        cells: &[Cell<'text>],
        rules: Rules,
    ) -> Result<Row<'text>, Diagnostic> {
        let filled = || {
            cells
                .iter()
                .enumerate()
                .filter(|(_, cell)| !cell.text.is_empty())
        };
        let (mut rest, mut names, mut totals, mut games) =
            (Cells::default(), Vec::new(), Vec::new(), Vec::new());
        let (mut number, mut kind) = (None, "");
        for (index, &cell @ Cell { text, was_quoted }) in filled() {
            match *self
                .columns
                .get(index)
                .ok_or_else(|| self.misplaced(text, false))?
            {
                column if column.is_name() => names.push((column, cell)),
                Column::Night => rest.night = Some(label(text, was_quoted)?),
                Column::Team => rest.team = Some(label(text, was_quoted)?),
                Column::Kind => kind = text.text,
                _ if self.titles[index].is_empty() && self.is_aside(index, &text) => {
                    rest.unused.push(index)
                }
                Column::Untitled => return Err(self.misplaced(text, false)),
                Column::Throws | Column::Frame(_) | Column::Ball(..) | Column::Fill => {}
                _ if is_blank_figure(&text) => {}
                Column::GameNumber if game_number(&text).is_none() => rest.unused.push(index),
                Column::GameNumber => number = game_number(&text),
                Column::Total => totals.push((self.ranks[index], text)),
                Column::Game(number) => games.push((number, text)),
                Column::Series => rest.series.push(text),
                Column::Handicap => rest.pins = Some(text),
                Column::Average => rest.average = Some(text),
                _ => {}
            }
        }
        if let [(Column::LastName, _), _] = names[..] {
            names.reverse();
        }
        if let Some(winner) = (0..totals.len()).min_by_key(|&index| totals[index].0) {
            totals[..=winner].rotate_right(1);
        }
        let name_cell = names.first().map(|(_, cell)| cell.text);
        let is_sum = |text: &Span| {
            !self.is_own
                && Key::of(text.trim_end_matches(':'))
                    .is_some_and(|key| SUMS.contains(&key.pattern()))
        };
        let first_cell = name_cell.or(filled().next().map(|(_, cell)| cell.text));
        // A series may stand in the column of game numbers, as in `Ann,Total,250`.
        let no_numbers = rest
            .unused
            .iter()
            .filter(|&&index| self.columns[index] == Column::GameNumber);
        if let sum @ Some(_) = first_cell
            .into_iter()
            .chain(no_numbers.map(|&index| cells[index].text))
            .find(is_sum)
        {
            return Ok(Row {
                shape: Shape::Table(Box::new(Cells {
                    sum,
                    ..Cells::default()
                })),
                ..Row::default()
            });
        }
        let mut who = read_names(&names)?;
        let terms = rest
            .pins
            .map(Terms::read_pins)
            .or_else(|| rest.average.map(Terms::read_average))
            .transpose()?;
        who.terms = terms.or(who.terms);
        let play = self.play(
            cells,
            &rest.unused,
            totals.iter().map(|&(_, text)| text).collect(),
            kind,
            rules,
        )?;
        let has_throws = play
            .as_ref()
            .is_some_and(|play| !play.marks.list.is_empty());
        let mut plays = play
            .map(|play| vec![Play { number, ..play }])
            .unwrap_or_default();
        for (number, text) in games {
            plays.push(Play {
                number: Some(number),
                ..in_one_cell(text, rules)?
            });
        }
        let has_figures = !plays.is_empty() || terms.is_some() || !rest.series.is_empty();
        let is_used = has_figures || !names.is_empty();
        if cells.len() < self.columns.len() && (cells.len() == 1 || !is_used) {
            return Err(Problem::ShortRow {
                cells: cells.len(),
                columns: self.columns.len(),
            }
            .at(record));
        }
        if is_used && plays.is_empty() {
            plays.push(Play {
                number,
                ..Play::of_marks(Marks::default(), false, rules)
            });
        }
        rest.is_numbered = plays.iter().any(|play| play.number.is_some());
        rest.may_borrow_name = has_throws || number.is_some();
        (rest.name, rest.has_only_name) = (
            name_cell,
            filled().count() == names.len() && who.terms.is_none(),
        );
        Ok(Row {
            who,
            plays,
            shape: Shape::Table(rest.into()),
        })
    }

    /// The row's one game: its throws, or else its winning total. The other totals are checked.
    fn play<'text>(
        &self,
        cells: &[Cell<'text>],
        asides: &[usize],
        mut claims: Vec<Span<'text>>,
        kind: &str,
        rules: Rules,
    ) -> Result<Option<Play<'text>>, Diagnostic> {
        let is_out = |text: &Span| without_out(*text).1 && without_out(*text).0.trim().is_empty();
        let has_left = claims.extract_if(.., |text| is_out(text)).count() > 0 || kind == "out";
        let throws = self
            .throws
            .iter()
            .filter(|index| **index < cells.len() && asides.binary_search(index).is_err());
        let throws = throws.map(|&index| (self.columns[index], cells[index].text));
        let mut filled = throws
            .clone()
            .map(|(_, text)| text)
            .filter(|text| !text.is_empty());
        let absence_alone = filled
            .next()
            .filter(|_| filled.next().is_none())
            .and_then(absence);
        let play = absence_alone.unwrap_or_else(|| throws_cells::read(throws, has_left, rules))?;
        if play.is_finished() || !play.marks.list.is_empty() {
            let spilled = (!play.is_finished())
                .then(|| self.spilled_throws(cells))
                .flatten();
            return spilled.map_or(Ok(Some(Play { claims, ..play })), |text| {
                Err(self.misplaced(text, true))
            });
        }
        let Some((&total, others)) = claims.split_first() else {
            return Ok(None);
        };
        let mut play = in_one_cell(total, rules)?;
        if let Some(&(_, kind)) = [("blind", Given::Blind), ("vacant", Given::Vacant)]
            .iter()
            .find(|it| it.0 == kind)
        {
            play.score = play.score.map(|score| Score::Given(kind, score.total()));
        }
        let claims = others
            .iter()
            .copied()
            .filter(|&other| absence(other).is_none())
            .collect();
        Ok(Some(Play { claims, ..play }))
    }

    /// Whether a cell under no title is a remark. After the throws, a figure there may be a ball.
    fn is_aside(&self, index: usize, text: &str) -> bool {
        let is_before_throws = || self.throws.iter().all(|&throws| throws > index);
        let is_words = text.contains(is_word_letter)
            && !is_blank_figure(text)
            && !without_out(Span::new(text)).1;
        is_words || self.columns[index] == Column::Untitled && is_before_throws()
    }

    /// Marks in the ignored column just after the throws, as in `Ann,X,7/` under `Name,Throws,Notes`.
    fn spilled_throws<'text>(&self, cells: &[Cell<'text>]) -> Option<Span<'text>> {
        let last = *self.throws.iter().max()?;
        let [throws, next, ..] = cells.get(last..)? else {
            return None;
        };
        let is_text = matches!(
            self.columns.get(last + 1),
            Some(Column::Unknown | Column::Night | Column::Team)
        );
        (is_text && !throws.was_quoted && !throws.text.is_empty() && looks_like_a_frame(&next.text))
            .then_some(next.text)
    }

    fn misplaced(&self, text: Span, is_under_title: bool) -> Diagnostic {
        let has_one_column = self.throws.len() == 1;
        Problem::StrayCell {
            typed: &text,
            is_under_title,
            has_one_column,
        }
        .at(text)
    }
}

/// A total, a word of absence, or all the throws of a game that is over.
fn in_one_cell(text: Span, rules: Rules) -> Result<Play, Diagnostic> {
    let bowled = || {
        let (throws, is_out) = without_out(text);
        let is_figure = whole_number(&throws, PERFECT_SCORE).is_some_and(|figure| figure > 9);
        Some(Play::of_marks(Marks::of(throws), is_out, rules))
            .filter(|play| play.is_finished() && !is_figure)
    };
    absence(text)
        .unwrap_or_else(|| Play::of_total(text, rules).or_else(|refusal| bowled().ok_or(refusal)))
}

/// A whole name, or a first name and a last.
fn read_names(names: &[(Column, Cell)]) -> Result<Who, Diagnostic> {
    names.iter().try_fold(Who::default(), |first, (_, cell)| {
        let last = Who::read(cell.text, cell.was_quoted)?;
        let Some(first_name) = first.name else {
            return Ok(last);
        };
        let whole = Who::read(
            Span::new(&format!("{first_name} {}", last.name.unwrap_or_default())),
            false,
        );
        let whole = whole.map_err(|refusal| refusal.moved_to(cell.text))?;
        Ok(Who {
            terms: last.terms.or(first.terms),
            ..whole
        })
    })
}
