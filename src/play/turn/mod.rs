//! Whose turn it is, and what each tap would make of the sheet.

mod correction;
mod edits;
mod rounds;
mod split;

pub use edits::Reseating;

use correction::Correction;

use super::cursor::Cursor;
use super::order::{self, Lag, is_mid_turn, last_up};
use crate::game::{Ball, Game};
use crate::report::NightReport;
use crate::sheet::{Entry, EntryId, RoundId, Score, Seat, Sheet, TeamId};

/// Where a tap leads: an entry's new score, if one changes, and the new cursor.
pub struct Tap {
    pub change: Option<(EntryId, Score)>,
    pub cursor: Cursor,
}

/// A seat's score as it would be after a tap.
struct Change {
    seat: Seat,
    score: Score,
}

pub struct Turn<'sheet> {
    sheet: &'sheet Sheet,
    pub round: RoundId,
    /// In a match each team keeps its own order.
    is_match: bool,
    /// Who is up, whatever is being corrected. In a match it may be anyone on a side that has finished.
    up: Option<Seat>,
    /// Who is up out of turn on the other side of a match.
    other: Option<Seat>,
    /// The latecomers. They are the latest round's, whichever is on show.
    lags: Vec<Lag>,
    /// Who is up out of turn in the latest round, while an earlier one is on show.
    resume: Option<Seat>,
    correction: Option<Correction>,
}

impl<'sheet> Turn<'sheet> {
    /// What in the cursor doesn't fit the round is stale, and gives way to the usual order.
    pub fn new(sheet: &'sheet Sheet, round: RoundId, cursor: &Cursor, is_match: bool) -> Self {
        let is_seat = |seat: &Seat| seat.index() < sheet.seats(round).len();
        let correction = cursor
            .up
            .filter(is_seat)
            .and_then(|seat| Correction::read(seat, sheet.seat(round, seat), cursor));
        // In a correction, the cursor's `up` is whose frame it is.
        let put_up = match correction {
            Some(_) => cursor.after,
            None => cursor.up,
        };
        let mut turn = Self {
            sheet,
            round,
            is_match,
            up: None,
            other: cursor.other.filter(is_seat),
            lags: cursor.lags.clone(),
            resume: cursor.resume,
            correction,
        };
        turn.drop_stale_lags();
        turn.up = turn.who_is_up(put_up.filter(is_seat));
        turn
    }

    /// A latecomer who has finished, or gone, has nothing to catch up.
    fn drop_stale_lags(&mut self) {
        if !self.sheet.is_latest(self.round) {
            return;
        }
        let (sheet, round) = (self.sheet, self.round);
        self.lags.retain(|lag| {
            lag.seat.index() < sheet.seats(round).len()
                && sheet.seat(round, lag.seat).score.in_play().is_some()
        });
    }

    /// Whoever was `put_up`, while she can bowl. In a match her side stays on show even after that.
    fn who_is_up(&self, put_up: Option<Seat>) -> Option<Seat> {
        match put_up {
            Some(seat) if self.is_match => self.up_on_side_of(seat, None).or(Some(seat)),
            Some(seat) if self.has_ball_to_come(seat) => Some(seat),
            _ => self.next_up(self.scores(None)),
        }
    }

    /// For a caller that has no report of the night at hand.
    pub(super) fn in_sheet(sheet: &'sheet Sheet, round: RoundId, cursor: &Cursor) -> Self {
        let night = NightReport::of(sheet, sheet[round].night);
        Self::new(sheet, round, cursor, night.only_match().is_some())
    }

