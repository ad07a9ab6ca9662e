//! Doubts about lines whose bowler or game was only inferred from their order.

use std::fmt;

use super::code::Code;
use super::quote::Quote;

#[derive(Clone)]
pub enum OrderDoubt {
    RepeatedGames(usize),
    UnfinishedGame { frame: u8, total: u16 },
    UnnamedGame,
    SkippedGame,
    Latecomer(Quote),
    GameTaken { wanted: u32, number: u32 },
    AbsentOnce { number: u32 },
    LoneVacancy { number: u32 },
    Misspelt { earlier: Quote, later: Quote },
}

impl OrderDoubt {
    pub fn code(&self) -> Code {
        match self {
            Self::RepeatedGames(_) => Code::REPEATED_GAMES,
            Self::UnfinishedGame { .. } => Code::UNFINISHED_GAME,
            Self::UnnamedGame => Code::UNNAMED_GAME,
            Self::SkippedGame | Self::Latecomer(_) | Self::GameTaken { .. } => Code::GAME_GUESSED,
            Self::AbsentOnce { .. } => Code::ABSENT_ONCE,
            Self::LoneVacancy { .. } => Code::LONE_VACANCY,
            Self::Misspelt { .. } => Code::NAME_MISSPELT,
        }
    }
}

impl fmt::Display for OrderDoubt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::RepeatedGames(count) => write!(
                f,
                "From here, every bowler of the night has the same games again, {count} in all. \
                 They count twice until one copy is taken out."
            ),
            Self::UnfinishedGame { frame, total } => write!(
                f,
                "This game stops in frame {frame} and counts as {total}, though her next has \
                 begun. Finish it or, if she left, end it with “out”."
            ),
            Self::UnnamedGame => write!(
                f,
                "This game has no name, so it is nobody else's. A name goes on its game's line."
            ),
            Self::SkippedGame => write!(
                f,
                "The totals after this empty cell move up a game. If she sat one out, add a \
                 header row: Name, Game 1, Game 2 and so on."
            ),
            Self::Latecomer(name) => write!(
                f,
                "{name} has fewer games than others, and is counted from game 1. If that is \
                 right, put Game 1 at the top. If she joined later, put a line such as Game 2 \
                 above each game."
            ),
            Self::GameTaken { wanted, number } => write!(
                f,
                "This bowler already has a game {wanted}, so it counts as game {number}. Is the \
                 row repeated, or from another night?"
            ),
            Self::AbsentOnce { number } => write!(
                f,
                "This stands for game {number} only, so the team is a bowler short in the next. \
                 Give each game its own blind, vacant or out."
            ),
            Self::LoneVacancy { number } => write!(
                f,
                "This counts in game {number}, which nobody bowls. Two places need two names, \
                 such as Vacant 1 and Vacant 2."
            ),
            Self::Misspelt { earlier, later } => {
                write!(f, "{earlier} and {later} are counted as two bowlers.")
            }
        }
    }
}
