//! The pin deck: the rack as checkboxes, in a form that holds the whole sheet.

use askama::Template;

use super::hidden::HiddenFields;
use crate::address::deck;
use crate::game::{Lane, PinSet, Rack};
use crate::render::page::scene::Scene;
use crate::sheet::Pad;

#[derive(Template)]
#[template(path = "parts/deck.html")]
pub struct Deck {
    hidden: HiddenFields,
    pins: Vec<DeckPin>,
}

struct DeckPin {
    number: u8,
    /// Its number, or its value where pins differ.
    face: u8,
    spoken: String,
    /// In the stylesheet's grid, which counts from 1.
    column: u8,
    row: u8,
    is_down: bool,
}

impl Deck {
    /// `None` if she taps counts, or a count has left it unknown which pins stand.
    pub fn new(scene: &Scene, lane: Lane) -> Option<Self> {
        if scene.sheet.settings().pad() != Pad::Pins {
            return None;
        }
        let standing = lane.pins_standing()?;
        let rack = lane.rules().rack();
        let pins = rack.pins.iter();
        Some(Self {
            hidden: HiddenFields::of_tap(scene, scene.links.as_ref()?),
            pins: pins.map(|pin| DeckPin::new(rack, pin, standing)).collect(),
        })
    }
}

impl DeckPin {
    fn new(rack: &Rack, number: u8, standing: PinSet) -> Self {
        let index = usize::from(number) - 1;
        let mut face = number;
        let mut spoken = format!("Pin {number}");
        if !rack.pins_are_alike() {
            face = rack.values[index];
            spoken += &format!(" from the left, worth {face}");
        }
        Self {
            number,
            face,
            spoken,
            column: rack.spots[index].across + 1,
            row: rack.spots[index].row + 1,
            is_down: !standing.contains(number),
        }
    }
}
