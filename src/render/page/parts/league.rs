//! A league's standing sheet: all that is printed and pinned up.

use askama::Template;

use super::action::{self, Action};
use super::next_week::NextWeek;
use super::results::ResultsTable;
use crate::render::page::MOST_TABLE_ROWS;
use crate::render::page::scene::Scene;
use crate::render::standing_sheet::StandingSheet;
use crate::render::table::Table;
use crate::report::LeagueSeason;

/// In all the teams' tables together.
const MOST_BOWLERS: usize = 600;

#[derive(Template)]
#[template(path = "parts/league.html")]
pub struct LeagueSection {
    tables: StandingSheet,
    change_rules: Option<Action>,
    results: ResultsTable,
    next_week: Option<NextWeek>,
    has_newcomers: bool,
    has_left_out: bool,
}

impl LeagueSection {
    pub fn new(scene: &Scene, season: &LeagueSeason) -> Self {
        let mut tables = StandingSheet::new(scene.sheet, season);
        let rows = count_rows(&tables);
        for standings in &mut tables.standings {
            standings.rows.truncate(MOST_TABLE_ROWS);
        }
        let results = ResultsTable::new(scene.sheet, &season.last_night);
        keep_first_rows(&mut tables.rosters, MOST_BOWLERS);
        let averages = &season.ranking.averages;
        Self {
            has_newcomers: averages.iter().any(|her| her.is_newcomer),
            has_left_out: count_rows(&tables) < rows || results.has_left_out,
            change_rules: Some(action::change_rules(scene)),
            next_week: (!season.to_bowl.is_empty())
                .then(|| NextWeek::new(scene, &season.to_bowl, averages)),
            tables,
            results,
        }
    }

    pub fn without_links(mut self) -> Self {
        self.change_rules = None;
        self.results.recaps.clear();
        if let Some(next_week) = &mut self.next_week {
            next_week.links.clear();
        }
        self
    }
}

fn count_rows(tables: &StandingSheet) -> usize {
    let all = tables.standings.iter().chain(&tables.rosters);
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
