//! Marks to a game: they are thrown, their grouping is checked, and the first fault is explained.

use std::ops::Range;

use super::cause::Cause;
use super::grouping;
use super::marks::{Marks, spell};
use super::symbol::Symbol;
use super::thrown::{Blame, Thrown};
use crate::game::{FRAMES, Game, Illegal, Rules};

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
    pub fn read(&self, rules: Rules) -> GameRead {
        let thrown = Thrown::new(&self.list, rules);
        // The check stops where the throwing stopped, so what it finds comes first.
        let blame = grouping::check(&thrown, self.last_gap).or_else(|| refused_mark(&thrown));
        let Some(blame) = blame else {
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

    /// Each frame as it was typed.
    pub fn typed_frames(&self, rules: Rules) -> Vec<String> {
        let thrown = Thrown::new(&self.list, rules);
        let mut frames = Vec::new();
        let mut start = 0;
        for end in 1..=thrown.count() {
            let ends_frame = thrown.lane_before(end).frame() != thrown.lane_before(start).frame();
            if ends_frame || end == thrown.count() {
                frames.push(spell(&self.list[start..end]));
                start = end;
            }
        }
        frames
    }
}

/// The mark at which the throwing stopped, if it stopped early.
fn refused_mark(thrown: &Thrown) -> Option<Blame> {
    let index = thrown.count();
    let mark = thrown.marks.get(index)?;
    if thrown.game.is_complete()
        && let Some(blame) = after_the_game(thrown)
    {
        return Some(blame);
    }
    let Some(illegal) = thrown.illegal else {
        return Some(thrown.blame_mark(index, Cause::NoMark(spell(&[*mark]))));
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
    let cause = Cause::illegal(illegal, &thrown.game, mark.stands_apart());
    Some(thrown.blame_mark(index, cause))
}

/// What is left over after the last ball may be a total, or a frame too many.
fn after_the_game(thrown: &Thrown) -> Option<Blame> {
    let extra = thrown.count();
    let item_start = (1..=extra).rfind(|&index| thrown.marks[index].stands_apart())?;
    if item_start == extra
        && let Some(blame) = bare_total(thrown)
    {
        return Some(blame);
    }

    let has_several_marks = thrown.marks.len() - item_start > 1;
    let looks_like_frame = has_several_marks || thrown.marks[extra].symbol == Symbol::Strike;
    let is_the_tenth = thrown.lane_before(item_start).is_at_start_of(FRAMES);
    let is_a_mark = thrown.illegal.is_some();
    if looks_like_frame && is_a_mark && !is_the_tenth && thrown.game.lane().rules().has_fill_balls()
    {
        return Some(thrown.blame_mark(extra, Cause::EleventhFrame));
    }
    None
}

/// A number after the last ball that is the game's total, or is too long to be a frame.
fn bare_total(thrown: &Thrown) -> Option<Blame> {
    let rest = thrown.count()..thrown.marks.len();
    let typed = thrown.typed(rest.clone());
    let claim: u16 = typed.trim_matches(['(', ')']).parse().ok()?;
    let total = thrown.game.total();
    if claim != total && typed.len() <= 2 {
        return None;
    }
    Some(thrown.blame(rest, Cause::BareTotal { claim, total }))
}
