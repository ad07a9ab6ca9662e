//! Doubts about totals, averages and handicaps that may have been read as something else.

use std::fmt;

use super::code::Code;
use super::quote::Quote;
use super::wording::TITLE_THEM_AS_GAMES;
use crate::sheet::Formula;

#[derive(Clone)]
pub enum FigureDoubt {
    TotalAsBalls(Quote),
    TotalUnderFrame(Quote),
    HandicapOrGame(u16),
    AmongTotals(Quote),
    FigureInName {
        figure: Quote,
        name: Quote,
    },
    BracketsInName(Quote),
    SeriesAsGame(u16),
    AverageAsPins(u16),
    ScoreAsHandicap {
        handicap: u16,
    },
    NoAverageYet {
        handicap: u16,
    },
    SeriesHandicap {
        handicap: u16,
    },
    AverageOfOwnGames,
    SlidSeries(Quote),
    /// The handicap that the others' `formula` would give her is `usual`.
    LoneHandicap {
        who: Quote,
        stated: u16,
        usual: u16,
        formula: Formula,
    },
    TotalsByOtherFormula(Formula),
    TotalsByEnteringAverages,
}

impl FigureDoubt {
    pub fn code(&self) -> Code {
        match self {
            Self::TotalAsBalls(_) | Self::TotalUnderFrame(_) | Self::HandicapOrGame(_) => {
                Code::TOTAL_AS_BALLS
            }
            Self::AmongTotals(_) => Code::BAD_FIGURE,
            Self::FigureInName { .. } | Self::BracketsInName(_) => Code::FIGURE_IN_NAME,
            Self::TotalsByOtherFormula(_) | Self::TotalsByEnteringAverages => Code::OTHER_FORMULA,
            Self::SeriesAsGame(_) | Self::SlidSeries(_) => Code::SERIES_AS_GAME,
            Self::AverageAsPins(_)
            | Self::ScoreAsHandicap { .. }
            | Self::NoAverageYet { .. }
            | Self::SeriesHandicap { .. }
            | Self::LoneHandicap { .. }
            | Self::AverageOfOwnGames => Code::ODD_HANDICAP,
        }
    }
}

impl fmt::Display for FigureDoubt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TotalAsBalls(typed) => write!(
                f,
                "{typed} is read as balls. A game's total takes an = before it."
            ),
            Self::TotalUnderFrame(typed) => {
                write!(f, "{typed} is in a column of throws. {TITLE_THEM_AS_GAMES}")
            }
            Self::HandicapOrGame(figure) => write!(
                f,
                "{figure} is read as balls. If it is a handicap, write it after the name, as in \
                 Ann (+{figure}). If it is a game, put an = before it."
            ),
            Self::AmongTotals(typed) => write!(
                f,
                "{typed} can't stand among totals. A handicap or an average goes in brackets \
                 after the name, a blind has a line of its own, and a series is left out."
            ),
            Self::FigureInName { figure, name } => write!(
                f,
                "{figure} is read as part of the name {name}. If it is, put the name in quotes."
            ),
            Self::BracketsInName(figure) => write!(
                f,
                "{figure} is read as part of the name. A handicap is written Ann (+18) or Ann \
                 (avg 152)."
            ),
            Self::SeriesAsGame(total) => write!(
                f,
                "{total} is counted as a game, but it is the sum of the games before it."
            ),
            Self::AverageAsPins(pins) => write!(
                f,
                "This is read as a handicap of {pins} pins a game. If it is one, write +{pins}."
            ),
            Self::ScoreAsHandicap { handicap } => write!(
                f,
                "{handicap} pins are added to the game, but look like its score with handicap. \
                 If so, title the column Total."
            ),
            Self::NoAverageYet { handicap } => write!(
                f,
                "An average of 0 gives {handicap} pins a game. If she has no average yet, leave \
                 the cell empty."
            ),
            Self::SeriesHandicap { handicap } => write!(
                f,
                "{handicap} pins are added to each game, but look like a whole series' handicap. \
                 Give one game's."
            ),
            Self::SlidSeries(typed) => write!(
                f,
                "{typed} stands under a game's title, but it is the sum of the figures before it. \
                 The row seems to lack a cell."
            ),
            Self::LoneHandicap {
                who,
                stated,
                usual,
                formula,
            } => write!(
                f,
                "{who} has a handicap of {stated}, which is used. The others have {}% of {}, \
                 which would give {usual}.",
                formula.percent, formula.basis
            ),
            Self::TotalsByOtherFormula(formula) => write!(
                f,
                "The totals with handicap were made with {}% of {}, which is not the formula that \
                 is set. The games are scored by the one that is set.",
                formula.percent, formula.basis
            ),
            Self::TotalsByEnteringAverages => write!(
                f,
                "The totals with handicap were made with the sheet's own averages. The games are \
                 scored with averages that roll."
            ),
            Self::AverageOfOwnGames => write!(
                f,
                "Each average is that of its own row's games, and gives a handicap. For none, \
                 title the column Mean."
            ),
        }
    }
}
