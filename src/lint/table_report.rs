//! How a table was read: how many games and totals it gave, and which column gave what.

use super::line::Line;
use crate::notation::chars::excerpt;
use crate::syntax::column::Column;
use crate::syntax::{Header, Parsed};

pub struct TableReport {
    pub games: usize,
    pub totals_checked: usize,
    /// Of the first table's columns.
    pub uses: Vec<ColumnUse>,
}

pub struct ColumnUse {
    /// Such as `the name`.
    pub gave: &'static str,
    pub titles: Vec<String>,
}

/// Gathers the report as the rows go by.
#[derive(Default)]
pub struct TableSurvey {
    series_checked: usize,
}

impl TableSurvey {
    pub fn look_at(&mut self, line: &Line) {
        if let Some(cells) = &line.cells {
            self.series_checked += cells.series.len();
        }
    }

    pub fn report(self, parsed: &Parsed) -> Option<TableReport> {
        let sources = parsed.sources.iter();
        let header = sources.clone().find_map(|source| source.mode.header())?;
        let mut report = TableReport {
            games: 0,
            totals_checked: self.series_checked,
            uses: uses(header, parsed.sheet.has_teams()),
        };
        for row in sources.filter(|source| source.header().is_some()) {
            report.games += row.entries().len();
            report.totals_checked += row.totals_checked as usize;
        }
        Some(report)
    }
}

fn uses(header: &Header, has_teams: bool) -> Vec<ColumnUse> {
    let mut uses: Vec<ColumnUse> = Vec::new();
    let winning_total = (0..header.columns.len())
        .filter(|&index| header.columns[index] == Column::Total)
        .min_by_key(|&index| header.ranks[index]);
    for (index, (&column, title)) in header.columns.iter().zip(&header.titles).enumerate() {
        if column.pairs_teams() && !has_teams {
            continue;
        }
        let is_the_game = header.throws.is_empty() && winning_total == Some(index);
        let Some(gave) = what_it_gives(column, is_the_game) else {
            continue;
        };
        let title = match (title.as_str(), column) {
            ("", Column::Name) => format!("column {}", index + 1),
            ("", _) => continue,
            (title, _) => excerpt(title),
        };
        match uses.iter_mut().find(|known| known.gave == gave) {
            Some(known) => known.titles.push(title),
            None => uses.push(ColumnUse {
                gave,
                titles: vec![title],
            }),
        }
    }
    uses
}

fn what_it_gives(column: Column, is_the_game: bool) -> Option<&'static str> {
    Some(match column {
        Column::Name | Column::FirstName | Column::LastName => "the name",
        Column::Team => "the team",
        Column::Night => "the night",
        Column::GameNumber => "the game's number",
        Column::Throws | Column::Frame(_) | Column::Ball(..) | Column::Fill => "the throws",
        Column::Total if is_the_game => "the game",
        Column::Total | Column::Series => "the check",
        Column::Game(_) => "the games",
        Column::Handicap => "the handicap",
        Column::Average => "the average",
        Column::Opponent | Column::Match | Column::Lane => "the match",
        Column::Kind | Column::Derived | Column::Unknown | Column::Untitled => return None,
    })
}
