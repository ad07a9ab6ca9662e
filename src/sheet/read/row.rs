//! One game's line, taken apart into who bowled, her throws and a claim.

use super::judge::{is_word, is_words, looks_like_throws, words};
use super::records::{self, Cell, DELIMITERS, is_padding, quoted};
use crate::game::{Game, Rules};
use crate::notation::chars::fold;
use crate::notation::{Marks, Reading, Span, is_mark};
use crate::sheet::name::{Who, is_colon};
use crate::sheet::{Diagnostic, Handicap, Problem};

pub struct Row<'text> {
    pub who: Who,
    pub marks: Marks<'text>,
    pub reading: Reading,
    /// Claimed totals, as typed.
    pub claims: Vec<Span<'text>>,
}

impl<'text> Row<'text> {
    pub fn new(marks: Marks<'text>, claims: Vec<Span<'text>>, rules: Rules) -> Self {
        Self { who: Who::default(), reading: marks.read(rules), marks, claims }
    }

    pub fn is_finished_game(&self) -> bool {
        self.reading.fault.is_none() && self.reading.game.is_complete()
    }

    /// A line with no header to explain it. `bare` is that line without its padding.
    pub fn of_line(line: Span<'text>, bare: Span<'text>, rules: Rules) -> Result<Self, Diagnostic> {
        if let Some((who, throws)) = at_colon(bare) {
            return Ok(Self { who: who?, ..Self::of_throws(throws, rules) });
        }
        let line = line.trim_start_by(is_padding);
        let outside_quotes = |&delimiter: &char| line.text.split('"').step_by(2).any(|part| part.contains(delimiter));
        if let Some(delimiter) = line.contains('"').then(|| DELIMITERS.into_iter().find(outside_quotes)).flatten()
            && let cells = records::split(line, delimiter).1?
            && cells.iter().any(|cell| cell.was_quoted)
        {
            let named = Self::of_cells(&cells[1..], rules).named(cells[0], delimiter, "");
            return named.unwrap_or_else(|| Ok(Self::of_cells(&cells, rules)));
        }
        let named = DELIMITERS.into_iter().find_map(|delimiter| {
            let (text, throws) = line.split_once(|c| c == delimiter)?;
            // A narrower delimiter belongs to the name only in the likes of `Smith, Ann`.
            let is_one_cell = text.starts_with(char::is_alphabetic) && (!text.contains(DELIMITERS) || is_words(&text));
            is_one_cell
                .then(|| Self::of_throws(throws, rules).named(Cell { text, was_quoted: false }, delimiter, &throws))?
        });
        named.unwrap_or_else(|| {
            let row = Self::of_throws(if line.contains(is_equals) { bare } else { line }, rules);
            let is_empty = row.marks.list.is_empty() && row.claims.is_empty();
            if is_empty { Err(Problem::NotThrows(&line).at(line.trim())) } else { Ok(row) }
        })
    }

    fn of_throws(text: Span<'text>, rules: Rules) -> Self {
        let (throws, claim) = text.split_once(is_equals).unzip();
        let claim = claim.map(|claim| claim.trim().trim_end_by(|c| c == '.' || is_padding(c)));
        Self::new(Marks::of(throws.unwrap_or(text)), Vec::from_iter(claim), rules)
    }

    fn of_cells(cells: &[Cell<'text>], rules: Rules) -> Self {
        let mut marks = Marks::default();
        cells.iter().for_each(|cell| marks.push_cell(cell.text, None));
        Self::new(marks, Vec::new(), rules)
    }

    /// `None` if the cell before this row is not surely a name: in `Ann X, 7/` the X may be a strike.
    fn named(self, cell: Cell, delimiter: char, throws: &str) -> Option<Result<Self, Diagnostic>> {
        let name = Handicap::split_from(cell.text).0.text;
        if !name.starts_with(char::is_alphabetic) || name.chars().all(|c| is_mark(c) || is_padding(c) || fold(c) == '.')
        {
            return None;
        }
        let is_from_spreadsheet = (cell.was_quoted || delimiter == '\t') && words(name).next().is_some_and(is_word);
        // In `Ann 2,X,7/` the 2 can't be a ball, so it is part of the name.
        let is_numbered = |(words, number): (&str, &str)| {
            let rules = self.reading.game.lane().rules();
            matches!(number.as_bytes(), [b'1'..=b'9'])
                && is_words(words)
                && Game::parse(&format!("{number},{throws}"), rules).is_err()
        };
        let is_name = self.is_finished_game()
            || (is_from_spreadsheet && !looks_like_throws(name))
            || is_words(name)
            || name.rsplit_once(' ').is_some_and(is_numbered);
        is_name.then(|| Ok(Self { who: Who::read(cell.text, cell.was_quoted)?, ..self }))
    }
}

fn is_equals(c: char) -> bool {
    matches!(c, '=' | '＝')
}

/// Splits `Ann (+18): X 7/` at its colon. `None` if it has none that could follow a name.
fn at_colon(bare: Span<'_>) -> Option<(Result<Who, Diagnostic>, Span<'_>)> {
    let (name, after_name) = quoted(bare).unzip();
    if after_name.is_some_and(|after| after.trim_start_matches(' ').starts_with(DELIMITERS)) {
        return None;
    }
    let (before, throws) = after_name.unwrap_or(bare).split_once(is_colon)?;
    let who = match (name, Who::read(before, false)) {
        (Some(name), Ok(Who { name: None, handicap })) => {
            Who::read(name, true).map(|who| Who { handicap: handicap.or(who.handicap), ..who })
        }
        (Some(_), _) => Who::read(bare.until(throws), false),
        (None, Ok(who)) if who.name.as_deref().is_some_and(looks_like_throws) => {
            Err(Problem::ThrowsAsName(&before).at(before))
        }
        (None, who) => who,
    };
    Some((who, throws))
}
