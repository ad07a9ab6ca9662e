//! With no schedule, the form that gives next week's link for any two teams.
//!
//! Each choice holds its team's lines, so the form is small however long the season is.

use askama::Template;

use super::hidden::HiddenFields;
use crate::lines::{calendar, write};
use crate::play::next_week;
use crate::render::page::scene::Scene;
use crate::render::phrases;
use crate::report::LeagueSeason;

/// Of all the teams' lines, which the form holds twice.
const MOST_BYTES: usize = 40_000;

#[derive(Template)]
#[template(path = "parts/pick-teams.html")]
pub struct PickTeams<'a> {
    title: Option<&'a str>,
    settings: HiddenFields,
    teams: Vec<TeamChoice>,

    night: String,
}

struct TeamChoice {
    name: String,
    lines: String,
}

impl<'a> PickTeams<'a> {
    /// `None` unless there are two teams to choose from.
    pub fn new(scene: &Scene<'a>, season: &LeagueSeason) -> Option<Self> {
        let sheet = scene.sheet;
        let mut teams = Vec::new();
        let mut bytes = 0;
        for (team, lineup) in next_week::lineups(sheet, &season.ranking.averages) {
            let lines = write::text(&lineup);
            bytes += lines.len();
            if bytes > MOST_BYTES {
                break;
            }
            let name = phrases::team(sheet, team);
            teams.push(TeamChoice { name, lines });
        }
        if teams.len() < 2 {
            return None;
        }
        Some(Self {
            title: sheet.title(),
            settings: HiddenFields::of_settings(scene),
            teams,
            night: calendar::new_night(&sheet.draft().nights),
        })
    }
}
