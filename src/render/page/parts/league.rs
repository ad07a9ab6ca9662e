//! A league's standing sheet: all that is printed and pinned up.

use askama::Template;

use super::link_room::LinkRoom;
use crate::play::{Cursor, rounds};
use crate::query::{Href, Links, View};
use crate::render::page::MOST_TABLE_ROWS;
use crate::render::standing_sheet::StandingSheet;
use crate::render::table::Table;
use crate::report::Season;
use crate::sheet::Sheet;

/// In all the teams' tables together.
const MOST_BOWLERS: usize = 600;

#[derive(Template)]
#[template(path = "parts/league.html")]
pub struct LeagueSection {
    tables: StandingSheet,
    /// In step with the results. Each opens a match's recap.
    recaps: Vec<Option<Href>>,
    has_newcomers: bool,
    has_left_out: bool,
}

impl LeagueSection {
    pub fn new(sheet: &Sheet, season: &Season) -> Self {
        let mut tables = StandingSheet::new(sheet, season);
        let rows = count_rows(&tables);
        tables.standings.rows.truncate(MOST_TABLE_ROWS);
        tables.results.rows.truncate(MOST_TABLE_ROWS);
        keep_first_rows(&mut tables.rosters, MOST_BOWLERS);
        Self {
            recaps: recaps(sheet, season),
            has_newcomers: season.ranking.averages.iter().any(|her| her.is_newcomer),
            has_left_out: count_rows(&tables) < rows,
            tables,
        }
    }

    fn recap(&self, row: usize) -> Option<&Href> {
        self.recaps.get(row)?.as_ref()
    }
}

fn recaps(sheet: &Sheet, season: &Season) -> Vec<Option<Href>> {
    let night = &season.last_night;
    let mut room = LinkRoom::default();
    let mut recaps = Vec::new();
    for played in night.matches.iter().take(MOST_TABLE_ROWS) {
        recaps.push(room.fit(|| {
            let alone = rounds::match_alone(sheet, night.night, played);
            if !alone.has_games() {
                return None;
            }
            Some(Links::to(&alone)?.with(&Cursor::default(), &[View::Result.pair()]))
        }));
    }
    recaps
}

fn count_rows(tables: &StandingSheet) -> usize {
    let all = [&tables.standings, &tables.results]
        .into_iter()
        .chain(&tables.rosters);
    all.map(|table| table.rows.len()).sum()
}

fn keep_first_rows(tables: &mut Vec<Table>, mut room: usize) {
    for table in tables.iter_mut() {
        table.rows.truncate(room);
        room -= table.rows.len();
    }
    tables.retain(|table| !table.rows.is_empty());
    tables.truncate(MOST_TABLE_ROWS);
}
