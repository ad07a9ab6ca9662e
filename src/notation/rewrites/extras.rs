//! Marks that are no balls: dashes and slashes that only separate, and fillers for unused boxes.

use super::numbers::is_gap;
use super::sieve::Sieve;
use super::{Candidate, Habit, words};
use crate::game::{FRAMES, Game, Outcome, Roll, Rules};
use crate::notation::marks::Marks;
use crate::notation::span::Span;

/// What a program writes in an unused box, and the one character that stands for it here.
const NULLS: [(&str, &str); 3] = [("NULL", NULL), ("NONE", NULL), ("NAN", NULL)];
pub const NULL: &str = "_";

/// Which extras a writer puts where. A separator is `Habit::Dashes` or `Habit::Slashes`.
#[derive(Clone, Copy)]
pub struct Extras {
    pub between_balls: Option<Habit>,
    pub between_frames: Option<Habit>,
    pub has_fillers: bool,
}

/// `10-7-3`, `X / 7/ / 81` and `10,0,7,3`, each without its extras
pub fn without_extras(throws: &str, rules: Rules) -> Vec<Candidate> {
    const SEPARATORS: [Option<Habit>; 3] = [None, Some(Habit::Dashes), Some(Habit::Slashes)];
    let throws = words::swap_words(throws, &NULLS);
    let throws = Span::new(&throws);
    let marks = Marks::with_separators(throws, rules).list;
    let mut candidates = Vec::new();
    for between_balls in SEPARATORS {
        for between_frames in SEPARATORS {
            for has_fillers in [false, true] {
                let extras = Extras {
                    between_balls,
                    between_frames,
                    has_fillers,
                };
                candidates.extend(Sieve::new(extras, throws, &marks, rules).sift());
            }
        }
    }
    // The dashes of `10 - 8 - 1` are likelier to separate than to be a filler and a miss.
    let has_separators = |candidate: &Candidate| candidate.habit != Habit::PaddedStrikes;
    if candidates.iter().any(has_separators) {
        candidates.retain(has_separators);
    }
    candidates
}

pub fn separator_for(c: char) -> Option<Habit> {
    match c {
        '-' | '—' => Some(Habit::Dashes),
        '/' => Some(Habit::Slashes),
        _ => None,
    }
}

/// How many of its frame's boxes a ball leaves empty by clearing the rack. Fill balls take the
/// tenth's.
pub fn unused_boxes(roll: Roll, rules: Rules) -> u8 {
    if roll.outcome() == Outcome::Count || roll.frame == FRAMES {
        return 0;
    }
    rules.definition().balls_per_frame - roll.ball_at_rack()
}

/// Whether `habit` may be found in what another rewrite made of `typed`. A mark that was a word is
/// surely a ball, and so is a miss in a numbered frame of its own.
pub fn may_remain(habit: Habit, typed: &str) -> bool {
    match habit {
        Habit::Dashes | Habit::Slashes => typed.chars().any(|c| separator_for(c) == Some(habit)),
        Habit::PaddedStrikes => false,
        Habit::NumberedFrames | Habit::Words | Habit::SplitAfterCount => true,
    }
}

/// For ASCII `throws` that read as `game`.
pub fn may_have_extras(throws: &str, game: &Game) -> bool {
    // A tenth such as `7/8` shows no habit.
    let frames = match throws.rsplit_once(' ') {
        Some((before_tenth, _)) if game.is_complete() => before_tenth,
        _ => throws,
    };
    let has_two_kinds_of_miss = frames.contains('0') && frames.contains('-');
    has_two_kinds_of_miss
        || frames.as_bytes().windows(3).any(is_evenly_spaced)
        || may_be_padded(game)
}

/// `7-2` or `7 - 2`, but not `7- 2`.
fn is_evenly_spaced(three: &[u8]) -> bool {
    matches!(three[1], b'-' | b'/') && is_gap(three[0].into()) == is_gap(three[2].into())
}

/// Whether the first box to be left unused seems to hold a miss.
fn may_be_padded(game: &Game) -> bool {
    let fills_its_frame = |roll: &&Roll| unused_boxes(**roll, game.rules()) == 0;
    let next = game.rolls().iter().skip_while(fills_its_frame).nth(1);
    next.is_some_and(|roll| roll.ball.is_miss())
}
