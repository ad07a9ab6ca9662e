//! A file that comes with a query.

use super::href::{Encoded, Href};
use super::keys::{Keys, Pairs};
use super::{Query, settings};
use crate::message::{Code, Messages, Place, Refusal};
use crate::notation::chars::trim;
use crate::table::file::{self, FileRefusal};

const OPEN_FILE: (&str, &str) = ("open", "file");

impl Query {
    /// Adds the file's lines below those that were typed. If it is refused, they stay as they are.
    pub fn attach(&mut self, bytes: Vec<u8>, worksheet: Option<&str>, most_games: usize) {
        let options = self.options(most_games);

        if trim(&self.throws).is_empty() {
            self.throws.clear();
        }
        match file::open(bytes, worksheet, &self.answers, options) {
            Ok(text) if self.throws.is_empty() => self.throws = text,
            Ok(text) => self.throws = format!("{}\n{text}", self.throws),
            Err(refusal) => self.refuse_file(refusal),
        }
        self.has_file = true;
        self.setting_refusals = Messages::default();
        self.settings = settings::read(&self.keys, &self.throws, &mut self.setting_refusals);
    }

    pub fn refuse_file(&mut self, refusal: FileRefusal) {
        let key = match refusal {
            FileRefusal::NoSuchWorksheet { .. } => "worksheet",
            _ => "file",
        };
        self.refusals
            .push(Refusal::from(refusal).at(Place::key(key)));
    }

    /// For a form that came with no file. Only its Open button promises one.
    pub fn check_no_file_was_meant(&mut self) {
        if self.has(OPEN_FILE) {
            let refusal =
                Code::BAD_REQUEST.says("No file was chosen. Choose one, then press Open.");
            self.refusals.push(refusal.at(Place::key("file")));
        }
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
        let mut pairs = settings::pairs_beside(&self.throws, self.settings);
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
