//! A league's standing sheet: all that is printed and pinned up.

use askama::Template;

use super::results::ResultsTable;
use crate::render::page::MOST_TABLE_ROWS;
use crate::render::standing_sheet::StandingSheet;
use crate::render::table::Table;
use crate::report::LeagueSeason;
use crate::sheet::Sheet;

/// In all the teams' tables together.
const MOST_BOWLERS: usize = 600;

#[derive(Template)]
#[template(path = "parts/league.html")]
pub struct LeagueSection {
    tables: StandingSheet,
    results: ResultsTable,
    has_newcomers: bool,
    has_left_out: bool,
}

impl LeagueSection {
    pub fn new(sheet: &Sheet, season: &LeagueSeason) -> Self {
        let mut tables = StandingSheet::new(sheet, season);
        let rows = count_rows(&tables);
        tables.standings.rows.truncate(MOST_TABLE_ROWS);
        let results = ResultsTable::new(sheet, &season.last_night);
        keep_first_rows(&mut tables.rosters, MOST_BOWLERS);
        Self {
            has_newcomers: season.ranking.averages.iter().any(|her| her.is_newcomer),
            has_left_out: count_rows(&tables) < rows || results.has_left_out,
            tables,
            results,
        }
    }
}

fn count_rows(tables: &StandingSheet) -> usize {
    let all = [&tables.standings].into_iter().chain(&tables.rosters);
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
