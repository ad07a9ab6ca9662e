//! The sheet's lines as fields, holding what was typed.

use askama::Template;

use super::field::MOST_REFUSED_LINES;
use super::quotation::Quotation;
use crate::lines::tokens;
use crate::message::Message;
use crate::notation::Span;
use crate::notation::chars::{printable, trim};
use crate::render::page::scene::Scene;

/// A longer sheet is easier to edit in boxes of many lines. Its refused lines stand between them.
const MOST_SINGLE_LINES: usize = 40;
const TALLEST_BOX: usize = 16;
const TALLEST_REFUSED_LINE: usize = 12;
/// About what a phone shows across.
const CHARACTERS_ACROSS: usize = 32;

#[derive(Template)]
#[template(path = "parts/lines.html")]
pub struct LineFields {
    fields: Vec<LineField>,
    example: &'static str,
}

/// One line of the sheet, or a run of them.
struct LineField {
    first: usize,
    last: usize,
    text: String,
    /// `None` for a one-line field.
    rows: Option<usize>,
    error: Option<String>,
    /// In a long sheet the list of refusals may not quote this line.
    quotation: Option<Quotation>,
}

impl LineFields {
    pub fn new(scene: &Scene) -> Self {
        // A link spells an empty game as a colon, which nobody typed.
        let text = match &*scene.opened.text {
            ":" => "",
            typed => typed,
        };
        let refusals = scene.reading.refusals.kept();
        let refusals = &refusals[..refusals.len().min(MOST_REFUSED_LINES)];
        let filled = || numbered_lines(text).filter(|(_, line)| !trim(line).is_empty());
        let mut fields = if filled().nth(MOST_SINGLE_LINES).is_none() {
            let field = |(number, line): (usize, Span)| {
                LineField::new(number, &line, refusal_of(number, refusals))
            };
            filled().map(field).collect()
        } else {
            in_runs(text, refusals)
        };
        if fields.is_empty() {
            fields.push(LineField::new(1, "", None));
        }
        let example = scene.sheet.rules().definition().example;
        Self { fields, example }
    }
}

fn in_runs(text: &str, refusals: &[Message]) -> Vec<LineField> {
    let mut fields: Vec<LineField> = Vec::new();
    for (number, line) in numbered_lines(text) {
        let refusal = refusal_of(number, refusals);
        if let Some(run) = fields.last_mut()
            && run.error.is_none()
            && refusal.is_none()
        {
            run.append(&line);
            continue;
        }
        let mut field = LineField::new(number, &line, refusal);
        field.quotation = refusal.and_then(|refusal| Quotation::of(text, refusal));
        fields.push(field);
    }
    fields
}

impl LineField {
    fn new(number: usize, line: &str, refusal: Option<&Message>) -> Self {
        // A refused line wraps, so that all of it is in view.
        let wraps = refusal.is_some() && (line.len() > CHARACTERS_ACROSS || line.contains('\t'));
        let rows = (line.len() / CHARACTERS_ACROSS + 2).min(TALLEST_REFUSED_LINE);
        Self {
            first: number,
            last: number,
            text: printable(line),
            rows: wraps.then_some(rows),
            error: refusal.map(Message::words),
            quotation: None,
        }
    }

    fn append(&mut self, line: &str) {
        self.text.push('\n');
        self.text += &printable(line);
        self.last += 1;
        self.rows = Some((self.last - self.first + 1).min(TALLEST_BOX));
    }
}

fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, Span<'_>)> {
    (1..).zip(tokens::lines(Span::new(text)))
}

fn refusal_of(line: usize, refusals: &[Message]) -> Option<&Message> {
    let is_of_line = |refusal: &&Message| refusal.position().is_some_and(|at| at.line == line);
    refusals.iter().find(is_of_line)
}
