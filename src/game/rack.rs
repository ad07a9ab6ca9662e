//! A full rack: its pins, where they stand and what they are worth.

use super::letter::Letter;
use super::pins::PinSet;
use super::split;

/// The pins that a rule set stands up for each frame.
pub struct Rack {
    pub pins: PinSet,
    /// What each pin scores, in the order of their numbers.
    pub values: &'static [u8],
    /// What the cheapest of them scores.
    pub least_value: u8,
    /// What they all score together.
    pub points: u8,
    /// The same in a sentence: "all ten".
    pub points_in_words: &'static str,
    /// Where each pin stands, in the order of their numbers.
    pub spots: &'static [Spot],
    /// The first balls that have names.
    pub letters: &'static [Letter],
}

/// A place in the rack, as the bowler sees it.
#[derive(Clone, Copy)]
pub struct Spot {
    /// From the left. Neighbours in a row are two apart, so the row ahead fits between them.
    pub across: u8,
    /// From the back.
    pub row: u8,
}

impl Spot {
    pub const fn at(across: u8, row: u8) -> Self {
        Self { across, row }
    }
}

impl Rack {
    /// Whether a score is simply a count of pins.
    pub fn pins_are_alike(&self) -> bool {
        usize::from(self.points) == self.values.len()
    }

    pub fn has_letters(&self) -> bool {
        !self.letters.is_empty()
    }

    /// What a score is a count of.
    pub fn unit(&self) -> &'static str {
        if self.pins_are_alike() {
            "pin"
        } else {
            "point"
        }
    }

    pub fn value_of(&self, pins: PinSet) -> u8 {
        let numbered = (1..).zip(self.values);
        let chosen = numbered.filter(|&(pin, _)| pins.contains(pin));
        chosen.map(|(_, value)| value).sum()
    }

    /// Whether `points` are too few for two pins.
    pub fn must_be_one_pin(&self, points: u8) -> bool {
        (self.least_value..2 * self.least_value).contains(&points)
    }

    /// The letter for a first ball that leaves `left`.
    pub fn letter_for(&self, left: PinSet) -> Option<Letter> {
        let mut letters = self.letters.iter().copied();
        letters.find(|letter| letter.meaning().leaves.contains(&left))
    }

    /// Whether a first ball that leaves `left` has left a split.
    pub fn is_split(&self, left: PinSet) -> bool {
        if self.has_letters() {
            self.letter_for(left) == Some(Letter::Split)
        } else {
            split::is_split(left)
        }
    }
}
