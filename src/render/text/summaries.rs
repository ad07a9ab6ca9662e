//! What follows the cards, as text: teams, series, statistics and leaves.

use std::io::{self, Write};

use super::grid::TextGrid;
use super::table;
use crate::game::Stats;
use crate::render::table::{Table, TableColumn};
use crate::render::{phrases, statistics};
use crate::report::{self, NightReport, Series};
use crate::sheet::{Sheet, Totals};

const FIGURE_WIDTH: usize = 10;
const NARROWEST_STATISTIC: usize = 9;

pub fn write_teams(sheet: &Sheet, night: &NightReport, out: &mut impl Write) -> io::Result<()> {
    let grid = open_series("Teams", "Points", out)?;
    for team in night.teams() {
        let figures = figures(team.games_in_series(), team.series.totals, team.points);
        grid.row(&phrases::team(sheet, team.team), figures, out)?;
    }
    grid.rule(out)
}

pub fn write_series(sheet: &Sheet, out: &mut impl Write) -> io::Result<()> {
    let grid = open_series("Series", "Average", out)?;
    for person in sheet.people() {
        let mut entries = person.entries(sheet);
        entries.retain(|entry| sheet.is_this_season(entry.night));
        let series = Series::of(entries.iter().copied());
        let figures = figures(entries.len(), series.totals, series.average);
        grid.row(phrases::name(person.name(sheet)), figures, out)?;
    }
    if sheet.bowlers().len() > 1 && !sheet.has_teams() {
        let totals = Totals::of(sheet.entries());
        let figures = figures(sheet.entries().len(), totals, None::<u32>);
        grid.rule(out)?;
        grid.row("Everyone", figures, out)?;
    }
    grid.rule(out)
}

pub fn write_statistics(sheet: &Sheet, out: &mut impl Write) -> io::Result<()> {
    let labels = statistics::of(&Stats::default()).map(|statistic| statistic.label.to_owned());
    let widths = labels
        .iter()
        .map(|label| label.len().max(NARROWEST_STATISTIC));
    let grid = TextGrid::new(widths.collect());
    writeln!(out)?;
    grid.titles("Bowler", labels.into(), out)?;
    for person in sheet.people() {
        let stats = report::stats(person.entries(sheet).into_iter());
        let cells = statistics::of(&stats)
            .map(|statistic| format!("{}\n{}", statistic.figure, statistic.aside));
        let name = person.name(sheet).unwrap_or_default();
        grid.row(name, cells.into(), out)?;
    }
    grid.rule(out)
}

/// A table for each bowler who has said which pins she left.
pub fn write_leaves(sheet: &Sheet, out: &mut impl Write) -> io::Result<()> {
    for person in sheet.people() {
        let stats = report::stats(person.entries(sheet).into_iter());
        let columns = [
            TableColumn::names("Leave"),
            TableColumn::names("Kind"),
            TableColumn::figures("Faced"),
            TableColumn::figures("Made"),
            TableColumn::figures("Share"),
        ];
        let mut leaves = Table::new("Leaves", columns);
        leaves.aside = person.name(sheet).map(String::from);
        for group in statistics::leave_groups(&stats) {
            for leave in group.leaves {
                leaves.rows.push(vec![
                    statistics::name_of(leave, sheet.rules()),
                    group.in_all.label.into(),
                    leave.faced.to_string(),
                    leave.made.to_string(),
                    statistics::percent(leave.made, leave.faced),
                ]);
            }
        }
        if !leaves.rows.is_empty() {
            table::write(&leaves, out)?;
        }
    }
    Ok(())
}

/// Writes the titles of a table of series.
fn open_series(label: &str, last_title: &str, out: &mut impl Write) -> io::Result<TextGrid> {
    let titles = ["Games", "Scratch", "Handicap", "Total", last_title];
    let grid = TextGrid::new(vec![FIGURE_WIDTH; titles.len()]);
    writeln!(out)?;
    grid.titles(label, titles.map(String::from).into(), out)?;
    Ok(grid)
}

fn figures(games: usize, totals: Totals, last: Option<impl ToString>) -> Vec<String> {
    vec![
        games.to_string(),
        totals.scratch.to_string(),
        totals.handicap.to_string(),
        totals.with_handicap().to_string(),
        last.map(|last| last.to_string()).unwrap_or_default(),
    ]
}
