//! The limits of a sheet. Together they keep any answer within 256 MiB.

use super::{Code, Refusal};
use crate::sheet::HIGHEST_GAME;

#[derive(Clone, Copy)]
pub struct Limit {
    pub most: usize,
    what: &'static str,
}

impl Limit {
    pub const BOWLERS: Self = Self::new(100_000, "bowlers in a sheet");
    pub const TEAMS: Self = Self::new(100_000, "teams in a sheet");
    /// Each has a place in the standings, and a table of its bowlers.
    pub const TEAMS_IN_A_LEAGUE: Self =
        Self::new(10_000, "teams in a sheet of several nights or matches");
    pub const NIGHTS: Self = Self::new(100_000, "nights in a sheet");
    pub const BALLS: Self = Self::new(10_000_000, "balls in a sheet");
    /// The most games and the most names would not fit at once.
    pub const NAMES_IN_A_LARGE_SHEET: Self = Self::new(
        10_000,
        "bowlers, teams and nights together, in a sheet of over 200000 games",
    );
    pub const GAMES_IN_A_LARGE_SHEET: usize = 200_000;
    /// What a team's rows repeat in one night counts once.
    pub const OPPONENTS: Self = Self::new(100_000, "opponents, lanes and matches in a sheet");
    /// The checks look at each such line, so each is kept.
    pub const LINES_WITHOUT_GAMES: Self =
        Self::new(50_000, "titles, and notes that look like games or headings");
    pub const WAITING: Self = Self::new(100_000, "rows with no scores in a schedule");
    /// Each may have to look through all the nights.
    pub const LINKS: Self = Self::new(1000, "links in a sheet");
    pub const PACKED: Self = Self::new(40_000, "bytes in a packed link's lines");
    /// Each link may unpack to hundreds of times its length.
    pub const IN_LINKS: Self = Self::new(4_000_000, "bytes in the lines of a sheet's links");
    pub const COLUMN_TITLES: Self = Self::new(100_000, "column titles in a sheet");
    pub const ANSWERS: Self = Self::new(256, "answers about columns, or about cells");
    /// Each is kept until the handicaps are known.
    pub const STATED_SUMS: Self = Self::new(500_000, "totals with handicap and sums of rows");
    pub const GAMES_IN_A_NIGHT: Self = Self::new(HIGHEST_GAME as usize, "games in a night");
    pub const GAME_COLUMNS: Self = Self::new(100, "games in a night of a league file");
    pub const NAME: Self = Self::new(100, "characters in a name");
    pub const LABEL: Self = Self::new(100, "characters in a night or a team");
    /// A spreadsheet's own limit. It bounds the work on an endless line.
    pub const CELLS: Self = Self::new(16_384, "cells in a row");
    pub const TOTALS: Self = Self::new(1000, "totals on a line");
    /// Each is looked for in the whole sheet.
    pub const JOINING: Self = Self::new(100, "bowlers joining at once");
    /// Likewise. It is more than the line-up shows.
    pub const CHANGED: Self = Self::new(200, "bowlers changed at once");

    /// The web takes fewer than the command line.
    pub const fn games(most: usize) -> Self {
        Self::new(most, "games in a sheet")
    }

    const fn new(most: usize, what: &'static str) -> Self {
        Self { most, what }
    }

    pub fn allows(self, count: usize) -> Result<(), Refusal> {
        if count <= self.most {
            Ok(())
        } else {
            Err(self.refusal())
        }
    }

    pub fn refusal(self) -> Refusal {
        let Self { most, what } = self;
        Code::PAST_LIMIT.says(format!("This is past the limit of {most} {what}."))
    }
}
