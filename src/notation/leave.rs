//! Braces, and the pins that they list: `{7-10}`.

use super::chars::{next_char, next_number};
use crate::game::PinSet;

/// What a pair of braces holds, as far as can be told without a lane.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Braces {
    Pins(PinSet),
    Unreadable,
}

/// The text after the opening brace that `text` begins with. Every ball of a sheet asks, so it
/// folds nothing.
pub fn after_opening(text: &str) -> Option<&str> {
    text.strip_prefix(['{', '｛'])
}

/// Reads from just after an opening brace. Gives the text after the closing one too.
///
/// Braces that are not closed end with their last pin, so that only they are blamed.
pub fn read(inside: &str) -> (Braces, &str) {
    let mut pins = PinSet::NONE;
    let mut is_readable = true;
    let mut rest = inside;
    let mut after_last_pin = inside;
    loop {
        if let Some((number, after)) = next_number(rest) {
            is_readable &= (1..=PinSet::HIGHEST).contains(&number) && !pins.contains(number);
            pins = pins.with(number);
            rest = after;
            after_last_pin = after;
            continue;
        }
        match next_char(rest) {
            Some(('}', after)) if is_readable => return (Braces::Pins(pins), after),
            Some(('}', after)) => return (Braces::Unreadable, after),
            Some(('-' | '—' | ',' | ' ', after)) => rest = after,
            Some(('{', _)) | None => return (Braces::Unreadable, after_last_pin),
            Some((_, after)) => {
                is_readable = false;
                rest = after;
            }
        }
    }
}
