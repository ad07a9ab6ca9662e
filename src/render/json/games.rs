//! The items of `games` and `bowlers`.

use serde::Serialize;

use crate::game::{Game, Leave, PerBall, PinSet, Stats};
use crate::notation::tidy;
use crate::report::{self, Series};
use crate::sheet::{BowlerId, Entry, Sheet};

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

#[derive(Serialize)]
pub struct BowlerJson<'a> {
    name: Option<&'a str>,
    game_count: usize,
    scratch: u32,
    handicap: u32,
    with_handicap: u32,
    average: Option<u32>,
    high_game: Option<u16>,
    team: Option<&'a str>,
    stats: Stats,
    leaves: Vec<Leave>,
}

impl<'a> BowlerJson<'a> {
    pub fn new(sheet: &'a Sheet, bowler: BowlerId) -> Self {
        let entries = sheet.entries_of(bowler);
        let series = Series::of(entries.clone());
        let stats = report::stats(entries.clone());
        Self {
            name: sheet[bowler].name.as_deref(),
            game_count: entries.len(),
            scratch: series.totals.scratch,
            handicap: series.totals.handicap,
            with_handicap: series.totals.with_handicap(),
            average: series.average,
            high_game: series.high_game,
            team: sheet[bowler].team.map(|team| sheet[team].name.as_str()),
            leaves: stats.leaves.commonest_first(),
            stats,
        }
    }
}
