//! Doubts about a league: who played whom, who lacks an average, and links that were pasted in.

use std::fmt;

use super::code::Code;
use super::quote::Quote;
use super::wording::listed;

const MOST_TEAMS_NAMED: usize = 12;

#[derive(Clone)]
pub enum LeagueDoubt {
    NoOpponentsNamed(TeamsInNight),
    NoOpponent {
        teams: TeamsInNight,
        missing: Vec<Quote>,
    },
    OddMatch(TeamsInNight),
    OtherOpponents(TeamsInNight),
    Unfinished(TeamsInNight),
    NeverBowls(Quote),
    NoAverage(Option<Quote>),
    NeitherBowled(TeamsInNight),
    OtherSettings(Vec<SettingDifference>),
    /// With a team that has games already.
    LinkLeftOut(Quote),
}

impl LeagueDoubt {
    pub fn code(&self) -> Code {
        match self {
            Self::NoOpponentsNamed(_) | Self::NoOpponent { .. } | Self::NeitherBowled(_) => {
                Code::NO_OPPONENT
            }
            Self::OddMatch(_) | Self::OtherOpponents(_) | Self::NeverBowls(_) => Code::ODD_MATCH,
            Self::Unfinished(_) => Code::UNFINISHED_MATCH,
            Self::OtherSettings(_) => Code::LINK_SETTINGS,
            Self::LinkLeftOut(_) => Code::LINK_UNUSED,
            Self::NoAverage(_) => Code::NO_AVERAGE,
        }
    }
}

impl fmt::Display for LeagueDoubt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoOpponentsNamed(teams) => write!(
                f,
                "The sheet doesn't pair {teams}, so they have their pins and no \
                 points. Add a column titled Lane or Opponent, or a line such as Match: Herons v \
                 Otters."
            ),
            Self::NoOpponent { teams, missing } => {
                write!(
                    f,
                    "There is no opponent for {teams}, so the pins count and earn no points."
                )?;
                if missing.is_empty() {
                    return Ok(());
                }
                let missing = listed(missing, MOST_TEAMS_NAMED);
                write!(
                    f,
                    " That night has no games by {missing}. Check the spelling or, after a forfeit, give \
                     the points, as in Match: Herons v Otters = 4-0."
                )
            }
            Self::OddMatch(teams) => write!(
                f,
                "The matches of {teams} can't be told apart, so those teams have their pins and \
                 no points. A team has one opponent in a night."
            ),
            Self::NoAverage(name) => {
                let who = name.as_ref().map_or("This bowler".into(), Quote::to_string);
                write!(
                    f,
                    "{who} has no average or handicap, though most bowlers have, and so gets no \
                     handicap. Give her average, or +0 if she bowls from scratch."
                )
            }
            Self::OtherSettings(differences) => {
                let differences: Vec<String> =
                    differences.iter().map(ToString::to_string).collect();
                let differences = differences.join(", and ");
                write!(
                    f,
                    "This link has {differences}. Its games are scored by the page's settings."
                )
            }
            Self::LinkLeftOut(team) => write!(
                f,
                "This link is left out, since {team} already have games in its night. If it is the \
                 right one, take the other games out. If it is another night, put a heading such as \
                 Week 5 above it."
            ),
            Self::OtherOpponents(teams) => write!(
                f,
                "The sheet names other opponents for {teams}. They are that night's only teams, so \
                 they are scored as a match against each other."
            ),
            Self::Unfinished(teams) => write!(
                f,
                "The match of {teams} lacks a game, or part of one, so it hasn't all its points. Add \
                 the scores or blinds, or give the points, as in Match: Herons v Otters = 4-0."
            ),
            Self::NeverBowls(team) => write!(
                f,
                "{team} are given points, but have no games in any night. Check the spelling."
            ),
            Self::NeitherBowled(teams) => write!(
                f,
                "A match is named for {teams}, but they have no games. Check the spelling, and \
                 that each team has a line such as Team: Herons, or a column titled Team."
            ),
        }
    }
}

/// It displays as `“Herons” and “Otters” in the night “Week 3”`.
#[derive(Clone)]
pub struct TeamsInNight {
    pub teams: Vec<Quote>,
    pub night: Option<Quote>,
}

impl fmt::Display for TeamsInNight {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&listed(&self.teams, MOST_TEAMS_NAMED))?;
        match &self.night {
            Some(night) => write!(f, " in the night {night}"),
            None => Ok(()),
        }
    }
}

/// A setting that a pasted link and the page don't share. One that is not set is empty.
#[derive(Clone)]
pub struct SettingDifference {
    pub key: &'static str,
    pub in_link: String,
    pub in_sheet: String,
}

impl fmt::Display for SettingDifference {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self {
            key,
            in_link,
            in_sheet,
        } = self;
        match (in_link.as_str(), in_sheet.as_str()) {
            ("", _) => write!(f, "no {key} where the page has {in_sheet}"),
            (_, "") => write!(f, "{key} {in_link} where the page has none"),
            _ => write!(f, "{key} {in_link} where the page has {in_sheet}"),
        }
    }
}
