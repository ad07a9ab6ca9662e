//! A leave as a small picture of the rack.

use askama::Template;

use crate::game::{PinSet, Rules};

/// Between two spots, in the picture's own units. A pin is about as wide as two steps across.
const STEP_ACROSS: u8 = 3;
const STEP_DOWN: u8 = 5;
const MARGIN: u8 = 3;

#[derive(Template)]
#[template(path = "parts/rack.html")]
pub struct SmallRack {
    width: u8,
    height: u8,
    /// SVG paths, with a dot for each pin.
    down: String,
    left: String,
    is_split: bool,
}

impl SmallRack {
    pub fn new(left: PinSet, is_split: bool, rules: Rules) -> Self {
        let mut picture = Self {
            width: 0,
            height: 0,
            down: String::new(),
            left: String::new(),
            is_split,
        };
        for (pin, spot) in (1..).zip(rules.rack().spots) {
            let x = MARGIN + spot.across * STEP_ACROSS;
            let y = MARGIN + spot.row * STEP_DOWN;
            picture.width = picture.width.max(x + MARGIN);
            picture.height = picture.height.max(y + MARGIN);
            let path = if left.contains(pin) {
                &mut picture.left
            } else {
                &mut picture.down
            };
            *path += &format!("M{x} {y}h0");
        }
        picture
    }
}
