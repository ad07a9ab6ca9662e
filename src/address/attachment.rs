//! A file that comes with a query.

use super::href::{Encoded, Href};
use super::keys::{Keys, Pairs};
use super::pasted;
use super::{Query, settings};
use crate::lines::tokens;
use crate::message::{Messages, Place, Refusal};
use crate::notation::Span;
use crate::notation::chars::trim;
use crate::table::file::{self, FileRefusal};

impl Query {
    /// Adds the file's lines below those that were typed. If it is refused, they stay as they are.
    pub fn attach(&mut self, bytes: Vec<u8>, worksheet: Option<&str>, most_games: usize) {
        let options = self.options(most_games);
        // Links are tonight's matches, and the file is the season so far, so they go below it.
        let links = self.take_links();
        if trim(&self.throws).is_empty() {
            self.throws.clear();
        }
        match file::open(bytes, worksheet, &self.answers, options) {
            Ok(text) if self.throws.is_empty() => self.throws = text,
            Ok(text) => self.throws = format!("{}\n{text}", self.throws),
            Err(refusal) => self.refuse_file(refusal),
        }
        self.has_file = true;
        for link in links {
            self.throws.push('\n');
            self.throws += &link;
        }
    }

    /// Takes all the typed lines, if they are nothing but links.
    fn take_links(&mut self) -> Vec<String> {
        let lines = tokens::lines(Span::new(&self.throws)).filter(|line| !trim(line).is_empty());
        let links: Option<Vec<String>> = lines
            .map(|line| pasted::is_link(line).then(|| line.text.into()))
            .collect();
        if links.is_some() {
            self.throws.clear();
        }
        links.unwrap_or_default()
    }

    pub fn refuse_file(&mut self, refusal: FileRefusal) {
        let key = match refusal {
            FileRefusal::NoSuchWorksheet { .. } => "worksheet",
            _ => "file",
        };
        self.refusals
            .push(Refusal::from(refusal).at(Place::key(key)));
    }

    /// How her file is read: its worksheet and her answers. Links and forms keep these.
    pub fn file_pairs(&self) -> Pairs {
        let mut pairs = self.answer_pairs();
        let worksheet = self.keys.filled("worksheet");
        pairs.extend(worksheet.map(|name| ("worksheet", name.into())));
        pairs
    }

    /// The front page under the same settings and columns, ready to read one worksheet of a file.
    pub fn link_to_worksheet(&self, name: &str) -> Href {
        let mut pairs = settings::pairs(self.settings);
        pairs.extend(self.answer_pairs());
        pairs.push(("worksheet", name.into()));
        Href::new([&Encoded::pairs(&pairs)]).to("#worksheet")
    }
}

/// A form that is sent as an address gives only its file's name, and the file must not go unmissed.
pub(super) fn check_none_was_lost(keys: &Keys, refusals: &mut Messages) {
    if keys.filled("file").is_some() {
        refusals.push(Refusal::from(FileRefusal::NotSent).at(Place::key("file")));
    }
}
