//! Marks to a game: they are thrown, their grouping is checked, and the first fault is explained.

use std::ops::Range;

use super::cause::Cause;
use super::chars::excerpt;
use super::grouping;
use super::leave::Braces;
use super::marks::{Mark, Marks, spell};
use super::symbol::Symbol;
use super::thrown::{Blame, Thrown};
use crate::game::{Game, Illegal, Rules};

/// What came of reading a line of throws.
pub struct GameRead {
    /// After a fault, the frames before the faulty one.
    pub game: Game,
    pub fault: Option<Box<Fault>>,
}

/// Why a line of throws is refused, and where.
#[derive(Clone)]
pub struct Fault {
    pub cause: Cause,
    /// `None` once the game is over.
    pub frame: Option<u8>,
    /// The marks to blame, in the whole text.
    pub bytes: Range<usize>,
}

impl Marks<'_> {
    pub fn read(&self) -> GameRead {
        let thrown = Thrown::new(&self.list, self.rules);
        let Some(blame) = self.first_fault(&thrown) else {
            return GameRead {
                game: thrown.game,
                fault: None,
            };
        };

        let game = match blame.frame {
            Some(frame) => thrown.game.before_frame(frame),
            None => thrown.game,
        };
        let first = self.list[blame.marks.start].text;
        let last = self.list[blame.marks.end - 1].text;
        let fault = Fault {
            cause: blame.cause,
            frame: blame.frame,
            bytes: first.bytes().start..last.bytes().end,
        };
        GameRead {
            game,
            fault: Some(Box::new(fault)),
        }
    }

    fn first_fault(&self, thrown: &Thrown) -> Option<Blame> {
        // The check stops where the throwing stopped, so what it finds comes first.
        let fault = grouping::check(thrown, self.last_gap).or_else(|| refused_mark(thrown));
        let Some(stray) = stray_leave(thrown) else {
            return fault;
        };
        // A stray leave counts as a ball, so it is the cause of whatever follows in or after its frame.
        let is_earlier = |fault: &Blame| fault.frame.is_some() && fault.frame < stray.frame;
        fault.filter(is_earlier).or(Some(stray))
    }
}

/// In `8 {7-10} 1`, the braces may be the 8's leave or a miss that follows it.
fn stray_leave(thrown: &Thrown) -> Option<Blame> {
    for (index, mark) in thrown.marks[..thrown.count()].iter().enumerate().skip(1) {
        if mark.symbol != Symbol::Uncounted {
            continue;
        }
        let follows_a_bare_count = thrown.marks[index - 1].braces.is_none()
            && thrown.lane_before(index).ball_at_rack() > 1;
        if follows_a_bare_count && thrown.rolls_of(index..index + 1)[0].ball.is_miss() {
            let cause = Cause::StrayLeave {
                count: thrown.typed(index - 1..index),
                leave: thrown.typed(index..index + 1),
            };
            return Some(thrown.blame_mark(index, cause));
        }
    }
    None
}

fn unreadable(mark: &Mark, rules: Rules) -> Cause {
    let typed = spell(&[*mark]);
    match mark.braces {
        Some(Braces::Unreadable) => Cause::UnreadableLeave(excerpt(&typed), rules),
        _ => Cause::NoMark(typed, rules),
    }
}

/// The mark at which the throwing stopped, if it stopped early.
fn refused_mark(thrown: &Thrown) -> Option<Blame> {
    let index = thrown.count();
    let mark = thrown.marks.get(index)?;
    let rules = thrown.game.rules();
    let is_over = thrown.game.is_complete().then_some(Illegal::GameOver);
    let Some(illegal) = is_over.or(thrown.illegal) else {
        return Some(thrown.blame_mark(index, unreadable(mark, rules)));
    };
    // `9/` in no-tap
    if illegal == Illegal::SpareNotSecond
        && let Some(&previous) = thrown.game.rolls().last()
        && previous.is_no_tap_strike()
    {
        return Some(Blame {
            cause: Cause::SecondBallAfterStrike(previous),
            frame: Some(previous.frame),
            marks: index..index + 1,
        });
    }
    let cause = Cause::illegal(illegal, &thrown.game);
    Some(thrown.blame_mark(index, cause))
}
