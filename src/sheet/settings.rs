//! What holds for a whole sheet: how games, handicaps and matches are scored.

use super::score::Given;
use super::terms::Terms;
use crate::game::Rules;

// The United States Bowling Congress's defaults.
const USUAL_BLIND: u16 = 10;
const USUAL_VACANCY: u16 = 120;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Settings {
    pub rules: Rules,
    pub formula: Formula,
    pub points: Points,
    pub pairing: Pairing,
    /// With it, handicaps follow each bowler's own average once she has this many games.
    pub establish: Option<u16>,
    /// The pins that are taken off an absentee's average.
    pub blind: u16,
    /// A vacancy's score.
    pub vacancy: Option<u16>,
    pub short: Option<Short>,
    pub bye: Option<Bye>,
    /// The week with which the second half starts.
    pub second_half: Option<u16>,
    /// `None` leaves it to the rules.
    pub chosen_pad: Option<Pad>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            rules: Rules::default(),
            formula: Formula::USUAL,
            points: Points::default(),
            pairing: Pairing::default(),
            establish: None,
            blind: USUAL_BLIND,
            vacancy: None,
            short: None,
            bye: None,
            second_half: None,
            chosen_pad: None,
        }
    }
}

/// What a team has in a place for which it has no score.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Short {
    /// The blind of a bowler who has no score, or else a vacancy.
    Blind,
    Nobody,
}

/// How a team with no opponent comes by points.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bye {
    Win,
    /// By bowling near its averages.
    Earn,
}

/// How balls are tapped at the lane.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pad {
    /// She taps how many fell.
    Counts,
    /// She ticks the pins that stand.
    Pins,
}

impl Settings {
    /// What a blind or a vacancy scores unless a score is given.
    pub fn usual_score(self, given: Given, terms: Option<Terms>) -> Option<u16> {
        match (given, terms.and_then(Terms::average)) {
            (Given::Blind, Some(average)) => Some(average.saturating_sub(self.blind)),
            (Given::Vacant, _) => Some(self.vacancy_score()),
            _ => None,
        }
    }

    pub fn vacancy_score(self) -> u16 {
        self.vacancy.unwrap_or(USUAL_VACANCY)
    }

    pub fn pad(self) -> Pad {
        self.chosen_pad.unwrap_or(self.usual_pad())
    }

    /// The same settings, with the pad that is not in use.
    pub fn with_other_pad(self) -> Self {
        let other = match self.pad() {
            Pad::Counts => Pad::Pins,
            Pad::Pins => Pad::Counts,
        };
        Self {
            chosen_pad: (other != self.usual_pad()).then_some(other),
            ..self
        }
    }

    /// Where pins differ in value, ticking them spares her the adding up.
    fn usual_pad(self) -> Pad {
        if self.rules.rack().pins_are_alike() {
            Pad::Counts
        } else {
            Pad::Pins
        }
    }
}

/// Who meets in a night that names no opponents.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Pairing {
    /// Nobody, unless there are only two teams.
    #[default]
    OnlyAsStated,
    /// The first team plays the second, and the third the fourth.
    AsListed,
}

/// The league's handicap formula: `percent` of the gap between an average and `basis`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Formula {
    pub percent: u16,
    pub basis: u16,
    /// The largest handicap that it gives.
    pub cap: Option<u16>,
}

impl Formula {
    pub const USUAL: Self = Self {
        percent: 90,
        basis: 220,
        cap: None,
    };
    pub const HIGHEST_PERCENT: u16 = 100;

    pub fn handicap(self, average: u16) -> u16 {
        // Whole numbers throughout: in floating point, 70% of 90 comes to 62.
        let handicap = self.basis.saturating_sub(average) * self.percent / 100;
        handicap.min(self.cap.unwrap_or(handicap))
    }
}

/// What a game and the series are each worth in a match.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Points {
    pub game: u16,
    pub series: u16,
    /// For each bowler's game against her opposite in the line-up.
    pub bowler_game: u16,
    pub bowler_series: u16,
}

impl Points {
    pub fn are_by_position(self) -> bool {
        self.bowler_game > 0 || self.bowler_series > 0
    }
}

impl Default for Points {
    fn default() -> Self {
        Self {
            game: 1,
            series: 1,
            bowler_game: 0,
            bowler_series: 0,
        }
    }
}
