//! Each bowler's statistics, with her commonest leaves and how often she makes them.

use askama::Template;

use super::rack::SmallRack;
use crate::game::{Leave, Rules, Stats};
use crate::render::phrases;
use crate::render::statistics::{self, LeaveGroup, Statistic};
use crate::report;
use crate::sheet::{Person, Sheet};

const MOST_BOWLERS: usize = 40;
/// Of each kind, for one bowler. It is enough for every single pin.
const MOST_LEAVES: usize = 10;
/// The bowlers on the page share it, which keeps it light.
const ROOM_FOR_LEAVES: usize = 120;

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
    leaves: LeaveLists,
}

impl StatisticsSection {
    pub fn new(sheet: &Sheet) -> Self {
        let people = sheet.people();
        let mut with_frames = people.iter().filter(|person| has_frames(sheet, person));
        let shown: Vec<&Person> = with_frames.by_ref().take(MOST_BOWLERS).collect();
        let statistics = |&person| BowlerStatistics::new(sheet, person, shown.len());
        Self {
            bowlers: shown.iter().map(statistics).collect(),
            left_out: with_frames.count(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.bowlers.is_empty()
    }
}

impl BowlerStatistics {
    fn new(sheet: &Sheet, person: &Person, bowlers_shown: usize) -> Self {
        let name = phrases::name(person.name(sheet));
        let stats = report::stats(person.entries(sheet).into_iter());
        let most_leaves = MOST_LEAVES.min(ROOM_FOR_LEAVES / bowlers_shown);
        Self {
            name: (sheet.bowlers().len() > person.bowlers.len()).then(|| name.into()),
            figures: statistics::of(&stats).into(),
            leaves: LeaveLists::new(&stats, sheet.rules(), most_leaves),
        }
    }
}

fn has_frames(sheet: &Sheet, person: &Person) -> bool {
    let mut entries = person.bowlers.iter().flat_map(|&her| sheet.entries_of(her));
    entries.any(|entry| entry.counts() && entry.score.game().is_some())
}

#[derive(Template)]
#[template(path = "parts/leaves.html")]
pub struct LeaveLists {
    lists: Vec<LeaveList>,
}

struct LeaveList {
    in_all: Statistic,
    tiles: Vec<LeaveTile>,
    left_out: usize,
}

struct LeaveTile {
    picture: SmallRack,
    name: String,
    leave: Leave,
    share_made: String,
}

impl LeaveLists {
    /// With up to `most` leaves of each kind.
    pub fn new(stats: &Stats, rules: Rules, most: usize) -> Self {
        let groups = statistics::leave_groups(stats).into_iter();
        let lists = groups.map(|group| LeaveList::new(group, rules, most));
        Self {
            lists: lists.collect(),
        }
    }
}

impl LeaveList {
    fn new(group: LeaveGroup, rules: Rules, most: usize) -> Self {
        let shown = group.leaves.iter().take(most);
        Self {
            in_all: group.in_all,
            tiles: shown.map(|&leave| LeaveTile::new(leave, rules)).collect(),
            left_out: group.leaves.len().saturating_sub(most),
        }
    }
}

impl LeaveTile {
    fn new(leave: Leave, rules: Rules) -> Self {
        Self {
            picture: SmallRack::new(leave.pins, leave.split, rules),
            name: statistics::name_of(leave, rules),
            leave,
            share_made: statistics::percent(leave.made, leave.faced),
        }
    }
}
