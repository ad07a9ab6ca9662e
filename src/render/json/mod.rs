//! `format=json`. The field names in this folder are the interface.

mod games;
mod league;
mod remarks;
mod teams;

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use games::{BowlerJson, GameJson};
use league::{AverageJson, MatchJson, ScheduledJson, StandingJson};
use remarks::RemarkJson;
use teams::TeamJson;

use super::needs::ending;
use crate::message::Messages;
use crate::reading::Reading;
use crate::report::{Average, Needs, NightReport, Outlook, Scheduled, Standing, Standings};
use crate::sheet::{RoundId, Sheet};

/// The long lists are of any type that serializes as one.
#[derive(Serialize)]
struct SheetJson<'a, Games, Bowlers, Teams, Averages> {
    rules: &'static str,
    title: Option<&'a str>,
    games: Games,
    bowlers: Bowlers,
    teams: Teams,
    matches: Vec<MatchJson<'a>>,
    schedule: Vec<ScheduledJson<'a>>,
    standings: Vec<StandingJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    halves: Option<[Vec<StandingJson<'a>>; 2]>,
    averages: Averages,
    needs: Option<NeedsJson<'a>>,
    notices: Vec<RemarkJson<'a>>,
    #[serde(skip_serializing_if = "is_zero")]
    more_notices: usize,
}

#[derive(Serialize)]
struct NeedsJson<'a> {
    bowler: Option<&'a str>,
    total: u32,
    outlook: Outlook,
    text: Option<String>,
}

#[derive(Serialize)]
struct RefusalsJson<'a> {
    errors: Vec<RemarkJson<'a>>,
    #[serde(skip_serializing_if = "is_zero")]
    more_errors: usize,
    notices: Vec<RemarkJson<'a>>,
    #[serde(skip_serializing_if = "is_zero")]
    more_notices: usize,
}

/// A list written item by item, so that a season is never held twice.
struct Streamed<MakeItems>(MakeItems);

impl<MakeItems, Items> Serialize for Streamed<MakeItems>
where
    MakeItems: Fn() -> Items,
    Items: Iterator<Item: Serialize>,
{
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

pub fn write(reading: &Reading, on_show: Option<RoundId>, out: &mut impl Write) -> io::Result<()> {
    let sheet = &reading.sheet;
    let standings = Standings::of(sheet);
    let results = standings.results.iter().map(|it| MatchJson::new(sheet, it));
    let standing = |team: &Standing| StandingJson::new(sheet, team);
    let ranked = |teams: &Vec<Standing>| teams.iter().map(standing).collect();
    let halves = standings.halves.as_ref();
    let scheduled = |to_come| ScheduledJson::new(sheet, to_come);
    let json = SheetJson {
        rules: sheet.rules().definition().key,
        title: sheet.title(),
        games: Streamed(|| sheet.entries().map(GameJson::new)),
        bowlers: Streamed(|| sheet.bowlers().map(|bowler| BowlerJson::new(sheet, bowler))),
        teams: Streamed(|| sheet.nights().flat_map(|it| TeamJson::all_in(sheet, it))),
        matches: results.collect(),
        schedule: Scheduled::all(sheet).into_iter().map(scheduled).collect(),
        standings: ranked(&standings.teams),
        halves: halves.map(|halves| halves.each_ref().map(ranked)),
        averages: Streamed(|| Average::all(sheet).map(|her| AverageJson::new(sheet, her))),
        needs: on_show.and_then(|round| needs(sheet, round)),
        notices: remarks(&reading.notices),
        more_notices: reading.notices.left_out(),
    };
    write_line(&json, out)
}

pub fn write_refusals(reading: &Reading, out: &mut impl Write) -> io::Result<()> {
    let json = RefusalsJson {
        errors: remarks(&reading.refusals),
        more_errors: reading.refusals.left_out(),
        notices: remarks(&reading.notices),
        more_notices: reading.notices.left_out(),
    };
    write_line(&json, out)
}

fn needs(sheet: &Sheet, round: RoundId) -> Option<NeedsJson<'_>> {
    let night = NightReport::of(sheet, sheet[round].night);
    let needs = Needs::in_round(sheet, round, &night)?;
    Some(NeedsJson {
        bowler: needs.entry.name(),
        total: needs.total,
        outlook: needs.outlook,
        text: needs.ending.as_deref().map(ending),
    })
}

fn remarks(messages: &Messages) -> Vec<RemarkJson<'_>> {
    messages.kept().iter().map(RemarkJson::new).collect()
}

fn write_line(json: &impl Serialize, out: &mut impl Write) -> io::Result<()> {
    serde_json::to_writer(&mut *out, json)?;
    writeln!(out)
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}
