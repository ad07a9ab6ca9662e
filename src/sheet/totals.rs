//! Pins, and the handicap that goes with them.

use std::iter::Sum;
use std::ops::Add;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Totals {
    pub scratch: u32,
    pub handicap: u32,
}

impl Totals {
    pub fn with_handicap(self) -> u32 {
        self.scratch + self.handicap
    }

    /// A sheet may state a total either way.
    pub fn agree_with(self, total: u16) -> bool {
        [self.scratch, self.with_handicap()].contains(&total.into())
    }
}

impl Add for Totals {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            scratch: self.scratch + other.scratch,
            handicap: self.handicap + other.handicap,
        }
    }
}

impl Sum for Totals {
    fn sum<Items: Iterator<Item = Self>>(items: Items) -> Self {
        items.fold(Self::default(), Add::add)
    }
}
