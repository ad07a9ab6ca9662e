//! What a column of a table holds.

use crate::game::FRAMES;
use crate::lines::sums::Counting;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Role {
    Name,
    FirstName,
    LastName,
    Team,
    Night,
    /// It is the night too, unless a table of teams has weeks.
    Date,
    Season,
    GameNumber,
    Throws,
    Frame(u32),
    /// A frame, and a ball of it.
    Ball(u32, u32),
    Fill,
    /// The total of the row's one game.
    Score,
    /// That total again, perhaps with handicap, to be checked.
    ScoreAgain,
    /// One of several games in the row.
    Game(u32),
    /// All of the row's games, in one cell.
    GameList,
    /// The games of the bowler whose name is its title.
    Bowler,
    /// The sum of the row's games, to be checked.
    Series(Counting),
    /// One of several games again, to be checked.
    GameWithHandicap(u32),
    /// It counts games or frames, so a score beside it is not one game's.
    Count,
    Absent,
    Present,
    Handicap,
    Average,
    Opponent,
    /// A label that the two teams of a match share.
    Match,
    Lane,
    /// These three are only in the scorer's own CSV.
    Kind,
    Handover,
    SavedTerms,
    /// It is known to hold nothing that is needed.
    Skip,
    Unused,
}

impl Role {
    /// Those that an answer can give, each with its key in an address and its words in a menu.
    pub const CHOICES: [(Self, &str, &str); 18] = [
        (Self::Name, "name", "Name"),
        (Self::Score, "score", "Score"),
        (Self::Bowler, "bowler", "Scores of this bowler"),
        (Self::Throws, "throws", "Throws"),
        (Self::Series(Counting::Either), "series", "Series"),
        (Self::GameNumber, "game", "Game no."),
        (Self::Night, "night", "Night, week"),
        (Self::Date, "date", "Date"),
        (Self::Season, "season", "Season"),
        (Self::Team, "team", "Team"),
        (Self::Average, "average", "Average"),
        (Self::Handicap, "handicap", "Handicap"),
        (Self::Absent, "absent", "Absent?"),
        (Self::Present, "present", "Present?"),
        (Self::Opponent, "opponent", "Opponent"),
        (Self::Match, "match", "Match"),
        (Self::Lane, "lane", "Lane"),
        (Self::Skip, "skip", "Skip"),
    ];

    /// The answer that would give a column of this kind.
    pub fn kind(self) -> Self {
        match self {
            Self::FirstName | Self::LastName => Self::Name,
            Self::Game(_) | Self::GameList => Self::Score,
            Self::Frame(_) | Self::Ball(..) | Self::Fill => Self::Throws,
            Self::Series(_) | Self::ScoreAgain | Self::GameWithHandicap(_) => {
                Self::Series(Counting::Either)
            }
            Self::Unused | Self::Count => Self::Skip,
            other => other,
        }
    }

    pub fn gives_names(self) -> bool {
        matches!(self.kind(), Self::Name | Self::Bowler)
    }

    pub fn gives_scores(self) -> bool {
        self.holds_totals() || self.kind() == Self::Throws
    }

    pub fn holds_totals(self) -> bool {
        matches!(self.kind(), Self::Score | Self::Bowler)
    }

    /// Whether it makes a row hold several games.
    pub fn is_one_of_several(self) -> bool {
        matches!(self, Self::Game(_) | Self::GameList | Self::Bowler)
    }

    /// Whether it says where a row belongs.
    pub fn places_a_row(self) -> bool {
        matches!(self, Self::Team | Self::Night | Self::Date | Self::Season)
    }

    pub fn pairs_teams(self) -> bool {
        matches!(self, Self::Opponent | Self::Match | Self::Lane)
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
