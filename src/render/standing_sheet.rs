//! A league's standing sheet as tables and sentences, for the page and for text.

use std::collections::HashMap;

use super::phrases::{self, counted, or_dash};
use super::table::{Table, TableColumn};
use crate::report::{
    Average, Feat, LeagueSeason, Match, NightReport, Roster, Scheduled, Standing, Standings,
    TeamNight,
};
use crate::sheet::{Bye, Pairing, Points, Settings, Sheet, Short};

const MOST_NAMED: usize = 12;
const NEW: &str = " new";
const GIVEN: &str = " given";

pub struct StandingSheet {
    /// The season's, after this half's if it has two.
    pub standings: Vec<Table>,
    /// A sentence that names the matches in doubt.
    pub without_points: Option<String>,
    pub highs: Vec<Table>,
    /// In the order of the standings.
    pub rosters: Vec<Table>,
    pub rules: String,
}

impl StandingSheet {
    pub fn new(sheet: &Sheet, season: &LeagueSeason) -> Self {
        let has_handicaps = sheet.draft().has_handicaps();
        Self {
            standings: all_standings(sheet, &season.standings, has_handicaps),
            without_points: without_points(sheet, &season.standings),
            highs: highs(sheet, season, has_handicaps),
            rosters: rosters(sheet, season, has_handicaps),
            rules: rules(sheet.settings(), has_handicaps),
        }
    }
}

fn all_standings(sheet: &Sheet, all: &Standings, has_handicaps: bool) -> Vec<Table> {
    let tables = match &all.halves {
        Some([_, second]) if !second.is_empty() => {
            vec![("Second half", second), ("The whole season", &all.teams)]
        }
        Some(_) => vec![("First half", &all.teams)],
        None => vec![("Standings", &all.teams)],
    };
    let begun = tables.into_iter().filter(|(_, teams)| !teams.is_empty());
    let table = |(title, teams): (_, &Vec<_>)| standings(sheet, title, teams, has_handicaps);
    begun.map(table).collect()
}

fn without_points(sheet: &Sheet, standings: &Standings) -> Option<String> {
    let in_doubt = standings.in_doubt.iter().map(|(night, teams)| {
        let name = |&team| phrases::team(sheet, team);
        let names: Vec<String> = teams.iter().take(MOST_NAMED).map(name).collect();
        let night = phrases::short_night(sheet, *night);
        format!("{} in {night}", phrases::listed(&names))
    });
    let mut named: Vec<String> = in_doubt.take(MOST_NAMED).collect();
    let more = standings.in_doubt.len() - named.len();
    named.extend((more > 0).then(|| format!("{more} more")));
    let named = named.join("; ");
    (!named.is_empty()).then(|| format!("These have their pins, and no points yet: {named}."))
}

fn standings(sheet: &Sheet, title: &str, teams: &[Standing], has_handicaps: bool) -> Table {
    let mut columns = vec![
        TableColumn::figures("#").meaning("Rank"),
        TableColumn::names("Team"),
        TableColumn::figures("Won"),
        TableColumn::figures("Lost"),
    ];
    if has_handicaps {
        columns.push(TableColumn::figures("With hdcp").meaning("Pins with handicap"));
    }
    columns.extend([
        TableColumn::figures("Scratch").meaning("Scratch pins"),
        TableColumn::figures("High game"),
        TableColumn::figures("High series"),
    ]);
    let mut table = Table::new(title, columns);
    for team in teams {
        let mut row = vec![
            team.rank.to_string(),
            phrases::team(sheet, team.team),
            team.won.to_string(),
            team.lost.to_string(),
        ];
        if has_handicaps {
            row.push(team.totals.with_handicap().to_string());
        }
        let scratch = [team.totals.scratch, team.high_game, team.high_series];
        row.extend(scratch.map(|pins| pins.to_string()));
        table.rows.push(row);
    }
    table
}

