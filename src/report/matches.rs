//! Two teams that meet, and the points that each takes.

use super::audience::GAMES_IN_A_MATCH;
use super::positions::{self, PinsByPosition};
use super::short_sides::{self, Shortage};
use super::team::{TeamNight, TeamTotal};
use crate::sheet::{HalfPoints, Points, Sheet, TeamId};

pub struct Match {
    /// In sheet order.
    pub sides: [TeamNight; 2],
    /// Whether it has run its course.
    pub is_final: bool,
    /// Whether the sheet gives its points, as after a forfeit.
    pub is_given: bool,
    /// Each game in which a side has fewer scores.
    pub shortages: Vec<Shortage>,
}

impl Match {
    /// A game is decided once both teams have finished it, and the series while every game is, if
    /// it has `fewest_games`.
    pub(super) fn between(sides: [TeamNight; 2], fewest_games: usize, sheet: &Sheet) -> Self {
        let shortages = short_sides::shortages(sheet, &sides);
        let mut played = Self {
            sides,
            is_final: false,
            is_given: false,
            shortages,
        };
        // Two teams alone are at the lane, and want to see how they stand.
        let is_in_doubt =
            !played.shortages.is_empty() && sheet.settings().short.is_none() && sheet.is_league();
        if !is_in_doubt {
            played.award_points(fewest_games, sheet);
        }
        played
    }

    fn award_points(&mut self, fewest_games: usize, sheet: &Sheet) {
        let worth = sheet.settings().points;
        let [first, second] = &mut self.sides;
        let have_come = [first.has_come, second.has_come];
        let mut decided = 0;
        for (round, ours) in &mut first.games {
            if let Some(theirs) = second.games.get_mut(round)
                && !ours.is_open
                && !theirs.is_open
            {
                decide([ours, theirs], have_come, worth.game);
                decided += 1;
            }
        }
        let is_all_decided =
            first.games_in_series() == decided && second.games_in_series() == decided;
        if is_all_decided && decided >= fewest_games {
            decide(
                [&mut first.series, &mut second.series],
                have_come,
                worth.series,
            );
        }
        if worth.are_by_position() {
            let [of_first, of_second] =
                [&*first, &*second].map(|side| PinsByPosition::of(sheet, side));
            add_points_by_position(first, &of_first, &of_second, worth);
            add_points_by_position(second, &of_second, &of_first, worth);
        }
        for side in &mut self.sides {
            let results = side.games.values().chain([&side.series]);
            side.points = Some(results.filter_map(|result| result.points).sum());
        }
        self.is_final = is_all_decided && decided >= GAMES_IN_A_MATCH;
    }

    /// The games keep their winners. Their points go, since they would not add up to those given.
    pub(super) fn with_given_points(mut self, given: [HalfPoints; 2]) -> Self {
        for (side, points) in self.sides.iter_mut().zip(given) {
            side.points = Some(points);
            for result in side.games.values_mut().chain([&mut side.series]) {
                result.points = None;
            }
        }
        Self {
            is_final: true,
            is_given: true,
            shortages: Vec::new(),
            ..self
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

    /// `None` while it is in doubt.
    pub fn points(&self) -> Option<[HalfPoints; 2]> {
        Some([self.sides[0].points?, self.sides[1].points?])
    }

    pub fn has_result(&self) -> bool {
        self.is_given || self.games_decided() > 0
    }

    pub fn games_decided(&self) -> usize {
        self.sides[0]
            .games
            .values()
            .filter(|game| game.is_decided)
            .count()
    }

    pub fn teams(&self) -> [TeamId; 2] {
        self.sides.each_ref().map(|side| side.team)
    }
}

/// A side that never came wins nothing, and the other only what it beats.
fn decide([ours, theirs]: [&mut TeamTotal; 2], have_come: [bool; 2], worth: u16) {
    let order = ours
        .totals
        .with_handicap()
        .cmp(&theirs.totals.with_handicap());
    for (result, order, has_come) in [
        (ours, order, have_come[0]),
        (theirs, order.reverse(), have_come[1]),
    ] {
        result.has_won = order.is_gt() && has_come;
        let is_contest = result.has_won || have_come == [true; 2];
        result.points = Some(if is_contest {
            HalfPoints::share(worth, order)
        } else {
            HalfPoints::default()
        });
        result.is_decided = true;
    }
}

/// They join the team's own points for each game that is decided, and for the series.
fn add_points_by_position(
    side: &mut TeamNight,
    ours: &PinsByPosition,
    theirs: &PinsByPosition,
    worth: Points,
) {
    if !side.has_come {
        return;
    }
    for (round, game) in &mut side.games {
        if let Some(points) = &mut game.points {
            *points +=
                positions::points(&ours.games[round], &theirs.games[round], worth.bowler_game);
        }
    }
    if let Some(points) = &mut side.series.points {
        *points += positions::points(&ours.series, &theirs.series, worth.bowler_series);
    }
}
