//! A cursor, read from an address and written to one. Seats and games count from 1 there.
//!
//! ```text
//! up=3                          seat 3 is up, out of turn
//! up=1&frame=4&balls=7&after=3  seat 1's fourth frame is being entered again, and then seat 3 is up
//! game=1&resume=3               game 1 is on show, and seat 3 is up on the way back
//! game=1&resume-last=3_1        and these are the taps that Undo finds there
//! last=2_1.4_0                  seat 2 threw, after seat 1's split in frame 4; the rest is lost
//! late=5.3                      seat 5 came late, and keeps three turns behind
//! was-up=7&was-last=7_6         so it stood in the game before, for Undo of Next game
//! ```

use super::keys::{Keys, Pairs};
use crate::play::{Cursor, HistoryStep, LONGEST_HISTORY, LONGEST_STARTER, Lag, MOST_LAGS};
use crate::sheet::{RoundId, Seat};

/// Every link of the page repeats a frame's balls, so they must be no more than one frame's.
const LONGEST_FRAME: usize = 3 * "-{1-2-3-4-5-6-7-8-9-10} ".len();

/// The keys for the order of play in one round.
struct OrderKeys {
    up: &'static str,
    other: &'static str,
    history: &'static str,
    lags: &'static str,
}

const ON_SHOW: OrderKeys = OrderKeys {
    up: "up",
    other: "other",
    history: "last",
    lags: "late",
};
const BEFORE: OrderKeys = OrderKeys {
    up: "was-up",
    other: "was-other",
    history: "was-last",
    lags: "was-late",
};

/// A value that can't be read is left out, like one that is stale.
pub(super) fn read(keys: &Keys) -> Cursor {
    let mut cursor = read_order(keys, &ON_SHOW);
    cursor.round = index(keys.value("game")).map(RoundId::new);
    cursor.after = read_seat(keys.value("after"));
    cursor.resume = read_seat(keys.value("resume"));
    cursor.resume_history = read_history(keys.value("resume-last"));
    if let Some(balls) = read_balls(keys.value("balls")) {
        cursor.frame = keys.value("frame").parse().ok();
        cursor.balls = balls;
    }
    let before = read_order(keys, &BEFORE);
    if before != Cursor::default() {
        cursor.before = Some(Box::new(before));
    }
    cursor
}

fn read_order(keys: &Keys, names: &OrderKeys) -> Cursor {
    Cursor {
        up: read_seat(keys.value(names.up)),
        other: read_seat(keys.value(names.other)),
        history: read_history(keys.value(names.history)),
        lags: items(keys.value(names.lags))
            .take(MOST_LAGS)
            .filter_map(read_lag)
            .collect(),
        ..Cursor::default()
    }
}

fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split('_').filter(|item| !item.is_empty())
}

fn read_history(list: &str) -> Vec<HistoryStep> {
    items(list)
        .take(LONGEST_HISTORY + 1)
        .map(|step| read_step(step).unwrap_or(HistoryStep::Unknown))
        .collect()
}

fn spell_history(history: &[HistoryStep]) -> String {
    let steps: Vec<String> = history.iter().map(spell_step).collect();
    steps.join("_")
}

/// Without the keys that are empty. Those that differ from key to key of the keypad come last, so
/// that its links compress well.
pub fn pairs(cursor: &Cursor) -> Pairs {
    let game = cursor.round.map(|round| (round.index() + 1).to_string());
    let frame = cursor.frame.map(|frame| frame.to_string());
    let mut pairs = vec![("game", game.unwrap_or_default())];
    if let Some(before) = &cursor.before {
        pairs.extend(order_pairs(before, &BEFORE));
    }
    pairs.push(("resume", spell_if_any(cursor.resume)));
    pairs.push(("resume-last", spell_history(&cursor.resume_history)));
    pairs.extend(order_pairs(cursor, &ON_SHOW));
    pairs.push(("after", spell_if_any(cursor.after)));
    pairs.push(("frame", frame.unwrap_or_default()));
    pairs.push(("balls", cursor.balls.clone()));
    pairs.retain(|(_, value)| !value.is_empty());
    pairs
}

fn order_pairs(cursor: &Cursor, names: &OrderKeys) -> Pairs {
    let lags: Vec<String> = cursor.lags.iter().map(spell_lag).collect();
    vec![
        (names.lags, lags.join("_")),
        (names.history, spell_history(&cursor.history)),
        (names.other, spell_if_any(cursor.other)),
        (names.up, spell_if_any(cursor.up)),
    ]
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

/// `2`, `2.4`, `2.4.7 /`, `2out` or `2outBob (avg 130)`
fn read_step(text: &str) -> Option<HistoryStep> {
    if let Some((seat, starter)) = text.split_once("out") {
        if starter.len() > LONGEST_STARTER || starter.contains(char::is_control) {
            return None;
        }
        return Some(HistoryStep::Handover {
            seat: read_seat(seat)?,
            starter: (!starter.is_empty()).then(|| starter.into()),
        });
    }
    let mut parts = text.splitn(3, '.');
    let seat = read_seat(parts.next()?)?;
    let Some(frame) = parts.next() else {
        return Some(HistoryStep::Ball { seat });
    };
    let frame = frame.parse().ok()?;
    let Some(balls) = parts.next() else {
        return Some(HistoryStep::Split { seat, frame });
    };
    Some(HistoryStep::Correction {
        seat,
        frame,
        old_balls: read_balls(balls)?,
    })
}

fn spell_step(step: &HistoryStep) -> String {
    match step {
        HistoryStep::Ball { seat } => spell_seat(*seat),
        HistoryStep::Split { seat, frame } => format!("{}.{frame}", spell_seat(*seat)),
        HistoryStep::Correction {
            seat,
            frame,
            old_balls,
        } => format!("{}.{frame}.{old_balls}", spell_seat(*seat)),
        HistoryStep::Handover { seat, starter } => {
            let starter = starter.as_deref().unwrap_or_default();
            format!("{}out{starter}", spell_seat(*seat))
        }
        HistoryStep::Unknown => "0".into(),
    }
}

/// What the frames and names in its history can take in an address, where any byte may become three.
pub(super) fn most_bytes_of_history(cursor: &Cursor) -> usize {
    let mut bytes = cursor.before.as_deref().map_or(0, most_bytes_of_history);
    for step in cursor.history.iter().chain(&cursor.resume_history) {
        match step {
            HistoryStep::Correction { old_balls, .. } => bytes += 3 * old_balls.len(),
            HistoryStep::Handover {
                starter: Some(starter),
                ..
            } => bytes += 3 * starter.len(),
            _ => {}
        }
    }
    bytes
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
