//! Many lines: who bowled which game, with what handicap, and whose turn it is.

mod added;
mod diagnostic;
mod handicap;
mod hints;
mod name;
mod problem;
mod read;
mod standings;
mod tidy;
mod turn;

pub use added::with_bowler;
pub use diagnostic::{Diagnostic, Place};
pub use handicap::{Formula, Handicap, whole_number};
pub use problem::{PAST_LIMIT, Problem};
pub use read::{Options, lines, read};
pub use standings::{Lead, Totals};
pub use turn::{Cursor, Tap, Turn, Undo};

use crate::game::{Game, PerFrame, Rules};
use crate::notation::chars::as_words;

#[derive(Default)]
pub struct Sheet {
    pub rules: Rules,
    /// In sheet order.
    pub entries: Vec<Entry>,
    pub bowlers: Vec<Bowler>,
    /// The entries of each round. Round n holds every bowler's nth game.
    pub rounds: Vec<Vec<usize>>,
    pub refusals: Vec<Diagnostic>,
    notes: Vec<Note>,
}

pub struct Bowler {
    pub name: Option<String>,
    pub entries: Vec<usize>,
}

/// One line's game.
pub struct Entry {
    pub bowler: usize,
    pub round: usize,
    /// After a fault in the throws, the frames that were fine.
    pub game: Game,
    pub running: PerFrame<Option<u16>>,
    pub total: u16,
    /// The handicap in force, whether or not the game has begun.
    pub allowance: u16,
    /// Each frame as it was typed, if `Options::keep_typing` asked for it.
    pub typed_frames: Box<[String]>,
    pub flaw: Option<Flaw>,
    new_handicap: Option<Handicap>,
    claim: Option<u16>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flaw {
    Throws { frame: Option<u8> },
    Claim,
}

/// A title or comment.
struct Note {
    entries_above: usize,
    text: String,
}

impl Note {
    fn new(text: &str, entries_above: usize) -> Option<Self> {
        Some(Self { entries_above, text: as_words(text) }).filter(|note| !note.text.is_empty())
    }
}

impl Sheet {
    pub fn refused(rules: Rules, refusals: Vec<Diagnostic>) -> Self {
        Self { rules, refusals, ..Self::default() }
    }

    pub fn title(&self) -> Option<&str> {
        self.notes.first().filter(|note| note.entries_above == 0).map(|note| note.text.as_str())
    }

    pub fn name(&self, entry: &Entry) -> Option<&str> {
        self.bowlers[entry.bowler].name.as_deref()
    }

    pub fn round(&self, round: usize) -> impl ExactSizeIterator<Item = &Entry> + Clone {
        self.rounds[round].iter().map(|&entry| &self.entries[entry])
    }

    /// Gives an empty sheet a game for the first tap to land in.
    pub fn open_blank_game(&mut self) {
        if self.entries.is_empty() && self.refusals.is_empty() {
            self.bowlers.push(Bowler { name: None, entries: Vec::new() });
            self.push(Entry::new(0, Game::new(self.rules)));
        }
    }

    /// One unnamed game with no ball: the same as no line at all.
    pub fn is_blank(&self) -> bool {
        let is_blank =
            |entry: &Entry| self.name(entry).is_none() && entry.new_handicap.is_none() && !entry.game.has_begun();
        matches!(&self.entries[..], [entry] if is_blank(entry))
    }

    fn push(&mut self, mut entry: Entry) {
        let her_entries = &mut self.bowlers[entry.bowler].entries;
        entry.round = her_entries.len();
        her_entries.push(self.entries.len());
        if entry.round == self.rounds.len() {
            self.rounds.push(Vec::new());
        }
        self.rounds[entry.round].push(self.entries.len());
        self.entries.push(entry);
    }
}

impl Entry {
    fn new(bowler: usize, game: Game) -> Self {
        let running = game.working().running;
        let final_score = running.last().copied().flatten().filter(|_| game.is_complete());
        Self {
            bowler,
            round: 0,
            total: final_score.unwrap_or_else(|| game.total()),
            game,
            running,
            allowance: 0,
            typed_frames: Box::default(),
            flaw: None,
            new_handicap: None,
            claim: None,
        }
    }

    /// Whether its throws could be read to the end. A wrong claim leaves them whole.
    pub fn is_whole(&self) -> bool {
        !matches!(self.flaw, Some(Flaw::Throws { .. }))
    }

    /// A game with no ball yet holds a place and adds nothing.
    pub fn counts(&self) -> bool {
        self.is_whole() && self.game.has_begun()
    }

    /// `None` for a frame that has not begun, or still waits for a ball.
    pub fn total_after(&self, frame: u8) -> Option<u16> {
        *self.running.get(usize::from(frame) - 1)?
    }

    pub fn max(&self) -> u16 {
        if self.game.is_complete() { self.total } else { self.game.max() }
    }

    pub fn handicap(&self) -> u16 {
        if self.counts() { self.allowance } else { 0 }
    }
}
