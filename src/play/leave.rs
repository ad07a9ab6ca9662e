//! A ball from the pin deck. A link can't hold every leave, so the request names the pins instead.

use super::cursor::Cursor;
use super::field::{Field, Refused};
use super::rounds;
use super::turn::Turn;
use crate::game::{Ball, Game, Illegal, PinSet};
use crate::message::Code;
use crate::notation::Cause;
use crate::sheet::Sheet;

/// The sheet and the cursor that a key for this ball would have led to.
pub fn throw(left: PinSet, sheet: &Sheet, cursor: &Cursor) -> Result<(Sheet, Cursor), Refused> {
    let Some(round) = cursor.round_on(sheet) else {
        return throw(left, &rounds::with_blank_game(sheet), cursor);
    };
    let nobody_up = || {
        Field::Pins.refuses(
            Code::GAME_OVER.says("Nobody has a ball to come, so those pins were not scored."),
        )
    };
    let turn = Turn::in_sheet(sheet, round, cursor);
    let (_, game) = turn.in_play().ok_or_else(nobody_up)?;
    let ball = ball_leaving(left, game).map_err(|illegal| {
        let cause = Cause::illegal(illegal, game);
        let words = cause.in_frame(game.lane().frame_in_play());
        Field::Pins.refuses(Code::new(cause.code()).says(words))
    })?;
    let tap = turn.throw(ball).ok_or_else(nobody_up)?;
    let mut draft = sheet.draft().clone();
    if let Some((entry, score)) = tap.change {
        draft[entry].set_score(score);
    }
    Ok((Sheet::build(draft), tap.cursor))
}

fn ball_leaving(left: PinSet, game: &Game) -> Result<Ball, Illegal> {
    let lane = game.lane();
    if left.is_empty() {
        return Ok(lane.best_ball());
    }
    lane.could_stand(left)?;
    Ok(lane.leaving(left))
}
