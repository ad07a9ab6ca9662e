//! Entering a frame again. Its old balls stay on the sheet until the new ones finish it.

use super::{Tap, Turn};
use crate::game::{Ball, Game, Roll};
use crate::notation::tidy;
use crate::play::cursor::Cursor;
use crate::sheet::{Entry, Seat};

pub(super) struct Correction {
    pub seat: Seat,
    /// Her game, cut back to the frame and with its new balls so far.
    pub game: Game,
}

impl Correction {
    /// `None` unless the cursor names a frame that she had begun, and leaves it unfinished.
    pub fn read(seat: Seat, entry: Entry, cursor: &Cursor) -> Option<Self> {
        let frame = cursor.frame?;
        let whole = entry.score.game()?;
        let new_balls = stored_balls(&cursor.balls, whole)?;
        let game = whole.before_frame(frame).with(new_balls)?;
        let fits = !whole.rolls_in(frame).is_empty() && !game.lane().has_finished(frame);
        fits.then_some(Self { seat, game })
    }

    pub fn frame(&self) -> u8 {
        self.game.lane().frame()
    }
}

impl Turn<'_> {
    /// `None` for a frame that has not begun.
    pub fn correct(&self, seat: Seat, frame: u8) -> Option<Tap> {
        let has_begun = !self.score(seat).game()?.rolls_in(frame).is_empty();
        has_begun.then(|| self.entering_again(seat, frame, &[]))
    }

    /// The ball that finishes the frame puts it in place of the old one.
    pub(super) fn throw_again(&self, correction: &Correction, ball: Ball) -> Option<Tap> {
        let seat = correction.seat;
        let frame = correction.frame();
        let so_far = correction.game.with([ball])?;
        if !so_far.lane().has_finished(frame) {
            return Some(self.correcting(seat, &so_far));
        }
        let old = self.score(seat).game()?;
        let new_balls = so_far.rolls_in(frame).iter().map(|roll| roll.ball);
        let change = self.change(seat, old.with_frame(frame, new_balls)?);
        Some(self.tap(Some(change), self.up))
    }

    /// `game` is cut back to the frame that is being entered again.
    pub(super) fn correcting(&self, seat: Seat, game: &Game) -> Tap {
        let frame = game.lane().frame();
        self.entering_again(seat, frame, game.rolls_in(frame))
    }

    fn entering_again(&self, seat: Seat, frame: u8, so_far: &[Roll]) -> Tap {
        let mut tap = self.unchanged();
        tap.cursor.after = tap.cursor.up;
        tap.cursor.up = Some(seat);
        tap.cursor.frame = Some(frame);
        tap.cursor.balls = tidy::spaced(so_far);
        tap
    }
}

/// The balls of one of `game`'s frames, from the spelling that a cursor keeps.
fn stored_balls(balls: &str, game: &Game) -> Option<Vec<Ball>> {
    let frame = Game::parse(balls, game.lane().rules()).ok()?;
    Some(frame.rolls().iter().map(|roll| roll.ball).collect())
}
