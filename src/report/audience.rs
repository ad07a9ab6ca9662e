//! A night in progress is told to people otherwise than to programs. Once it is over, they agree.

use crate::sheet::{Entry, NightId, RoundId, Sheet, Totals};

/// A league match is this long, so a lead is no win before then.
pub const GAMES_IN_A_MATCH: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Audience {
    /// They expect what a scoreboard shows.
    People,
    /// They get what has been bowled, as if the night ended there. So do a league's standings.
    Programs,
}

impl Audience {
    pub fn totals(self, entry: Entry) -> Totals {
        match self {
            Self::People => entry.totals_on_show(),
            Self::Programs => entry.totals(),
        }
    }

    /// A game that nobody has bowled in is no part of the series. It tells a program that the match
    /// is unfinished, though, unless the match already has its length.
    pub fn last_round_of_series(self, sheet: &Sheet, night: NightId) -> Option<RoundId> {
        let mut played = sheet.rounds_played(night);
        if self == Self::People || played.len() >= GAMES_IN_A_MATCH {
            played.next_back()
        } else {
            sheet.rounds_of(night).next_back()
        }
    }

    /// How many games must be finished for the series to count. Only the last night can still go on.
    pub fn games_in_a_series(self, sheet: &Sheet, night: NightId) -> usize {
        if self == Self::People && sheet.last_night() == Some(night) {
            GAMES_IN_A_MATCH
        } else {
            1
        }
    }
}
