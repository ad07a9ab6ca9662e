//! `format=json`. The field names here are the interface.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use crate::game::Stats;
use crate::notation::tidy::Tidy;
use crate::sheet::{self, Diagnostic, Entry, Sheet};

#[derive(Serialize)]
struct Report<'a, Games, Bowlers> {
    rules: &'static str,
    title: Option<&'a str>,
    games: Games,
    bowlers: Bowlers,
}

#[derive(Serialize)]
struct Game<'a> {
    bowler: Option<&'a str>,
    throws: String,
    frames: Vec<Frame>,
    total: u16,
    max: u16,
    complete: bool,
    handicap: u16,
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
    stats: Stats,
}

#[derive(Serialize)]
struct Errors<List> {
    errors: List,
}

#[derive(Serialize)]
struct Error<'a> {
    line: Option<usize>,
    column: Option<usize>,
    frame: Option<u8>,
    message: &'a str,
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
    write_line(&Report { rules: sheet.rules.definition().key, title: sheet.title(), games, bowlers }, out)
}

pub fn write_refusals(refusals: &[Diagnostic], out: &mut impl Write) -> io::Result<()> {
    let errors = refusals.iter().map(|refusal| {
        let (line, column) = refusal.line_and_column().unzip();
        Error { line, column, frame: refusal.frame, message: &refusal.message }
    });
    write_line(&Errors { errors: Streamed(errors) }, out)
}

fn write_line(value: &impl Serialize, out: &mut impl Write) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

fn game<'a>(sheet: &'a Sheet, entry: &Entry) -> Game<'a> {
    let working = entry.game.working();
    let frames =
        working.frames.into_iter().zip(working.scores).zip(working.running).map(|((rolls, score), running)| Frame {
            marks: Tidy(rolls).marks(),
            pins: rolls.iter().map(|roll| roll.ball.pins()).collect(),
            score,
            running,
        });
    Game {
        bowler: sheet.name(entry),
        throws: entry.game.to_string(),
        frames: frames.collect(),
        total: entry.total,
        max: entry.max(),
        complete: entry.game.is_complete(),
        handicap: entry.handicap(),
    }
}

fn bowler<'a>(sheet: &Sheet, bowler: &'a sheet::Bowler) -> Bowler<'a> {
    let series = sheet.series(bowler);
    Bowler {
        name: bowler.name.as_deref(),
        game_count: bowler.entries.len(),
        scratch: series.totals.scratch,
        handicap: series.totals.handicap,
        with_handicap: series.totals.with_handicap(),
        average: series.average,
        stats: sheet.stats(bowler),
    }
}
