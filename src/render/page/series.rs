//! The series table: a row a bowler, and one for the team.

use std::collections::BTreeSet;

use askama::Template;

use crate::render::phrases::{self, or_dash};
use crate::sheet::{Entry, Sheet, Totals};

/// With more games than this, the table gives the series alone. The folded cards give each game.
const MOST_GAME_COLUMNS: usize = 6;

#[derive(Template)]
#[template(path = "series.html", whitespace = "minimize")]
pub struct Series<'a> {
    sheet: &'a Sheet,
    /// For each game with a column, the bowlers who won it.
    winners: Vec<BTreeSet<usize>>,
    shows_handicap: bool,
}

struct Row<'a> {
    name: &'a str,
    /// Each game's scratch total, and whether it won.
    games: Vec<(String, bool)>,
    totals: Totals,
    average: String,
}

impl<'a> Series<'a> {
    pub fn new(sheet: &'a Sheet) -> Self {
        let columns = Some(sheet.rounds.len()).filter(|rounds| (2..=MOST_GAME_COLUMNS).contains(rounds)).unwrap_or(0);
        let winners = |round| {
            let lead = sheet.lead(sheet.round(round)).filter(|lead| lead.is_final);
            lead.iter().flat_map(|lead| &lead.leaders).copied().collect()
        };
        Self {
            sheet,
            winners: (0..columns).map(winners).collect(),
            shows_handicap: sheet.entries.iter().any(|entry| entry.handicap > 0),
        }
    }

    fn bowlers(&self) -> impl Iterator<Item = Row<'a>> {
        self.sheet.bowlers.iter().enumerate().map(|(index, bowler)| {
            let series = crate::sheet::Series::of(self.sheet.entries_of(bowler));
            let mut entries = self.sheet.entries_of(bowler);
            let game = |winners: &BTreeSet<usize>| {
                let total = entries.next().filter(|entry| entry.counts()).map(|entry| entry.total.into());
                (or_dash(total), winners.contains(&index))
            };
            let games = self.winners.iter().map(game).collect();
            Row {
                name: phrases::name(bowler.name.as_deref()),
                games,
                totals: series.totals,
                average: or_dash(series.average),
            }
        })
    }

    fn team(&self) -> Option<Row<'a>> {
        let game = |round| (Totals::of(self.sheet.round(round)).scratch.to_string(), false);
        (self.sheet.bowlers.len() > 1).then(|| Row {
            name: "Everyone",
            games: (0..self.winners.len()).map(game).collect(),
            totals: Totals::of(&self.sheet.entries),
            average: String::new(),
        })
    }

    fn has_winner(&self) -> bool {
        self.winners.iter().any(|winners| !winners.is_empty())
    }

    fn leaves_out_a_line(&self) -> bool {
        !self.sheet.entries.iter().all(Entry::is_readable)
    }
}
