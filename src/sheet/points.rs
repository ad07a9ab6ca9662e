//! What is added up: pins with their handicap, and the points that they win.

use std::cmp::Ordering;
use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign};

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct HalfPoints(pub u32);

impl HalfPoints {
    pub const ONE_POINT: Self = Self(2);

    /// One side's share of what is `worth` so much, given how its pins compare with the other's.
    pub fn share(worth: u16, pins: Ordering) -> Self {
        let halves = match pins {
            Ordering::Less => 0,
            Ordering::Equal => 1,
            Ordering::Greater => 2,
        };
        Self(halves * u32::from(worth))
    }

    pub fn whole(self) -> u32 {
        self.0 / 2
    }

    pub fn has_half(self) -> bool {
        self.0 % 2 == 1
    }
}

impl AddAssign for HalfPoints {
    fn add_assign(&mut self, more: Self) {
        self.0 += more.0;
    }
}

impl Sum for HalfPoints {
    fn sum<Items: Iterator<Item = Self>>(items: Items) -> Self {
        Self(items.map(|points| points.0).sum())
    }
}

impl fmt::Display for HalfPoints {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let half = if self.has_half() { ".5" } else { "" };
        write!(f, "{}{half}", self.whole())
    }
}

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
