//! What keeps a league's points or handicaps from being worked out.

use std::collections::{HashMap, HashSet};

use super::line::Lines;
use crate::message::{At, LeagueDoubt, Messages, Quote, TeamsInNight};
use crate::notation::Span;
use crate::report::NightReport;
use crate::sheet::{BowlerId, Entry, Fixture, NightId, Sheet, TeamId};

pub fn check(lines: &Lines, notices: &mut Messages) {
    let sheet = lines.sheet();
    if sheet.has_teams() {
        check_matches(lines, notices);
    }
    if sheet.settings().establish.is_none() && sheet.draft().has_handicaps() {
        no_average(lines, notices);
    }
}

/// A doubt, and the team at whose first line it is told.
type TeamDoubt = (TeamId, LeagueDoubt);

fn check_matches(lines: &Lines, notices: &mut Messages) {
    let sheet = lines.sheet();
    let with_bowlers: HashSet<TeamId> = sheet.bowlers().filter_map(|her| sheet[her].team).collect();
    for night in sheet.nights() {
        let report = NightReport::of(sheet, night);
        let mut doubts = unplaced_teams(sheet, &report);
        doubts.extend(other_opponents(sheet, &report));
        doubts.extend(unfinished_match(sheet, &report));
        doubts.extend(never_bowls(sheet, night, &with_bowlers));
        for (team, doubt) in doubts {
            notices.extend(first_line_of(team, night, lines).map(|line| doubt.at(line)));
        }
    }
}

/// Four teams with no lanes, a team in two matches, or an opponent who is not in the night
fn unplaced_teams(sheet: &Sheet, report: &NightReport) -> Vec<TeamDoubt> {
    let unplaced = &report.unplaced;
    let in_night = |teams: &[TeamId]| teams_in_night(sheet, teams, report.night);
    let mut doubts = Vec::new();
    if let Some(&first) = unplaced.in_odd_matches.first() {
        doubts.push((
            first,
            LeagueDoubt::OddMatch(in_night(&unplaced.in_odd_matches)),
        ));
    }
    if let Some(&first) = unplaced.without_opponent.first() {
        let teams = in_night(&unplaced.without_opponent);
        let doubt = if sheet.fixtures_in(report.night).is_empty() {
            LeagueDoubt::NoOpponentsNamed(teams)
        } else {
            let missing = in_night(&unplaced.missing).teams;
            LeagueDoubt::NoOpponent { teams, missing }
        };
        doubts.push((first, doubt));
    } else if let Some(&first) = unplaced.missing.first() {
        doubts.push((
            first,
            LeagueDoubt::NeitherBowled(in_night(&unplaced.missing)),
        ));
    }
    doubts
}

/// A school's two teams, each with another school under `Opponent`
fn other_opponents(sheet: &Sheet, report: &NightReport) -> Option<TeamDoubt> {
    let teams = report.only_match()?.teams();
    let is_a_side = |team| teams.contains(&team);
    let names_another =
        |fixture: &Fixture| fixture.teams().filter(|&team| is_a_side(team)).count() == 1;
    if !sheet.fixtures_in(report.night).iter().any(names_another) {
        return None;
    }
    Some((
        teams[0],
        LeagueDoubt::OtherOpponents(teams_in_night(sheet, &teams, report.night)),
    ))
}

/// `Bo,,133,150` against three games, or a link that was shared after game 1
fn unfinished_match(sheet: &Sheet, report: &NightReport) -> Option<TeamDoubt> {
    // A lone match in the last night may be at the lane now, and its own page tells how it stands.
    if report.only_match().is_some() && sheet.last_night() == Some(report.night) {
        return None;
    }
    let worked_out = report.matches.iter().filter(|played| !played.is_given);
    let sides = worked_out.clone().flat_map(|played| &played.sides);
    let most_games = sides.map(|side| side.games.len()).max()?;
    let mut begun = worked_out.filter(|played| played.has_result());
    let teams = begun
        .find(|played| played.games_decided() < most_games)?
        .teams();
    Some((
        teams[0],
        LeagueDoubt::Unfinished(teams_in_night(sheet, &teams, report.night)),
    ))
}

/// `Match: Heron v Bye = 4-0`, in the Herons' season
fn never_bowls(sheet: &Sheet, night: NightId, with_bowlers: &HashSet<TeamId>) -> Option<TeamDoubt> {
    // In one night alone, a team that forfeits has no games either.
    if sheet.nights().len() == 1 {
        return None;
    }
    let given = sheet
        .fixtures_in(night)
        .iter()
        .filter(|fixture| fixture.given.is_some());
    let team = given
        .flat_map(Fixture::teams)
        .find(|team| !with_bowlers.contains(team))?;
    Some((team, LeagueDoubt::NeverBowls(Quote::of(&sheet[team].name))))
}

fn teams_in_night(sheet: &Sheet, teams: &[TeamId], night: NightId) -> TeamsInNight {
    TeamsInNight {
        teams: teams
            .iter()
            .map(|&team| Quote::of(&sheet[team].name))
            .collect(),
        night: sheet[night].label.as_deref().map(Quote::of),
    }
}

/// For a team with no games, the night's first line.
fn first_line_of<'a>(team: TeamId, night: NightId, lines: &Lines<'a>) -> Option<Span<'a>> {
    let mut entries = lines.sheet().in_night(night);
    let theirs = entries.clone().find(|entry| entry.team() == Some(team));
    let source = lines.source_of(theirs.or(entries.next())?.id)?;
    // A file that was saved with no opponent at all was not kept for its points.
    if source.is_row_of_own_csv() && lines.sheet().draft().fixtures.is_empty() {
        return None;
    }
    Some(source.line(lines.text).trim())
}

/// `Di,,120` under `Name,Avg,Game 1`, where most of the night's bowlers have an average
fn no_average(lines: &Lines, notices: &mut Messages) {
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
