//! Other habits of writing throws, and the rewrites that turn them into ours.
//!
//! The scorer never reads a line this way. It only asks, and offers the rewritten throws if they
//! read as a game and no other rewrite makes a different one.

mod extras;
mod numbers;
mod sieve;
mod words;

pub use extras::unused_boxes;

use super::chars::{fold, is_invisible, is_quote};
use crate::game::{Game, Roll, Rules};

/// No game takes more bytes, however it is spelled.
const LONGEST_GAME: usize = 1000;

type Rewriter = fn(&str, Rules) -> Vec<Candidate>;

/// Each works on what those before it wrote, so `1st strike, 2nd 7-2` takes three of them.
const REWRITES: [Rewriter; 4] = [
    numbers::without_frame_numbers,
    words::with_marks_for_words,
    words::with_splits_first,
    extras::without_extras,
];

/// A way of writing throws that the scorer doesn't share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    /// `10-7-3`, `X - 7/ - 81`
    Dashes,
    /// `7/2 8/1`, `10 / 7 3`
    Slashes,
    /// `1. X 2. 7/`
    NumberedFrames,
    /// `10,0,7,3`
    PaddedStrikes,
    /// `strike, 7 spare`
    Words,
    /// `8s1`
    SplitAfterCount,
}

/// That some throws seem to be written in another habit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rewrite {
    pub habit: Habit,
    /// The same game as we write it. `None` if no fix is safe.
    pub throws: Option<String>,
}

impl Rewrite {
    /// `as_read` is the game that `throws` make as they stand. If they are refused it is `None`,
    /// and a rewrite always has its fix.
    pub fn of(throws: &str, as_read: Option<&Game>, rules: Rules) -> Option<Self> {
        if throws.len() > LONGEST_GAME || as_read.is_some_and(|game| is_ordinary(throws, game)) {
            return None;
        }
        let typed = folded(throws);
        let readings = readings(&typed, &REWRITES, rules);
        let needed = as_read.map_or(Evidence::Fair, |_| Evidence::Strong);
        let is_numbered = numbers::is_plainly_numbered(&typed);
        let likely = readings.iter().find(|(candidate, _)| {
            candidate.evidence >= needed
                && (!is_numbered || candidate.habit == Habit::NumberedFrames)
        });
        let Some((likely, game)) = likely else {
            return (is_numbered && as_read.is_some()).then_some(Self {
                habit: Habit::NumberedFrames,
                throws: None,
            });
        };
        let is_only_game = readings.iter().all(|(_, other)| other == game);
        let fix = is_only_game.then(|| likely.throws.clone());
        (fix.is_some() || as_read.is_some()).then_some(Self {
            habit: likely.habit,
            throws: fix,
        })
    }
}

/// Rewritten throws that have yet to be read.
struct Candidate {
    habit: Habit,
    throws: String,
    evidence: Evidence,
}

/// How plainly a habit shows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    /// Enough only to cast doubt on another rewrite.
    Slight,
    /// Enough for throws that are refused anyway.
    Fair,
    /// Enough to question throws that also read as they stand.
    Strong,
}

impl Candidate {
    fn new(habit: Habit, throws: String) -> Self {
        Self {
            habit,
            throws,
            evidence: Evidence::Strong,
        }
    }

    /// A line with several habits is known by the first.
    fn followed_by(&self, next: Self) -> Self {
        Self {
            habit: self.habit,
            throws: next.throws,
            evidence: self.evidence.min(next.evidence),
        }
    }
}

/// Every way to rewrite `typed` that reads as a game.
fn readings(typed: &str, rewrites: &[Rewriter], rules: Rules) -> Vec<(Candidate, Game)> {
    let mut candidates: Vec<Candidate> = Vec::new();
    for rewrite in rewrites {
        let mut found = rewrite(typed, rules);
        for earlier in &candidates {
            for next in rewrite(&earlier.throws, rules) {
                if extras::may_remain(next.habit, typed) {
                    found.push(earlier.followed_by(next));
                }
            }
        }
        candidates.append(&mut found);
    }
    let read = |candidate: Candidate| {
        let game = Game::parse(&candidate.throws, rules).ok()?;
        Some((candidate, game))
    };
    candidates.into_iter().filter_map(read).collect()
}

/// In capitals, with one spelling for each mark.
fn folded(throws: &str) -> String {
    let visible = throws.chars().filter(|&c| !is_invisible(c) && !is_quote(c));
    visible.map(fold).collect()
}

/// A quick look, which clears nearly every line with no allocation.
fn is_ordinary(throws: &str, game: &Game) -> bool {
    let may_have_a_habit = !throws.is_ascii()
        || numbers::may_be_numbered(throws)
        || extras::may_have_extras(throws, game);
    !may_have_a_habit || is_textbook(game) || is_tidy(throws, game)
}

/// `5/5/5/5/5/5/5/5/5/5/5`, and any other game of one frame repeated.
fn is_textbook(game: &Game) -> bool {
    let repeats = |three: &[Roll]| three[0].ball == three[2].ball;
    game.is_complete() && game.rolls().windows(3).all(repeats)
}

/// The scorer's own spelling is beyond doubt, unless its fouls look like `F1 X F2 7/`.
fn is_tidy(throws: &str, game: &Game) -> bool {
    !throws.starts_with("F1") && game.spelling() == throws
}
