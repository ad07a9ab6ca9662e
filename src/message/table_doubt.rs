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
    SumDiffers(Box<WrongSum>),
    RowOfSums(Quote),
    NamesAsTeams(Quote),
    RowMayHaveSlid { cells: usize, columns: usize },
    ColumnMissing(Quote),
    LineLeftOut(Quote),
    TableLeftOut(Quote),
    NightSplit,
}

impl TableDoubt {
    pub fn code(&self) -> Code {
        match self {
            Self::HeaderMissing(_) => Code::HEADER_MISSING,
            Self::ColumnsUnused(_) => Code::COLUMNS_UNUSED,
            Self::RowUnused(_) | Self::RowOfSums(_) => Code::ROW_UNUSED,
            Self::NameAlone(_) | Self::NamesAsTeams(_) => Code::NAME_ALONE,
            Self::FilledFromAbove { .. } => Code::FILLED_FROM_ABOVE,
            Self::SumDiffers(_) => Code::SERIES_DIFFERS,
            Self::RowMayHaveSlid { .. } => Code::SHORT_ROW,
            Self::ColumnMissing(_) => Code::COLUMN_MISSING,
            Self::LineLeftOut(_) | Self::TableLeftOut(_) => Code::LINE_LEFT_OUT,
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
            Self::SumDiffers(wrong) => write!(f, "{wrong}"),
            Self::RowOfSums(name) => write!(
                f,
                "Rows such as {name} are no bowler's. They are only used to check the games."
            ),
            Self::NamesAsTeams(first) => write!(
                f,
                "{first}, and each name that stands like it above a block of rows, is read as a \
                 team. If they are nights, write Night: before each."
            ),
            Self::RowMayHaveSlid { cells, columns } => write!(
                f,
                "This row has {cells} cells and the others have {columns}, so its figures may \
                 stand under the wrong titles."
            ),
            Self::ColumnMissing(name) => write!(
                f,
                "A role is given to the column {name}, but no header row has that column."
            ),
            Self::LineLeftOut(line) => write!(f, "{line} can't be read, and is left out."),
            Self::TableLeftOut(header) => write!(
                f,
                "The header row {header} can't be read, and is left out with the rows under it."
            ),
            Self::NightSplit => write!(
                f,
                "Each time of day is a night of its own. If they are one night, give the date \
                 alone."
            ),
        }
    }
}

/// A series, or a figure in a row of sums, that the games don't add up to.
#[derive(Clone)]
pub struct WrongSum {
    /// The bowler or the team.
    pub who: Option<Quote>,
    pub title: Quote,
    pub typed: Quote,
    pub right: Totals,
}

impl fmt::Display for WrongSum {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.title)?;
        if let Some(who) = &self.who {
            write!(f, " for {who}")?;
        }
        let or_else = or_with_handicap(self.right);
        write!(
            f,
            " should be {}{or_else}, not {}.",
            self.right.scratch, self.typed
        )?;
        write!(f, " The games are what count.")?;
        if self.typed.bare() == "0" {
            write!(f, " If they are an absentee's, write blind before each.")?;
        }
        Ok(())
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum UnusedColumn {
    Titled(Quote),
    /// Counted from 1.
    Untitled(usize),
    /// A column of games' numbers, in the rows where it holds something else.
    WithoutNumber(Quote),
    WithoutFlag(Quote),
}

impl fmt::Display for UnusedColumn {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Titled(title) => write!(f, "{title}"),
            Self::Untitled(number) => write!(f, "column {number}"),
            Self::WithoutNumber(title) => write!(f, "{title} where it holds no number"),
            Self::WithoutFlag(title) => write!(f, "{title} where it says neither yes nor no"),
        }
    }
}
