//! A night in figures: a table for each team, with a row a bowler and a column a game.

use askama::Template;

use super::{MOST_TABLE_ROWS, OnShow};
use crate::render::phrases::{self, or_dash};
use crate::report::{Lead, Series, TeamNight, TeamTotal, by_bowler};
use crate::sheet::HalfPoints;
use crate::sheet::{BowlerId, Entry, Given, NightId, RoundId, Score, Sheet};

/// With more games than this, the table gives the series alone.
const MOST_GAME_COLUMNS: usize = 6;

#[derive(Template)]
#[template(path = "recap.html", whitespace = "minimize")]
pub struct Recap {
    caption: String,
    points: Option<String>,
    corner: &'static str,
    has_handicap: bool,
    games: Vec<u32>,
    last_titles: Vec<&'static str>,
    body: Vec<RecapRow>,
    foot: Vec<RecapRow>,
}

struct RecapRow {
    label: String,
    figures: Vec<Figure>,
    is_total: bool,
}

#[derive(Default)]
struct Figure {
    text: String,
    /// A letter for a game that is not in her average, and what it stands for.
    letter: Option<[&'static str; 2]>,
    has_won: bool,
}

fn plain(figure: impl ToString) -> Figure {
    Figure {
        text: figure.to_string(),
        ..Figure::default()
    }
}

fn dash() -> Figure {
    plain(or_dash(None::<u32>))
}

fn with_handicap(sum: &TeamTotal) -> Figure {
    Figure {
        has_won: sum.has_won,
        ..plain(sum.totals.with_handicap())
    }
}

pub const LETTERS: [[&str; 2]; 3] = [
    ["b", "a blind score"],
    ["v", "a vacancy"],
    ["*", "a game left early"],
];

pub fn letter(score: &Score) -> Option<[&'static str; 2]> {
    match score {
        Score::Given(Given::Blind, _) => Some(LETTERS[0]),
        Score::Given(Given::Vacant, _) => Some(LETTERS[1]),
        score => score.is_out().then_some(LETTERS[2]),
    }
}

/// The rounds that get a column.
fn columns(sheet: &Sheet, night: NightId) -> Vec<RoundId> {
    let rounds = sheet.rounds_of(night);
    if rounds.len() <= MOST_GAME_COLUMNS {
        rounds.collect()
    } else {
        Vec::new()
    }
}

impl Recap {
    /// Also gives how many bowlers there was no room for.
    pub(super) fn of_night(
        sheet: &Sheet,
        OnShow { night, teams, .. }: &OnShow,
    ) -> (Vec<Self>, usize) {
        let (rounds, bowlers) = (columns(sheet, *night), by_bowler(sheet.in_night(*night)));
        let has_handicap = sheet.in_night(*night).any(|entry| entry.handicap > 0);
        let winners_of = |round| {
            Lead::of(sheet.in_round(round)).filter(|lead| lead.is_final && !teams.has_teams())
        };
        let winners: Vec<Vec<BowlerId>> = rounds
            .iter()
            .copied()
            .map(|it| winners_of(it).map(|lead| lead.leaders).unwrap_or_default())
            .collect();
        let has_average = !teams.has_teams() && sheet.rounds_of(*night).len() > 1;
        let line = |bowler: BowlerId, hers: &[Entry]| {
            let game = |(round, winners): (RoundId, &Vec<BowlerId>)| {
                let Some(entry) = hers.iter().find(|it| it.round == round && it.counts()) else {
                    return dash();
                };
                Figure {
                    letter: letter(&entry.score),
                    has_won: winners.contains(&bowler),
                    ..plain(entry.total)
                }
            };
            let Series {
                totals, average, ..
            } = Series::of(hers.iter().copied());
            let mut figures = Vec::from_iter(
                hers.last()
                    .filter(|_| has_handicap)
                    .map(|entry| plain(entry.handicap)),
            );
            figures.extend(
                rounds
                    .iter()
                    .copied()
                    .zip(&winners)
                    .map(game)
                    .chain([plain(totals.scratch)]),
            );
            figures.extend(
                (has_handicap && sheet[bowler].team.is_none())
                    .then(|| plain(totals.with_handicap())),
            );
            figures.extend(has_average.then(|| plain(or_dash(average))));
            RecapRow {
                label: phrases::name(sheet[bowler].name.as_deref()).into(),
                figures,
                is_total: false,
            }
        };
        let shown = || bowlers.iter().take(MOST_TABLE_ROWS);
        let recap = |team: Option<&TeamNight>| {
            let titles = [
                ("Series", true),
                ("Total", has_handicap && team.is_none()),
                ("Avg", has_average),
            ];
            let members =
                shown().filter(|(bowler, _)| sheet[**bowler].team == team.map(|team| team.team));
            let body: Vec<_> = members.map(|(&bowler, hers)| line(bowler, hers)).collect();
            Some(Self {
                body: Some(body).filter(|body| !body.is_empty())?,
                caption: team.map_or("The series".into(), |team| phrases::team(sheet, team.team)),
                points: team.and_then(|team| team.points).map(|it| {
                    format!(
                        "{it} point{}",
                        if it == HalfPoints::ONE_POINT { "" } else { "s" }
                    )
                }),
                corner: "Bowler",
                has_handicap,
                games: rounds
                    .iter()
                    .copied()
                    .map(|round| sheet[round].number)
                    .collect(),
                last_titles: titles
                    .into_iter()
                    .filter_map(|(title, is_shown)| is_shown.then_some(title))
                    .collect(),
                foot: team
                    .map(|team| foot(team, &rounds, has_handicap))
                    .unwrap_or_default(),
            })
        };
        let recaps = teams
            .teams()
            .into_iter()
            .map(Some)
            .chain([None])
            .filter_map(recap)
            .collect();
        (recaps, bowlers.len().saturating_sub(MOST_TABLE_ROWS))
    }

