//! A night in figures: a table for each team, with a row a bowler and a column a game.

use askama::Template;

use crate::render::page::MOST_TABLE_ROWS;
use crate::render::phrases::{self, or_dash};
use crate::report::{Lead, NightReport, Series, TeamNight, TeamTotal, by_bowler};
use crate::sheet::{BowlerId, Entry, Given, Record, RoundId, Score, Sheet, Totals};

/// With more games than this, the table gives the series alone.
const MOST_GAME_COLUMNS: usize = 6;

#[derive(Template)]
#[template(path = "parts/recaps.html")]
pub struct Recaps {
    tables: Vec<Recap>,
    bowlers_left_out: usize,
}

#[derive(Template)]
#[template(path = "parts/recap.html")]
struct Recap {
    caption: String,
    points: Option<String>,
    has_handicap: bool,
    games: Vec<u32>,
    last_titles: Vec<&'static str>,
    body: Vec<RecapRow>,
    foot: Vec<RecapRow>,
}

struct RecapRow {
    label: String,
    cells: Vec<RecapCell>,
    is_total: bool,
}

struct RecapCell {
    text: String,
    letter: Option<ScoreLetter>,
    has_won: bool,
}

/// It marks a game that is not in her average.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ScoreLetter {
    pub sign: &'static str,
    pub meaning: &'static str,
}

/// The columns that all of a night's tables have.
struct RecapColumns<'a> {
    sheet: &'a Sheet,
    rounds: Vec<RoundId>,
    /// In step with the rounds. Bowlers win games only where there are no teams.
    winners: Vec<Vec<BowlerId>>,
    has_handicap: bool,
    has_average: bool,
}

impl Recaps {
    /// Those with no team come last.
    pub fn of_night(sheet: &Sheet, night: &NightReport) -> Self {
        let columns = RecapColumns::new(sheet, night);
        let bowlers = by_bowler(sheet.played_in(night.night));
        let mut tables = Vec::new();
        for team in night.teams().into_iter().map(Some).chain([None]) {
            let mut body = Vec::new();
            for (&bowler, entries) in bowlers.iter().take(MOST_TABLE_ROWS) {
                if sheet[bowler].team == team.map(|team| team.team) {
                    body.push(columns.bowler_row(bowler, entries));
                }
            }
            if !body.is_empty() {
                tables.push(columns.table(team, body));
            }
        }
        Self {
            tables,
            bowlers_left_out: bowlers.len().saturating_sub(MOST_TABLE_ROWS),
        }
    }
}

impl<'a> RecapColumns<'a> {
    fn new(sheet: &'a Sheet, night: &NightReport) -> Self {
        let mut rounds: Vec<RoundId> = sheet.rounds_played(night.night).collect();
        let has_average = !night.has_teams() && rounds.len() > 1;
        if rounds.len() > MOST_GAME_COLUMNS {
            rounds.clear();
        }
        let winners_of = |&round: &RoundId| match Lead::of(sheet.in_round(round)) {
            Some(lead) if lead.is_final && !night.has_teams() => lead.leaders,
            _ => Vec::new(),
        };
        Self {
            sheet,
            winners: rounds.iter().map(winners_of).collect(),
            rounds,
            has_handicap: sheet.in_night(night.night).any(|entry| entry.handicap > 0),
            has_average,
        }
    }

    fn game_numbers(&self) -> Vec<u32> {
        let rounds = self.rounds.iter();
        rounds.map(|&round| self.sheet[round].number).collect()
    }

    fn table(&self, team: Option<&TeamNight>, body: Vec<RecapRow>) -> Recap {
        let mut recap = Recap {
            caption: "The series".into(),
            points: None,
            has_handicap: self.has_handicap,
            games: self.game_numbers(),
            last_titles: vec!["Series"],
            body,
            foot: Vec::new(),
        };
        if let Some(team) = team {
            recap.caption = phrases::team(self.sheet, team.team);
            recap.points = team.points.map(phrases::points);
            recap.foot = self.foot(team);
        } else if self.has_handicap {
            recap.last_titles.push("Total");
        }
        if self.has_average {
            recap.last_titles.push("Avg");
        }
        recap
    }

