//! Marks to a game: they are thrown, their grouping is checked, and the first fault is explained.

use std::ops::Range;

use super::cause::Cause;
use super::grouping;
use super::marks::{Marks, Symbol, Width, spell};
use super::thrown::{Blame, Thrown};
use crate::game::{FRAMES, Game, Illegal, Rules};

pub struct Reading {
    /// After a fault, the frames before the faulty one.
    pub game: Game,
    pub fault: Option<Box<Fault>>,
}

pub struct Fault {
    pub cause: Cause,
    pub frame: Option<u8>,
    /// The marks to blame, in the whole text.
    pub bytes: Range<usize>,
}

impl Marks<'_> {
    pub fn read(&self, rules: Rules) -> Reading {
        let thrown = Thrown::new(&self.list, rules);
        // The check stops where the throwing stopped, so what it finds comes first.
        let blame = grouping::check(&thrown, self.last_gap).or_else(|| refused_mark(&thrown));
        let Some(Blame {
            cause,
            frame,
            marks,
        }) = blame
        else {
            return Reading {
                game: thrown.game,
                fault: None,
            };
        };
        let bytes =
            self.list[marks.start].text.bytes().start..self.list[marks.end - 1].text.bytes().end;
        let game = frame.map_or_else(
            || thrown.game.clone(),
            |frame| thrown.game.before_frame(frame),
        );
        Reading {
            game,
            fault: Some(Box::new(Fault {
                cause,
                frame,
                bytes,
            })),
        }
    }

    /// Each frame as it was typed.
    pub fn typed_frames(&self, rules: Rules) -> Vec<String> {
        let thrown = Thrown::new(&self.list, rules);
        let frames: Vec<u8> = (0..thrown.count())
            .map(|mark| thrown.lane_before(mark).frame())
            .collect();
        let mut marks = &self.list[..];
        frames
            .chunk_by(u8::eq)
            .map(|frame| spell(marks.split_off(..frame.len()).unwrap_or_default()))
            .collect()
    }
}

/// The mark at which the throwing stopped, if it stopped early.
fn refused_mark(thrown: &Thrown) -> Option<Blame> {
    let index = thrown.count();
    let mark = thrown.marks.get(index)?;
    let at_mark = |cause| thrown.blame(index..index + 1, cause);
    if let Some(blame) = thrown
        .game
        .is_complete()
        .then(|| after_the_game(thrown))
        .flatten()
    {
        return Some(blame);
    }
    Some(match (thrown.illegal, thrown.game.rolls().last()) {
        (None, _) => at_mark(Cause::NoMark(spell(&[*mark]))),
        (Some(Illegal::SpareNotSecond), Some(&roll)) if roll.is_no_tap_strike() => Blame {
            frame: Some(roll.frame),
            ..at_mark(Cause::SecondBallAfterStrike(roll))
        },
        (Some(illegal), _) => at_mark(Cause::illegal(
            illegal,
            &thrown.game,
            mark.gap_before.width != Width::Joined,
        )),
    })
}

/// What is left over after the last ball may be a total, or a frame too many.
fn after_the_game(thrown: &Thrown) -> Option<Blame> {
    let (index, rest) = (thrown.count(), thrown.count()..thrown.marks.len());
    let item = (1..=index).rfind(|&mark| thrown.marks[mark].gap_before.width != Width::Joined)?;
    let (typed, total) = (thrown.typed(rest.clone()), thrown.game.total());
    let is_total = |&claim: &u16| item == index && (claim == total || typed.len() > 2);
    if let Some(claim) = typed.trim_matches(['(', ')']).parse().ok().filter(is_total) {
        return Some(thrown.blame(rest, Cause::BareTotal { claim, total }));
    }
    let is_frame = thrown.marks.len() - item > 1 || thrown.marks[index].symbol == Symbol::Strike;
    let is_eleventh =
        is_frame && thrown.illegal.is_some() && !thrown.lane_before(item).is_at_start_of(FRAMES);
    (is_eleventh && thrown.game.lane().rules().has_fill_balls())
        .then(|| thrown.blame(index..index + 1, Cause::EleventhFrame))
}
