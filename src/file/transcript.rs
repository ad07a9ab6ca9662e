//! The chosen worksheets as one text, which remembers the row that each line came from.

use std::ops::Range;
use std::rc::Rc;

use super::survey::Survey;
use super::workbook::WorksheetRow;
use crate::lines::heading::{self, Heading};
use crate::lines::tokens;
use crate::message::{At, FileProblem, Messages, Origin, Place};
use crate::notation::Span;

/// Where each line of a text came from. It is empty for a text that no workbook gave.
#[derive(Default)]
pub struct Origins {
    /// In the order of the text.
    lines: Vec<LineOrigin>,
}

struct LineOrigin {
    bytes: Range<usize>,
    origin: Origin,
}

impl Origins {
    /// Makes each message name its worksheet and row.
    pub fn name_in(&self, messages: &mut Messages) {
        for message in messages.kept_mut() {
            if let Some(bytes) = message.bytes() {
                let through = self
                    .lines
                    .partition_point(|line| line.bytes.start <= bytes.start);
                let line = self.lines[..through]
                    .last()
                    .filter(|line| bytes.start <= line.bytes.end);
                message.origin = line.map(|line| line.origin.clone());
            }
        }
    }
}

/// Writes worksheets below whatever a text already holds.
pub struct Transcript<'a> {
    text: &'a mut String,
    pub origins: Origins,
    pub notices: Messages,
}

impl<'a> Transcript<'a> {
    pub fn below(text: &'a mut String, worksheets: &[Survey]) -> Self {
        // Only at the top is a title a title. Lower down it would be read as a bowler.
        let keeps_titles = text.is_empty() && worksheets.len() == 1;
        let mut transcript = Self {
            text,
            origins: Origins::default(),
            notices: Messages::default(),
        };
        if !keeps_titles {
            transcript.write_shared_titles(worksheets);
        }
        for survey in worksheets {
            let has_night = survey
                .header
                .as_ref()
                .is_some_and(|header| header.has_night);
            let is_a_night = worksheets.len() > 1 && !has_night;
            if is_a_night {
                let night = Heading::Night(survey.worksheet.name.to_string());
                transcript.write(survey, 1, &heading::spelled(&night));
            }
            for line in survey.worksheet.lines() {
                let is_title = survey.banner.iter().any(|title| title.row == line.row);
                let is_left_out = (is_title && !keeps_titles)
                    || (is_a_night && is_night_above_header(line, survey));
                if !is_left_out {
                    transcript.write(survey, line.row, line.text);
                }
            }
        }
        transcript.note_uncalculated(worksheets);
        transcript
    }

    /// A title that every worksheet has is the whole sheet's, and is kept as a comment.
    fn write_shared_titles(&mut self, worksheets: &[Survey]) {
        let Some(first) = worksheets.first() else {
            return;
        };
        for title in &first.banner {
            let words = words_of(*title);
            let has_it = |other: &Survey| other.banner.iter().any(|own| words_of(*own) == words);
            if worksheets.iter().all(has_it) {
                self.write(first, title.row, &format!("# {words}"));
            }
        }
    }

    fn write(&mut self, survey: &Survey, row: u32, line: &str) {
        if !self.text.is_empty() {
            self.text.push('\n');
        }
        self.origins.lines.push(LineOrigin {
            bytes: self.text.len()..self.text.len() + line.len(),
            origin: origin(survey, row),
        });
        self.text.push_str(line);
    }

    fn note_uncalculated(&mut self, worksheets: &[Survey]) {
        for survey in worksheets {
            let rows = &survey.worksheet.uncalculated_rows;
            if let Some(&first) = rows.first() {
                let mut notice = FileProblem::Uncalculated { rows: rows.len() }.at(Place::Whole);
                notice.origin = Some(origin(survey, first));
                self.notices.push(*notice);
            }
        }
    }
}

fn origin(survey: &Survey, row: u32) -> Origin {
    Origin {
        worksheet: Rc::clone(&survey.worksheet.name),
        row,
    }
}

/// The line without the empty cells round it.
fn words_of(line: WorksheetRow<'_>) -> &str {
    tokens::bare(Span::new(line.text)).text
}

/// A date above the header would replace the worksheet's name as its night. It may be the season's
/// first day on every worksheet, and then all the nights would be one.
fn is_night_above_header(line: WorksheetRow, survey: &Survey) -> bool {
    let Some(header) = &survey.header else {
        return false;
    };
    line.row < header.line.row
        && matches!(
            heading::read(Span::new(words_of(line))),
            Some(Ok(Heading::Night(_)))
        )
}
