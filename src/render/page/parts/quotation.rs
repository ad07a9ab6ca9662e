//! A line of the sheet, with the spot that a message points at marked.

use askama::Template;

use crate::message::Message;
use crate::notation::chars::quotable;

/// How much of a long line is shown on each side of the spot, in characters.
pub const CONTEXT: usize = 80;

#[derive(Template)]
#[template(path = "parts/quotation.html")]
pub struct Quotation {
    before: String,
    spot: String,
    after: String,
}

impl Quotation {
    pub fn of(text: &str, message: &Message) -> Option<Self> {
        let bytes = message.bytes()?;
        let backwards = to_line_end(text.get(..bytes.start)?.chars().rev());
        Some(Self {
            before: backwards.chars().rev().collect(),
            after: to_line_end(text.get(bytes.end..)?.chars()),
            spot: to_line_end(text.get(bytes)?.chars()),
        })
    }
}

fn to_line_end(characters: impl Iterator<Item = char>) -> String {
    let mut on_line = characters.take_while(|c| !matches!(c, '\r' | '\n')).fuse();
    let shown: String = on_line.by_ref().take(CONTEXT).collect();
    let ending = if on_line.next().is_some() { "…" } else { "" };
    quotable(&shown) + ending
}
