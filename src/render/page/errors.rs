//! The error summary: every refusal, with its spot marked and a link to its field.

use askama::Template;

use super::form;
use crate::notation::chars::printable;
use crate::query::Query;
use crate::sheet::{Diagnostic, Place, Sheet};

/// How much of a long line is shown on each side of the spot, in characters.
const CONTEXT: usize = 80;

#[derive(Template)]
#[template(path = "errors.html", whitespace = "minimize")]
pub struct Errors {
    items: Vec<Item>,
}

struct Item {
    field: Option<String>,
    line: Option<usize>,
    message: String,
    /// Before the spot, the spot, and after it.
    marked: Option<[String; 3]>,
}

impl Errors {
    pub fn new(query: &Query, sheet: &Sheet) -> Option<Self> {
        let has_fields = form::has_a_field_a_line(query);
        let item = |refusal: &Diagnostic| Item {
            field: form::field_id(&refusal.place, has_fields),
            line: refusal.line_and_column().map(|(line, _)| line),
            message: refusal.message.clone(),
            marked: match &refusal.place {
                Place::Text { bytes, .. } => marked(&query.throws, bytes.start, bytes.end),
                Place::Key(_) | Place::Whole => None,
            },
        };
        (!sheet.refusals.is_empty()).then(|| Self { items: sheet.refusals.iter().map(item).collect() })
    }
}

fn marked(text: &str, start: usize, end: usize) -> Option<[String; 3]> {
    let on_this_line = |c: &char| !matches!(c, '\r' | '\n');
    let clipped = |chars: &mut dyn Iterator<Item = char>| {
        let mut chars = chars.take_while(on_this_line).fuse();
        let shown: String = chars.by_ref().take(CONTEXT).collect();
        printable(&shown) + if chars.next().is_some() { "…" } else { "" }
    };
    let before = clipped(&mut text.get(..start)?.chars().rev()).chars().rev().collect();
    Some([before, clipped(&mut text.get(start..end)?.chars()), clipped(&mut text.get(end..)?.chars())])
}
