//! The keys that act on the last tap: Undo and Split.

use super::order::last_up;
use super::{LONGEST_HISTORY, Step, Tap, Turn, stored_balls};
use crate::game::{Ball, Game, Roll};
use crate::sheet::Entry;

pub enum Undo<'sheet> {
    Ball(&'sheet Entry, Roll, Tap),
    Split(&'sheet Entry, Tap),
    /// Brings back that frame as it was before it was corrected, or leaves a correction unmade.
    Frame(&'sheet Entry, u8, Tap),
    /// Takes back Next game.
    Round,
}

impl Step {
    pub(super) fn seat(&self) -> Option<usize> {
        match *self {
            Self::Ball { seat } | Self::Split { seat, .. } | Self::Correction { seat, .. } => {
                Some(seat)
            }
            Self::Unknown => None,
        }
    }
}

impl<'sheet> Turn<'sheet> {
    pub fn undo(&self) -> Option<Undo<'sheet>> {
        if let Some((seat, game)) = &self.correction {
            let (entry, frame) = (self.entry(*seat), game.lane().frame());
            return Some(match game.rolls_in(frame).last() {
                Some(&roll) => Undo::Ball(
                    entry,
                    roll,
                    self.correcting(*seat, &game.beginning(game.rolls().len() - 1)),
                ),
                None => Undo::Frame(entry, frame, self.unchanged()),
            });
        } else if self.sheet.is_just_opened(self.round) {
            return Some(Undo::Round);
        }
        let (step, seat, game) = self.last_tap()?;
        let entry = self.entry(seat);
        let earlier = self.history.get(1..).unwrap_or_default().to_vec();
        let back = |game, up| self.tap(Some((seat, entry.score.with_game(game))), up, earlier);
        Some(match step {
            Step::Split { frame, .. } => Undo::Split(entry, back(toggled(game, frame)?.1, self.up)),
            Step::Correction {
                frame, old_balls, ..
            } => Undo::Frame(
                entry,
                frame,
                back(
                    game.with_frame(frame, stored_balls(&old_balls, game)?)?,
                    self.up,
                ),
            ),
            _ if entry.score.is_out() => return None,
            _ => Undo::Ball(
                entry,
                *game.rolls().last()?,
                back(game.beginning(game.rolls().len() - 1), Some(seat)),
            ),
        })
    }

    /// Circles a first ball of the bowler who last threw or was corrected, or takes its circle off.
    /// Gives that ball as it stands now.
    pub fn toggle_split(&self) -> Option<(Ball, Tap)> {
        if let Some((seat, game)) = &self.correction {
            let (ball, game) = toggled(game, game.lane().frame())?;
            return Some((ball, self.correcting(*seat, &game)));
        }
        let (step, seat, game) = self.last_tap()?;
        let frame = match step {
            Step::Split { frame, .. } | Step::Correction { frame, .. } => frame,
            // Once the rack is cleared away, the key would seem to be about the next one.
            _ if game.rolls().last()?.ball_at_rack > 1
                && !game.lane().is_inside_frame()
                && !self.is_over() =>
            {
                return None;
            }
            _ => game.rolls().last()?.frame,
        };
        let (ball, game) = toggled(game, frame)?;
        let history = [&[Step::Split { seat, frame }], self.earlier_steps()].concat();
        Some((
            ball,
            self.tap(
                Some((seat, self.entry(seat).score.with_game(game))),
                self.up,
                history,
            ),
        ))
    }

    pub(super) fn last_step(&self) -> Option<Step> {
        self.history
            .first()
            .cloned()
            .or_else(|| last_up(self.scores(None)).map(|seat| Step::Ball { seat }))
    }

    fn last_tap(&self) -> Option<(Step, usize, &'sheet Game)> {
        let step = self.last_step()?;
        let seat = step.seat()?;
        Some((step, seat, self.entry(seat).score.game()?))
    }

    /// A split is a tap of its own only until the next. After that, its ball goes with its circle.
    pub(super) fn earlier_steps(&self) -> &[Step] {
        &self.history[usize::from(matches!(self.history.first(), Some(Step::Split { .. })))..]
    }

    pub(super) fn with_step(&self, step: Step) -> Vec<Step> {
        let mut history = [&[step], self.earlier_steps()].concat();
        if history.len() > LONGEST_HISTORY {
            history.splice(LONGEST_HISTORY.., [Step::Unknown]);
        }
        history
    }
}

/// The frame's latest first ball, and the game with its circle put on or taken off.
fn toggled(game: &Game, frame: u8) -> Option<(Ball, Game)> {
    let mut balls: Vec<Ball> = game.rolls_in(frame).iter().map(|roll| roll.ball).collect();
    let first = game
        .rolls_in(frame)
        .iter()
        .rposition(|roll| roll.ball_at_rack == 1)?;
    let ball = balls[first];
    balls[first] = match ball {
        Ball::Pins(pins) => Ball::Split(pins),
        Ball::Split(pins) => Ball::Pins(pins),
        Ball::Foul => return None,
    };
    Some((ball, game.with_frame(frame, balls)?))
}
