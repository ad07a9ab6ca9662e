//! The turn on the way from one round to another.

use super::Turn;
use crate::play::cursor::{Cursor, HistoryStep};
use crate::sheet::{RoundId, Sheet};

impl Turn<'_> {
    /// To another round of this sheet. The latest keeps whoever was put up in it, and its history.
    pub fn going_to(&self, round: RoundId) -> Cursor {
        let up_in_latest = if self.sheet.is_latest(self.round) {
            self.unchanged().cursor.up
        } else {
            self.resume
        };
        let history_of_latest = if self.sheet.is_latest(self.round) {
            self.history.clone()
        } else {
            self.resume_history.clone()
        };
        let mut cursor = Cursor::showing(self.sheet, round);
        cursor.lags.clone_from(&self.lags);
        cursor.before.clone_from(&self.before);
        if self.sheet.is_latest(round) {
            cursor.up = up_in_latest;
            cursor.history = history_of_latest;
            return cursor;
        }
        cursor.resume = up_in_latest;
        cursor.resume_history = history_of_latest;
        // Nothing says in what order several bowlers threw in an earlier round.
        if self.sheet.bowlers().len() > 1 {
            cursor.history.push(HistoryStep::Unknown);
        }
        cursor
    }

    /// To the round that Next game has added, in the `longer` sheet.
    pub fn going_on(&self, longer: &Sheet) -> Cursor {
        let left_behind = Cursor {
            round: None,
            resume: None,
            resume_history: Vec::new(),
            before: None,
            ..self.unchanged().cursor
        };
        let mut cursor = Cursor::showing(longer, RoundId::new(self.round.index() + 1));
        if left_behind != Cursor::default() {
            cursor.before = Some(Box::new(left_behind));
        }
        cursor
    }

    /// To the round before, as it was left, in the `shorter` sheet that Undo of Next game leaves.
    pub fn going_back(&self, shorter: &Sheet) -> Cursor {
        let round = RoundId::new(self.round.index().saturating_sub(1));
        Cursor {
            round: Cursor::showing(shorter, round).round,
            ..self.before.as_deref().cloned().unwrap_or_default()
        }
    }
}
