//! What holds for every table: no row is lost unsaid, and its layout changes no game.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::Value;

use crate::support::answers::{answer, errors, items, string};
use crate::support::html::Page;
use crate::support::model::config;
use crate::support::uploads::{upload, xlsx};

const SEPARATORS: [&str; 4] = [",", ";", "\t", "|"];

#[rustfmt::skip]
const TITLES: [&str; 14] = [
    "Team", "Week", "Date", "Game", "Game 2", "Series", "Total", "Avg", "Hdcp", "Absent", "Lane",
    "Notes", "Season", "",
];
#[rustfmt::skip]
const CELLS: [&str; 16] = [
    "", "", "", "", "150", "99", "201", "0", "1", "2", "-", "blind 140", "yes", "Red", "Total",
    "2031-03-05",
];

/// A header and its rows. Each row has a name of its own, by which it can be traced.
fn any_grid() -> impl Strategy<Value = Vec<Vec<String>>> {
    let scores = select(&["Score", "Game 1"][..]);
    let titles = (scores, vec(select(&TITLES[..]), 0..4))
        .prop_map(|(scores, others)| [vec!["Name", scores], others].concat())
        .prop_shuffle();
    let row = (vec(select(&CELLS[..]), 6), 0..12usize);
    (titles, vec(row, 1..6)).prop_map(|(titles, rows)| {
        let names = titles.iter().position(|&title| title == "Name").unwrap();
        let mut grid = vec![titles.iter().map(|&title| title.into()).collect()];
        for (name, (cells, length)) in NAMES.into_iter().zip(rows) {
            let mut row: Vec<String> = cells.into_iter().map(String::from).collect();
            row[names] = name.into();
            row.truncate(length.clamp(names + 1, titles.len()));
            grid.push(row);
        }
        grid
    })
}

const NAMES: [&str; 6] = ["Ann Lee", "Bob", "Zoë", "O'Neil", "Malcolm X", "Dev"];
const TEAMS: [&str; 3] = ["Pin Pals", "Otters", "Los Toros"];

/// Ordered as a table lists them.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Game {
    night: String,
    team: String,
    bowler: String,
    number: u64,
    total: u64,
}

