//! Why a line is refused, where the fault is not in its throws.

use std::fmt;

use super::code::Code;
use super::quote::Quote;
use super::wording::{TITLE_THEM_AS_GAMES, or_with_handicap};
use crate::game::Rules;
use crate::sheet::Totals;

#[derive(Clone)]
pub enum LineProblem {
    NotUtf8,
    NotThrows(Quote),
    HeadingAlone,
    HeaderAlone,
    ThrowsAsName(Quote),
    SemicolonInName,
    UnseenInName(char),
    LooseHandicap,
    NotAHandicap(Quote, Rules),
    NotAnAverage(Quote, Rules),
    NoTotal,
    NotATotal(Quote, Rules),
    LessThanAPin(u16),
    DateAsThrows(Quote),
    BlindWithoutScore,
    NotPoints(Quote),
    PointsWithoutNight,
    WrongTotal {
        claim: u16,
        totals: Totals,
        is_complete: bool,
    },
    TotalsDiffer {
        claim: u16,
        totals: Totals,
    },
}

impl LineProblem {
    pub fn code(&self) -> Code {
        match self {
            Self::NotUtf8 => Code::NOT_UTF8,
            Self::NotThrows(_) => Code::NOT_THROWS,
            Self::HeadingAlone | Self::HeaderAlone | Self::PointsWithoutNight => Code::NO_GAMES,
            Self::ThrowsAsName(_)
            | Self::SemicolonInName
            | Self::UnseenInName(_)
            | Self::LooseHandicap => Code::BAD_NAME,
            Self::NotAHandicap(..)
            | Self::NotAnAverage(..)
            | Self::NotPoints(_)
            | Self::NoTotal
            | Self::LessThanAPin(_)
            | Self::NotATotal(..) => Code::BAD_FIGURE,
            Self::DateAsThrows(_) => Code::DATE_AS_BALLS,
            Self::BlindWithoutScore => Code::NO_BLIND_SCORE,
            Self::WrongTotal { .. } | Self::TotalsDiffer { .. } => Code::WRONG_TOTAL,
        }
    }
}

impl fmt::Display for LineProblem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NotUtf8 => write!(
                f,
                "This character did not arrive as UTF-8 text. Type it again."
            ),
            Self::NotThrows(typed) => write!(
                f,
                "{typed} is not throws. A name needs a colon after it, as in Ann: X 7/ 9-. A \
                 title or note starts with #."
            ),
            Self::HeadingAlone => {
                write!(f, "This reads as a heading, but no game stands below it.")
            }
            Self::HeaderAlone => write!(
                f,
                "This reads as a header row, but no game stands below it."
            ),
            Self::ThrowsAsName(typed) => write!(
                f,
                "{typed} looks like throws, but a colon follows it as if it were a name."
            ),
            Self::SemicolonInName => write!(f, "A name can't hold a semicolon."),
            Self::UnseenInName(unseen) => write!(
                f,
                "A name can't hold the unseen character U+{:04X}.",
                u32::from(*unseen)
            ),
            Self::LooseHandicap => write!(
                f,
                "A name takes one handicap, in brackets after it: Ann (+18) or Ann (avg 152)."
            ),
            Self::NotAHandicap(typed, rules) => write!(
                f,
                "{typed} is not a handicap, which is a whole number from 0 to {}.",
                rules.best_score()
            ),
            Self::NotAnAverage(typed, rules) => write!(
                f,
                "{typed} is not an average, which is a whole number from 0 to {}.",
                rules.best_score()
            ),
            Self::NoTotal => write!(f, "A total should follow the =, as in = 167."),
            Self::LessThanAPin(total) => write!(
                f,
                "No game scores {total} under these rules, since every pin is worth more."
            ),
            Self::NotATotal(typed, rules) => write!(
                f,
                "{typed} is not a total, which is a whole number up to {}. An absentee's is \
                 blind, or blind 140.",
                rules.best_score()
            ),
            Self::DateAsThrows(typed) => write!(
                f,
                "{typed} is a date, not throws. Give it a line of its own, or a column titled \
                 Date."
            ),
            Self::NotPoints(typed) => write!(
                f,
                "{typed} is not a match's points. Give each team's, as in = 4-0 or = 2.5-1.5."
            ),
            Self::PointsWithoutNight => write!(
                f,
                "This match stands in a night with no games. Move it to a night that has some."
            ),
            Self::BlindWithoutScore => write!(
                f,
                "A blind needs a score. Give her average, as in Cy (avg 150): blind, or the \
                 score, as in Cy: blind 140."
            ),
            Self::WrongTotal {
                claim,
                totals,
                is_complete,
            } => {
                let scratch = totals.scratch;
                let so_far = if *is_complete { "" } else { " so far" };
                let or_else = or_with_handicap(*totals);
                write!(
                    f,
                    "The throws make {scratch}{so_far}{or_else}, not {claim}."
                )
            }
            Self::TotalsDiffer { claim, totals } => write!(
                f,
                "The game is {}{}, not {claim}. {TITLE_THEM_AS_GAMES}",
                totals.scratch,
                or_with_handicap(*totals)
            ),
        }
    }
}
