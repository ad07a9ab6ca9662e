//! The usual order of play, worked out from the scores alone.

use crate::game::Game;
use crate::sheet::{Score, Seat};

/// A latecomer keeps her place in the order, so many turns behind the others.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Lag {
    pub seat: Seat,
    pub turns: u8,
}

/// Counted from 0. A candlepin bowler rolls two frames a turn.
fn turn_of(game: &Game, frame: u8) -> u8 {
    (frame - 1) / game.lane().rules().definition().frames_per_turn
}

pub fn is_mid_turn(score: &Score) -> bool {
    let Some(game) = score.in_play() else {
        return false;
    };
    let next_turn = turn_of(game, game.lane().frame());
    let last = game.rolls().last();
    last.is_some_and(|last| turn_of(game, last.frame) == next_turn)
}

/// The turn of her side in which she bowls next. `None` if she has no ball to come.
pub fn turn_to_come(seat: Seat, score: &Score, lags: &[Lag]) -> Option<u8> {
    let game = score.in_play()?;
    let lag = lags.iter().find(|lag| lag.seat == seat);
    let turns_missed = lag.map_or(0, |lag| lag.turns);
    Some(turn_of(game, game.lane().frame()).saturating_add(turns_missed))
}

/// A bowler finishes her turn; then the first of those furthest behind is up.
pub fn next_up<'a>(seats: impl Iterator<Item = (Seat, &'a Score)>, lags: &[Lag]) -> Option<Seat> {
    let waiting = seats.filter_map(|(seat, score)| {
        let turn = turn_to_come(seat, score, lags)?;
        Some((!is_mid_turn(score), turn, seat))
    });
    waiting.min().map(|(.., seat)| seat)
}

/// Who threw the last ball, if all were thrown in turn.
pub fn last_up<'a>(seats: impl Iterator<Item = (Seat, &'a Score)>) -> Option<Seat> {
    let thrown = seats.filter_map(|(seat, score)| {
        let game = score.game()?;
        let turn = turn_of(game, game.rolls().last()?.frame);
        Some((is_mid_turn(score), turn, seat))
    });
    thrown.max().map(|(.., seat)| seat)
}
