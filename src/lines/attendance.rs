//! Who came late to a night. With no game heading, it is only a guess that she starts in game 1.
//!
//! A lint gives her a notice, so the writer of links gives her night its headings.

use std::collections::BTreeMap;

use crate::sheet::{BowlerId, NightId, Record};

/// A `Line` is whatever the caller knows a line by.
pub struct Attendance<Line> {
    games: BTreeMap<(NightId, BowlerId), u32>,
    most_games: BTreeMap<NightId, u32>,
    /// First lines that stand below someone's second game.
    late_starts: Vec<Latecomer<Line>>,
}

pub struct Latecomer<Line> {
    pub night: NightId,
    pub bowler: BowlerId,
    pub first_line: Line,
}

impl<Line> Attendance<Line> {
    pub fn new() -> Self {
        Self {
            games: BTreeMap::new(),
            most_games: BTreeMap::new(),
            late_starts: Vec::new(),
        }
    }

    /// Counts a line of so many `games`, of which `first` is the first.
    pub fn add(&mut self, line: Line, first: &Record, games: usize) {
        let Record { night, bowler, .. } = *first;
        let hers = self.games.entry((night, bowler)).or_default();
        let most = self.most_games.entry(night).or_default();
        if *hers == 0 && *most > 1 {
            self.late_starts.push(Latecomer {
                night,
                bowler,
                first_line: line,
            });
        }
        *hers += games as u32;
        *most = (*most).max(*hers);
    }

    /// Those who started late and ended with fewer games than another.
    pub fn latecomers(&self) -> impl Iterator<Item = &Latecomer<Line>> {
        self.late_starts
            .iter()
            .filter(|late| self.has_fewer_games(late.night, late.bowler))
    }

    pub fn has_fewer_games(&self, night: NightId, bowler: BowlerId) -> bool {
        self.games.get(&(night, bowler)) < self.most_games.get(&night)
    }
}
