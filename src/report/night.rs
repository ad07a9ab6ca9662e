//! A night's teams, and the matches between them.

use super::lead::Best;
use super::matches::Match;
use super::team::TeamNight;
use crate::sheet::{NightId, Sheet, TeamId};

pub struct NightReport {
    pub night: NightId,
    pub matches: Vec<Match>,
    /// These have their pins and no points.
    pub unmatched: Vec<TeamNight>,
}

impl NightReport {
    /// Exactly two teams that share a game are a match.
    pub fn of(sheet: &Sheet, night: NightId) -> Self {
        let mut report = Self {
            night,
            matches: Vec::new(),
            unmatched: Vec::new(),
        };
        match <[TeamNight; 2]>::try_from(TeamNight::all_in(sheet, night)) {
            Ok(sides) if share_a_game(&sides) => {
                let worth = sheet.settings().points;
                report.matches.push(Match::between(sides, worth));
            }
            Ok(apart) => report.unmatched = apart.into(),
            Err(teams) => report.unmatched = teams,
        }
        report
    }

    /// In sheet order.
    pub fn teams(&self) -> Vec<&TeamNight> {
        let sides = self.matches.iter().flat_map(|played| &played.sides);
        let mut teams: Vec<&TeamNight> = sides.chain(&self.unmatched).collect();
        teams.sort_by_key(|team| team.first_entry);
        teams
    }

    pub fn has_teams(&self) -> bool {
        !self.matches.is_empty() || !self.unmatched.is_empty()
    }

    /// The match, if the night is one match and nothing more. Only such a night is bowled by sides.
    pub fn only_match(&self) -> Option<&Match> {
        match (&self.matches[..], &self.unmatched[..]) {
            ([only], []) => Some(only),
            _ => None,
        }
    }

    /// With handicap. `None` unless there are teams to compare.
    pub fn best_series(&self) -> Option<Best<TeamId>> {
        let teams = self.teams();
        if teams.len() < 2 {
            return None;
        }
        let series = |side: &&TeamNight| (side.team, side.series.totals.with_handicap());
        Best::of(teams.iter().map(series))
    }
}

fn share_a_game([first, second]: &[TeamNight; 2]) -> bool {
    let mut rounds = first.games.keys();
    rounds.any(|round| second.games.contains_key(round))
}
