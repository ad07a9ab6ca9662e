//! A file that comes with a query.

use super::Query;
use super::keys::Keys;
use crate::diagnostic::{At, Diagnostics, FileProblem, Place};
use crate::file;
use crate::notation::chars::trim;

impl Query {
    /// Adds the file's lines below those that were typed. If it is refused, they stay as they are.
    pub fn attach(&mut self, bytes: Vec<u8>, worksheet: Option<&str>, most_games: usize) {
        let options = self.options(most_games);
        if trim(&self.throws).is_empty() {
            self.throws.clear();
        }
        match file::open_below(&mut self.throws, bytes, worksheet, &options) {
            Ok(opened) => self.file = Some(opened),
            Err(problem) => self.refuse_file(problem),
        }
    }

    pub fn refuse_file(&mut self, problem: FileProblem) {
        self.refusals.push(*problem.at(Place::key("file")));
    }
}

/// A form that is sent as an address gives only its file's name, and the file must not go unmissed.
pub(super) fn check_none_was_lost(keys: &Keys, refusals: &mut Diagnostics) {
    if keys.filled("file").is_some() {
        refusals.push(*FileProblem::NotSent.at(Place::key("file")));
    }
}
