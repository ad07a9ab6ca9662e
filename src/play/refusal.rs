//! Why a recruit, a ball from the deck, or a change to the line-up, is refused.

use std::fmt;

use crate::game::Rules;
use crate::message::{Code, Quote, Refusal};
use crate::sheet::Given;

#[derive(Clone)]
pub enum EditRefusal {
    NoName,
    NameNotUtf8,
    ThrowsInName,
    AverageOrHandicap(u16),
    NameTaken(Quote),
    TeamTaken(Quote),
    TeamSettled,
    AlreadyBowling,
    NextGameBegun,
    SecondSubstitute,
    NoSuchPlace(usize),
    PlaceTaken,
    PlaceSettled,
    NobodyLeft,
    NotInGame(u32),
    NoTeamName,
    SameAverage,
    AverageUnknown,
    NotChosen,
    NoSuchField(Quote),
    NoBlindGiven(Rules),
    NoScoreGiven(Rules),
    NoSuchChoice(Quote),
    NoLineup,
    NoSuchPin(Quote, Rules),
    NobodyUp,
}

impl EditRefusal {
    pub fn no_score_for(given: Given, rules: Rules) -> Self {
        match given {
            Given::Blind => Self::NoBlindGiven(rules),
            Given::Total | Given::Vacant => Self::NoScoreGiven(rules),
        }
    }
}

impl From<EditRefusal> for Refusal {
    fn from(refusal: EditRefusal) -> Self {
        let code = match refusal {
            EditRefusal::NoName | EditRefusal::NameNotUtf8 | EditRefusal::ThrowsInName => {
                Code::BAD_NAME
            }
            EditRefusal::NameTaken(_) | EditRefusal::TeamTaken(_) => Code::new("name-taken"),
            EditRefusal::AverageOrHandicap(_) => Code::BAD_FIGURE,
            EditRefusal::NoSuchPin(..) => Code::new("bad-leave"),
            EditRefusal::NobodyUp => Code::GAME_OVER,
            _ => Code::new("bad-lineup"),
        };
        code.says(refusal.to_string())
    }
}

impl fmt::Display for EditRefusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoName => write!(f, "Type the bowler's name."),
            Self::NameNotUtf8 => write!(f, "The name did not arrive as UTF-8 text. Type it again."),
            Self::ThrowsInName => write!(
                f,
                "Type just the name. The throws go in the bowler's own line, once it is there."
            ),
            Self::AverageOrHandicap(figure) => write!(
                f,
                "Is {figure} an average? If so, write (avg {figure}). A handicap of {figure} pins \
                 a game is (+{figure})."
            ),
            Self::NameTaken(name) => write!(
                f,
                "{} is already on the sheet, or named twice. Add an initial to tell two bowlers \
                 of one team apart.",
                name.bare()
            ),
            Self::TeamTaken(name) => write!(f, "There is already a team called {}.", name.bare()),
            Self::TeamSettled => write!(
                f,
                "A bowler's team can change only before her first finished game."
            ),
            Self::AlreadyBowling => write!(
                f,
                "She has pins in this game, so it stays hers. If she left, choose Gone home or \
                 Replaced."
            ),
            Self::NextGameBegun => write!(
                f,
                "The next game has begun. Say in its line-up that she has gone home."
            ),
            Self::SecondSubstitute => write!(
                f,
                "A game can have only one substitute. Tap the rest of it as hers, and then choose \
                 Replaced in the next game. If she was a mistake, correct her name first, and the \
                 frame after that."
            ),
            Self::NoSuchPlace(last) => write!(f, "Give her place in the order, from 1 to {last}."),
            Self::PlaceTaken => write!(f, "Two bowlers can't have the same place in the order."),
            Self::PlaceSettled => write!(
                f,
                "She has pins in this game, so she can move only in the next one."
            ),
            Self::NobodyLeft => write!(f, "A game needs at least one bowler."),
            Self::NotInGame(game) => write!(
                f,
                "She has no place in game {game}. Give this total in that game's line-up."
            ),
            Self::NoTeamName => write!(f, "Type the team's name."),
            Self::SameAverage => {
                write!(f, "Type the new average that is to hold from this game on.")
            }
            Self::AverageUnknown => write!(
                f,
                "Type her average, or +0 for no handicap. The sheet has only the vacancy's."
            ),
            Self::NotChosen => write!(
                f,
                "Make the choice that this field belongs to, or leave the field as it was."
            ),
            Self::NoSuchField(key) => write!(
                f,
                "{key} is about a bowler or a team that this game doesn't have."
            ),
            Self::NoBlindGiven(rules) => write!(
                f,
                "Give her average, or a blind score up to {}.",
                rules.best_score()
            ),
            Self::NoScoreGiven(rules) => write!(
                f,
                "Give the score, as a whole number from 1 to {}.",
                rules.best_score()
            ),
            Self::NoSuchChoice(typed) => write!(f, "{typed} is none of the choices for a bowler."),
            Self::NoSuchPin(typed, rules) => write!(
                f,
                "{typed} is no pin. The pins are 1 to {}.",
                rules.rack().pins.len()
            ),
            Self::NobodyUp => write!(
                f,
                "Nobody has a ball to come, so those pins were not scored."
            ),
            Self::NoLineup => write!(f, "There is no game yet, so there is no line-up to change."),
        }
    }
}
