//! What holds for a whole sheet: how games, handicaps and matches are scored.

use crate::game::Rules;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Settings {
    pub rules: Rules,
    pub formula: Formula,
    pub points: Points,
}

/// The league's handicap formula: `percent` of the gap between an average and `basis`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Formula {
    pub percent: u16,
    pub basis: u16,
}

impl Formula {
    pub const USUAL: Self = Self {
        percent: 90,
        basis: 220,
    };
    pub const HIGHEST_PERCENT: u16 = 100;

    pub fn handicap(self, average: u16) -> u16 {
        // Whole numbers throughout: in floating point, 70% of 90 comes to 62.
        self.basis.saturating_sub(average) * self.percent / 100
    }
}

impl Default for Formula {
    fn default() -> Self {
        Self::USUAL
    }
}

/// What a game and the series are each worth in a match.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Points {
    pub game: u16,
    pub series: u16,
}

impl Default for Points {
    fn default() -> Self {
        Self { game: 1, series: 1 }
    }
}
