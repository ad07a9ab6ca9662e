//! Who came late to a night. With no game heading, it is only a guess that she starts in game 1.
//!
//! The reader gives her a notice, so the writer of links gives her night its headings.

use std::collections::BTreeMap;

/// A night, and a bowler in it.
pub type Attender = (Option<usize>, usize);

#[derive(Default)]
pub struct Attendance {
    games: BTreeMap<Attender, usize>,
    most_games: BTreeMap<Option<usize>, usize>,
}

impl Attendance {
    /// Counts her next games. Gives whether they are her first, and stand below someone's second.
    pub fn add(&mut self, her @ (night, _): Attender, games: usize) -> bool {
        let (hers, most) = (
            self.games.entry(her).or_default(),
            self.most_games.entry(night).or_default(),
        );
        let is_late = *hers == 0 && *most > 1;
        *hers += games;
        *most = (*most).max(*hers);
        is_late
    }

    pub fn has_fewer_games(&self, her @ (night, _): Attender) -> bool {
        self.games.get(&her) < self.most_games.get(&night)
    }
}
