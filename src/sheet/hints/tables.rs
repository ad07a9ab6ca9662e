//! How a table was read, and what in it was not used.

use std::collections::HashSet;

use super::{Subject, as_team};
use crate::notation::Span;
use crate::notation::chars::excerpt;
use crate::sheet::problem::cite;
use crate::sheet::read::judge::{is_day, is_words};
use crate::sheet::read::records::bare;
use crate::sheet::read::vocabulary::Column;
use crate::sheet::read::{Shape, Source, heading};
use crate::sheet::seating::Heading;
use crate::sheet::{Diagnostic, Problem, Totals, whole_number};

pub struct TableReport {
    pub games: usize,
    pub totals_checked: usize,
    /// What the first table's columns gave, each with the titles of those that gave it.
    pub uses: Vec<(&'static str, Vec<String>)>,
}

/// A row of sums, a name alone, or a series that is not the sum of its games
pub fn odd_row(line: &Subject) -> Option<Diagnostic> {
    let as_heading = |name: Span| match is_day(&name) {
        true => line.fix_all(&heading::spelled(&Heading::Night(name.text.into()))),
        false => line.fix_all(&as_team(&name)),
    };
    let Some(cells) = line.source.cells() else {
        let is_short = line.refusal()?.code == "short-row";
        let name = Some(bare(line.source.record)).filter(|name| is_short && is_words(name))?;
        return line.hint(Problem::NameAlone(&name), name, as_heading(name));
    };
    if line.refusal().is_some() {
        None
    } else if let Some(name) = cells.sum {
        Some(Problem::RowUnused(&name).at(name))
    } else if let Some(name) = cells.name.filter(|_| cells.has_only_name) {
        line.hint(Problem::NameAlone(&name), name, as_heading(name))
    } else {
        let totals = Totals::of(line.entries());
        let series = *cells
            .series
            .iter()
            .find(|series| !read_series(series).is_some_and(|it| totals.agree_with(it)))?;
        Some(
            Problem::SeriesDiffers {
                typed: &series,
                totals,
            }
            .at(series),
        )
    }
}

/// The comma of `1,955` is for thousands, and that of `955,00` is not.
pub fn read_series(series: &str) -> Option<u16> {
    let thousands = series.split_once(',').filter(|(_, units)| units.len() == 3);
    whole_number(
        &thousands.map_or(series.into(), |(thousands, units)| {
            [thousands, units].concat()
        }),
        u16::MAX,
    )
}

/// One notice for all the columns that were not used, and one for all the blanks that were filled.
pub fn notices(lines: &[Subject]) -> Vec<Diagnostic> {
    let (mut unused, mut seen, mut first) = (Vec::new(), HashSet::new(), None);
    for Subject { source, .. } in lines {
        let Some(header) = source.mode.header() else {
            continue;
        };
        let columns = match &source.shape {
            Shape::Table(cells) => cells.unused.clone(),
            Shape::Header => (0..header.columns.len())
                .filter(|&it| header.columns[it] == Column::Unknown)
                .collect(),
            _ => continue,
        };
        for index in columns {
            first.get_or_insert(source.record);
            let title = match (header.titles[index].as_str(), header.columns[index]) {
                ("", _) => format!("column {}", index + 1),
                (title, Column::GameNumber) => format!("{} where it holds no number", cite(title)),
                (title, _) => cite(title),
            };
            unused.extend(seen.insert(title.clone()).then_some(title));
        }
    }
    let mut filled = lines
        .iter()
        .map(|line| line.source)
        .filter(|source| source.is_filled_from_above);
    let filled = filled.next().map(|first| {
        Problem::FilledFromAbove {
            rows: 1 + filled.count(),
        }
        .at(first.record)
    });
    first
        .map(|header| Problem::ColumnsUnused(&unused).at(header))
        .into_iter()
        .chain(filled)
        .collect()
}

pub fn report(sources: &[Source]) -> Option<TableReport> {
    let header = sources.iter().find_map(|source| source.mode.header())?;
    let (mut games, mut totals_checked) = (0, 0);
    for source in sources {
        let Some(cells) = source.cells() else {
            continue;
        };
        games += source.entries.len();
        totals_checked += source.totals_checked + cells.series.len();
    }
    let winning_total = (0..header.columns.len())
        .filter(|&it| header.columns[it] == Column::Total)
        .min_by_key(|&it| header.ranks[it]);
    let mut uses: Vec<(&str, Vec<String>)> = Vec::new();
    for (index, title) in header.titles.iter().enumerate() {
        let what = match header.columns[index] {
            Column::Name if title.is_empty() => {
                uses.push(("the name", vec![format!("column {}", index + 1)]));
                continue;
            }
            _ if title.is_empty() => continue,
            Column::Name | Column::FirstName | Column::LastName => "the name",
            Column::Team => "the team",
            Column::Night => "the night",
            Column::GameNumber => "the game's number",
            Column::Throws | Column::Frame(_) | Column::Ball(..) | Column::Fill => "the throws",
            Column::Total if header.throws.is_empty() && winning_total == Some(index) => "the game",
            Column::Total | Column::Series => "the check",
            Column::Game(_) => "the games",
            Column::Handicap => "the handicap",
            Column::Average => "the average",
            Column::Kind | Column::Derived | Column::Unknown | Column::Untitled => continue,
        };
        match uses.iter_mut().find(|(known, _)| *known == what) {
            Some((_, titles)) => titles.push(excerpt(title)),
            None => uses.push((what, vec![excerpt(title)])),
        }
    }
    Some(TableReport {
        games,
        totals_checked,
        uses,
    })
}
