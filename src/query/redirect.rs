//! Where the page's own form is sent on to, so that the address holds the sheet.

use super::href::{Encoded, Href};
use super::keys::Pairs;
use super::links::Links;
use super::open::Opened;
use super::{Query, cursor, pasted, settings};
use crate::notation::Span;
use crate::notation::chars::{is_unprintable, trim};
use crate::syntax::tokens;

/// nginx takes no more than 4 KiB of headers from a program.
const LONGEST_REDIRECT: usize = 3500;
/// Servers refuse a tab in an address, so one of these that the text lacks stands for it.
const TAB_STAND_INS: [&str; 3] = ["*", "_", "~"];

impl Query {
    /// The lines stay as typed if they fit, so that they keep their notices.
    pub fn redirect(&self, opened: &Opened) -> Option<Href> {
        let is_asked_for = self.keys.value("then") == "link";
        if !is_asked_for || !opened.reading.is_accepted() || opened.awaits_names {
            return None;
        }
        // A link would lose the file's own notices, and which worksheet each line came from.
        if self.file.is_some() {
            return None;
        }
        let fits = |link: &Href| link.unescaped().len() <= LONGEST_REDIRECT;
        as_typed(opened)
            .filter(fits)
            .or_else(|| tidy(opened).filter(fits))
    }
}

fn as_typed(opened: &Opened) -> Option<Href> {
    let text = &*opened.text;
    // A link inside a link would not be read.
    if text.len() > LONGEST_REDIRECT || pasted::has_links(text) {
        return None;
    }
    let stand_in = TAB_STAND_INS.into_iter().find(|sign| !text.contains(sign));
    let stand_in = stand_in.unwrap_or("\t");
    let mut pairs = Pairs::new();
    for line in tokens::lines(Span::new(text)) {
        if !trim(&line).is_empty() {
            pairs.push(("throws", line.replace('\t', stand_in)));
        }
    }
    if pairs.iter().any(|(_, line)| line.contains(is_unprintable)) {
        return None;
    }
    pairs.extend(settings::pairs(opened.reading.sheet.settings()));
    if text.contains('\t') {
        pairs.push(("tab", stand_in.into()));
    }
    pairs.extend(cursor::pairs(&opened.cursor));
    Some(Href::new([&Encoded::pairs(&pairs)]))
}

/// Only if tidy lines would leave nothing untold.
fn tidy(opened: &Opened) -> Option<Href> {
    let reading = &opened.reading;
    if !reading.notices.is_empty() || reading.table.is_some() {
        return None;
    }
    Some(Links::to(&reading.sheet)?.with(&opened.cursor, &[]))
}
