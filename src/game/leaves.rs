//! How often a bowler faces each leave, and how often she makes it.

use serde::Serialize;

use super::pins::PinSet;

/// One leave of a first ball, over all the times that it had a second.
#[derive(Clone, Copy, Serialize)]
pub struct Leave {
    pub pins: PinSet,
    pub split: bool,
    pub faced: u32,
    pub made: u32,
}

/// The groups that bowlers sort their leaves into.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LeaveKind {
    SinglePin,
    Makeable,
    Split,
}

impl Leave {
    pub fn kind(&self) -> LeaveKind {
        if self.split {
            LeaveKind::Split
        } else if self.pins.len() == 1 {
            LeaveKind::SinglePin
        } else {
            LeaveKind::Makeable
        }
    }
}

/// Every leave that one bowler has faced.
#[derive(Clone, Default)]
pub struct Leaves(Vec<Leave>);

impl Leaves {
    pub fn add(&mut self, pins: PinSet, is_split: bool, is_made: bool) {
        let made = u32::from(is_made);
        match self.0.iter_mut().find(|leave| leave.pins == pins) {
            Some(leave) => {
                leave.faced += 1;
                leave.made += made;
            }
            None => self.0.push(Leave {
                pins,
                split: is_split,
                faced: 1,
                made,
            }),
        }
    }

    /// The most frequent first, and then in the order of their pins.
    pub fn commonest_first(&self) -> Vec<Leave> {
        let mut leaves = self.0.clone();
        leaves.sort_by(|a, b| {
            let by_pins = a.pins.iter().cmp(b.pins.iter());
            b.faced.cmp(&a.faced).then(by_pins)
        });
        leaves
    }
}
