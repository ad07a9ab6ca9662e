//! The usual order of play, worked out from the scores alone.

use crate::game::Game;
use crate::sheet::Score;

/// Counted from 0. A candlepin bowler rolls two frames a turn.
fn turn_of(game: &Game, frame: u8) -> u8 {
    (frame - 1) / game.lane().rules().definition().frames_per_turn
}

pub fn is_mid_turn(score: &Score) -> bool {
    let is_same_turn =
        |game: &Game, last_frame| turn_of(game, last_frame) == turn_of(game, game.lane().frame());
    score.in_play().is_some_and(|game| {
        game.rolls()
            .last()
            .is_some_and(|last| is_same_turn(game, last.frame))
    })
}

/// A bowler finishes her turn; then the first of those furthest behind is up.
pub fn next_up<'a>(seats: impl Iterator<Item = (usize, &'a Score)>) -> Option<usize> {
    let waiting = seats.filter_map(|(seat, score)| {
        score.in_play().map(|game| {
            (
                !is_mid_turn(score),
                turn_of(game, game.lane().frame()),
                seat,
            )
        })
    });
    waiting.min().map(|(.., seat)| seat)
}

/// Who threw the last ball, if all were thrown in turn.
pub fn last_up<'a>(seats: impl Iterator<Item = (usize, &'a Score)>) -> Option<usize> {
    let thrown = seats.filter_map(|(seat, score)| {
        let game = score.game()?;
        Some((
            is_mid_turn(score),
            turn_of(game, game.rolls().last()?.frame),
            seat,
        ))
    });
    thrown.max().map(|(.., seat)| seat)
}
