//! A league's season: all that its standing sheet tells.

use std::cmp::Reverse;

use super::averages::{Average, Highs, Ranking};
use super::night::NightReport;
use super::standings::Standings;
use crate::sheet::Sheet;

/// How many bowlers each list of highs names.
const HIGHS_LISTED: usize = 3;

pub struct LeagueSeason<'sheet> {
    pub standings: Standings,
    pub last_night: NightReport,
    pub ranking: Ranking<'sheet>,
}

/// The four lists of a season's highs.
#[derive(Clone, Copy)]
pub enum Feat {
    ScratchGame,
    ScratchSeries,
    HandicapGame,
    HandicapSeries,
}

impl<'sheet> LeagueSeason<'sheet> {
    /// `None` unless the sheet has several matches.
    pub fn of(sheet: &'sheet Sheet) -> Option<Self> {
        if !sheet.has_teams() {
            return None;
        }
        let standings = Standings::of(sheet);
        if !standings.has_several_matches() {
            return None;
        }
        let nights = sheet.nights_in_time();
        // A night that is only lined up is not the last that was bowled.
        let last_bowled = nights.iter().rfind(|&&night| sheet.has_begun(night));
        let last = last_bowled.or(nights.last())?;
        Some(Self {
            standings,
            last_night: NightReport::of(sheet, *last),
            ranking: Ranking::of(sheet),
        })
    }

    /// The best few, with one figure for each bowler. Any who tie with the last are listed too.
    pub fn highs(&self, feat: Feat) -> Vec<(&Average<'sheet>, u32)> {
        let everyone = self.ranking.averages.iter();
        let mut highs: Vec<_> = everyone
            .filter_map(|her| Some((her, feat.best_of(her)?)))
            .collect();
        highs.sort_by_key(|&(_, figure)| Reverse(figure));
        if let Some(&(_, lowest)) = highs.get(HIGHS_LISTED - 1) {
            highs.retain(|&(_, figure)| figure >= lowest);
            highs.truncate(2 * HIGHS_LISTED);
        }
        highs
    }
}

/// Whether the sheet is more than one night's play between two sides, so that no game is on show
/// until one is asked for.
pub fn opens_on_season(sheet: &Sheet) -> bool {
    if sheet.nights().len() > 1 {
        return true;
    }
    sheet.teams().len() > 2 && Standings::of(sheet).has_several_matches()
}

impl Feat {
    fn best_of(self, her: &Average) -> Option<u32> {
        let scratch = |highs: Highs| highs.scratch;
        let with_handicap = |highs: Highs| highs.with_handicap;
        match self {
            Self::ScratchGame => her.high_game.map(scratch),
            Self::ScratchSeries => her.high_series.map(scratch),
            Self::HandicapGame => her.high_game.map(with_handicap),
            Self::HandicapSeries => her.high_series.map(with_handicap),
        }
    }
}
