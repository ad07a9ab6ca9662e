//! Two teams that meet, and the points that each takes.

use super::points::HalfPoints;
use super::team::{TeamNight, TeamTotal};
use crate::sheet::Points;

/// A league match is this long, so a lead is no win before then.
const GAMES_IN_A_MATCH: usize = 3;

pub struct Match {
    /// In sheet order.
    pub sides: [TeamNight; 2],
    /// Whether it has run its course.
    pub is_final: bool,
}

impl Match {
    /// A game is decided once both teams have finished it, and the series while every game is.
    pub(super) fn between(mut sides: [TeamNight; 2], worth: Points) -> Self {
        let [first, second] = &mut sides;
        let mut decided = 0;
        for (round, ours) in &mut first.games {
            if let Some(theirs) = second.games.get_mut(round)
                && !ours.is_open
                && !theirs.is_open
            {
                decide(ours, theirs, worth.game);
                decided += 1;
            }
        }
        let is_all_decided = first.games.len() == decided && second.games.len() == decided;
        if is_all_decided {
            decide(&mut first.series, &mut second.series, worth.series);
        }
        for side in &mut sides {
            let results = side.games.values().chain([&side.series]);
            side.points = Some(results.filter_map(|result| result.points).sum());
        }
        Self {
            sides,
            is_final: is_all_decided && decided >= GAMES_IN_A_MATCH,
        }
    }

    /// The side with more points first.
    pub fn by_points(&self) -> [&TeamNight; 2] {
        let [first, second] = &self.sides;
        if second.points > first.points {
            [second, first]
        } else {
            [first, second]
        }
    }

    pub fn has_decided_game(&self) -> bool {
        let mut games = self.sides[0].games.values();
        games.any(|game| game.points.is_some())
    }
}

fn decide(ours: &mut TeamTotal, theirs: &mut TeamTotal, worth: u16) {
    let our_pins = ours.totals.with_handicap();
    let their_pins = theirs.totals.with_handicap();
    ours.points = Some(HalfPoints::share(worth, our_pins.cmp(&their_pins)));
    theirs.points = Some(HalfPoints::share(worth, their_pins.cmp(&our_pins)));
    ours.has_won = our_pins > their_pins;
    theirs.has_won = their_pins > our_pins;
}
