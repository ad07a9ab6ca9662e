//! `format=json`. The field names here are the interface.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use crate::game::{Roll, Stats};
use crate::notation::tidy::Tidy;
use crate::sheet::{self, Diagnostic, Entry, Sheet};

#[derive(Serialize)]
struct Report<'a, Games, Bowlers, Notices> {
    rules: &'static str,
    title: Option<&'a str>,
    games: Games,
    bowlers: Bowlers,
    notices: Notices,
}

#[derive(Serialize)]
struct Game<'a> {
    bowler: Option<&'a str>,
    throws: String,
    frames: Vec<Frame>,
    total: u16,
    max: u16,
    complete: bool,
    handicap: u32,
    kind: &'static str,
    game: u32,
    night: Option<&'a str>,
    team: Option<&'a str>,
}

#[derive(Serialize)]
struct Frame {
    marks: Vec<&'static str>,
    pins: Vec<u8>,
    score: Option<u16>,
    running: Option<u16>,
}

#[derive(Serialize)]
struct Bowler<'a> {
    name: Option<&'a str>,
    game_count: usize,
    scratch: u32,
    handicap: u32,
    with_handicap: u32,
    average: Option<u32>,
    high_game: Option<u16>,
    team: Option<&'a str>,
    stats: Stats,
}

#[derive(Serialize)]
struct Errors<List> {
    errors: List,
    notices: List,
}

#[derive(Serialize)]
struct Remark<'a> {
    line: Option<usize>,
    column: Option<usize>,
    frame: Option<u8>,
    message: &'a str,
    code: &'static str,
    fix: Option<&'a str>,
}

/// A list written item by item, so that a season is never held twice.
struct Streamed<Items>(Items);

impl<Items: Iterator<Item: Serialize> + Clone> Serialize for Streamed<Items> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}

pub fn write(sheet: &Sheet, out: &mut impl Write) -> io::Result<()> {
    let games = Streamed(sheet.entries.iter().map(|entry| game(sheet, entry)));
    let bowlers = Streamed(sheet.bowlers.iter().map(|her| bowler(sheet, her)));
    write_line(
        &Report {
            rules: sheet.rules.definition().key,
            title: sheet.title(),
            games,
            bowlers,
            notices: remarks(&sheet.notices),
        },
        out,
    )
}

pub fn write_refusals(sheet: &Sheet, out: &mut impl Write) -> io::Result<()> {
    write_line(&Errors { errors: remarks(&sheet.refusals), notices: remarks(&sheet.notices) }, out)
}

fn remarks(diagnostics: &[Diagnostic]) -> impl Serialize {
    Streamed(diagnostics.iter().map(|diagnostic| {
        let Diagnostic { frame, code, message, fix, .. } = diagnostic;
        let (line, column) = diagnostic.line_and_column().unzip();
        Remark { line, column, frame: *frame, message, code, fix: fix.as_ref().map(|fix| fix.line.as_str()) }
    }))
}

fn write_line(value: &impl Serialize, out: &mut impl Write) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

fn game<'a>(sheet: &'a Sheet, entry: &Entry) -> Game<'a> {
    Game {
        bowler: sheet.name(entry),
        throws: entry.score.game().map(ToString::to_string).unwrap_or_default(),
        frames: entry.score.game().map(frames).unwrap_or_default(),
        total: entry.total,
        max: entry.max(),
        complete: entry.score.is_complete(),
        handicap: entry.totals().handicap,
        kind: entry.score.kind(),
        game: sheet.rounds[entry.round].number,
        night: sheet.night_label(entry.round),
        team: sheet.team_name(sheet.team(entry)),
    }
}

fn frames(game: &crate::Game) -> Vec<Frame> {
    let working = game.working();
    let frames = working.frames.into_iter().zip(working.scores).zip(working.running);
    let pins = |rolls: &[Roll]| rolls.iter().map(|roll| roll.ball.pins()).collect();
    frames
        .map(|((rolls, score), running)| Frame { marks: Tidy(rolls).marks(), pins: pins(rolls), score, running })
        .collect()
}

fn bowler<'a>(sheet: &'a Sheet, bowler: &'a sheet::Bowler) -> Bowler<'a> {
    let series = sheet.series(bowler);
    Bowler {
        name: bowler.name.as_deref(),
        game_count: bowler.entries.len(),
        scratch: series.totals.scratch,
        handicap: series.totals.handicap,
        with_handicap: series.totals.with_handicap(),
        average: series.average,
        high_game: series.high_game,
        team: sheet.team_name(bowler.team),
        stats: sheet.stats(bowler),
    }
}
