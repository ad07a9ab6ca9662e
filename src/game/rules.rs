//! The rule sets, as a table. No other code names one.

use std::fmt;

use super::FRAMES;
use super::letter::Letter;
use super::pins::PinSet;
use super::rack::{Rack, Spot};

/// A way to score a game. It displays as its key, such as `tenpin`, and parses from it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// Ten-pin, with bonuses from the balls that follow.
    #[default]
    TenPin,
    /// World Bowling's current-frame scoring.
    World,
    /// Ten-pin in which a first ball of 9 is a strike.
    NoTap9,
    /// Ten-pin in which a first ball of 8 or 9 is a strike.
    NoTap8,
    /// Candlepin: three balls a frame.
    Candlepin,
    /// Duckpin: three balls a frame.
    Duckpin,
    /// Five-pin: three balls a frame at pins worth 2, 3, 5, 3 and 2. A ball's count is its points.
    FivePin,
}

/// Where a strike or a spare finds its bonus balls.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bonus {
    NextBalls,
    /// The frame's own first ball counts again, so nothing waits and there are no fill balls.
    OwnFirstBall,
}

/// One row of the table: all that sets a rule set apart.
pub struct Definition {
    /// The value of `rules` in an address.
    pub key: &'static str,
    pub label: &'static str,
    pub rack: Rack,
    pub balls_per_frame: u8,
    /// How many frames a bowler rolls before the next is up.
    pub frames_per_turn: u8,
    /// The lowest first-ball count that is a strike.
    pub strike_from: u8,
    pub bonus: Bonus,
    pub scores_fouls: bool,
    /// What a bowler should know before trusting the card.
    pub note: &'static str,
    /// The start of a game, which shows how to type one.
    pub example: &'static str,
}

const TEN_PINS: Rack = Rack {
    pins: PinSet::of(&[1, 2, 3, 4, 5, 6, 7, 8, 9, 10]),
    values: &[1; 10],
    least_value: 1,
    points: 10,
    points_in_words: "ten",
    spots: &[
        Spot::at(3, 3),
        Spot::at(2, 2),
        Spot::at(4, 2),
        Spot::at(1, 1),
        Spot::at(3, 1),
        Spot::at(5, 1),
        Spot::at(0, 0),
        Spot::at(2, 0),
        Spot::at(4, 0),
        Spot::at(6, 0),
    ],
    letters: &[],
};

const FIVE_PINS: Rack = Rack {
    pins: PinSet::of(&[1, 2, 3, 4, 5]),
    values: &[2, 3, 5, 3, 2],
    least_value: 2,
    points: 15,
    points_in_words: "fifteen",
    spots: &[
        Spot::at(0, 0),
        Spot::at(1, 1),
        Spot::at(2, 2),
        Spot::at(3, 1),
        Spot::at(4, 0),
    ],
    letters: &Letter::ALL,
};

const TEN_PIN: Definition = Definition {
    key: "tenpin",
    label: "Ten-pin",
    rack: TEN_PINS,
    balls_per_frame: 2,
    frames_per_turn: 1,
    strike_from: 10,
    bonus: Bonus::NextBalls,
    scores_fouls: true,
    note: "",
    example: "X 7/ 9- X -8",
};

/// In the order of the enum, which indexes it.
static TABLE: [Definition; 7] = [
    TEN_PIN,
    Definition {
        key: "world",
        label: "World Bowling",
        bonus: Bonus::OwnFirstBall,
        note: "A strike is 30. A spare is 10 plus its own first ball. There are no fill balls.",
        ..TEN_PIN
    },
    Definition {
        key: "notap9",
        label: "9-pin no-tap",
        strike_from: 9,
        note: "A first ball of 9 is a strike. A spare takes all ten pins; some leagues differ.",
        example: "X 7/ 9 6- -8",
        ..TEN_PIN
    },
    Definition {
        key: "notap8",
        label: "8-pin no-tap",
        strike_from: 8,
        note: "A first ball of 8 or 9 is a strike. A spare takes all ten pins; some leagues differ.",
        example: "X 7/ 8 6- -8",
        ..TEN_PIN
    },
    Definition {
        key: "candlepin",
        label: "Candlepin",
        frames_per_turn: 2,
        balls_per_frame: 3,
        scores_fouls: false,
        note: "Ten in three balls is 10, with no bonus. X is a strike here, not a ten-box.",
        example: "X 7/ 721 8-1",
        ..TEN_PIN
    },
    Definition {
        key: "duckpin",
        label: "Duckpin",
        balls_per_frame: 3,
        scores_fouls: false,
        note: "Ten in three balls is 10, with no bonus.",
        example: "X 7/ 721 8-1",
        ..TEN_PIN
    },
    Definition {
        key: "fivepin",
        label: "Five-pin",
        rack: FIVE_PINS,
        balls_per_frame: 3,
        strike_from: 15,
        scores_fouls: false,
        note: "The pins are worth 2, 3, 5, 3 and 2. Fifteen in three balls is 15, with no bonus.",
        example: "X, R/, H55, 10 3 -",
        ..TEN_PIN
    },
];

impl Rules {
    /// Every rule set. A later release may add to them.
    ///
    /// ```
    /// use bowl_cgi::Rules;
    ///
    /// assert!(Rules::all().contains(&Rules::FivePin));
    /// ```
    pub fn all() -> &'static [Self] {
        &[
            Self::TenPin,
            Self::World,
            Self::NoTap9,
            Self::NoTap8,
            Self::Candlepin,
            Self::Duckpin,
            Self::FivePin,
        ]
    }

    pub(crate) fn definition(self) -> &'static Definition {
        &TABLE[self as usize]
    }

    pub(crate) fn rack(self) -> &'static Rack {
        &self.definition().rack
    }

    /// A perfect game: every frame is a strike, with two more for its bonus.
    pub(crate) fn best_score(self) -> u16 {
        u16::from(FRAMES) * 3 * u16::from(self.rack().points)
    }

    /// Whether `721` is a frame, as in candlepin. In five-pin, `232` alone is a total.
    pub(crate) fn packs_three_balls(self) -> bool {
        self.is_three_ball() && self.rack().pins_are_alike()
    }

    pub(crate) fn is_three_ball(self) -> bool {
        self.definition().balls_per_frame == 3
    }

    pub(crate) fn has_fill_balls(self) -> bool {
        self.definition().bonus == Bonus::NextBalls
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.definition().key)
    }
}
