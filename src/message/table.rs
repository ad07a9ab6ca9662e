//! Why a table's header, or one of its rows, is refused.

use std::fmt;

use super::code::Code;
use super::quote::Quote;
use crate::game::Rules;

const MOST_TITLES_LISTED: usize = 40;

#[derive(Clone)]
pub enum TableProblem {
    UnclosedQuote,
    BadTitle {
        title: Quote,
        fault: HeaderFault,
    },
    ColumnsUnknown(Box<UnknownColumns>),
    BlankName,
    Forfeit,
    NotOneBall(Quote, Rules),
    NoFirstBall {
        frame: u8,
    },
    ShortRow {
        cells: usize,
        columns: usize,
    },
    StrayCell {
        typed: Quote,
        is_under_title: bool,
        has_one_column_of_throws: bool,
    },
    RowLikeComment,
}

impl TableProblem {
    pub fn code(&self) -> Code {
        match self {
            Self::UnclosedQuote => Code::UNCLOSED_QUOTE,
            Self::BadTitle { .. } | Self::ColumnsUnknown(_) => Code::BAD_HEADER,
            Self::BlankName | Self::NotOneBall(..) | Self::StrayCell { .. } => Code::BAD_ROW,
            Self::Forfeit => Code::BAD_FIGURE,
            Self::NoFirstBall { .. } => Code::MISSING_BALL,
            Self::ShortRow { .. } => Code::SHORT_ROW,
            Self::RowLikeComment => Code::GAME_IN_COMMENT,
        }
    }
}

impl fmt::Display for TableProblem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::UnclosedQuote => write!(
                f,
                "This quote opens a cell, and no quote closes it. For the same as above, leave \
                 the cell empty."
            ),
            Self::BadTitle { title, fault } => write!(f, "In this header row, {title} {fault}"),
            Self::ColumnsUnknown(unknown) => write!(f, "{unknown}"),
            Self::Forfeit => write!(
                f,
                "A forfeit is no score. Leave its games empty, and give the points on a line such \
                 as Match: Herons v Otters = 4-0."
            ),
            Self::BlankName => write!(
                f,
                "This row has no name. If it adds up other rows, start it with #."
            ),
            Self::NotOneBall(typed, rules) => {
                let most = rules.rack().points;
                write!(f, "{typed} is in a column for one ball, from 0 to {most}.")
            }
            Self::NoFirstBall { frame } => write!(
                f,
                "Frame {frame}: the first ball's cell is empty. Write 0 for a miss."
            ),
            Self::ShortRow { cells, columns } => write!(
                f,
                "This row has {cells} of the header's {columns} columns. If it is a note, start \
                 it with #."
            ),
            Self::StrayCell {
                typed,
                is_under_title,
                has_one_column_of_throws,
            } => {
                let fault = if *is_under_title {
                    "looks like more throws, in another column"
                } else {
                    "stands under no title"
                };
                let advice = if *has_one_column_of_throws {
                    "If it belongs to the throws, put quotes round them."
                } else {
                    "Give its column a title."
                };
                write!(f, "{typed} {fault}. {advice}")
            }
            Self::RowLikeComment => write!(
                f,
                "This row holds a game, but starts like a comment. Take the # away to score it, \
                 or put a space after the # to skip it."
            ),
        }
    }
}

/// What is wrong with one title. It displays as the end of a sentence that starts with the title.
#[derive(Clone, Copy)]
pub enum HeaderFault {
    Repeated,
    BesideFrames,
    FrameTwice,
    NoSuchFrame,
    FrameSkipped(u32),
    NoFirstBallColumn,
    RowIsFrame,
    SeasonTotals,
    SideBySide,
}

impl fmt::Display for HeaderFault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Repeated => write!(
                f,
                "means the same as an earlier column. Rename one of them, or say which to skip."
            ),
            Self::BesideFrames => write!(f, "and the frame columns both hold throws. Keep one."),
            Self::FrameTwice => write!(f, "comes twice. Give each frame one column."),
            Self::NoSuchFrame => write!(f, "is no frame. Put the fill balls in column 10."),
            Self::FrameSkipped(frame) => write!(f, "is there, but frame {frame} is not."),
            Self::NoFirstBallColumn => {
                write!(f, "has no column for the frame's first ball before it.")
            }
            Self::SeasonTotals => write!(
                f,
                "counts games, so the rows are season totals and can't be scored. Give the games \
                 themselves, with a column for each or a row for each."
            ),
            Self::SideBySide => write!(
                f,
                "comes a second time, as if two teams stood side by side. Put one team's rows \
                 below the other's."
            ),
            Self::RowIsFrame => write!(
                f,
                "makes each row a frame. Give each game one row, with columns 1 to 10."
            ),
        }
    }
}

/// A header that leaves its names or its scores in doubt.
#[derive(Clone)]
pub struct UnknownColumns {
    pub lacks_names: bool,
    pub lacks_scores: bool,
    pub titles: Vec<Quote>,
    /// Such as `Jugador=name`.
    pub examples: Vec<String>,
}

impl UnknownColumns {
    pub fn lacking(&self) -> &'static str {
        match (self.lacks_names, self.lacks_scores) {
            (true, true) => "the names and the scores",
            (true, false) => "the names",
            (false, _) => "the scores",
        }
    }
}

impl fmt::Display for UnknownColumns {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "This header row doesn't say where {} are. ",
            self.lacking()
        )?;
        let listed = self.titles.iter().take(MOST_TITLES_LISTED);
        let listed: Vec<String> = listed.map(Quote::to_string).collect();
        write!(f, "Its titles are {}", listed.join(", "))?;
        if self.titles.len() > listed.len() {
            write!(f, " and {} more", self.titles.len() - listed.len())?;
        }
        write!(f, ". Say what the columns hold, as in")?;
        for example in &self.examples {
            write!(f, " --column '{example}'")?;
        }
        if self.examples.is_empty() {
            write!(f, " --column 'TITLE=score'")?;
        }
        write!(f, ". In an address, the key is column.")
    }
}