    fn bowler_row(&self, bowler: BowlerId, entries: &[Entry]) -> RecapRow {
        let mut cells = Vec::new();
        if self.has_handicap {
            let changes = handicap_changes(entries).into_iter();
            let handicaps: Vec<String> = changes.map(|entry| entry.handicap.to_string()).collect();
            cells.push(RecapCell::plain(handicaps.join("→")));
        }
        for (&round, winners) in self.rounds.iter().zip(&self.winners) {
            let is_this_game = |entry: &&Entry| entry.round == round && entry.counts();
            let game = entries.iter().find(is_this_game);
            cells.push(RecapCell {
                text: or_dash(game.map(|entry| entry.total)),
                letter: game.and_then(|entry| ScoreLetter::of(entry)),
                has_won: winners.contains(&bowler),
            });
        }
        let series = Series::of(entries.iter().copied());
        cells.push(RecapCell::plain(series.totals.scratch));
        if self.has_handicap && self.sheet[bowler].team.is_none() {
            cells.push(RecapCell::plain(
                Totals::on_show(entries.iter().copied()).with_handicap(),
            ));
        }
        if self.has_average {
            cells.push(RecapCell::or_dash(series.average));
        }
        RecapRow {
            label: phrases::name(self.sheet[bowler].name.as_deref()).into(),
            cells,
            is_total: false,
        }
    }

    /// Points belong to a team's game, so they and the handicap are rows at the foot.
    fn foot(&self, team: &TeamNight) -> Vec<RecapRow> {
        let mut rows = Vec::new();
        if self.has_handicap {
            rows.push(self.team_row("Scratch", team, |sum| RecapCell::plain(sum.totals.scratch)));
            rows.push(self.team_row("Handicap", team, |sum| {
                RecapCell::plain(sum.totals.handicap)
            }));
        }
        rows.push(RecapRow {
            is_total: true,
            ..self.team_row("Total", team, RecapCell::with_handicap)
        });
        if team.points.is_some() {
            rows.push(self.team_row("Points", team, |sum| RecapCell::or_dash(sum.points)));
        }
        rows
    }

    /// A cell for each game, and one for the series.
    fn team_row(
        &self,
        label: &str,
        team: &TeamNight,
        cell: fn(&TeamTotal) -> RecapCell,
    ) -> RecapRow {
        let mut cells = Vec::new();
        for round in &self.rounds {
            cells.push(match team.games.get(round) {
                Some(game) => cell(game),
                None => RecapCell::or_dash(None::<u32>),
            });
        }
        cells.push(cell(&team.series));
        RecapRow {
            label: label.into(),
            cells,
            is_total: false,
        }
    }
}

impl RecapCell {
    fn plain(figure: impl ToString) -> Self {
        Self {
            text: figure.to_string(),
            letter: None,
            has_won: false,
        }
    }

    fn or_dash(figure: Option<impl ToString>) -> Self {
        Self::plain(or_dash(figure))
    }

    fn with_handicap(sum: &TeamTotal) -> Self {
        Self {
            has_won: sum.has_won,
            ..Self::plain(sum.totals.with_handicap())
        }
    }
}

impl ScoreLetter {
    const BLIND: Self = Self::new("b", "a blind score");
    const VACANT: Self = Self::new("v", "a vacancy");
    const OUT: Self = Self::new("*", "a game left early");
    const SHARED: Self = Self::new("s", "a game shared with a substitute");
    pub const ALL: [Self; 4] = [Self::BLIND, Self::VACANT, Self::OUT, Self::SHARED];

    const fn new(sign: &'static str, meaning: &'static str) -> Self {
        Self { sign, meaning }
    }

    pub fn of(record: &Record) -> Option<Self> {
        match record.score {
            Score::Given(Given::Blind, _) => Some(Self::BLIND),
            Score::Given(Given::Vacant, _) => Some(Self::VACANT),
            _ if record.score.is_out() => Some(Self::OUT),
            _ if record.substitute.is_some() => Some(Self::SHARED),
            _ => None,
        }
    }
}

/// One bowler's first game, and each in which her handicap differs from the game before.
fn handicap_changes<'a>(hers: &[Entry<'a>]) -> Vec<Entry<'a>> {
    let mut games = hers.to_vec();
    if games.iter().any(|entry| entry.counts()) {
        games.retain(|entry| entry.counts() || entry.totals_on_show().handicap > 0);
    }
    games.dedup_by_key(|entry| entry.handicap);
    games.truncate(MOST_GAME_COLUMNS);
    games
}
