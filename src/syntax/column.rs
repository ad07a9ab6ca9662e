//! What a column of a table holds.

use crate::game::FRAMES;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Column {
    Name,
    FirstName,
    LastName,
    Team,
    Night,
    GameNumber,
    Throws,
    Frame(u32),
    /// A frame, and a ball of it.
    Ball(u32, u32),
    Fill,
    /// The total of the row's one game.
    Total,
    /// One of several games in the row.
    Game(u32),
    Series,
    Handicap,
    Average,
    Opponent,
    /// A label that the two teams of a match share.
    Match,
    Lane,
    /// These two are only in the product's own CSV, which is known by its `after_1`.
    Derived,
    Kind,
    Unknown,
    Untitled,
}

impl Column {
    pub fn is_name(self) -> bool {
        matches!(self, Self::Name | Self::FirstName | Self::LastName)
    }

    pub fn is_game(self) -> bool {
        matches!(self, Self::Game(_))
    }

    pub fn is_frame(self) -> bool {
        matches!(self, Self::Frame(_))
    }

    pub fn is_known(self) -> bool {
        !matches!(self, Self::Unknown | Self::Untitled)
    }

    /// Known in anyone's table, not only the product's own.
    pub fn is_common(self) -> bool {
        self.is_known() && !matches!(self, Self::Derived | Self::Kind) && !self.pairs_teams()
    }

    pub fn pairs_teams(self) -> bool {
        matches!(self, Self::Opponent | Self::Match | Self::Lane)
    }

    pub fn holds_throws(self) -> bool {
        self == Self::Throws || self.place_in_game().is_some()
    }

    /// The frame and the ball at which its throws start.
    pub fn place_in_game(self) -> Option<(u32, u32)> {
        match self {
            Self::Frame(frame) => Some((frame, 1)),
            Self::Ball(frame, ball) => Some((frame, ball)),
            Self::Fill => Some((FRAMES.into(), 4)),
            _ => None,
        }
    }
}
