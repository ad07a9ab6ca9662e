//! The pin deck's keys.
//!
//! ```text
//! pad=pins                   the lane shows the deck
//! ball=pins&pin=7&pin=10     whoever is up throws a ball that leaves these pins, or none
//! ball=ticked&pin=7&pin=10   the same, but with no pin it is no ball
//! ```

use super::keys::Keys;
use crate::game::{PinSet, Rules};
use crate::message::{Code, Quote};
use crate::play::{Field, Refused};
use crate::sheet::{Pad, Settings};

/// The deck's button sends it. A second tap finds nothing ticked, and must not clear the rack.
pub const BALL: (&str, &str) = ("ball", "ticked");
/// It repeats, once for each pin that is ticked.
pub const PIN: &str = "pin";

fn spell_pad(pad: Pad) -> &'static str {
    match pad {
        Pad::Counts => "counts",
        Pad::Pins => "pins",
    }
}

/// Any other value is ignored, since it changes no score.
pub(super) fn read_pad(keys: &Keys) -> Option<Pad> {
    let mut pads = [Pad::Counts, Pad::Pins].into_iter();
    pads.find(|&pad| spell_pad(pad).eq_ignore_ascii_case(keys.value("pad")))
}

pub fn pad_pair(settings: Settings) -> Option<(&'static str, String)> {
    Some(("pad", spell_pad(settings.chosen_pad?).into()))
}

pub(super) fn has_ball(keys: &Keys) -> bool {
    let ball = keys.value(BALL.0);
    ball == "pins" || ball == BALL.1 && keys.get(PIN).is_some()
}

/// The pins that the ball left.
pub(super) fn read_ball(keys: &Keys, rules: Rules) -> Result<PinSet, Refused> {
    let mut left = PinSet::NONE;
    for typed in keys.all(PIN) {
        match typed.parse() {
            Ok(pin) if rules.rack().pins.contains(pin) => left = left.with(pin),
            _ => {
                let (typed, last) = (Quote::of(typed), rules.rack().pins.len());
                let words = format!("{typed} is no pin. The pins are 1 to {last}.");
                return Err(Field::Pins.refuses(Code::new("bad-leave").says(words)));
            }
        }
    }
    Ok(left)
}
