//! What follows the cards, as text: teams, series, statistics and leaves.

use std::io::{self, Write};

use super::table;
use crate::game::Stats;
use crate::render::table::{Table, TableColumn};
use crate::render::{phrases, statistics};
use crate::report::{self, NightReport, Series};
use crate::sheet::{Sheet, Totals};

pub fn write_teams(sheet: &Sheet, night: &NightReport, out: &mut impl Write) -> io::Result<()> {
    let mut teams = of_series("Teams", "Team", "Points");
    for team in night.teams() {
        let name = phrases::team(sheet, team.team);
        teams.rows.push(row(
            name,
            team.games_in_series(),
            team.series.totals,
            team.points,
        ));
    }
    table::write(&teams, out)
}

pub fn write_series(sheet: &Sheet, out: &mut impl Write) -> io::Result<()> {
    let mut bowlers = of_series("Series", "Bowler", "Average");
    for person in sheet.people() {
        let mut entries = person.entries(sheet);
        entries.retain(|entry| sheet.is_this_season(entry.night));
        let series = Series::of(entries.iter().copied());
        let name = phrases::name(person.name(sheet)).into();
        bowlers
            .rows
            .push(row(name, entries.len(), series.totals, series.average));
    }
    table::write(&bowlers, out)
}

pub fn write_statistics(sheet: &Sheet, out: &mut impl Write) -> io::Result<()> {
    let mut bowlers = Table::new("Statistics", [TableColumn::names("Bowler")]);
    let titles = statistics::of(&Stats::default()).map(|it| TableColumn::figures(it.label));
    bowlers.columns.extend(titles);
    for person in sheet.people() {
        let stats = report::stats(person.entries(sheet).into_iter());
        let mut row = vec![phrases::name(person.name(sheet)).into()];
        row.extend(statistics::of(&stats).map(|it| format!("{}\n{}", it.figure, it.aside)));
        bowlers.rows.push(row);
    }
    table::write(&bowlers, out)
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

fn of_series(title: &str, first: &'static str, last: &'static str) -> Table {
    let mut table = Table::new(title, [TableColumn::names(first)]);
    table
        .columns
        .extend(["Games", "Scratch", "Handicap", "Total", last].map(TableColumn::figures));
    table
}

fn row(name: String, games: usize, totals: Totals, last: Option<impl ToString>) -> Vec<String> {
    vec![
        name,
        games.to_string(),
        totals.scratch.to_string(),
        totals.handicap.to_string(),
        totals.with_handicap().to_string(),
        last.map(|last| last.to_string()).unwrap_or_default(),
    ]
}
