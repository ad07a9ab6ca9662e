//! A text is divided once, into typed lines and tables.
//!
//! A table starts at a header, and runs to the next one or to the end of its worksheet.

use super::answers::Answers;
use super::file::check_worksheets;
use super::grid::Grid;
use super::header::{Finder, below};
use crate::game::Rules;
use crate::lines::tokens::{in_quotes, lines, wholly_quoted};
use crate::message::{Limit, Refusal};
use crate::notation::Span;

/// A workbook travels as text, in which this and a name in quotes start each worksheet.
const WORKSHEET: &str = "Worksheet: ";

pub enum Part<'text> {
    /// With the name of its worksheet, if it has one.
    Typed(Span<'text>, Option<Span<'text>>),
    Table(Grid<'text>),
}

/// The line that starts a worksheet. One with no name ends the workbook.
pub fn worksheet_heading(name: &str) -> String {
    format!("{WORKSHEET}{}", in_quotes(name))
}

/// The name in such a line, with any quote in it still doubled.
pub fn worksheet_started_by(line: Span<'_>) -> Option<Span<'_>> {
    wholly_quoted(line.ending(line.text.strip_prefix(WORKSHEET)?))
}

pub fn divide<'text>(
    text: Span<'text>,
    answers: &Answers,
    rules: Rules,
) -> Result<Vec<Part<'text>>, Refusal> {
    let finder = Finder::new(answers, rules);
    let mut parts = Vec::new();
    let mut titles = 0;
    for (worksheet, text) in worksheets(text)? {
        let mut next = finder.first_table(text);
        if next.is_none() {
            parts.push(Part::Typed(text, worksheet));
        }
        while let Some(mut grid) = next {
            next = finder.known_table(grid.body);
            if let Some(next) = &mut next {
                grid.body = next.above;
                next.above = next.first_row.until(next.first_row);
            }
            titles += grid.titles.len().max(answers.last_position());
            Limit::COLUMN_TITLES.allows(titles)?;
            parts.push(Part::Table(Grid { worksheet, ..grid }));
        }
    }
    Ok(parts)
}

/// Each one's name and text. Text that is outside any has no name.
fn worksheets(text: Span<'_>) -> Result<Vec<(Option<Span<'_>>, Span<'_>)>, Refusal> {
    let mut all = Vec::new();
    let (mut worksheet, mut rest) = (None, text);
    let has_worksheets = text.contains(WORKSHEET);
    for line in lines(text).take_while(|_| has_worksheets) {
        let Some(name) = worksheet_started_by(line) else {
            continue;
        };
        let allowed = Limit::LABEL.allows(name.chars().count());
        allowed.map_err(|refusal| refusal.at(name))?;
        check_worksheets(all.len())?;
        all.push((worksheet, rest.until(line)));
        (worksheet, rest) = ((!name.is_empty()).then_some(name), below(line, text));
    }
    all.push((worksheet, rest));
    all.retain(|(name, text)| name.is_some() || !text.is_empty());
    Ok(all)
}
