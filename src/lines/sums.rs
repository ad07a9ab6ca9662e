//! Totals that a sheet states beside its games. Those that may hold a handicap wait for the whole
//! sheet, since averages roll from night to night.

use std::ops::Range;

use crate::message::{Code, Quote, Refusal};
use crate::notation::Span;
use crate::sheet::{EntryId, NightId, Score, TeamId, Totals};

pub struct StatedSum {
    pub figure: u32,
    pub covers: Covered,
    pub counting: Counting,
    /// The title of its column. A total after throws has none.
    pub title: Option<Range<usize>>,
    pub bytes: Range<usize>,
    pub follows_handicap_row: bool,
}

/// The games that a sum adds up.
pub enum Covered {
    /// The game that it stands beside. It is refused if they disagree.
    OneGame(EntryId),
    /// A run of games, by their positions in the sheet.
    Row(Range<usize>),
    /// A team's games in a night: those of one number, or all.
    Team {
        night: NightId,
        team: Option<TeamId>,
        game: Option<u32>,
    },
    /// The handicaps of a team's bowlers, each counted once.
    Handicaps {
        night: NightId,
        team: Option<TeamId>,
    },
}

/// What a sum has in it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Counting {
    Scratch,
    WithHandicap,
    Either,
    HandicapAlone,
}

impl StatedSum {
    /// Each night's id gives way to the one at its index in `ids`.
    pub(super) fn renumber_nights(&mut self, ids: &[NightId]) {
        if let Covered::Team { night, .. } | Covered::Handicaps { night, .. } = &mut self.covers {
            *night = ids[night.index()];
        }
    }
}

/// What follows a scratch figure, where there is a handicap.
pub fn or_with_handicap(totals: Totals) -> String {
    match totals.handicap {
        0 => String::new(),
        _ => format!(", or {} with handicap", totals.with_handicap()),
    }
}

/// Of a total that stands beside a game, and doesn't agree with it.
pub fn wrong_total(stated: u32, totals: Totals, score: &Score) -> Refusal {
    let subject = match score.game() {
        Some(_) => "The throws make",
        None => "The game is",
    };
    let so_far = if score.is_complete() { "" } else { " so far" };
    let (scratch, or_else) = (totals.scratch, or_with_handicap(totals));
    Code::WRONG_TOTAL.says(format!(
        "{subject} {scratch}{so_far}{or_else}, not {stated}."
    ))
}

pub fn not_a_total(typed: Span, best_score: u16) -> Refusal {
    let words = match Quote::of(&typed) {
        _ if typed.is_empty() => "A total should follow the =, as in = 167.".into(),
        typed => format!(
            "{typed} is not a total, which is a whole number up to {best_score}. An absentee's is \
             blind, or blind 140."
        ),
    };
    Code::BAD_FIGURE.says(words).at(typed)
}
