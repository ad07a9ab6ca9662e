//! A cursor, read from an address and written to one. Seats and games count from 1 there.
//!
//! ```text
//! up=3                          seat 3 is up, out of turn
//! up=1&frame=4&balls=7&after=3  seat 1's fourth frame is being entered again, and then seat 3 is up
//! game=1&resume=3               game 1 is on show, and seat 3 is up on the way back
//! last=2_1.4_0                  seat 2 threw, after seat 1's split in frame 4; the rest is lost
//! ```

use super::keys::{Keys, Pairs};
use crate::play::{Cursor, LONGEST_HISTORY, Step};
use crate::sheet::{RoundId, Seat};

/// Every link of the page repeats a frame's balls, so they must be no more than one frame's.
const LONGEST_FRAME: usize = 11;

/// A value that can't be read is left out, like one that is stale.
pub(super) fn read(keys: &Keys) -> Cursor {
    let seat = |key| read_seat(keys.value(key));
    let steps = keys.value("last").split('_');
    let steps = steps.filter(|step| !step.is_empty());
    let mut cursor = Cursor {
        round: index(keys.value("game")).map(RoundId::new),
        up: seat("up"),
        after: seat("after"),
        other: seat("other"),
        resume: seat("resume"),
        history: steps
            .take(LONGEST_HISTORY + 1)
            .map(|step| read_step(step).unwrap_or(Step::Unknown))
            .collect(),
        ..Cursor::default()
    };
    if let Some(balls) = read_balls(keys.value("balls")) {
        cursor.frame = keys.value("frame").parse().ok();
        cursor.balls = balls;
    }
    cursor
}

/// Without the keys that are empty.
pub fn pairs(cursor: &Cursor) -> Pairs {
    let seat = |seat: Option<Seat>| seat.map(spell_seat).unwrap_or_default();
    let game = cursor.round.map(|round| (round.index() + 1).to_string());
    let steps: Vec<String> = cursor.history.iter().map(spell_step).collect();
    let frame = cursor.frame.map(|frame| frame.to_string());
    let mut pairs = vec![
        ("game", game.unwrap_or_default()),
        ("last", steps.join("_")),
        ("after", seat(cursor.after)),
        ("other", seat(cursor.other)),
        ("resume", seat(cursor.resume)),
        ("up", seat(cursor.up)),
        ("frame", frame.unwrap_or_default()),
        ("balls", cursor.balls.clone()),
    ];
    pairs.retain(|(_, value)| !value.is_empty());
    pairs
}

/// `2`, `2.4` or `2.4.7 /`
fn read_step(text: &str) -> Option<Step> {
    let mut parts = text.splitn(3, '.');
    let seat = read_seat(parts.next()?)?;
    let Some(frame) = parts.next() else {
        return Some(Step::Ball { seat });
    };
    let frame = frame.parse().ok()?;
    let Some(balls) = parts.next() else {
        return Some(Step::Split { seat, frame });
    };
    Some(Step::Correction {
        seat,
        frame,
        old_balls: read_balls(balls)?,
    })
}

fn spell_step(step: &Step) -> String {
    match step {
        Step::Ball { seat } => spell_seat(*seat),
        Step::Split { seat, frame } => format!("{}.{frame}", spell_seat(*seat)),
        Step::Correction {
            seat,
            frame,
            old_balls,
        } => format!("{}.{frame}.{old_balls}", spell_seat(*seat)),
        Step::Unknown => "0".into(),
    }
}

fn read_balls(balls: &str) -> Option<String> {
    let could_be_frame = balls.len() <= LONGEST_FRAME && !balls.contains(char::is_control);
    could_be_frame.then(|| balls.into())
}

fn read_seat(number: &str) -> Option<Seat> {
    index(number).map(Seat::new)
}

fn spell_seat(seat: Seat) -> String {
    (seat.index() + 1).to_string()
}

/// Of something that an address counts from 1.
pub(super) fn index(number: &str) -> Option<usize> {
    number.parse::<usize>().ok()?.checked_sub(1)
}
