//! How a table was read: how many games and totals it gave, and which column gave what.

use super::line::Line;
use super::sums::CheckedSums;
use crate::lines::column::Column;
use crate::lines::figure::sum_of_pins;
use crate::lines::{Header, Parsed};
use crate::message::{Code, Quote};
use crate::notation::chars::excerpt;

const MOST_UNCHECKED_NAMED: usize = 20;

pub struct TableReport {
    /// The product's own CSV, whose columns are in no doubt.
    pub is_own: bool,
    /// Whether the user has had a column skipped.
    pub has_skipped: bool,
    pub games: usize,
    pub totals_checked: usize,
    /// Whether every total that was checked is right, and no line was refused or left out.
    pub all_agree: bool,
    /// The columns and rows with figures that look like totals, and were not checked.
    pub unchecked: Vec<Quote>,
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
    unchecked: Vec<Quote>,
}

impl TableSurvey {
    /// In a column that is not used, a figure looks like a total if it is no less than a game.
    pub fn look_at(&mut self, line: &Line) {
        let (Some(header), Some(cells)) = (line.header(), &line.cells) else {
            return;
        };
        for (index, (column, cell)) in header.columns.iter().zip(&cells.all).enumerate() {
            let is_unused = !column.is_known() || *column == Column::Skipped;
            if !is_unused || self.unchecked.len() == MOST_UNCHECKED_NAMED {
                continue;
            }
            let Some(figure) = sum_of_pins(&cell.text) else {
                continue;
            };
            let mut bowled = line.entries().filter(|entry| entry.counts()).peekable();
            if bowled.peek().is_some() && bowled.all(|entry| figure >= entry.total.into())
                || says_total(&header.titles[index])
            {
                self.add(Quote::of(&title_of(header, index)));
            }
        }
    }

    fn add(&mut self, name: Quote) {
        if !self.unchecked.contains(&name) {
            self.unchecked.push(name);
        }
    }

    pub fn report(mut self, parsed: &Parsed, sums: &CheckedSums) -> Option<TableReport> {
        let sources = parsed.sources.iter();
        let header = sources.clone().find_map(|source| source.mode.header())?;
        for name in &sums.unchecked {
            self.add(name.clone());
        }
        let mut told = parsed.notices.kept().iter();
        let has_doubt = told.any(|notice| notice.code() != Code::NAME_ALONE);
        let has_refusal = !parsed.refusals.is_empty() || !parsed.late_refusals.is_empty();
        let mut report = TableReport {
            is_own: header.is_own_csv,
            has_skipped: header.has(Column::Skipped),
            games: 0,
            totals_checked: sums.count,
            all_agree: sums.wrong.is_empty() && !has_refusal && !has_doubt,
            unchecked: self.unchecked,
            uses: uses(header, parsed.sheet.has_teams()),
        };
        for row in sources.filter(|source| source.header().is_some()) {
            let entries = parsed.sheet.entries_at(row.entries());
            report.games += entries.filter(|entry| entry.score.has_begun()).count();
            report.totals_checked += row.totals_checked as usize;
        }
        Some(report)
    }
}

fn says_total(title: &str) -> bool {
    let title = title.to_lowercase();
    let is_of_points = title.contains("point") || title.contains("pts");
    (title.contains("total") || title.contains("serie")) && !is_of_points
}

fn title_of(header: &Header, index: usize) -> String {
    match header.titles[index].as_str() {
        "" => format!("column {}", index + 1),
        title => excerpt(title),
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
        if title.is_empty() && column.holds_throws() {
            continue;
        }
        let title = title_of(header, index);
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
        Column::Total | Column::Series(_) | Column::GameWithHandicap(_) => "the check",
        Column::Game(_) | Column::GameList => "the games",
        Column::Bowler => "each bowler's games",
        Column::Season => "the season",
        Column::Absent | Column::Present => "who was absent",
        Column::Handicap => "the handicap",
        Column::Average => "the average",
        Column::Opponent | Column::Match | Column::Lane => "the match",
        Column::Kind
        | Column::Handover
        | Column::Derived
        | Column::GameCount
        | Column::Skipped
        | Column::Unknown
        | Column::Untitled => return None,
    })
}