/// A row for each match, in order, and then for each team that had none.
pub fn results(sheet: &Sheet, night: &NightReport) -> Table {
    let columns = [
        TableColumn::names("Team"),
        TableColumn::figures("Pins").meaning("Pins with handicap"),
        TableColumn::figures("Points"),
        TableColumn::figures("Pins").meaning("The opponent's pins with handicap"),
        TableColumn::names("Opponent"),
    ];
    let mut table = Table::new("Results", columns);
    table.aside = phrases::night(sheet, night.night);
    for played in &night.matches {
        table.rows.push(match_row(sheet, played));
    }
    for team in &night.unmatched {
        let bye = night.byes.iter().find(|bye| bye.team == team.team);
        let mark = if bye.is_some_and(|bye| bye.is_given) {
            GIVEN
        } else {
            ""
        };
        let points = match bye.and_then(|bye| bye.points) {
            Some([won, lost]) => format!("{won}–{lost}{mark}"),
            None => String::new(),
        };
        let opponent = if night.unplaced.includes(team.team) {
            "Not known"
        } else if night.to_come.contains(&team.team) {
            "Not yet bowled"
        } else {
            "Bye"
        };
        let name = phrases::team(sheet, team.team);
        let row = [name, pins(team), points, String::new(), opponent.into()];
        table.rows.push(row.into());
    }
    table
}

fn match_row(sheet: &Sheet, played: &Match) -> Vec<String> {
    let [first, second] = &played.sides;
    let mark = if played.is_given { GIVEN } else { "" };
    vec![
        phrases::team(sheet, first.team),
        pins(first),
        played.points().map_or("none yet".into(), |[ours, theirs]| {
            format!("{ours}–{theirs}{mark}")
        }),
        pins(second),
        phrases::team(sheet, second.team),
    ]
}

/// The matches that come next, with their lanes.
pub fn to_bowl(sheet: &Sheet, matches: &[Scheduled]) -> Table {
    let columns = [
        TableColumn::figures("Night"),
        TableColumn::figures("Lanes"),
        TableColumn::names("Match"),
    ];
    let mut table = Table::new("Next to bowl", columns);
    for scheduled in matches {
        let [first, second] = scheduled.teams().map(|team| phrases::team(sheet, team));
        let lanes = scheduled.lanes();
        let lanes = or_dash(lanes.map(|[left, right]| format!("{left}–{right}")));
        let night = phrases::clipped(&phrases::night_called(&scheduled.first.label), 16);
        let teams = format!("{first} v {second}");
        table.rows.push(vec![night, lanes, teams]);
    }
    table
}

/// A team that forfeited has none.
fn pins(team: &TeamNight) -> String {
    let pins = team.series.totals.with_handicap();
    or_dash((!team.games.is_empty()).then_some(pins))
}

fn highs(sheet: &Sheet, season: &LeagueSeason, has_handicaps: bool) -> Vec<Table> {
    let mut lists = vec![
        ("High scratch game", Feat::ScratchGame),
        ("High scratch series", Feat::ScratchSeries),
    ];
    if has_handicaps {
        lists.push(("High handicap game", Feat::HandicapGame));
        lists.push(("High handicap series", Feat::HandicapSeries));
    }
    let mut tables = Vec::new();
    for (title, feat) in lists {
        let columns = [TableColumn::names("Bowler"), TableColumn::figures("Pins")];
        let mut table = Table::new(title, columns);
        for (her, pins) in season.highs(feat) {
            let name = full_name(sheet, season, her);
            table.rows.push(vec![name, pins.to_string()]);
        }
        if !table.rows.is_empty() {
            tables.push(table);
        }
    }
    tables
}

/// With her team, if someone else has her name.
fn full_name(sheet: &Sheet, season: &LeagueSeason, her: &Average) -> String {
    let name = phrases::name(her.name);
    let everyone = season.ranking.averages.iter();
    let namesakes = everyone.filter(|other| other.name == her.name);
    match phrases::roster(sheet, her.roster) {
        Some(team) if namesakes.count() > 1 => format!("{name} ({team})"),
        _ => name.into(),
    }
}

