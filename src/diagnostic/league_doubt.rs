//! Doubts about a league: who played whom, and who lacks an average.

use std::fmt;

use super::code::Code;
use super::quote::Quote;

const MOST_TEAMS_NAMED: usize = 12;

#[derive(Clone)]
pub enum LeagueDoubt {
    NoOpponentsNamed(TeamsInNight),
    NoOpponent {
        teams: TeamsInNight,
        missing: Vec<Quote>,
    },
    OddMatch(TeamsInNight),
    NoAverage(Option<Quote>),
    NeitherBowled(TeamsInNight),
}

impl LeagueDoubt {
    pub fn code(&self) -> Code {
        match self {
            Self::NoOpponentsNamed(_) | Self::NoOpponent { .. } | Self::NeitherBowled(_) => {
                Code::NO_OPPONENT
            }
            Self::OddMatch(_) => Code::ODD_MATCH,
            Self::NoAverage(_) => Code::NO_AVERAGE,
        }
    }
}

impl fmt::Display for LeagueDoubt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoOpponentsNamed(teams) => write!(
                f,
                "The sheet names no opponents for {teams}, so they have their pins and no \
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
                let missing = listed(missing);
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
        f.write_str(&listed(&self.teams))?;
        match &self.night {
            Some(night) => write!(f, " in the night {night}"),
            None => Ok(()),
        }
    }
}

fn listed(teams: &[Quote]) -> String {
    let named = teams.iter().take(MOST_TEAMS_NAMED);
    let mut names: Vec<String> = named.map(Quote::to_string).collect();
    if teams.len() > names.len() {
        names.push(format!("{} more", teams.len() - names.len()));
    }
    match names.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => names.concat(),
    }
}
