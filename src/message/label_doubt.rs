//! Doubts about labels, dates and notes that were read as games, and games that were read as notes.

use std::fmt;

use super::code::Code;
use super::quote::Quote;

#[derive(Clone)]
pub enum LabelDoubt {
    DateAsBalls(Quote),
    LabelAsName(Quote),
    HandicapAsName(Quote),
    LabelUnderNames(Quote),
    LabelUnderNoTitle(Quote),
    AbsenceAsName(Quote),
    LabelAsNight(Quote),
    GameInComment,
    HeadingInComment,
    GameInTitle(Quote),
    NameOrBall(Quote),
}

impl LabelDoubt {
    pub fn code(&self) -> Code {
        match self {
            Self::DateAsBalls(_) => Code::DATE_AS_BALLS,
            Self::LabelAsName(_)
            | Self::HandicapAsName(_)
            | Self::LabelUnderNames(_)
            | Self::LabelUnderNoTitle(_)
            | Self::AbsenceAsName(_) => Code::LABEL_AS_NAME,
            Self::LabelAsNight(_) => Code::LABEL_AS_NIGHT,
            Self::GameInComment => Code::GAME_IN_COMMENT,
            Self::HeadingInComment => Code::HEADING_IN_COMMENT,
            Self::GameInTitle(_) => Code::GAME_IN_TITLE,
            Self::NameOrBall(_) => Code::NAME_OR_BALL,
        }
    }
}

impl fmt::Display for LabelDoubt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::DateAsBalls(typed) => {
                write!(f, "{typed} looks like a date, but is read as balls.")
            }
            Self::LabelAsName(name) => write!(
                f,
                "{name} is read as a bowler's name. If it is one, put it in quotes."
            ),
            Self::HandicapAsName(name) => write!(
                f,
                "{name} is read as a bowler's name. A handicap goes in brackets after the name of \
                 its bowler, as in Ann (+18): X 7/."
            ),
            Self::LabelUnderNames(name) => write!(f, "{name} is read as a bowler's name."),
            Self::LabelUnderNoTitle(name) => write!(
                f,
                "{name} is read as a bowler's name. If the column holds no names, give it a \
                 title."
            ),
            Self::AbsenceAsName(word) => write!(
                f,
                "{word} is read as part of a name, so these scores count as bowled. For an \
                 absentee, give each game as blind 140 or vacant 120, in a cell or line of its \
                 own."
            ),
            Self::LabelAsNight(label) => {
                write!(f, "{label} is read as a night, and its figures as games.")
            }
            Self::GameInComment => write!(
                f,
                "This line starts with #, so it is skipped. A name with a # needs quotes."
            ),
            Self::HeadingInComment => write!(
                f,
                "This line starts with #, so it is only a note. Without the #, it starts a \
                 night, a game or a team."
            ),
            Self::GameInTitle(score) => write!(
                f,
                "This line is read as a title, so {score} is not scored. A game is written Ann: \
                 187, and a title starts with #."
            ),
            Self::NameOrBall(name) => write!(
                f,
                "{name} is read as a bowler's name. If it is the first frame, mend it. If it is \
                 a name, put a colon after it."
            ),
        }
    }
}
