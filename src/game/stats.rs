//! Counts of what a bowler did with her chances. The tenth frame's extra racks count too.

use serde::Serialize;

use super::Game;
use super::leaves::Leaves;
use super::roll::{Outcome, Roll};
use super::rules::Rules;

/// One bowler's counts, over any number of games.
#[derive(Default, Serialize)]
pub struct Stats {
    /// First balls at a full rack.
    pub racks: u32,
    pub first_ball_pins: u32,
    pub strikes: u32,
    /// Second balls at a rack.
    pub spare_chances: u32,
    pub spares: u32,
    pub single_pin_chances: u32,
    pub single_pins: u32,
    pub splits: u32,
    pub splits_made: u32,
    pub open_frames: u32,
    /// Splits that a second ball was thrown at, which one on a game's last ball never is.
    #[serde(skip)]
    pub split_chances: u32,
    #[serde(skip)]
    pub frames_bowled: u32,
    #[serde(skip)]
    pub leaves: Leaves,
}

impl Stats {
    pub fn add(&mut self, game: &Game) {
        let rolls = game.rolls();
        for (index, &roll) in rolls.iter().enumerate() {
            match roll.ball_at_rack() {
                1 => self.add_first_ball(roll, game.rules()),
                2 => self.add_spare_chance(rolls[index - 1], roll, game.rules()),
                _ => {}
            }
        }
        for tally in &game.working().tallies {
            let is_bowled = tally.own().iter().all(Option::is_some);
            if is_bowled {
                self.frames_bowled += 1;
                self.open_frames += u32::from(tally.bonus().is_empty());
            }
        }
    }

    fn add_first_ball(&mut self, first: Roll, rules: Rules) {
        self.racks += 1;
        self.first_ball_pins += u32::from(first.ball.pins());
        self.strikes += u32::from(first.outcome() == Outcome::Strike);
        self.splits += u32::from(first.is_split(rules));
    }

    fn add_spare_chance(&mut self, first: Roll, second: Roll, rules: Rules) {
        let is_made = second.outcome() == Outcome::Spare;
        let is_split = first.is_split(rules);
        self.spare_chances += 1;
        self.spares += u32::from(is_made);
        if leaves_a_single_pin(first, rules) {
            self.single_pin_chances += 1;
            self.single_pins += u32::from(is_made);
        }
        if is_split {
            self.split_chances += 1;
            self.splits_made += u32::from(is_made);
        }
        if let Some(left) = first.ball.left() {
            self.leaves.add(left, is_split, is_made);
        }
    }
}

fn leaves_a_single_pin(first: Roll, rules: Rules) -> bool {
    let rack = rules.rack();
    match first.ball.left() {
        Some(left) => left.len() == 1,
        None => rack.must_be_one_pin(rack.points - first.ball.pins()),
    }
}
