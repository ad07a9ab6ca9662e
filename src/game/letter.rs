//! Five-pin's letters, which name what a first ball left.

use super::pins::PinSet;

/// A first ball that five-pin bowlers know by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Letter {
    HeadPin,
    Aces,
    LeftCorner,
    RightCorner,
    ChopOff,
    Split,
}

/// What a letter says.
pub struct Meaning {
    pub mark: &'static str,
    pub name: &'static str,
    pub points: u8,
    /// What stands after it. With two, the letter doesn't say which side they are on.
    pub leaves: &'static [PinSet],
}

/// In the order of the enum, which indexes it.
static MEANINGS: [Meaning; 6] = [
    Meaning {
        mark: "H",
        name: "head pin",
        points: 5,
        leaves: &[PinSet::of(&[1, 2, 4, 5])],
    },
    Meaning {
        mark: "A",
        name: "aces",
        points: 11,
        leaves: &[PinSet::of(&[1, 5])],
    },
    Meaning {
        mark: "L",
        name: "left corner",
        points: 13,
        leaves: &[PinSet::of(&[1])],
    },
    Meaning {
        mark: "R",
        name: "right corner",
        points: 13,
        leaves: &[PinSet::of(&[5])],
    },
    Meaning {
        mark: "C",
        name: "chop-off",
        points: 10,
        leaves: &[PinSet::of(&[1, 2]), PinSet::of(&[4, 5])],
    },
    Meaning {
        mark: "S",
        name: "split",
        points: 8,
        leaves: &[PinSet::of(&[1, 2, 5]), PinSet::of(&[1, 4, 5])],
    },
];

impl Letter {
    pub const ALL: [Self; 6] = [
        Self::HeadPin,
        Self::Aces,
        Self::LeftCorner,
        Self::RightCorner,
        Self::ChopOff,
        Self::Split,
    ];

    pub fn meaning(self) -> &'static Meaning {
        &MEANINGS[self as usize]
    }

    /// The pins that stand, if the letter alone says which.
    pub fn left(self) -> Option<PinSet> {
        match self.meaning().leaves {
            [only] => Some(*only),
            _ => None,
        }
    }
}
