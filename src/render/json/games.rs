//! The items of `games`.

use serde::Serialize;

use crate::game::{Game, PerBall, PinSet};
use crate::notation::tidy;
use crate::sheet::Entry;

#[derive(Serialize)]
pub struct GameJson<'a> {
    bowler: Option<&'a str>,
    throws: String,
    frames: Vec<FrameJson>,
    total: u16,
    max: u16,
    complete: bool,
    handicap: u32,
    kind: &'static str,
    game: u32,
    night: Option<&'a str>,
    team: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    substitute: Option<SubstituteJson<'a>>,
}

#[derive(Serialize)]
struct SubstituteJson<'a> {
    name: &'a str,
    from_frame: u8,
}

#[derive(Serialize)]
struct FrameJson {
    marks: PerBall<&'static str>,
    pins: PerBall<u8>,
    left: PerBall<Option<PinSet>>,
    score: Option<u16>,
    running: Option<u16>,
}

impl<'a> GameJson<'a> {
    pub fn new(entry: Entry<'a>) -> Self {
        let game = entry.score.game();
        Self {
            bowler: entry.name(),
            throws: game.map(Game::to_string).unwrap_or_default(),
            frames: game.map(frames).unwrap_or_default(),
            total: entry.total,
            max: entry.max(),
            complete: entry.score.is_complete(),
            handicap: entry.totals().handicap,
            kind: entry.score.kind(),
            game: entry.number,
            night: entry.night_label(),
            team: entry.team_name(),
            substitute: entry
                .record()
                .substitute
                .as_deref()
                .map(|substitute| SubstituteJson {
                    name: &substitute.who.name,
                    from_frame: substitute.from_frame,
                }),
        }
    }
}

fn frames(game: &Game) -> Vec<FrameJson> {
    let working = game.working();
    let frames = working.frames.iter().enumerate();
    frames
        .map(|(index, rolls)| FrameJson {
            marks: tidy::marks(rolls, game.rules()),
            pins: rolls.iter().map(|roll| roll.ball.pins()).collect(),
            left: rolls.iter().map(|roll| roll.ball.left()).collect(),
            score: working.scores[index],
            running: working.running[index],
        })
        .collect()
}