    /// The two sides, game by game.
    pub(super) fn of_match(sheet: &Sheet, OnShow { night, teams, .. }: &OnShow) -> Option<Self> {
        let rounds = columns(sheet, *night);
        let line = |side: &TeamNight| {
            let games = rounds
                .iter()
                .copied()
                .map(|round| side.games.get(&round).map_or(dash(), with_handicap));
            let figures = games
                .chain([with_handicap(&side.series)])
                .chain(side.points.map(plain))
                .collect();
            RecapRow {
                label: phrases::team(sheet, side.team),
                figures,
                is_total: false,
            }
        };
        Some(Self {
            body: teams.only_match()?.sides.each_ref().map(line).into(),
            caption: crate::render::verdict::of_match(sheet, teams.only_match()?),
            points: None,
            corner: "Team",
            has_handicap: false,
            games: rounds
                .into_iter()
                .map(|round| sheet[round].number)
                .collect(),
            last_titles: vec!["Series", "Pts"],
            foot: Vec::new(),
        })
    }
}

/// Points belong to a team's game, so they and the handicap are rows at the foot.
fn foot(team: &TeamNight, rounds: &[RoundId], has_handicap: bool) -> Vec<RecapRow> {
    let line = |label: &str, figure: &dyn Fn(&TeamTotal) -> Figure| {
        let sums = rounds
            .iter()
            .copied()
            .map(|round| team.games.get(&round))
            .chain([Some(&team.series)]);
        let figures = sums.map(|sum| sum.map_or(dash(), figure));
        RecapRow {
            label: label.into(),
            figures: figures.collect(),
            is_total: false,
        }
    };
    let lines = [
        has_handicap.then(|| line("Scratch", &|sum| plain(sum.totals.scratch))),
        has_handicap.then(|| line("Handicap", &|sum| plain(sum.totals.handicap))),
        Some(RecapRow {
            is_total: true,
            ..line("Total", &with_handicap)
        }),
        team.points
            .map(|_| line("Points", &|sum| sum.points.map_or(dash(), plain))),
    ];
    lines.into_iter().flatten().collect()
}
