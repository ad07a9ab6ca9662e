//! Next week's links: one for each match that is scheduled, or else a form that makes one.

use askama::Template;

use super::action::LinkRoom;
use super::hidden::HiddenFields;
use crate::address::{Href, Links};
use crate::lines::{calendar, write};
use crate::play::next_week::{self, ScheduledLineups};
use crate::render::page::MOST_TABLE_ROWS;
use crate::render::page::scene::Scene;
use crate::render::table::Table;
use crate::render::{phrases, standing_sheet};
use crate::report::{Average, LeagueSeason, Scheduled};

#[derive(Template)]
#[template(path = "parts/next-week.html")]
pub struct NextWeek {
    table: Table,
    /// In step with the table's rows. A page that is shared has none.
    pub links: Vec<Option<Href>>,
    has_postponed: bool,
}

impl NextWeek {
    pub fn new(scene: &Scene, matches: &[Scheduled], averages: &[Average]) -> Self {
        let matches = &matches[matches.len().saturating_sub(MOST_TABLE_ROWS)..];
        let lineups = ScheduledLineups::new(scene.sheet, averages);
        let mut room = LinkRoom::default();
        let link = |&to_come| room.fit(|| Some(Links::to(&lineups.of(to_come))?.plain()));
        Self {
            table: standing_sheet::to_bowl(scene.sheet, matches),
            links: matches.iter().map(link).collect(),
            has_postponed: matches
                .windows(2)
                .any(|pair| pair[0].first.time != pair[1].first.time),
        }
    }

    fn link(&self, row: usize) -> Option<&Href> {
        self.links.get(row)?.as_ref()
    }
}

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
