//! Next week's lanes, and any match that was put off, each with the link for its captains.

use askama::Template;

use super::link_room::LinkRoom;
use crate::address::{Href, Links};
use crate::play::next_week::ScheduledLineups;
use crate::render::page::MOST_TABLE_ROWS;
use crate::render::page::scene::Scene;
use crate::render::standing_sheet;
use crate::render::table::Table;
use crate::report::{Average, Scheduled};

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
