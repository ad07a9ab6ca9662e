//! Each bowler's statistics, over the games that have frames.

use askama::Template;

use crate::render::phrases;
use crate::render::statistics::{self, Statistic};
use crate::report;
use crate::sheet::{BowlerId, Sheet};

const MOST_BOWLERS: usize = 40;

#[derive(Template)]
#[template(path = "parts/statistics.html")]
pub struct StatisticsSection {
    bowlers: Vec<BowlerStatistics>,
    left_out: usize,
}

struct BowlerStatistics {
    /// `None` if she is alone on the sheet.
    name: Option<String>,
    figures: Vec<Statistic>,
}

impl StatisticsSection {
    pub fn new(sheet: &Sheet) -> Self {
        let mut with_frames = sheet.bowlers().filter(|&bowler| has_frames(sheet, bowler));
        let shown = with_frames.by_ref().take(MOST_BOWLERS);
        Self {
            bowlers: shown
                .map(|bowler| BowlerStatistics::new(sheet, bowler))
                .collect(),
            left_out: with_frames.count(),
        }
    }
}

impl BowlerStatistics {
    fn new(sheet: &Sheet, bowler: BowlerId) -> Self {
        let name = phrases::name(sheet[bowler].name.as_deref());
        let stats = report::stats(sheet.entries_of(bowler));
        Self {
            name: (sheet.bowlers().len() > 1).then(|| name.into()),
            figures: statistics::of(&stats).into(),
        }
    }
}

fn has_frames(sheet: &Sheet, bowler: BowlerId) -> bool {
    let mut entries = sheet.entries_of(bowler);
    entries.any(|entry| entry.counts() && entry.score.game().is_some())
}
