//! Counts of what a bowler did with her chances. The tenth frame's extra racks count too.

use serde::Serialize;

use super::{Ball, Game, Outcome, PINS};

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
    #[serde(skip)]
    pub frames_bowled: u32,
}

impl Stats {
    pub fn add(&mut self, game: &Game) {
        for first in game.rolls().iter().filter(|roll| roll.ball_at_rack == 1) {
            self.racks += 1;
            self.first_ball_pins += u32::from(first.ball.pins());
            self.strikes += u32::from(first.outcome == Outcome::Strike);
            self.splits += u32::from(matches!(first.ball, Ball::Split(_)));
        }
        let pairs = game.rolls().iter().zip(game.rolls().iter().skip(1));
        for (first, second) in pairs.filter(|(_, second)| second.ball_at_rack == 2) {
            let made = second.outcome == Outcome::Spare;
            let single_pin = first.ball.pins() == PINS - 1;
            self.spare_chances += 1;
            self.spares += u32::from(made);
            self.single_pin_chances += u32::from(single_pin);
            self.single_pins += u32::from(single_pin && made);
            self.splits_made += u32::from(made && matches!(first.ball, Ball::Split(_)));
        }
        for tally in game
            .working()
            .tallies
            .iter()
            .filter(|tally| !tally.own.contains(&None))
        {
            self.frames_bowled += 1;
            self.open_frames += u32::from(tally.bonus.is_empty());
        }
    }
}
