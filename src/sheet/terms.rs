//! A bowler's terms: her handicap given as pins, or the average that it is derived from.

use super::settings::Formula;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Terms {
    Pins(u16),
    Average(u16),
}

impl Terms {
    /// This differs from having no terms only for a vacancy, which would get the formula's handicap.
    pub const SCRATCH: Self = Self::Pins(0);

    pub fn average(self) -> Option<u16> {
        match self {
            Self::Average(average) => Some(average),
            Self::Pins(_) => None,
        }
    }

    /// A handicap that is given, and owes nothing to the formula.
    pub fn pins(self) -> Option<u16> {
        match self {
            Self::Pins(pins) => Some(pins),
            Self::Average(_) => None,
        }
    }

    pub fn handicap(self, formula: Formula) -> u16 {
        match self {
            Self::Pins(pins) => pins,
            Self::Average(average) => formula.handicap(average),
        }
    }
}
