//! The Split key, which acts on the ball before.

use super::{Tap, Turn};
use crate::game::{Ball, Game};
use crate::play::Deed;
use crate::play::order::last_up;
use crate::sheet::{EntryId, Seat};

impl Turn<'_> {
    /// Circles a first ball of the bowler who last threw or was corrected, or takes its circle off.
    /// Gives that ball as it stands now.
    pub fn toggle_split(&self, last: Option<Deed>) -> Option<(Ball, Tap)> {
        if let Some(correction) = &self.correction {
            let (ball, game) = toggled(&correction.game, correction.frame())?;
            return Some((ball, self.correcting(correction.seat, &game)));
        }
        let (seat, frame) = match last {
            Some(Deed::Circle(id, frame) | Deed::Frame(id, frame)) => (self.seat_of(id)?, frame),
            Some(Deed::Ball(id, _)) => self.frame_to_circle(self.seat_of(id)?)?,
            _ => self.frame_to_circle(last_up(self.side(self.seat_in_view(), None))?)?,
        };
        let (ball, game) = toggled(self.score(seat).game()?, frame)?;
        Some((ball, self.tap(Some(self.change(seat, game)), self.up)))
    }

    fn seat_of(&self, id: EntryId) -> Option<Seat> {
        let mut seats = self.sheet.seats(self.round);
        seats.find(|&seat| self.entry(seat).id == id)
    }

    /// That of her last ball. Once its rack is cleared away, the key would seem to be about the next.
    fn frame_to_circle(&self, seat: Seat) -> Option<(Seat, u8)> {
        let game = self.score(seat).game()?;
        let last = game.rolls().last()?;
        let is_cleared_away = last.ball_at_rack() > 1 && !game.lane().is_inside_frame();
        (!is_cleared_away || self.is_over()).then_some((seat, last.frame))
    }
}

/// The frame's latest first ball, and the game with its circle put on or taken off.
fn toggled(game: &Game, frame: u8) -> Option<(Ball, Game)> {
    let rolls = game.rolls_in(frame);
    let first = rolls.iter().rposition(|roll| roll.ball_at_rack() == 1)?;
    let mut balls: Vec<Ball> = rolls.iter().map(|roll| roll.ball).collect();
    balls[first] = match balls[first] {
        Ball::Pins(pins) => Ball::Split(pins),
        Ball::Split(pins) => Ball::Pins(pins),
        // Where the pins are known, they decide.
        Ball::Foul | Ball::Leaving { .. } | Ball::Named { .. } => return None,
    };
    Some((rolls[first].ball, game.with_frame(frame, balls)?))
}
