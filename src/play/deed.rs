//! What was done last, as the sheets before and after it tell. Undo is named after it.

use crate::game::{Ball, FRAMES, Game, Roll};
use crate::lines::write;
use crate::sheet::{Entry, EntryId, Sheet};

#[derive(Clone, Copy)]
pub enum Deed {
    Ball(EntryId, Roll),
    /// A split's circle was put on in that frame, or taken off.
    Circle(EntryId, u8),
    /// That frame was entered again.
    Frame(EntryId, u8),
    NewGame,
    NewNight,
    /// Only who is up, or what is on show.
    Turn,
    /// Any other, as from the line-up or Edit.
    Change,
}

impl Deed {
    pub fn between(before: &Sheet, after: &Sheet) -> Self {
        if after.nights().len() == before.nights().len() + 1 {
            return Self::NewNight;
        }
        if after.rounds().len() == before.rounds().len() + 1 {
            return Self::NewGame;
        }
        if before.entries().len() != after.entries().len() || before.settings() != after.settings()
        {
            return Self::Change;
        }
        let pairs = before.entries().zip(after.entries());
        let changed: Vec<_> = pairs
            .filter(|(old, new)| old.record() != new.record())
            .collect();
        match changed[..] {
            [] if write::text(before.draft()) == write::text(after.draft()) => Self::Turn,
            [(old, new)] => Self::in_game(old, new).unwrap_or(Self::Change),
            _ => Self::Change,
        }
    }

    /// `None` unless one frame's balls are all that differ.
    fn in_game(before: Entry, after: Entry) -> Option<Self> {
        let (old, new) = (before.score.game()?, after.score.game()?);
        let mut with_new_balls = before.record().clone();
        with_new_balls.set_score(before.score.with_game(new.clone()));
        let mut frames = (1..=FRAMES).filter(|&frame| old.rolls_in(frame) != new.rolls_in(frame));
        let frame = frames.next()?;
        if frames.next().is_some() || with_new_balls != *after.record() {
            return None;
        }
        let pins = |game: &Game| Vec::from_iter(game.rolls().iter().map(|roll| roll.ball.pins()));
        let has_circle = |game: &Game| game.rolls_in(frame).iter().any(is_circled);
        Some(match new.rolls().split_last() {
            Some((&last, earlier)) if earlier == old.rolls() => Self::Ball(after.id, last),
            _ if pins(old) == pins(new) && (has_circle(old) || has_circle(new)) => {
                Self::Circle(after.id, frame)
            }
            _ => Self::Frame(after.id, frame),
        })
    }
}

fn is_circled(roll: &Roll) -> bool {
    matches!(roll.ball, Ball::Split(_))
}
