//! A night's matches, each of which opens its recap.

use askama::Template;

use super::action::LinkRoom;
use crate::address::{Href, Links, View};
use crate::play::rounds;
use crate::render::page::MOST_TABLE_ROWS;
use crate::render::standing_sheet;
use crate::render::table::Table;
use crate::report::{Match, NightReport};
use crate::sheet::{NightId, Sheet};

#[derive(Template)]
#[template(path = "parts/results.html")]
pub struct ResultsTable {
    table: Table,
    /// In step with the table's first rows, which are the matches.
    pub recaps: Vec<Option<Href>>,
    pub has_left_out: bool,
}

impl ResultsTable {
    pub fn new(sheet: &Sheet, night: &NightReport) -> Self {
        let mut table = standing_sheet::results(sheet, night);
        let has_left_out = table.rows.len() > MOST_TABLE_ROWS;
        table.rows.truncate(MOST_TABLE_ROWS);
        let mut room = LinkRoom::default();
        let matches = night.matches.iter().take(MOST_TABLE_ROWS);
        let recaps = matches.map(|played| room.fit(|| recap_link(sheet, night.night, played)));
        Self {
            table,
            recaps: recaps.collect(),
            has_left_out,
        }
    }

    fn recap(&self, row: usize) -> Option<&Href> {
        self.recaps.get(row)?.as_ref()
    }
}

/// `None` if neither team came, or the match is too long for a link.
fn recap_link(sheet: &Sheet, night: NightId, played: &Match) -> Option<Href> {
    let games = played.sides.iter().map(|side| side.entries.len()).sum();
    if games == 0 || !Links::may_hold(games) {
        return None;
    }
    let alone = rounds::match_alone(sheet, night, played);
    Some(Links::to(&alone)?.plain_with(View::Result.pair()))
}
