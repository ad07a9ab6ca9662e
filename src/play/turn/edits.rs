//! The turn after an edit: whoever was up stays up, and a latecomer joins the order.

use super::Turn;
use crate::play::cursor::{Cursor, MOST_LAGS};
use crate::play::order::{Lag, turn_to_come};
use crate::sheet::{RoundId, Seat, Sheet, TeamId};

/// What an edit did to a round's seats.
pub struct Reseating {
    /// The new seat for each old one, and `None` for a bowler who was removed.
    pub seats: Vec<Option<Seat>>,
}

impl Reseating {
    /// Nobody moves, though others may join below.
    pub fn in_place(sheet: &Sheet, round: RoundId) -> Self {
        Self {
            seats: sheet.seats(round).map(Some).collect(),
        }
    }

    pub fn seat_of(&self, old: Seat) -> Option<Seat> {
        *self.seats.get(old.index())?
    }
}

impl<'sheet> Turn<'sheet> {
    /// Where the line-up puts a new bowler who is given no team: on the side on show in a match,
    /// and otherwise on the team of the last line.
    pub fn team_to_join(&self) -> Option<TeamId> {
        if self.is_match {
            return self.entry(self.seat_in_view()).team();
        }
        self.sheet.in_round(self.round).next_back()?.team()
    }

    pub(in crate::play) fn after_edit(&self, edited: &Sheet, reseating: &Reseating) -> Cursor {
        let mut turn = self.carried_into(edited, reseating);
        let arrivals = self.arrivals(&turn, reseating);
        // Someone who arrives has the fewest frames, but doesn't take the ball from whoever is up.
        if !arrivals.is_empty()
            && let Some(up) = self.up.and_then(|up| reseating.seat_of(up))
            && turn.has_ball_to_come(up)
        {
            turn.up = Some(up);
        }
        turn.let_join_the_order(&arrivals);
        turn.cursor()
    }

    /// The same turn in an edited sheet. If play was in order, it goes on in the new order.
    fn carried_into<'new>(&self, edited: &'new Sheet, reseating: &Reseating) -> Turn<'new> {
        let is_latest = self.sheet.is_latest(self.round);
        let cursor = self
            .cursor()
            .reseated(|seat| reseating.seat_of(seat), is_latest);
        let mut turn = Turn::in_sheet(edited, self.round, &cursor);
        if let Some(next) = self.next_in_new_order(&turn, reseating) {
            turn.up = Some(next);
        }
        turn
    }

    /// Who is next on the side that was up. `None` if someone who is still there was put up out of
    /// turn, since she stays up.
    fn next_in_new_order(&self, edited: &Turn, reseating: &Reseating) -> Option<Seat> {
        let up = self.up?;
        let new_seat = reseating.seat_of(up);
        let was_in_turn = self.next_up(self.side(up, None)) == Some(up);
        if new_seat.is_some() && !was_in_turn {
            return None;
        }
        let team = self.entry(up).team();
        let mut seats = edited.sheet.seats(self.round);
        let teammate = seats.find(|&seat| edited.entry(seat).team() == team);
        edited.next_up(edited.side(teammate.or(new_seat)?, None))
    }

    /// Those who have a ball to come in `edited`, had none before, and find their side under way.
    fn arrivals(&self, edited: &Turn, reseating: &Reseating) -> Vec<Seat> {
        let old_seats = self.sheet.seats(self.round);
        let mut were_playing: Vec<Seat> = old_seats
            .filter(|&old| self.has_ball_to_come(old))
            .filter_map(|old| reseating.seat_of(old))
            .collect();
        were_playing.sort();
        let is_under_way =
            |seat: &Seat| edited.side(*seat, None).any(|(_, score)| score.has_pins());
        let seats = edited.sheet.seats(self.round);
        seats
            .filter(|&seat| edited.has_ball_to_come(seat))
            .filter(|seat| were_playing.binary_search(seat).is_err())
            .take(MOST_LAGS)
            .filter(is_under_way)
            .collect()
    }

    /// Each takes her next turn when the order comes round to her seat.
    fn let_join_the_order(&mut self, arrivals: &[Seat]) {
        if !self.sheet.is_latest(self.round) {
            return;
        }
        self.lags.retain(|lag| !arrivals.contains(&lag.seat));
        for &seat in arrivals {
            if let Some(lag) = self.lag_of(seat, arrivals) {
                self.lags.push(lag);
            }
        }
        self.lags.truncate(MOST_LAGS);
    }

    /// `None` if she has missed no whole turn of her side.
    fn lag_of(&self, seat: Seat, arrivals: &[Seat]) -> Option<Lag> {
        let side = self.side(seat, None);
        let next = self.next_up(side.filter(|(other, _)| !arrivals.contains(other)))?;
        let theirs = turn_to_come(next, self.score(next), &self.lags)?;
        let hers = turn_to_come(seat, self.score(seat), &self.lags)?;
        if hers >= theirs {
            return None;
        }
        let is_passed_over = seat < next;
        let turns = (theirs - hers).saturating_add(u8::from(is_passed_over));
        Some(Lag { seat, turns })
    }
}
