//! One average for each person, whichever teams she bowls for. Blinds are in none of her figures.

use std::cmp::Ordering;

use super::series::Series;
use crate::sheet::{Entry, Person, RollingAverage, Sheet, TeamId, Terms, Totals};

/// A series is this many finished games in a night, or more.
const GAMES_IN_A_SERIES: usize = 3;

pub struct Average<'sheet> {
    pub person: Person,
    pub name: Option<&'sheet str>,
    pub roster: Roster,
    /// Those that she finished.
    pub games: usize,
    pub pins: u32,
    /// With the fraction dropped.
    pub average: Option<u32>,
    pub high_game: Option<Highs>,
    pub high_series: Option<Highs>,
    /// What a next night would use.
    pub next_average: Option<u16>,
    pub next_terms: Option<Terms>,
    /// Whether her handicap in her last night came from that night's own games.
    pub is_newcomer: bool,
}

/// Where she is listed.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Roster {
    /// It has over half of her games.
    Team(TeamId),
    /// She bowls for several teams, and none has over half.
    Substitutes,
    NoTeam,
}

/// Her best without handicap and her best with it, which may be from different nights.
#[derive(Clone, Copy)]
pub struct Highs {
    pub scratch: u32,
    pub with_handicap: u32,
}

impl Roster {
    pub fn team(self) -> Option<TeamId> {
        match self {
            Self::Team(team) => Some(team),
            Self::Substitutes | Self::NoTeam => None,
        }
    }
}

impl Highs {
    fn of(totals: impl Iterator<Item = Totals> + Clone) -> Option<Self> {
        Some(Self {
            scratch: totals.clone().map(|totals| totals.scratch).max()?,
            with_handicap: totals.map(Totals::with_handicap).max()?,
        })
    }
}

impl<'sheet> Average<'sheet> {
    /// For the last season, in order of first appearance. A vacancy is nobody, and has none.
    pub fn all(sheet: &'sheet Sheet) -> impl Iterator<Item = Self> {
        let people = sheet.people().into_iter();
        people.filter_map(|person| Self::of(sheet, person))
    }

    fn of(sheet: &'sheet Sheet, person: Person) -> Option<Self> {
        let mut entries = person.entries(sheet);
        entries.retain(|entry| !entry.score.is_vacancy() && sheet.is_this_season(entry.night));
        let last = *entries.last()?;
        let next_average = next_average(sheet, &entries);
        let given = last.terms.filter(|terms| terms.pins().is_some());
        let worked_out = next_average.map(Terms::Average);
        let next_terms = match sheet.settings().establish {
            Some(_) => worked_out.or(given),
            None => given.or(worked_out),
        };
        entries.retain(|entry| entry.is_in_average());
        let series = Series::of(entries.iter().copied());
        let nights = entries.chunk_by(|one, next| one.night == next.night);
        let full_nights = nights.filter(|games| games.len() >= GAMES_IN_A_SERIES);
        let full_series: Vec<Totals> = full_nights
            .map(|games| Totals::of(games.iter().copied()))
            .collect();
        Some(Self {
            name: person.name(sheet),
            roster: roster(sheet, &person),
            person,
            games: series.bowled,
            pins: series.totals.scratch,
            average: series.average,
            high_game: Highs::of(entries.iter().map(|entry| entry.totals())),
            high_series: Highs::of(full_series.into_iter()),
            next_average,
            next_terms,
            is_newcomer: last.is_newcomer,
        })
    }

    /// By their averages with the fractions kept. With no game, hers is the lowest.
    fn compare(&self, other: &Self) -> Ordering {
        let ours = u64::from(self.pins) * other.games.max(1) as u64;
        let theirs = u64::from(other.pins) * self.games.max(1) as u64;
        ours.cmp(&theirs)
    }
}

/// Everyone, best first. A few lucky games don't put a bowler above those who bowl every week.
pub struct Ranking<'sheet> {
    pub averages: Vec<Average<'sheet>>,
    /// How many share the lead. They stand first.
    pub leaders: usize,
    /// How many have bowled enough to lead, or to be among the highs. They stand first too.
    pub regulars: usize,
}

impl<'sheet> Ranking<'sheet> {
    pub fn of(sheet: &'sheet Sheet) -> Self {
        let mut averages: Vec<Average> = Average::all(sheet).collect();
        let most_games = averages.iter().map(|her| her.games).max().unwrap_or(0);
        let may_lead = |her: &Average| her.games > 0 && 3 * her.games >= most_games;
        averages.sort_by(|one, other| {
            let by_games = may_lead(other).cmp(&may_lead(one));
            by_games.then(other.compare(one))
        });
        let is_leader = |her: &&Average| may_lead(her) && her.compare(&averages[0]).is_eq();
        Self {
            leaders: averages.iter().take_while(is_leader).count(),
            regulars: averages.iter().take_while(|her| may_lead(her)).count(),
            averages,
        }
    }
}

/// Without `establish`, she keeps the last average that the sheet gives her.
fn next_average(sheet: &Sheet, hers: &[Entry]) -> Option<u16> {
    let Some(establish) = sheet.settings().establish else {
        return hers.iter().rev().find_map(|entry| entry.terms)?.average();
    };
    let mut rolling = RollingAverage::new(establish);
    for entry in hers {
        rolling.meet(entry);
    }
    rolling.add_night(hers);
    rolling.brought_to_the_night()
}

fn roster(sheet: &Sheet, person: &Person) -> Roster {
    let games_as = |bowler| {
        sheet
            .entries_of(bowler)
            .filter(|entry| entry.is_in_average())
            .count()
    };
    let games: usize = person.bowlers.iter().map(|&her| games_as(her)).sum();
    let mut bowlers = person.bowlers.iter();
    let main = bowlers.find(|&&her| person.bowlers.len() == 1 || 2 * games_as(her) > games);
    match main {
        Some(&bowler) => sheet[bowler].team.map_or(Roster::NoTeam, Roster::Team),
        None => Roster::Substitutes,
    }
}
