//! The items of `bowlers`.

use serde::Serialize;

use crate::game::{Leave, Stats};
use crate::report::{self, Series};
use crate::sheet::{BowlerId, Sheet};

#[derive(Serialize)]
pub struct BowlerJson<'a> {
    name: Option<&'a str>,
    game_count: usize,
    scratch: u32,
    handicap: u32,
    with_handicap: u32,
    average: Option<u32>,
    high_game: Option<u16>,
    team: Option<&'a str>,
    stats: Stats,
    leaves: Vec<Leave>,
}

impl<'a> BowlerJson<'a> {
    pub fn new(sheet: &'a Sheet, bowler: BowlerId) -> Self {
        let entries = sheet.entries_of(bowler);
        let series = Series::of(entries.clone());
        let stats = report::stats(entries.clone());
        Self {
            name: sheet[bowler].name.as_deref(),
            game_count: entries.len(),
            scratch: series.totals.scratch,
            handicap: series.totals.handicap,
            with_handicap: series.totals.with_handicap(),
            average: series.average,
            high_game: series.high_game,
            team: sheet[bowler].team.map(|team| sheet[team].name.as_str()),
            leaves: stats.leaves.commonest_first(),
            stats,
        }
    }
}
