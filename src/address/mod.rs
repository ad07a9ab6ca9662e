//! The address: its keys to a typed query, the sheet that the query opens, and every link.

mod answers;
mod attachment;
pub mod cursor;
pub mod deck;
mod difference;
mod format;
mod history;
mod href;
mod keys;
mod league_file;
pub mod lineup_form;
mod links;
mod next_week;
mod open;
mod packed;
mod pasted;
mod recruits;
mod redirect;
pub mod settings;
mod view;

pub use format::Format;
pub use history::BEFORE;
pub use href::Href;
pub use keys::Keys;
pub use links::Links;
pub use open::Opened;
pub use redirect::THEN_LINK;
pub use view::{NEW_NIGHT, OPEN_LINEUP, TAP, View};
#[cfg(all(feature = "cli", any(test, fuzzing)))]
pub use {links::LONGEST_LINK, packed::pack};

use crate::message::Messages;
use crate::sheet::Settings;
use crate::table::answers::Answers;

#[derive(Default)]
pub struct Query {
    pub throws: String,
    pub settings: Settings,
    pub answers: Answers,
    pub leaves_out_unreadable: bool,
    pub format: Format,
    pub keys: Keys,
    /// Whether a file was sent, whose lines end `throws`.
    pub has_file: bool,
    has_throws_key: bool,
    /// Of values that could not be read.
    refusals: Messages,
    /// A file may bring other rules, so these are found again once it is there.
    setting_refusals: Messages,
}

impl Query {
    /// Reads the query string, then the form-encoded body.
    pub fn parse(query_string: &[u8], body: &[u8]) -> Self {
        Self::with_fields(query_string, keys::decode(body))
    }

    /// Reads the query string, then the fields of a form.
    pub fn with_fields(query_string: &[u8], fields: Vec<(String, String)>) -> Self {
        let mut pairs = keys::decode(query_string);
        pairs.extend(fields);
        Self::from_pairs(pairs)
    }

    pub fn from_pairs(pairs: Vec<(String, String)>) -> Self {
        let mut keys = Keys::new(pairs);
        let mut refusals = Messages::default();
        attachment::check_none_was_lost(&keys, &mut refusals);
        let has_throws_key = keys.get("throws").or(keys.get(packed::KEY)).is_some();
        let mut throws = keys.take_text(&mut refusals);
        recruits::take_offer_to_start(&mut throws, &mut keys);
        next_week::add_match(&mut throws, &keys, &mut refusals);
        let mut setting_refusals = Messages::default();
        Self {
            has_throws_key,
            settings: settings::read(&keys, &throws, &mut setting_refusals),
            throws,
            setting_refusals,
            answers: answers::read(&mut keys, &mut refusals),
            leaves_out_unreadable: answers::read_unreadable(&keys, &mut refusals),
            format: Format::read(&keys, &mut refusals),
            keys,
            has_file: false,
            refusals,
        }
    }
}
