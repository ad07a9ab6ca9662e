//! A set of pins.

use std::fmt;

/// Pins by their numbers, as a bit for each. It displays as bowlers say it: `3-6-10`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PinSet(u16);

impl PinSet {
    pub const NONE: Self = Self(0);
    /// The highest number that a set can hold. Every rack stops short of it.
    pub const HIGHEST: u8 = u16::BITS as u8;

    pub const fn of(pins: &[u8]) -> Self {
        let mut set = Self::NONE;
        let mut index = 0;
        while index < pins.len() {
            set = set.with(pins[index]);
            index += 1;
        }
        set
    }

    /// This set and `pin`. A number that no pin can have changes nothing.
    pub const fn with(self, pin: u8) -> Self {
        match pin {
            1..=Self::HIGHEST => Self(self.0 | 1 << (pin - 1)),
            _ => self,
        }
    }

    pub fn contains(self, pin: u8) -> bool {
        self.0 & Self::NONE.with(pin).0 != 0
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn is_within(self, other: Self) -> bool {
        self.without(other).is_empty()
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    /// The pins' numbers, from the lowest.
    pub fn iter(self) -> impl Iterator<Item = u8> + Clone {
        (1..=Self::HIGHEST).filter(move |&pin| self.contains(pin))
    }

    /// Every set that a ball could leave of this one, from none of it to all of it.
    pub fn subsets(self) -> impl Iterator<Item = Self> {
        let smaller = (0..=self.0).map(Self);
        smaller.filter(move |set| set.is_within(self))
    }

    /// A number of its own for each set. A rack of `n` pins uses those below two to the `n`.
    pub fn index(self) -> u16 {
        self.0
    }
}

impl fmt::Display for PinSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut separator = "";
        for pin in self.iter() {
            write!(f, "{separator}{pin}")?;
            separator = "-";
        }
        Ok(())
    }
}

/// A list of numbers.
impl serde::Serialize for PinSet {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}
