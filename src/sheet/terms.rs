//! A bowler's terms: her handicap given as pins, or the average that it is derived from.

use super::settings::Formula;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Terms {
    Pins(u16),
    Average(u16),
    /// The pins are her handicap. The average is kept for a blind.
    PinsAndAverage {
        pins: u16,
        average: u16,
    },
    /// What she was given before has ended, so her own games give her average.
    Own,
}

impl Terms {
    /// This differs from having no terms only for a vacancy, which would get the formula's handicap.
    pub const SCRATCH: Self = Self::Pins(0);

    pub fn average(self) -> Option<u16> {
        match self {
            Self::Average(average) | Self::PinsAndAverage { average, .. } => Some(average),
            Self::Pins(_) | Self::Own => None,
        }
    }

    /// A handicap that is given, and owes nothing to the formula.
    pub fn pins(self) -> Option<u16> {
        match self {
            Self::Pins(pins) | Self::PinsAndAverage { pins, .. } => Some(pins),
            Self::Average(_) | Self::Own => None,
        }
    }

    /// These pins, with the average of `other`. An average of 0 is none.
    pub fn beside(self, other: Self) -> Self {
        match (self.pins(), other.average()) {
            (Some(pins), Some(average @ 1..)) => Self::PinsAndAverage { pins, average },
            _ => self,
        }
    }

    pub fn handicap(self, formula: Formula) -> u16 {
        match self {
            Self::Pins(pins) | Self::PinsAndAverage { pins, .. } => pins,
            Self::Average(average) => formula.handicap(average),
            Self::Own => 0,
        }
    }
}
