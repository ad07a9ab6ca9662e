//! `format=json`. The field names here are the interface.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use super::verdict;
use crate::game::Stats;
use crate::notation::tidy;
use crate::sheet::{
    self, Diagnostic, Entry, HalfPoints, Outlook, Series, Sheet, TeamNight, TeamTotal,
};

#[derive(Serialize)]
struct Report<'a, Games, Bowlers, Teams, Notices> {
    rules: &'static str,
    title: Option<&'a str>,
    games: Games,
    bowlers: Bowlers,
    teams: Teams,
    needs: Option<Needs<'a>>,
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

#[derive(Clone, Serialize)]
struct Team<'a> {
    name: &'a str,
    night: Option<&'a str>,
    #[serde(flatten)]
    series: TeamScore,
    games: Vec<TeamScore>,
}

#[derive(Clone, Serialize)]
struct TeamScore {
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<u32>,
    scratch: u32,
    handicap: u32,
    with_handicap: u32,
    points: Option<HalfPoints>,
}

/// Half points are the only fractions, so the CGI needs no general writer of floats.
struct Halves;

impl serde_json::ser::Formatter for Halves {
    fn write_f64<Out: ?Sized + Write>(&mut self, out: &mut Out, points: f64) -> io::Result<()> {
        write!(out, "{}.5", points as u32)
    }
}

impl Serialize for HalfPoints {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0 % 2 == 1 {
            serializer.serialize_f64(f64::from(self.0) / 2.0)
        } else {
            serializer.serialize_u32(self.0 / 2)
        }
    }
}

#[derive(Serialize)]
struct Needs<'a> {
    bowler: Option<&'a str>,
    total: u32,
    outlook: Outlook,
    text: Option<String>,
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

pub fn write(sheet: &Sheet, round_on_show: usize, out: &mut impl Write) -> io::Result<()> {
    let games = Streamed(sheet.entries.iter().map(|entry| game(sheet, entry)));
    let bowlers = Streamed(sheet.bowlers.iter().map(|her| bowler(sheet, her)));
    let teams_in = |night| {
        sheet
            .teams_in(night)
            .list
            .iter()
            .map(|it| team(sheet, night, it))
            .collect::<Vec<_>>()
    };
    let teams = Streamed((0..sheet.nights.len()).flat_map(teams_in));
    let (rules, needs, notices) = (
        sheet.rules.definition().key,
        needs(sheet, round_on_show),
        remarks(&sheet.notices),
    );
    write_line(
        &Report {
            rules,
            title: sheet.title(),
            games,
            bowlers,
            teams,
            needs,
            notices,
        },
        out,
    )
}

pub fn write_refusals(sheet: &Sheet, out: &mut impl Write) -> io::Result<()> {
    write_line(
        &Errors {
            errors: remarks(&sheet.refusals),
            notices: remarks(&sheet.notices),
        },
        out,
    )
}

fn team<'a>(sheet: &'a Sheet, night: usize, team: &TeamNight) -> Team<'a> {
    let score = |game, TeamTotal { totals, .. }, points| TeamScore {
        game,
        scratch: totals.scratch,
        handicap: totals.handicap,
        with_handicap: totals.with_handicap(),
        points,
    };
    let game = |(&round, &sum): (&usize, &TeamTotal)| {
        score(Some(sheet.rounds[round].number), sum, sum.points)
    };
    Team {
        name: &sheet.teams[team.team],
        night: sheet.nights[night].label.as_deref(),
        series: score(None, team.series, team.points),
        games: team.games.iter().map(game).collect(),
    }
}

fn needs(sheet: &Sheet, round: usize) -> Option<Needs<'_>> {
    let needs = sheet.needs(round, &sheet.teams_in(sheet.rounds[round].night))?;
    let text = needs.ending.as_deref().map(verdict::ending);
    Some(Needs {
        bowler: sheet.name(needs.entry),
        total: needs.total,
        outlook: needs.outlook,
        text,
    })
}

fn remarks(diagnostics: &[Diagnostic]) -> impl Serialize {
    Streamed(diagnostics.iter().map(|diagnostic| {
        let Diagnostic {
            frame,
            code,
            message,
            fix,
            ..
        } = diagnostic;
        let (line, column) = diagnostic.line_and_column().unzip();
        Remark {
            line,
            column,
            frame: *frame,
            message,
            code,
            fix: fix.as_ref().map(|fix| fix.line.as_str()),
        }
    }))
}

fn write_line(value: &impl Serialize, out: &mut impl Write) -> io::Result<()> {
    value.serialize(&mut serde_json::Serializer::with_formatter(
        &mut *out, Halves,
    ))?;
    writeln!(out)
}

fn game<'a>(sheet: &'a Sheet, entry: &Entry) -> Game<'a> {
    Game {
        bowler: sheet.name(entry),
        throws: entry
            .score
            .game()
            .map(ToString::to_string)
            .unwrap_or_default(),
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
    let frame = |(frame, number): (crate::Frame, u8)| Frame {
        marks: tidy::marks(game.rolls_in(number)),
        pins: frame.pins().into(),
        score: frame.score(),
        running: frame.running_total(),
    };
    game.frames().into_iter().zip(1..).map(frame).collect()
}

fn bowler<'a>(sheet: &'a Sheet, bowler: &'a sheet::Bowler) -> Bowler<'a> {
    let series = Series::of(sheet.entries_of(bowler));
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
