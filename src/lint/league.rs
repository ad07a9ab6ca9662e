//! What keeps a league's points or handicaps from being worked out.

use std::collections::{HashMap, HashSet};

use super::line::{Hint, Lines};
use crate::diagnostic::{At, Diagnostics, LeagueDoubt, Quote, TeamsInNight};
use crate::notation::Span;
use crate::report::NightReport;
use crate::sheet::{BowlerId, Entry, NightId, Sheet, TeamId};

pub fn check(lines: &Lines, notices: &mut Diagnostics) {
    let sheet = lines.sheet();
    if sheet.has_teams() {
        for night in sheet.nights() {
            notices.extend(unplaced_teams(lines, night));
        }
    }
    if sheet.settings().establish.is_none() && sheet.draft().has_handicaps() {
        no_average(lines, notices);
    }
}

/// Four teams with no lanes, a team in two matches, or an opponent who is not in the night
fn unplaced_teams(lines: &Lines, night: NightId) -> Vec<Hint> {
    let sheet = lines.sheet();
    let unplaced = NightReport::of(sheet, night).unplaced;
    let names = |teams: &[TeamId]| {
        teams
            .iter()
            .map(|&team| Quote::of(&sheet[team].name))
            .collect()
    };
    let in_night = |teams: &[TeamId]| TeamsInNight {
        teams: names(teams),
        night: sheet[night].label.as_deref().map(Quote::of),
    };
    let mut doubts = Vec::new();
    if let Some(&first) = unplaced.in_odd_matches.first() {
        doubts.push((
            first,
            LeagueDoubt::OddMatch(in_night(&unplaced.in_odd_matches)),
        ));
    }
    if let Some(&first) = unplaced.without_opponent.first() {
        let teams = in_night(&unplaced.without_opponent);
        let doubt = if sheet.fixtures_in(night).is_empty() {
            LeagueDoubt::NoOpponentsNamed(teams)
        } else {
            let missing = names(&unplaced.missing);
            LeagueDoubt::NoOpponent { teams, missing }
        };
        doubts.push((first, doubt));
    } else if let Some(&first) = unplaced.missing.first() {
        doubts.push((
            first,
            LeagueDoubt::NeitherBowled(in_night(&unplaced.missing)),
        ));
    }
    let hints = doubts
        .into_iter()
        .filter_map(|(team, doubt)| Some(doubt.at(first_line_of(team, night, lines)?)));
    hints.collect()
}

/// For a team with no games, the night's first line.
fn first_line_of<'a>(team: TeamId, night: NightId, lines: &Lines<'a>) -> Option<Span<'a>> {
    let mut entries = lines.sheet().in_night(night);
    let theirs = entries.clone().find(|entry| entry.team() == Some(team));
    let position = theirs.or(entries.next())?.id.index();
    let sources = &lines.parsed.sources;
    let source = sources.get(sources.partition_point(|source| source.entries().end <= position))?;
    // A file that was saved with no opponent at all was not kept for its points.
    let is_saved = source.header().is_some_and(|header| header.is_own);
    if is_saved && lines.sheet().draft().fixtures.is_empty() {
        return None;
    }
    Some(source.line(lines.text).trim())
}

/// `Di,,120` under `Name,Avg,Game 1`, where most of the night's bowlers have an average
fn no_average(lines: &Lines, notices: &mut Diagnostics) {
    let sheet = lines.sheet();
    let mut do_most_have_terms: HashMap<NightId, bool> = HashMap::new();
    let mut noticed = HashSet::new();
    for line in lines.iter().filter(|line| !line.is_refused()) {
        let Some(entry) = line.entries().find(|entry| entry.counts()) else {
            continue;
        };
        if entry.terms.is_some() {
            continue;
        }
        let is_odd_one_out = *do_most_have_terms
            .entry(entry.night)
            .or_insert_with(|| most_have_terms(sheet, entry.night));
        if is_odd_one_out && noticed.insert(entry.bowler) {
            let name = entry.name().map(Quote::of);
            notices.push(*LeagueDoubt::NoAverage(name).at(line.text.trim()));
        }
    }
}

/// A bowler whose terms start later in the night is counted among those without.
fn most_have_terms(sheet: &Sheet, night: NightId) -> bool {
    let people = sheet
        .in_night(night)
        .filter(|entry| !entry.score.is_vacancy());
    let count = |entries: &mut dyn Iterator<Item = Entry>| {
        let bowlers: HashSet<BowlerId> = entries.map(|entry| entry.bowler).collect();
        bowlers.len()
    };
    let without = count(&mut people.clone().filter(|entry| entry.terms.is_none()));
    2 * without < count(&mut people.clone())
}
