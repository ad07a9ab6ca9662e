//! A league's standing sheet, as text.

use std::io::{self, Write};

use super::grid::paragraph;
use super::table;
use crate::render::standing_sheet::{self, StandingSheet};
use crate::render::verdict;
use crate::report::LeagueSeason;
use crate::sheet::Sheet;

pub fn write(sheet: &Sheet, season: &LeagueSeason, out: &mut impl Write) -> io::Result<()> {
    writeln!(out)?;
    paragraph(
        &format!("{}.", verdict::league(sheet, &season.standings)),
        out,
    )?;
    let StandingSheet {
        standings,
        highs,
        rosters,
        rules,
    } = StandingSheet::new(sheet, season);
    let results = standing_sheet::results(sheet, &season.last_night);
    for drawn in [standings, results].iter().chain(&highs).chain(&rosters) {
        table::write(drawn, out)?;
    }
    writeln!(out)?;
    paragraph(&rules, out)
}
