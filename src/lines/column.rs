//! What a column of a table holds.

use crate::game::FRAMES;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Column {
    Name,
    FirstName,
    LastName,
    Team,
    Night,
    Season,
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
    /// All of the row's games, in one cell.
    GameList,
    /// How many games she bowled, unless its cells show it to be a `GameList`.
    GameCount,
    /// The games of the bowler whose name is its title.
    Bowler,
    /// The sum of the row's games, to be checked.
    Series(Counting),
    /// One of several games again, to be checked.
    GameWithHandicap(u32),
    Absent,
    Present,
    Handicap,
    Average,
    Opponent,
    /// A label that the two teams of a match share.
    Match,
    Lane,
    /// These three are only in the product's own CSV, which is known by its `after_1`.
    Derived,
    Kind,
    Handover,
    /// The user has said that it holds nothing.
    Skipped,
    Unknown,
    Untitled,
}

/// What a sum has in it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Counting {
    Scratch,
    WithHandicap,
    Either,
}

impl Column {
    pub fn is_name(self) -> bool {
        matches!(self, Self::Name | Self::FirstName | Self::LastName)
    }

    pub fn gives_names(self) -> bool {
        self.is_name() || self == Self::Bowler
    }

    pub fn gives_scores(self) -> bool {
        self == Self::Total || self.is_one_of_several() || self.holds_throws()
    }

    /// Whether it makes a row hold several games.
    pub fn is_one_of_several(self) -> bool {
        matches!(self, Self::Game(_) | Self::GameList | Self::Bowler)
    }

    pub fn is_flag(self) -> bool {
        matches!(self, Self::Absent | Self::Present)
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

    /// Whether its title is a sign of a header. The others could as well be any words.
    pub fn is_common(self) -> bool {
        let is_own_csv = matches!(self, Self::Derived | Self::Kind | Self::Handover);
        let is_aside = matches!(self, Self::Season | Self::GameCount | Self::Skipped);
        self.is_known() && !(is_own_csv || is_aside || self.is_flag() || self.pairs_teams())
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
