//! What the lines alone don't tell. In orderly play it is empty.

use super::order::Lag;
use crate::report;
use crate::sheet::{RoundId, Seat, Sheet};

/// Every link on the page repeats them, so any further latecomers catch up at once.
pub const MOST_LAGS: usize = 8;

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
    /// The latecomers of the latest round, until they catch up.
    pub lags: Vec<Lag>,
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
