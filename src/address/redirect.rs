//! Links that hold the lines as they were typed, such as the one that a posted form is sent on to.

use super::href::{Encoded, Href};
use super::links::{LONGEST_LINK, LONGEST_READABLE, Links, ROOM_AT_THE_END};
use super::open::Opened;
use super::{Query, TAP, View, cursor, packed, pasted, settings};
use crate::lines::tokens;
use crate::message::Limit;
use crate::notation::Span;
use crate::notation::chars::{is_unprintable, trim};
use crate::play::Cursor;
use crate::reading::Reading;
use crate::table;

/// It sends a form that is posted on to an address that holds the sheet.
pub const THEN_LINK: (&str, &str) = ("then", "link");
/// Servers refuse a tab in an address, so one of these that the text lacks stands for it.
const TAB_STAND_INS: [&str; 3] = ["*", "_", "~"];

impl Query {
    /// Whether a form asks to be sent on to an address that holds its sheet. A button that asks for
    /// another view is there because no link would do.
    pub fn is_save(&self) -> bool {
        self.has(THEN_LINK) && self.view().is_none()
    }

    /// The lines stay as typed if they fit, so that they keep their notices.
    pub fn redirect(&self, opened: &Opened) -> Option<Href> {
        if !self.is_save() || !self.fits_in_keys(opened) {
            return None;
        }
        let links = opened.links(&opened.cursor);
        let mut more = Vec::from_iter(self.is_tap().then_some(TAP));
        if self.wants_matches(&opened.reading.sheet) {
            more.push(View::Matches.pair());
        }
        let as_typed = self.link_as_typed(opened, links.as_ref(), &opened.cursor, &more);
        if as_typed.is_some() || !is_all_told_when_tidy(&opened.reading) {
            return as_typed;
        }
        Some(links?.with(&opened.cursor, &more))
    }

    /// `None` if no link can hold all that was typed. `links` are those to its tidy lines.
    pub fn link_as_typed(
        &self,
        opened: &Opened,
        links: Option<&Links>,
        cursor: &Cursor,
        more: &[(&'static str, &str)],
    ) -> Option<Href> {
        if !self.fits_in_keys(opened) {
            return None;
        }
        if let Some(links) = links.filter(|links| links.spells(&opened.text))
            && self.file_pairs().is_empty()
        {
            return Some(links.with(cursor, more));
        }
        let link = self.as_typed(opened, cursor, more)?;
        (link.unescaped().len() < LONGEST_LINK).then_some(link)
    }

    fn as_typed(
        &self,
        opened: &Opened,
        cursor: &Cursor,
        more: &[(&'static str, &str)],
    ) -> Option<Href> {
        let text = &*opened.text;
        // A link inside a link would not be read.
        if text.len() > Limit::PACKED.most || pasted::has_links(text) {
            return None;
        }
        let stand_in = TAB_STAND_INS.into_iter().find(|sign| !text.contains(sign));
        let stand_in = stand_in.unwrap_or("\t");
        let mut lines = Vec::new();
        let mut has_worksheets = false;
        for line in tokens::lines(Span::new(text)) {
            // In a worksheet, an empty line is a row.
            has_worksheets |= table::worksheet_started_by(line).is_some();
            if has_worksheets || !trim(&line).is_empty() {
                lines.push(line.replace('\t', stand_in));
            }
        }
        if lines.is_empty() && self.has_throws_key {
            // With no such key, the link would lead to the front page.
            lines.push(String::new());
        }
        if lines.iter().any(|line| line.contains(is_unprintable)) {
            return None;
        }
        let mut pairs = packed::pairs(&lines, 0);
        if Encoded::pairs(&pairs).length() > LONGEST_READABLE {
            pairs = packed::pairs(&lines, lines.len());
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
        pairs.extend(more.iter().map(|&(key, value)| (key, value.into())));
        let room = (LONGEST_LINK - ROOM_AT_THE_END).saturating_sub(Encoded::pairs(&pairs).length());
        pairs.extend(opened.history.pair(room));
        Some(Href::new([&Encoded::pairs(&pairs)]))
    }

    /// A link would lose names that wait to be added. A file stays out of the server's log.
    fn fits_in_keys(&self, opened: &Opened) -> bool {
        opened.reading.is_accepted() && !opened.awaits_names && !self.has_file
    }
}

fn is_all_told_when_tidy(reading: &Reading) -> bool {
    reading.notices.is_empty() && reading.table.is_none() && reading.added.is_empty()
}
