//! What is known of the pins that still stand.
//!
//! A leave says which they are, and a count only what they are worth. The next ball is possible
//! if some choice of pins explains it and every ball before it at this rack.

use super::pins::PinSet;
use super::rack::Rack;

/// The pins that the next ball is thrown at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
// Every ball copies one. With the usual one-byte tag, its fields are slow to copy.
#[repr(C, u32)]
pub enum StandingPins {
    /// Where pins are alike, any `count` of those in the last leave could be standing.
    AnyOf { count: u8, among: PinSet },
    /// Where they differ, only certain sets are worth these `points` and fit the earlier balls.
    OneOf { points: u8, choices: Choices },
}

impl StandingPins {
    pub fn full(rack: &Rack) -> Self {
        Self::exactly(rack, rack.pins, rack.points)
    }

    fn exactly(rack: &Rack, pins: PinSet, points: u8) -> Self {
        if rack.pins_are_alike() {
            Self::AnyOf {
                count: points,
                among: pins,
            }
        } else {
            Self::OneOf {
                points,
                choices: Choices::NONE.with(pins),
            }
        }
    }

    /// One of `leaves`, which are all worth `points`, in a rack whose pins differ.
    pub fn one_of(leaves: &[PinSet], points: u8) -> Self {
        let choices = leaves.iter().copied().fold(Choices::NONE, Choices::with);
        Self::OneOf { points, choices }
    }

    /// What the standing pins are worth.
    pub fn points(self) -> u8 {
        match self {
            Self::AnyOf { count, .. } => count,
            Self::OneOf { points, .. } => points,
        }
    }

    /// The pins themselves, if there is only one possibility.
    pub fn pins(self, rack: &Rack) -> Option<PinSet> {
        match self {
            Self::AnyOf { count, among } => (among.len() == count).then_some(among),
            Self::OneOf { choices, .. } => {
                let mut sets = choices.iter(rack);
                let first = sets.next();
                if sets.next().is_some() { None } else { first }
            }
        }
    }

    /// Whether `pins` could all be standing.
    pub fn may_hold(self, rack: &Rack, pins: PinSet) -> bool {
        match self {
            Self::AnyOf { count, among } => pins.is_within(among) && pins.len() <= count,
            Self::OneOf { choices, .. } => choices.iter(rack).any(|set| pins.is_within(set)),
        }
    }

    /// What stands after a ball that took `taken`. `None` if no pins can have made that.
    pub fn after_count(self, rack: &Rack, taken: u8) -> Option<Self> {
        let points = self.points().checked_sub(taken)?;
        match self {
            Self::AnyOf { among, .. } => Some(Self::AnyOf {
                count: points,
                among,
            }),
            Self::OneOf { choices, .. } => {
                let choices = choices.parts_worth(rack, points)?;
                Some(Self::OneOf { points, choices })
            }
        }
    }

    /// What stands after a ball that left `left`.
    pub fn after_leave(rack: &Rack, left: PinSet) -> Self {
        Self::exactly(rack, left, rack.value_of(left))
    }
}

/// Sets of up to five pins, as a bit for each of the 32.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Choices(u32);

impl Choices {
    const NONE: Self = Self(0);

    fn with(self, set: PinSet) -> Self {
        Self(self.0 | 1 << set.index())
    }

    /// Every set worth `points` that a ball could leave of one of these. `None` if there is none.
    #[inline(never)]
    fn parts_worth(self, rack: &Rack, points: u8) -> Option<Self> {
        let mut parts = Self::NONE;
        for left in self.iter(rack).flat_map(PinSet::subsets) {
            if rack.value_of(left) == points {
                parts = parts.with(left);
            }
        }
        (parts != Self::NONE).then_some(parts)
    }

    fn iter(self, rack: &Rack) -> impl Iterator<Item = PinSet> {
        let sets = rack.pins.subsets();
        sets.filter(move |&set| self.with(set) == self)
    }
}
