//! What the lines alone don't tell. In orderly play it is empty, so the address is just the sheet.

use super::order::Lag;
use crate::report;
use crate::sheet::{RoundId, Seat, Sheet};

/// Every link on the page repeats the history, so only the latest taps are kept.
pub const LONGEST_HISTORY: usize = 8;
/// Likewise. Any further latecomers catch up at once.
pub const MOST_LAGS: usize = 8;

/// Likewise, in bytes, for the name and terms of a bowler who was replaced.
pub const LONGEST_STARTER: usize = 60;

/// It comes from an address, so any part of it may not fit the sheet.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Cursor {
    /// The round on show, if not the last of the only night.
    pub round: Option<RoundId>,
    /// The seat that is up, if out of turn, or whose frame is being corrected.
    pub up: Option<Seat>,
    /// The frame being corrected.
    pub frame: Option<u8>,
    /// That frame's new balls so far. The old ones stay until it is finished.
    pub balls: String,
    /// Who is up out of turn once the correction ends.
    pub after: Option<Seat>,
    /// Who is up out of turn on the other side of a match.
    pub other: Option<Seat>,
    /// Who is up out of turn back in the latest round.
    pub resume: Option<Seat>,
    /// The history that waits there.
    pub resume_history: Vec<HistoryStep>,
    /// The latest taps, newest first. Those before them were in turn.
    pub history: Vec<HistoryStep>,
    /// The latecomers of the latest round, until they catch up.
    pub lags: Vec<Lag>,
    /// How play stood when Next game was tapped, if out of turn, for Undo to go back to.
    pub before: Option<Box<Cursor>>,
}

/// A tap, as Undo remembers it.
#[derive(Clone, PartialEq, Eq)]
pub enum HistoryStep {
    Ball {
        seat: Seat,
    },
    Split {
        seat: Seat,
        frame: u8,
    },
    Correction {
        seat: Seat,
        frame: u8,
        old_balls: String,
    },
    /// She went home, was replaced, or got a total in place of her frames.
    Handover {
        seat: Seat,
        /// Her name and terms, as in `Bob (avg 130)`, if the sheet has lost them.
        starter: Option<String>,
    },
    /// The order of what came before is lost.
    Unknown,
}

impl HistoryStep {
    pub fn seat(&self) -> Option<Seat> {
        match *self {
            Self::Ball { seat }
            | Self::Split { seat, .. }
            | Self::Correction { seat, .. }
            | Self::Handover { seat, .. } => Some(seat),
            Self::Unknown => None,
        }
    }

    /// `None` if her seat is gone.
    fn reseated(mut self, new_seat: impl Fn(Seat) -> Option<Seat>) -> Option<Self> {
        match &mut self {
            Self::Ball { seat }
            | Self::Split { seat, .. }
            | Self::Correction { seat, .. }
            | Self::Handover { seat, .. } => *seat = new_seat(*seat)?,
            Self::Unknown => {}
        }
        Some(self)
    }
}

impl Cursor {
    /// The least that puts a round on show. A sheet of several nights or matches would open on its season.
    pub fn showing(sheet: &Sheet, round: RoundId) -> Self {
        let is_shown_anyway = sheet.is_latest(round) && !report::opens_on_season(sheet);
        Self {
            round: (!is_shown_anyway).then_some(round),
            ..Self::default()
        }
    }

    /// `None` for a sheet with no game at all.
    pub fn round_on(&self, sheet: &Sheet) -> Option<RoundId> {
        let latest = sheet.rounds().next_back()?;
        Some(self.round.map_or(latest, |round| round.min(latest)))
    }

    /// Follows the bowler who was up, if lines were added or taken out above hers.
    pub fn following(self, name: &str, sheet: &Sheet) -> Self {
        let (Some(up), Some(round)) = (self.up, self.round_on(sheet)) else {
            return self;
        };
        let hers: Vec<Seat> = sheet
            .seats(round)
            .filter(|&seat| sheet.seat(round, seat).name() == Some(name))
            .collect();
        if hers.is_empty() || hers.contains(&up) {
            return self;
        }
        Self {
            up: Some(hers[0]),
            after: None,
            other: None,
            history: vec![HistoryStep::Unknown],
            lags: Vec::new(),
            ..self
        }
    }

    /// Follows each bowler of the round on show to her `new_seat`, if she still has one.
    pub(super) fn reseated(
        mut self,
        new_seat: impl Fn(Seat) -> Option<Seat>,
        is_latest: bool,
    ) -> Self {
        self.up = self.up.and_then(&new_seat);
        self.after = self.after.and_then(&new_seat);
        self.other = self.other.and_then(&new_seat);
        let steps = self.history.into_iter();
        self.history = steps.filter_map(|step| step.reseated(&new_seat)).collect();
        if is_latest {
            let follow = |lag: Lag| {
                Some(Lag {
                    seat: new_seat(lag.seat)?,
                    ..lag
                })
            };
            self.lags = self.lags.into_iter().filter_map(follow).collect();
        }
        self
    }
}
