//! A league's standing sheet, as text.

use std::io::{self, Write};

use super::grid::paragraph;
use super::table;
use crate::render::standing_sheet::{self, StandingSheet};
use crate::render::verdict;
use crate::report::{LeagueSeason, Scheduled};
use crate::sheet::Sheet;

pub fn write(sheet: &Sheet, season: &LeagueSeason, out: &mut impl Write) -> io::Result<()> {
    writeln!(out)?;
    paragraph(
        &format!("{}.", verdict::league(sheet, &season.standings)),
        out,
    )?;
    let StandingSheet {
        standings,
        without_points,
        highs,
        rosters,
        rules,
    } = StandingSheet::new(sheet, season);
    paragraph(&rules, out)?;
    for drawn in &standings {
        table::write(drawn, out)?;
    }
    if let Some(matches) = without_points {
        writeln!(out)?;
        paragraph(&matches, out)?;
    }
    table::write(&standing_sheet::results(sheet, &season.last_night), out)?;
    write_matches_to_bowl(sheet, &season.to_bowl, out)?;
    highs
        .iter()
        .chain(&rosters)
        .try_for_each(|drawn| table::write(drawn, out))
}

pub fn write_matches_to_bowl(
    sheet: &Sheet,
    matches: &[Scheduled],
    out: &mut impl Write,
) -> io::Result<()> {
    if matches.is_empty() {
        return Ok(());
    }
    table::write(&standing_sheet::to_bowl(sheet, matches), out)
}
