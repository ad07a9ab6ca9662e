//! A cursor, read from an address and written to one. Seats and games count from 1 there.
//!
//! ```text
//! up=3                          seat 3 is up, out of turn
//! up=1&frame=4&balls=7&after=3  seat 1's fourth frame is being entered again, and then seat 3 is up
//! game=1&resume=3               game 1 is on show, and seat 3 is up on the way back
//! late=5.3                      seat 5 came late, and keeps three turns behind
//! ```

use super::keys::{Keys, Pairs};
use crate::play::{Cursor, Lag, MOST_LAGS};
use crate::sheet::{RoundId, Seat};

/// Every link of the page repeats these balls, so anything longer than a frame is ignored.
const LONGEST_FRAME: usize = 3 * "-{1-2-3-4-5-6-7-8-9-10} ".len();

/// A value that can't be read is left out, like one that is stale.
pub(super) fn read(keys: &Keys) -> Cursor {
    let lags = keys.value("late").split('_').take(MOST_LAGS);
    let mut cursor = Cursor {
        round: index(keys.value("game")).map(RoundId::new),
        up: read_seat(keys.value("up")),
        after: read_seat(keys.value("after")),
        other: read_seat(keys.value("other")),
        resume: read_seat(keys.value("resume")),
        lags: lags.filter_map(read_lag).collect(),
        ..Cursor::default()
    };
    if let Some(balls) = read_balls(keys.value("balls")) {
        cursor.frame = keys.value("frame").parse().ok();
        cursor.balls = balls;
    }
    cursor
}

/// Without the keys that are empty. Those that differ from key to key of the keypad come last, so
/// that its links compress well.
pub fn pairs(cursor: &Cursor) -> Pairs {
    let game = cursor.round.map(|round| (round.index() + 1).to_string());
    let frame = cursor.frame.map(|frame| frame.to_string());
    let lags: Vec<String> = cursor.lags.iter().map(spell_lag).collect();
    let mut pairs = vec![
        ("game", game.unwrap_or_default()),
        ("resume", spell_if_any(cursor.resume)),
        ("late", lags.join("_")),
        ("other", spell_if_any(cursor.other)),
        ("after", spell_if_any(cursor.after)),
        ("up", spell_if_any(cursor.up)),
        ("frame", frame.unwrap_or_default()),
        ("balls", cursor.balls.clone()),
    ];
    pairs.retain(|(_, value)| !value.is_empty());
    pairs
}

/// `5.3`
fn read_lag(text: &str) -> Option<Lag> {
    let (seat, turns) = text.split_once('.')?;
    Some(Lag {
        seat: read_seat(seat)?,
        turns: turns.parse().ok()?,
    })
}

fn spell_lag(lag: &Lag) -> String {
    format!("{}.{}", spell_seat(lag.seat), lag.turns)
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

fn spell_if_any(seat: Option<Seat>) -> String {
    seat.map(spell_seat).unwrap_or_default()
}

/// Of something that an address counts from 1.
pub(super) fn index(number: &str) -> Option<usize> {
    number.parse::<usize>().ok()?.checked_sub(1)
}
