//! A sheet's settings, read from an address and written to one. They beat those of a `Rules:` line.

use super::deck;
use super::keys::{Keys, Pairs};
use crate::game::Rules;
use crate::lines::settings::{self, KEYS};
use crate::message::{Messages, Place};
use crate::sheet::Settings;

/// A value that is missing or refused leaves what the `text` states, or else the usual one.
pub(super) fn read(keys: &Keys, text: &str, refusals: &mut Messages) -> Settings {
    // The limits of the other settings depend on the rules, wherever those are given.
    let of_lines = || settings::stated_in(text, Rules::default()).rules;
    let rules = keys.value("rules").parse().unwrap_or_else(|_| of_lines());
    let mut read = settings::stated_in(text, rules);
    for key in KEYS {
        if let Some(typed) = keys.filled(key)
            && let Err(expected) = settings::set(&mut read, key, typed)
        {
            refusals.push(settings::bad_value(key, typed, &expected).at(Place::key(key)));
        }
    }
    read.chosen_pad = deck::read_pad(keys);
    read
}

/// For lines that state none, as tidy lines don't.
pub fn pairs(settings: Settings) -> Pairs {
    pairs_beside("", settings)
}

/// Those that the `text` doesn't state.
pub fn pairs_beside(text: &str, settings: Settings) -> Pairs {
    let mut pairs = settings::differences(settings, settings::stated_in(text, Rules::default()));
    pairs.extend(deck::pad_pair(settings));
    pairs
}
