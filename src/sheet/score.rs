//! What a game came to: frames that were bowled, or a figure that was given.

use crate::game::{FRAMES, Game};

#[derive(Clone, PartialEq, Eq)]
pub enum Score {
    /// A bowler who `is_out` has left, so no ball is to come.
    Bowled {
        game: Game,
        is_out: bool,
    },
    Given(Given, u16),
}

/// Why a game has a figure and no frames.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Given {
    /// She bowled it, and only its total was kept.
    Total,
    /// She was absent.
    Blind,
    /// The team has nobody for this place.
    Vacant,
}

impl From<Game> for Score {
    fn from(game: Game) -> Self {
        Self::Bowled {
            game,
            is_out: false,
        }
    }
}

impl Score {
    /// The value of `kind` in JSON and CSV.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Bowled { is_out: false, .. } => "bowled",
            Self::Bowled { is_out: true, .. } => "out",
            Self::Given(Given::Total, _) => "total",
            Self::Given(Given::Blind, _) => "blind",
            Self::Given(Given::Vacant, _) => "vacant",
        }
    }

    pub fn game(&self) -> Option<&Game> {
        match self {
            Self::Bowled { game, .. } => Some(game),
            Self::Given(..) => None,
        }
    }

    /// The game, while a ball is to come.
    pub fn in_play(&self) -> Option<&Game> {
        match self {
            Self::Bowled { game, is_out } if !is_out && !game.is_complete() => Some(game),
            _ => None,
        }
    }

    /// The same score with its balls changed.
    pub fn with_game(&self, game: Game) -> Self {
        Self::Bowled {
            game,
            is_out: self.is_out(),
        }
    }

    pub fn total(&self) -> u16 {
        match self {
            Self::Bowled { game, .. } => game.total(),
            Self::Given(_, total) => *total,
        }
    }

    pub fn has_begun(&self) -> bool {
        self.game().is_none_or(Game::has_begun)
    }

    /// Somebody has really bowled: a ball, or a whole game that is given as a total.
    pub fn has_pins(&self) -> bool {
        self.has_begun() && !self.is_absence()
    }

    /// The frame of the ball to come, or else the last. It is 0 until there are pins.
    pub fn frame_reached(&self) -> u8 {
        match self.game() {
            _ if !self.has_pins() => 0,
            Some(game) if !game.is_complete() => game.lane().frame(),
            _ => FRAMES,
        }
    }

    pub fn is_complete(&self) -> bool {
        self.in_play().is_none()
    }

    /// Bowled to its last ball.
    pub fn has_ten_frames(&self) -> bool {
        self.game().is_some_and(Game::is_complete)
    }

    pub fn is_out(&self) -> bool {
        matches!(self, Self::Bowled { is_out: true, .. })
    }

    pub fn is_vacancy(&self) -> bool {
        matches!(self, Self::Given(Given::Vacant, _))
    }

    /// A blind or a vacancy: nobody bowled it.
    pub fn is_absence(&self) -> bool {
        matches!(self, Self::Given(Given::Blind | Given::Vacant, _))
    }

    /// Only a whole game that she really bowled counts for her average and high game.
    pub fn is_in_average(&self) -> bool {
        self.is_complete() && !self.is_out() && !self.is_absence()
    }
}
