//! Why a request, or a file as a whole, is refused.

use std::fmt;

use super::code::Code;
use super::quote::Quote;

#[derive(Clone)]
pub enum RequestProblem {
    Unreadable(String),
    BadValue {
        key: &'static str,
        typed: Quote,
        expected: String,
    },
    NoThrows,
    TeamAgainstItself,
}

impl RequestProblem {
    pub fn code(&self) -> Code {
        match self {
            Self::Unreadable(_) => Code::BAD_REQUEST,
            Self::BadValue { .. } | Self::TeamAgainstItself => Code::BAD_VALUE,
            Self::NoThrows => Code::NO_GAMES,
        }
    }
}

impl fmt::Display for RequestProblem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unreadable(why) => write!(f, "{why}"),
            Self::BadValue {
                key,
                typed,
                expected,
            } => write!(f, "{typed} is no value for {key}, which is {expected}."),
            Self::TeamAgainstItself => write!(
                f,
                "A team can't play itself. Go back, and choose two different teams."
            ),
            Self::NoThrows => write!(
                f,
                "There are no throws to score. Give throws such as X 7/ 9-."
            ),
        }
    }
}
