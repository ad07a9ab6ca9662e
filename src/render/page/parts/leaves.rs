//! One bowler's commonest leaves, each with its picture and how often she makes it.

use askama::Template;

use super::rack::SmallRack;
use crate::game::{Leave, Rules, Stats};
use crate::render::statistics::{self, LeaveGroup, Statistic};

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
