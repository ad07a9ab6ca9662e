//! Doubts about a table: what was not used, what was filled in, and what doesn't add up.

use std::fmt;

use super::code::Code;
use super::quote::Quote;
use super::wording::or_with_handicap;
use crate::sheet::Totals;

/// A header may have thousands of titles.
const MOST_COLUMNS_NAMED: usize = 100;

#[derive(Clone)]
pub enum TableDoubt {
    HeaderMissing(Quote),
    ColumnsUnused(Vec<UnusedColumn>),
    RowUnused(Quote),
    NameAlone(Quote),
    FilledFromAbove { rows: usize },
    SeriesDiffers { typed: Quote, totals: Totals },
    NightSplit,
}

impl TableDoubt {
    pub fn code(&self) -> Code {
        match self {
            Self::HeaderMissing(_) => Code::HEADER_MISSING,
            Self::ColumnsUnused(_) => Code::COLUMNS_UNUSED,
            Self::RowUnused(_) => Code::ROW_UNUSED,
            Self::NameAlone(_) => Code::NAME_ALONE,
            Self::FilledFromAbove { .. } => Code::FILLED_FROM_ABOVE,
            Self::SeriesDiffers { .. } => Code::SERIES_DIFFERS,
            Self::NightSplit => Code::NIGHT_SPLIT,
        }
    }
}

impl fmt::Display for TableDoubt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::HeaderMissing(typed) => write!(
                f,
                "{typed} looks like an average or a total, not throws. Paste the header row too, \
                 so that each column is known."
            ),
            Self::ColumnsUnused(columns) => {
                let named = columns.iter().take(MOST_COLUMNS_NAMED);
                let named: Vec<String> = named.map(UnusedColumn::to_string).collect();
                write!(f, "Not used: {}", named.join(", "))?;
                match columns.len() - named.len() {
                    0 => write!(f, "."),
                    more => write!(f, ", and {more} more."),
                }
            }
            Self::RowUnused(name) => write!(f, "The row {name} is no bowler, so it is skipped."),
            Self::NameAlone(name) => write!(
                f,
                "{name} has a row to itself. If it is a team or a night, write Team: or Night: \
                 before it. A note starts with #."
            ),
            Self::FilledFromAbove { rows } => write!(
                f,
                "In {rows} {}, a blank name, night, team or handicap is taken from a row above.",
                if *rows == 1 { "row" } else { "rows" }
            ),
            Self::SeriesDiffers { typed, totals } => write!(
                f,
                "The games add up to {}{}, not {typed}. The games are what count.",
                totals.scratch,
                or_with_handicap(*totals)
            ),
            Self::NightSplit => write!(
                f,
                "Each time of day is a night of its own. If they are one night, give the date \
                 alone."
            ),
        }
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum UnusedColumn {
    Titled(Quote),
    /// Counted from 1.
    Untitled(usize),
    /// A column of games' numbers, in the rows where it holds something else.
    WithoutNumber(Quote),
}

impl fmt::Display for UnusedColumn {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Titled(title) => write!(f, "{title}"),
            Self::Untitled(number) => write!(f, "column {number}"),
            Self::WithoutNumber(title) => write!(f, "{title} where it holds no number"),
        }
    }
}
