//! A frame as the library shows it.

use super::Game;

/// One frame that has begun.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    pins: Vec<u8>,
    score: Option<u16>,
    running_total: Option<u16>,
}

impl Frame {
    /// The pins that each ball took, or their points in five-pin. The tenth frame's fill balls are
    /// among them.
    pub fn pins(&self) -> &[u8] {
        &self.pins
    }

    /// The frame's score with its bonus, or `None` while it waits for a ball.
    pub fn score(&self) -> Option<u16> {
        self.score
    }

    /// The game's total after this frame, or `None` while it waits for a ball.
    pub fn running_total(&self) -> Option<u16> {
        self.running_total
    }
}

impl Game {
    /// The frames that have begun.
    pub fn frames(&self) -> Vec<Frame> {
        let working = self.working();
        let mut frames = Vec::new();
        for (index, rolls) in working.frames.iter().enumerate() {
            frames.push(Frame {
                pins: rolls.iter().map(|roll| roll.ball.pins()).collect(),
                score: working.scores[index],
                running_total: working.running[index],
            });
        }
        frames
    }
}
