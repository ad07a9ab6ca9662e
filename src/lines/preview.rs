//! A table's first rows and the best guess at its columns, for a user to correct.

use super::choices::{ColumnName, Role, TableChoices};
use super::classify::{Classifier, LineKind};
use super::header::{Surroundings, Titles, best_guess};
use super::mode::Mode;
use super::tokens::{bare, has_delimiter, lines, through_line};
use crate::game::Rules;
use crate::notation::{Span, is_word_letter};

const LINES_SEARCHED: usize = 200;
const ROWS_SHOWN: usize = 5;
const MOST_OTHER_HEADERS: usize = 12;

pub struct Preview<'text> {
    pub columns: Vec<PreviewColumn<'text>>,
    /// Other lines that could be the header, with their numbers.
    pub other_headers: Vec<(usize, &'text str)>,
}

pub struct PreviewColumn<'text> {
    /// Counted from 1.
    pub number: usize,
    pub title: &'text str,
    pub name: ColumnName,
    /// `None` leaves it to its title.
    pub role: Option<Role>,
    pub cells: Vec<&'text str>,
}

impl<'text> Preview<'text> {
    /// Of the first table, or of the one whose header is on `header_line`. `None` if there is none.
    pub fn of(
        text: &'text str,
        header_line: Option<usize>,
        choices: &'text TableChoices,
        rules: Rules,
    ) -> Option<Self> {
        let text = Span::new(text);
        let numbered = (1..).zip(lines(text)).take(LINES_SEARCHED);
        let mut candidates = numbered.filter(|&(_, line)| may_be_header(line));
        let other_headers: Vec<_> = candidates.clone().take(MOST_OTHER_HEADERS).collect();
        let line = match header_line {
            Some(wanted) => candidates.find(|&(number, _)| number == wanted)?.1,
            None => first_header(text, choices, rules).or_else(|| Some(candidates.next()?.1))?,
        };
        let titles = Titles::if_header(line, choices).or_else(|| Titles::of(line))?;
        let around = Surroundings {
            header_above: None,
            below: through_line(text, line.bytes().end).1,
            choices,
            rules,
        };
        let guess = best_guess(titles, &around);
        let mut columns = Vec::new();
        for (index, &role) in guess.roles.iter().enumerate() {
            let title = guess.titles.cells[index].text.text;
            if title.is_empty() && guess.rows.filled_in(index).next().is_none() {
                continue;
            }
            let cells = guess.rows.cells_in(index).take(ROWS_SHOWN);
            columns.push(PreviewColumn {
                number: index + 1,
                title,
                name: guess.titles.name_of(index),
                role,
                cells: cells.map(|cell| cell.text).collect(),
            });
        }
        let others = other_headers.into_iter();
        let others = others.filter(|(_, other)| other.bytes().start != line.bytes().start);
        Some(Self {
            columns,
            other_headers: others.map(|(number, line)| (number, line.text)).collect(),
        })
    }
}

fn may_be_header(line: Span) -> bool {
    has_delimiter(&bare(line)) && line.contains(is_word_letter)
}

fn first_header<'text>(
    text: Span<'text>,
    choices: &'text TableChoices,
    rules: Rules,
) -> Option<Span<'text>> {
    let mut lines = Classifier::new(text, Mode::Top, choices, rules).take(LINES_SEARCHED);
    let header = lines.find(|it| {
        matches!(
            it.kind,
            LineKind::Header(_) | LineKind::RefusedHeader { .. }
        )
    })?;
    Some(header.line)
}
