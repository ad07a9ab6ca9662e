//! The turn on the way from one round to another.

use super::{Tap, Turn};
use crate::play::Cursor;
use crate::sheet::RoundId;

impl Turn<'_> {
    /// To another round of this sheet. The latest keeps whoever was put up in it.
    pub fn going_to(&self, round: RoundId) -> Tap {
        let up_in_latest = if self.sheet.is_latest(self.round) {
            self.unchanged().cursor.up
        } else {
            self.resume
        };
        let mut cursor = Cursor::showing(self.sheet, round);
        cursor.lags.clone_from(&self.lags);
        if self.sheet.is_latest(round) {
            cursor.up = up_in_latest;
        } else {
            cursor.resume = up_in_latest;
        }
        Tap {
            change: None,
            cursor,
        }
    }
}