    pub fn entry(&self, seat: Seat) -> Entry<'sheet> {
        self.sheet.seat(self.round, seat)
    }

    /// The seat that takes the next ball, and the game that the ball joins.
    pub fn in_play(&self) -> Option<(Seat, &Game)> {
        if let Some(correction) = &self.correction {
            return Some((correction.seat, &correction.game));
        }
        let up = self.up?;
        Some((up, self.score(up).in_play()?))
    }

    /// The row that should be on screen.
    pub fn seat_in_view(&self) -> Seat {
        let corrected = self.correction.as_ref().map(|correction| correction.seat);
        corrected
            .or(self.up)
            .or_else(|| last_up(self.scores(None)))
            .unwrap_or(Seat::new(0))
    }

    pub fn is_correction(&self) -> bool {
        self.correction.is_some()
    }

    pub fn is_over(&self) -> bool {
        !self.is_correction() && self.next_up(self.scores(None)).is_none()
    }

    /// The cursor that leads back here.
    pub fn cursor(&self) -> Cursor {
        match &self.correction {
            Some(correction) => self.correcting(correction.seat, &correction.game).cursor,
            None => self.unchanged().cursor,
        }
    }

    /// `None` if the lane refuses the ball.
    pub fn throw(&self, ball: Ball) -> Option<Tap> {
        if let Some(correction) = &self.correction {
            return self.throw_again(correction, ball);
        }
        let (seat, game) = self.in_play()?;
        let change = self.change(seat, game.with([ball])?);
        let up = self.up_after(&change);
        Some(self.tap(Some(change), up))
    }

    /// She finishes her turn, then her side goes on, and the other once hers has finished.
    fn up_after(&self, change: &Change) -> Option<Seat> {
        if is_mid_turn(&change.score) {
            return Some(change.seat);
        }
        if let Some(next) = self.next_up(self.side(change.seat, Some(change))) {
            return Some(next);
        }
        self.up_on_side_of(self.other?, Some(change))
            .or_else(|| self.next_up(self.scores(Some(change))))
    }

    /// A latecomer who is put up goes on until she is level.
    pub fn put_up(&self, seat: Seat) -> Option<Tap> {
        if !self.has_ball_to_come(seat) {
            return None;
        }
        let mut tap = self.going_over_to(seat);
        if self.is_late(seat) {
            tap.cursor.lags.retain(|lag| lag.seat != seat);
            tap.cursor.up = Some(seat);
        }
        Some(tap)
    }

    /// Whether she has frames to catch up.
    pub fn is_late(&self, seat: Seat) -> bool {
        self.lags_here().iter().any(|lag| lag.seat == seat)
    }

    /// To whoever is up on that team.
    pub fn change_sides(&self, team: TeamId) -> Option<Tap> {
        let is_theirs = |seat: &Seat| self.entry(*seat).team() == Some(team);
        let first = self.sheet.seats(self.round).find(is_theirs)?;
        let up = match self.other.filter(is_theirs) {
            Some(waiting) => self.up_on_side_of(waiting, None),
            None => self.next_up(self.side(first, None)),
        };
        Some(self.going_over_to(up.unwrap_or(first)))
    }

    /// The side that is left keeps whoever was put up on it.
    fn going_over_to(&self, seat: Seat) -> Tap {
        let mut tap = self.tap(None, Some(seat));
        if let Some(left) = self.up
            && self.are_opponents(left, seat)
        {
            let is_out_of_turn = self
                .next_up(self.side(left, None))
                .is_some_and(|usual| usual != left);
            tap.cursor.other = is_out_of_turn.then_some(left);
        }
        tap
    }

    /// The turn as it stands, with no correction under way.
    fn unchanged(&self) -> Tap {
        self.tap(None, self.up)
    }

    /// The cursor holds only what the changed sheet would not give anyway.
    fn tap(&self, change: Option<Change>, up: Option<Seat>) -> Tap {
        let mut cursor = Cursor::showing(self.sheet, self.round);
        cursor.lags.clone_from(&self.lags);
        // In a match, who is up also says which side is on show.
        if self.is_match || up != self.next_up(self.scores(change.as_ref())) {
            cursor.up = up;
        }
        if let (Some(up), Some(other)) = (up, self.other)
            && self.are_opponents(up, other)
        {
            cursor.other = Some(other);
        }
        if !self.sheet.is_latest(self.round) {
            cursor.resume = self.resume;
        }
        Tap {
            change: change.map(|change| (self.entry(change.seat).id, change.score)),
            cursor,
        }
    }

    fn change(&self, seat: Seat, game: Game) -> Change {
        let score = self.score(seat).with_game(game);
        Change { seat, score }
    }

    fn score(&self, seat: Seat) -> &'sheet Score {
        &self.entry(seat).record().score
    }

    fn lags_here(&self) -> &[Lag] {
        if self.sheet.is_latest(self.round) {
            &self.lags
        } else {
            &[]
        }
    }

    fn next_up<'a>(&self, among: impl Iterator<Item = (Seat, &'a Score)>) -> Option<Seat> {
        order::next_up(among, self.lags_here())
    }

    fn has_ball_to_come(&self, seat: Seat) -> bool {
        self.score(seat).in_play().is_some()
    }

    /// `seat` herself if she has a ball to come, or else the next on her side.
    fn up_on_side_of(&self, seat: Seat, change: Option<&Change>) -> Option<Seat> {
        if self.has_ball_to_come(seat) {
            return Some(seat);
        }
        self.next_up(self.side(seat, change))
    }

    fn are_opponents(&self, one: Seat, other: Seat) -> bool {
        self.is_match && self.entry(one).team() != self.entry(other).team()
    }

    /// The scores of those who take turns with `mate`.
    fn side<'a>(
        &'a self,
        mate: Seat,
        change: Option<&'a Change>,
    ) -> impl Iterator<Item = (Seat, &'a Score)> {
        self.scores(change)
            .filter(move |&(seat, _)| !self.are_opponents(seat, mate))
    }

    /// Every seat's score, as it would be after any `change`.
    fn scores<'a>(&'a self, change: Option<&'a Change>) -> impl Iterator<Item = (Seat, &'a Score)> {
        self.sheet.seats(self.round).map(move |seat| match change {
            Some(change) if change.seat == seat => (seat, &change.score),
            _ => (seat, self.score(seat)),
        })
    }
}