/// Two bowlers to a team. No two scores add up to a third, which would rightly raise a question.
fn any_league() -> impl Strategy<Value = Vec<Game>> {
    (2..4usize, 2..4usize, 2..4u64, vec(120..240u64, 54)).prop_map(
        |(nights, teams, games, mut totals)| {
            let mut league = Vec::new();
            for night in 1..=nights {
                for (seat, bowler) in NAMES.into_iter().enumerate().take(2 * teams) {
                    league.extend((1..=games).map(|number| Game {
                        night: format!("Week {night}"),
                        team: TEAMS[seat / 2].into(),
                        bowler: bowler.into(),
                        number,
                        total: totals.pop().unwrap(),
                    }));
                }
            }
            league.sort();
            league
        },
    )
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Scores {
    RowPerGame,
    ColumnPerGame,
    ColumnPerBowler,
    ListInACell,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Titles {
    Known,
    Answered,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Grouping {
    Columns,
    /// A night or a team is written only where it changes.
    MergedColumns,
    BlockPerTeam,
    WorksheetPerNight,
    WorksheetPerTeam,
}

#[derive(Clone, Debug)]
struct Layout {
    scores: Scores,
    titles: Titles,
    grouping: Grouping,
    separator: &'static str,
    /// The columns are sorted by these.
    places: Vec<u8>,
}

fn any_layout() -> impl Strategy<Value = Layout> {
    let scores = select(vec![
        Scores::RowPerGame,
        Scores::ColumnPerGame,
        Scores::ColumnPerBowler,
        Scores::ListInACell,
    ]);
    let titles = select(vec![Titles::Known, Titles::Answered, Titles::None]);
    let grouping = select(vec![
        Grouping::Columns,
        Grouping::MergedColumns,
        Grouping::BlockPerTeam,
        Grouping::WorksheetPerNight,
        Grouping::WorksheetPerTeam,
    ]);
    let places = vec(any::<u8>(), 9);
    (scores, titles, grouping, select(&SEPARATORS[..]), places)
        .prop_map(|(scores, titles, grouping, separator, places)| Layout {
            scores,
            titles,
            grouping,
            separator,
            places,
        })
        .prop_filter(
            "a bowler's column needs her name, and is in no block",
            |it| {
                it.scores != Scores::ColumnPerBowler
                    || (it.titles != Titles::None && it.grouping != Grouping::BlockPerTeam)
            },
        )
}

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Night,
    Team,
    Name,
    GameNumber,
    Scores,
    Game(u64),
    Bowler(&'static str),
}

impl Column {
    /// A title that is known, one that is not, and the role.
    fn words(self) -> (String, String, &'static str) {
        match self {
            Self::Night => ("Week".into(), "Jornada".into(), "night"),
            Self::Team => ("Team".into(), "Equipo".into(), "team"),
            Self::Name => ("Bowler".into(), "Jugador".into(), "name"),
            Self::GameNumber => ("Game".into(), "Línea".into(), "game"),
            Self::Scores => ("Score".into(), "Puntos".into(), "score"),
            Self::Game(number) => (format!("G{number}"), format!("Juego {number}"), "score"),
            Self::Bowler(name) => (name.into(), name.into(), "bowler"),
        }
    }

    fn cell(self, row: &[&Game]) -> String {
        let totals = |is_wanted: &dyn Fn(&Game) -> bool| {
            let wanted = row.iter().filter(|game| is_wanted(game));
            let totals: Vec<String> = wanted.map(|game| game.total.to_string()).collect();
            totals.join("-")
        };
        match self {
            Self::Night => row[0].night.clone(),
            Self::Team => row[0].team.clone(),
            Self::Name => row[0].bowler.clone(),
            Self::GameNumber => row[0].number.to_string(),
            Self::Scores => totals(&|_| true),
            Self::Game(number) => totals(&|game| game.number == number),
            Self::Bowler(name) => totals(&|game| game.bowler == name),
        }
    }
}

impl Layout {
    fn columns(&self, league: &[Game]) -> Vec<Column> {
        let mut columns = match self.grouping {
            Grouping::Columns | Grouping::MergedColumns => vec![Column::Night, Column::Team],
            Grouping::BlockPerTeam | Grouping::WorksheetPerTeam => vec![Column::Night],
            Grouping::WorksheetPerNight => vec![Column::Team],
        };
        let numbers = 1..=league.last().unwrap().number;
        columns.extend(match self.scores {
            Scores::RowPerGame => vec![Column::Name, Column::GameNumber, Column::Scores],
            Scores::ListInACell => vec![Column::Name, Column::Scores],
            Scores::ColumnPerGame => numbers.map(Column::Game).chain([Column::Name]).collect(),
            Scores::ColumnPerBowler => {
                [&NAMES.map(Column::Bowler)[..], &[Column::GameNumber]].concat()
            }
        });
        let mut placed: Vec<_> = self.places.iter().zip(columns).collect();
        placed.sort_by_key(|&(place, _)| place);
        let mut columns: Vec<Column> = placed.into_iter().map(|(_, column)| column).collect();
        // With no titles, games count from the left.
        let games = columns
            .iter_mut()
            .filter(|it| matches!(it, Column::Game(_)));
        for (number, game) in (1..).zip(games).filter(|_| self.titles == Titles::None) {
            *game = Column::Game(number);
        }
        columns
    }

    fn answers(&self, columns: &[Column]) -> String {
        let mut keys = Vec::new();
        for (position, column) in (1..).zip(columns) {
            let (_, unknown_title, role) = column.words();
            match self.titles {
                Titles::Known if role != "bowler" => {}
                Titles::None => keys.push(("column", format!("#{position}={role}"))),
                _ => keys.push(("column", format!("{unknown_title}={role}"))),
            }
        }
        if self.titles == Titles::None {
            keys.push(("header", "none".into()));
        }
        match self.grouping {
            Grouping::BlockPerTeam => keys.push(("blocks", "teams".into())),
            Grouping::WorksheetPerTeam => keys.push(("column", "Worksheet=team".into())),
            _ => {}
        }
        serde_urlencoded::to_string(keys).unwrap()
    }

    fn table(&self, mut games: Vec<&Game>, columns: &[Column], separator: &str) -> String {
        let row_of = |game: &Game| {
            let (bowler, number) = match self.scores {
                Scores::RowPerGame => (game.bowler.clone(), game.number),
                Scores::ColumnPerBowler => (String::new(), game.number),
                _ => (game.bowler.clone(), 0),
            };
            (game.night.clone(), game.team.clone(), bowler, number)
        };
        games.sort_by_key(|game| row_of(game));
        let titles = columns.iter().map(|column| column.words());
        let mut lines: Vec<Vec<String>> = match self.titles {
            Titles::Known => vec![titles.map(|(known, ..)| known).collect()],
            Titles::Answered => vec![titles.map(|(_, unknown, _)| unknown).collect()],
            Titles::None => Vec::new(),
        };
        let mut above: Option<&[&Game]> = None;
        for row in games.chunk_by(|one, other| row_of(one) == row_of(other)) {
            let is_as_above =
                |it: Column| above.is_some_and(|above| it.cell(above) == it.cell(row));
            if self.grouping == Grouping::BlockPerTeam && !is_as_above(Column::Team) {
                lines.push(vec![row[0].team.clone()]);
            }
            let cell = |&column: &Column| {
                let may_merge = self.grouping == Grouping::MergedColumns
                    && matches!(column, Column::Night | Column::Team);
                match may_merge && is_as_above(column) {
                    true => String::new(),
                    false => column.cell(row),
                }
            };
            lines.push(columns.iter().map(cell).collect());
            above = Some(row);
        }
        let lines = lines.iter().map(|cells| cells.join(separator) + "\n");
        lines.collect()
    }

    /// What was sent, and the answer to it.
    fn send(&self, league: &[Game]) -> (String, Value) {
        let columns = self.columns(league);
        let keys = self.answers(&columns);
        let worksheet_of: fn(&Game) -> &str = match self.grouping {
            Grouping::WorksheetPerNight => |game| &game.night,
            Grouping::WorksheetPerTeam => |game| &game.team,
            _ => {
                let table = self.table(league.iter().collect(), &columns, self.separator);
                return (format!("{keys}\n{table}"), answer(&[table], &keys));
            }
        };
        let mut games: Vec<&Game> = league.iter().collect();
        games.sort_by_key(|game| worksheet_of(game));
        let tables: Vec<(&str, String)> = games
            .chunk_by(|one, other| worksheet_of(one) == worksheet_of(other))
            .map(|own| (worksheet_of(own[0]), self.table(own.into(), &columns, ",")))
            .collect();
        let tabs: Vec<(&str, &str)> = tables.iter().map(|(name, it)| (*name, &it[..])).collect();
        let answer = upload(&format!("format=json&{keys}"), &xlsx(&tabs)).json();
        (format!("{keys}\n{tabs:?}"), answer)
    }
}

fn games_in(answer: &Value) -> Vec<Game> {
    let game = |game: &Value| Game {
        night: game["night"].as_str().unwrap_or_default().into(),
        team: game["team"].as_str().unwrap_or_default().into(),
        bowler: string(&game["bowler"]).into(),
        number: game["game"].as_u64().unwrap(),
        total: game["total"].as_u64().unwrap(),
    };
    let mut games: Vec<Game> = items(&answer["games"]).iter().map(game).collect();
    games.sort();
    games
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn every_row_is_accounted_for(grid in any_grid(), separator in select(&SEPARATORS[..])) {
        let lines: Vec<String> = grid.iter().map(|row| row.join(separator)).collect();
        let answer = answer(&lines, "");
        if errors(&answer).is_empty() {
            let page = Page::posted(&lines.join("\n"));
            let told = format!("{answer} {:?}", page.text_if_any(".how-read"));
            for (name, line) in NAMES.into_iter().zip(&lines[1..]) {
                // A row of sums is listed by its label.
                let is_of_sums = line.contains("Total") && told.contains("“Total”");
                prop_assert!(told.contains(name) || is_of_sums, "{name} is lost from {lines:?}");
            }
        }
    }

    #[test]
    fn a_league_reads_back_from_any_layout(league in any_league(), layout in any_layout()) {
        let (sent, answer) = layout.send(&league);
        prop_assert!(errors(&answer).is_empty(), "{sent}\n{answer}");
        prop_assert!(games_in(&answer) == league, "{sent}\n{:?}", games_in(&answer));
    }
}
