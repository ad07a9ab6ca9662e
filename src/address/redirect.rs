//! Links that hold the lines as they were typed, such as the one that a posted form is sent on to.

use super::href::{Encoded, Href};
use super::keys::Pairs;
use super::links::{LONGEST_LINK, Links};
use super::open::Opened;
use super::{Query, TAP, cursor, pasted, settings};
use crate::lines::tokens;
use crate::notation::Span;
use crate::notation::chars::{is_unprintable, trim};
use crate::play::Cursor;
use crate::table;

/// It sends a form that is posted on to an address that holds the sheet.
pub const THEN_LINK: (&str, &str) = ("then", "link");
/// nginx takes no more than 4 KiB of headers from a program.
const LONGEST_REDIRECT: usize = 3500;
/// Servers refuse a tab in an address, so one of these that the text lacks stands for it.
const TAB_STAND_INS: [&str; 3] = ["*", "_", "~"];

impl Query {
    /// The lines stay as typed if they fit, so that they keep their notices.
    pub fn redirect(&self, opened: &Opened) -> Option<Href> {
        // A button that asks for another view is there because no link would do.
        let is_asked_for = self.has(THEN_LINK) && self.view().is_none();
        if !is_asked_for || !self.fits_in_keys(opened) {
            return None;
        }
        let fits = |link: &Href| link.unescaped().len() <= LONGEST_REDIRECT;
        let tap = self.is_tap().then_some(TAP);
        self.as_typed(opened, &opened.cursor, tap)
            .filter(fits)
            .or_else(|| tidy(opened).filter(fits))
    }

    /// With one `more` key. `None` if no link can hold all that was typed.
    pub fn link_as_typed(
        &self,
        opened: &Opened,
        cursor: &Cursor,
        more: (&'static str, &str),
    ) -> Option<Href> {
        if !self.fits_in_keys(opened) {
            return None;
        }
        let link = self.as_typed(opened, cursor, Some(more))?;
        (link.unescaped().len() < LONGEST_LINK).then_some(link)
    }

    fn as_typed(
        &self,
        opened: &Opened,

        cursor: &Cursor,
        more: Option<(&'static str, &str)>,
    ) -> Option<Href> {
        let text = &*opened.text;
        // A link inside a link would not be read.
        if text.len() > LONGEST_LINK || pasted::has_links(text) {
            return None;
        }
        let stand_in = TAB_STAND_INS.into_iter().find(|sign| !text.contains(sign));
        let stand_in = stand_in.unwrap_or("\t");
        let mut pairs = Pairs::new();
        let mut has_worksheets = false;
        for line in tokens::lines(Span::new(text)) {
            // In a worksheet, an empty line is a row.
            has_worksheets |= table::worksheet_started_by(line).is_some();
            if has_worksheets || !trim(&line).is_empty() {
                pairs.push(("throws", line.replace('\t', stand_in)));
            }
        }
        if pairs.is_empty() && self.has_throws_key {
            // With no such key, the link would lead to the front page.
            pairs.push(("throws", String::new()));
        }
        if pairs.iter().any(|(_, line)| line.contains(is_unprintable)) {
            return None;
        }
        pairs.extend(settings::pairs_beside(
            text,
            opened.reading.sheet.settings(),
        ));
        pairs.extend(self.file_pairs());
        if text.contains('\t') {
            pairs.push(("tab", stand_in.into()));
        }
        pairs.extend(cursor::pairs(cursor));
        pairs.extend(more.map(|(key, value)| (key, value.into())));
        Some(Href::new([&Encoded::pairs(&pairs)]))
    }

    /// A link would lose names that wait to be added. A file stays out of the server's log.
    fn fits_in_keys(&self, opened: &Opened) -> bool {
        opened.reading.is_accepted() && !opened.awaits_names && !self.has_file
    }
}

/// Only if tidy lines would leave nothing untold.
fn tidy(opened: &Opened) -> Option<Href> {
    let reading = &opened.reading;
    if !reading.notices.is_empty() || reading.table.is_some() || !reading.added.is_empty() {
        return None;
    }
    Some(Links::to(&reading.sheet)?.with(&opened.cursor, &[]))
}
