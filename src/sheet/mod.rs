//! Many lines: who bowled which game on which night, who won, and whose turn it is.

mod attendance;
mod diagnostic;
mod draft;
mod edit;
mod hints;
mod name;
mod problem;
mod read;
mod score;
mod seating;
mod standings;
mod terms;
mod turn;

use std::ops::Range;

pub use diagnostic::{Diagnostic, Place};
pub use draft::Draft;
pub use edit::lineup;
pub use hints::TableReport;
pub use problem::{PAST_LIMIT, Problem, question};
pub use read::{Options, lines, read};
pub use score::{Given, Score};
pub use standings::{
    Goal, HalfPoints, Lead, Needs, Outlook, Points, Series, TeamNight, TeamTotal, Teams, Totals,
    by_bowler,
};
pub use terms::{Formula, Terms, whole_number};
pub use turn::{Cursor, Tap, Turn, Undo};

use crate::game::{PerFrame, Rules};
use crate::ordered::ordered;

#[derive(Default)]
pub struct Sheet {
    pub rules: Rules,
    pub points: Points,
    /// In sheet order.
    pub entries: Vec<Entry>,
    pub bowlers: Vec<Bowler>,
    pub teams: Vec<String>,
    pub nights: Vec<Night>,
    /// By night, and then by number.
    pub rounds: Vec<Round>,
    pub refusals: Vec<Diagnostic>,
    pub notices: Vec<Diagnostic>,
    pub table: Option<TableReport>,
    notes: Vec<Note>,
}

/// One name on two teams is two bowlers.
pub struct Bowler {
    pub name: Option<String>,
    pub team: Option<usize>,
    pub entries: Vec<usize>,
}

pub struct Night {
    pub label: Option<String>,
    pub rounds: Range<usize>,
}

/// Everyone's game of one number in one night.
pub struct Round {
    pub night: usize,
    pub number: u32,
    pub entries: Vec<usize>,
}

/// One bowler's game.
pub struct Entry {
    pub bowler: usize,
    pub round: usize,
    /// After a fault in the throws, the frames that were fine.
    pub score: Score,
    pub total: u16,
    /// The total after each frame, as far as they are scored.
    pub running: PerFrame<u16>,
    pub terms: Option<Terms>,
    /// The pins that her terms give, whether or not the game has begun.
    pub handicap: u16,
    /// Each frame as it was typed, if `Options::keep_typing` asked for it.
    pub typed_frames: Box<[String]>,
    pub flaw: Option<Flaw>,
    claim: Option<u16>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flaw {
    Throws { frame: Option<u8> },
    Claim,
}

/// A title or comment.
#[derive(Clone)]
struct Note {
    entries_above: usize,
    text: String,
}

impl Sheet {
    pub fn empty(rules: Rules) -> Self {
        Self {
            rules,
            ..Self::default()
        }
    }

    pub fn refused(rules: Rules, refusals: Vec<Diagnostic>) -> Self {
        Self {
            rules,
            refusals,
            ..Self::default()
        }
    }

    pub fn with_points(self, points: Points) -> Self {
        Self { points, ..self }
    }

    /// A sheet of no games keeps its notes and takes `blank`'s game, for the first tap to land in.
    pub fn or_blank(self, blank: Self) -> Self {
        Self {
            notes: self.notes,
            notices: self.notices,
            ..blank
        }
    }

    /// The sheet's `text` with every fix of one kind applied. `None` if there is none.
    pub fn fixed(&self, text: &str, code: &str) -> Option<String> {
        let of_kind = self
            .refusals
            .iter()
            .chain(&self.notices)
            .filter(|diagnostic| diagnostic.code == code);
        let fixes = ordered(of_kind.filter_map(|it| it.fix.as_deref()), |fix| {
            fix.bytes.start
        });
        let (mut fixed, mut done) = (String::new(), 0);
        for fix in &fixes {
            fixed.extend([text.get(done..fix.bytes.start)?, &fix.line]);
            done = fix.bytes.end;
        }
        (!fixes.is_empty()).then(|| fixed + &text[done..])
    }

    pub fn title(&self) -> Option<&str> {
        self.notes
            .first()
            .filter(|note| note.entries_above == 0)
            .map(|note| note.text.as_str())
    }

    pub fn name(&self, entry: &Entry) -> Option<&str> {
        self.bowlers[entry.bowler].name.as_deref()
    }

    pub fn team(&self, entry: &Entry) -> Option<usize> {
        self.bowlers[entry.bowler].team
    }

    pub fn team_name(&self, team: Option<usize>) -> Option<&str> {
        team.map(|team| self.teams[team].as_str())
    }

    pub fn night_label(&self, round: usize) -> Option<&str> {
        self.nights[self.rounds[round].night].label.as_deref()
    }

    pub fn round(&self, round: usize) -> impl ExactSizeIterator<Item = &Entry> + Clone {
        self.rounds[round]
            .entries
            .iter()
            .map(|&entry| &self.entries[entry])
    }

    /// A seat is a position in a round, counted from 0.
    pub fn seat(&self, round: usize, seat: usize) -> &Entry {
        &self.entries[self.rounds[round].entries[seat]]
    }

    pub fn entries_of<'sheet>(
        &'sheet self,
        bowler: &'sheet Bowler,
    ) -> impl Iterator<Item = &'sheet Entry> + Clone {
        bowler.entries.iter().map(|&entry| &self.entries[entry])
    }

    /// One unnamed game with no ball: the same as no line at all.
    pub fn is_blank(&self) -> bool {
        let is_unplaced = |entry| {
            self.name(entry).or(self.night_label(0)).is_none() && self.team(entry).is_none()
        };
        let is_untouched = |entry: &Entry| {
            entry.terms.is_none() && !entry.score.has_begun() && !entry.score.is_out()
        };
        matches!(&self.entries[..], [entry] if is_unplaced(entry) && is_untouched(entry) && self.rounds[0].number == 1)
    }
}

impl Entry {
    /// Whether its throws could be read to the end. A wrong claim leaves them readable.
    pub fn is_readable(&self) -> bool {
        !matches!(self.flaw, Some(Flaw::Throws { .. }))
    }

    /// A game with no ball yet holds a place and adds nothing.
    pub fn counts(&self) -> bool {
        self.is_readable() && self.score.has_begun()
    }

    pub fn is_in_average(&self) -> bool {
        self.counts() && self.score.is_in_average()
    }

    pub fn max(&self) -> u16 {
        self.score.in_play().map_or(self.total, |game| game.max())
    }

    pub fn totals(&self) -> Totals {
        Totals::of([self])
    }
}
