//! The keys that act on the last tap: Undo and Split.

use super::correction::{Correction, stored_balls};
use super::{Reseating, Tap, Turn};
use crate::game::{Ball, Game, Roll};
use crate::play::cursor::{Cursor, HistoryStep, LONGEST_HISTORY};
use crate::play::order::last_up;
use crate::play::{handover, nights, rounds};
use crate::sheet::{Entry, Seat, Sheet};

/// What Undo would take back, whose it is, and where the key leads.
pub enum Undo<'sheet> {
    Ball(Entry<'sheet>, Roll, Tap),
    Split(Entry<'sheet>, Tap),
    /// Brings back that frame as it was before it was corrected, or leaves a correction unmade.
    Frame(Entry<'sheet>, u8, Tap),
    /// Takes back Gone home, a substitute or Total only. It leads to another sheet.
    Handover(Entry<'sheet>, Box<Sheet>, Cursor),
    /// Takes back Next game, or New night.
    Round,
}

impl<'sheet> Turn<'sheet> {
    pub fn undo(&self) -> Option<Undo<'sheet>> {
        if let Some(correction) = &self.correction {
            return Some(self.undo_in(correction));
        }
        if rounds::is_just_opened(self.sheet, self.round)
            || nights::is_just_opened(self.sheet, self.round)
        {
            return Some(Undo::Round);
        }
        let step = self.last_step()?;
        let seat = step.seat()?;
        let entry = self.entry(seat);
        let earlier = self.history.iter().skip(1).cloned().collect();
        match step {
            HistoryStep::Handover { starter, .. } => {
                return self.undo_handover(seat, starter.as_deref(), earlier);
            }
            // She left after this ball, so the leaving is undone first, and the ball stays in the history.
            HistoryStep::Ball { .. } if has_left_since_last_ball(entry) => {
                return self.undo_handover(seat, None, self.history.clone());
            }
            _ => {}
        }
        let game = self.score(seat).game()?;
        let back_to = |game, up| self.tap(Some(self.change(seat, game)), up, earlier);
        match step {
            HistoryStep::Split { frame, .. } => {
                let (_, uncircled) = toggled(game, frame)?;
                Some(Undo::Split(entry, back_to(uncircled, self.up)))
            }
            HistoryStep::Correction {
                frame, old_balls, ..
            } => {
                let restored = game.with_frame(frame, stored_balls(&old_balls, game)?)?;
                Some(Undo::Frame(entry, frame, back_to(restored, self.up)))
            }
            HistoryStep::Ball { .. } => {
                let last = *game.rolls().last()?;
                let tap = back_to(without_last_ball(game), Some(seat));
                Some(Undo::Ball(entry, last, tap))
            }
            HistoryStep::Handover { .. } | HistoryStep::Unknown => None,
        }
    }

    fn undo_handover(
        &self,
        seat: Seat,
        starter: Option<&str>,
        history: Vec<HistoryStep>,
    ) -> Option<Undo<'sheet>> {
        let restored = Sheet::build(handover::taken_back(self.sheet, self.round, seat, starter)?);
        let reseating = Reseating::in_place(self.sheet, self.round);
        let mut turn = self.carried_into(&restored, &reseating);
        turn.history = history;
        if turn.has_ball_to_come(seat) && self.is_over() {
            turn.up = Some(seat);
        }
        let cursor = turn.cursor();
        Some(Undo::Handover(self.entry(seat), Box::new(restored), cursor))
    }

    fn undo_in(&self, correction: &Correction) -> Undo<'sheet> {
        let entry = self.entry(correction.seat);
        let frame = correction.frame();
        match correction.game.rolls_in(frame).last() {
            Some(&last) => {
                let shorter = without_last_ball(&correction.game);
                Undo::Ball(entry, last, self.correcting(correction.seat, &shorter))
            }
            None => Undo::Frame(entry, frame, self.unchanged()),
        }
    }

    /// Circles a first ball of the bowler who last threw or was corrected, or takes its circle off.
    /// Gives that ball as it stands now.
    pub fn toggle_split(&self) -> Option<(Ball, Tap)> {
        if let Some(correction) = &self.correction {
            let (ball, game) = toggled(&correction.game, correction.frame())?;
            return Some((ball, self.correcting(correction.seat, &game)));
        }
        let step = self.last_step()?;
        let seat = step.seat()?;
        let game = self.score(seat).game()?;
        let frame = match step {
            HistoryStep::Split { frame, .. } | HistoryStep::Correction { frame, .. } => frame,
            HistoryStep::Ball { .. } | HistoryStep::Unknown => self.frame_to_circle(game)?,
            HistoryStep::Handover { .. } => return None,
        };
        let (ball, game) = toggled(game, frame)?;
        let history = [&[HistoryStep::Split { seat, frame }], self.earlier_steps()].concat();
        let tap = self.tap(Some(self.change(seat, game)), self.up, history);
        Some((ball, tap))
    }

    /// That of her last ball. Once its rack is cleared away, the key would seem to be about the next.
    fn frame_to_circle(&self, game: &Game) -> Option<u8> {
        let last = game.rolls().last()?;
        let is_cleared_away = last.ball_at_rack() > 1 && !game.lane().is_inside_frame();
        (!is_cleared_away || self.is_over()).then_some(last.frame)
    }

    pub(super) fn last_step(&self) -> Option<HistoryStep> {
        if let Some(remembered) = self.history.first() {
            return Some(remembered.clone());
        }
        let seat = last_up(self.scores(None))?;
        Some(HistoryStep::Ball { seat })
    }

    /// A split is a tap of its own only until the next. After that, its ball goes with its circle.
    pub(super) fn earlier_steps(&self) -> &[HistoryStep] {
        match &self.history[..] {
            [HistoryStep::Split { .. }, earlier @ ..] => earlier,
            all => all,
        }
    }

    /// The history once `step` is its newest.
    pub(super) fn with_step(&self, step: HistoryStep) -> Vec<HistoryStep> {
        let mut history = [&[step], self.earlier_steps()].concat();
        if history.len() > LONGEST_HISTORY {
            history.truncate(LONGEST_HISTORY);
            history.push(HistoryStep::Unknown);
        }
        history
    }
}

fn has_left_since_last_ball(entry: Entry) -> bool {
    let last = entry.score.game().and_then(|game| game.rolls().last());
    let last_frame = last.map_or(0, |last| last.frame);
    let substitute = entry.substitute.as_deref();
    entry.has_gone_home() || substitute.is_some_and(|sub| sub.from_frame > last_frame)
}

fn without_last_ball(game: &Game) -> Game {
    game.beginning(game.rolls().len().saturating_sub(1))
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