fn rosters(sheet: &Sheet, season: &LeagueSeason, has_handicaps: bool) -> Vec<Table> {
    let mut members: HashMap<Roster, Vec<&Average>> = HashMap::new();
    for her in &season.ranking.averages {
        members.entry(her.roster).or_default().push(her);
    }
    let ranked = season.standings.teams.iter().map(|standing| standing.team);
    let rosters = ranked.chain(sheet.teams()).map(Roster::Team);
    let mut tables = Vec::new();
    for roster in rosters.chain([Roster::Substitutes, Roster::NoTeam]) {
        let Some(bowlers) = members.remove(&roster) else {
            continue;
        };
        let title = phrases::roster(sheet, roster).unwrap_or("No team".into());
        let mut table = Table::new(title, roster_columns(has_handicaps));
        for her in bowlers {
            table.rows.push(roster_row(sheet, her, has_handicaps));
        }
        tables.push(table);
    }
    tables
}

fn roster_columns(has_handicaps: bool) -> Vec<TableColumn> {
    let mut columns = vec![
        TableColumn::names("Bowler"),
        TableColumn::figures("Games"),
        TableColumn::figures("Pins"),
        TableColumn::figures("Avg").meaning("Average"),
    ];
    if has_handicaps {
        columns.push(TableColumn::figures("Next hdcp").meaning("Handicap for the next night"));
    }
    columns.push(TableColumn::figures("High game"));
    columns.push(TableColumn::figures("High series"));
    columns
}

fn roster_row(sheet: &Sheet, her: &Average, has_handicaps: bool) -> Vec<String> {
    let mut row = vec![
        phrases::name(her.name).into(),
        her.games.to_string(),
        her.pins.to_string(),
        or_dash(her.average),
    ];
    if has_handicaps {
        let formula = sheet.settings().formula;
        let handicap = or_dash(her.next_terms.map(|terms| terms.handicap(formula)));
        row.push(handicap + if her.is_newcomer { NEW } else { "" });
    }
    for highs in [her.high_game, her.high_series] {
        row.push(or_dash(highs.map(|highs| highs.scratch)));
    }
    row
}

/// The rules that were used, in one sentence.
pub fn rules(settings: Settings, has_handicaps: bool) -> String {
    let mut clauses = vec![points(settings.points)];
    if has_handicaps {
        let formula = phrases::formula(settings.formula);
        clauses.push(format!("a handicap is {formula}"));
        clauses.push(match settings.establish {
            Some(games) => format!(
                "a bowler’s own average is used once she has {}",
                counted(games.into(), "game")
            ),
            None => "averages don’t roll, but stay as the sheet gives them".into(),
        });
    }
    if settings.blind != Settings::default().blind {
        clauses.push(format!("a blind is the average less {}", settings.blind));
    }
    if let Some(score) = settings.vacancy {
        clauses.push(format!("a vacancy scores {score}"));
    }
    clauses.extend(settings.short.map(|short| match short {
        Short::Blind => "an empty place scores a blind".into(),
        Short::Nobody => "a short team plays short".into(),
    }));
    clauses.extend(settings.bye.map(|bye| match bye {
        Bye::Win => "a bye wins every point".into(),
        Bye::Earn => "a bye’s points must be earned".into(),
    }));
    if let Some(week) = settings.second_half {
        clauses.push(format!("the second half starts in week {week}"));
    }
    if settings.pairing == Pairing::AsListed {
        clauses.push("teams are paired as listed where no opponent is named".into());
    }
    let rules = settings.rules.definition().label;
    format!("{rules}: {}.", clauses.join("; "))
}

fn points(worth: Points) -> String {
    let game = counted(worth.game.into(), "point");
    let for_teams = format!("a game is worth {game} and the series {}", worth.series);
    if !worth.are_by_position() {
        return for_teams;
    }
    format!(
        "{for_teams}, and each bowler plays her opposite for {} a game and {} for the series",
        worth.bowler_game, worth.bowler_series
    )
}
