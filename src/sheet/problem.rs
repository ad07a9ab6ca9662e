//! Every reason to refuse a sheet, with its code and its words. `cause.rs` has those for throws.

use super::{Diagnostic, Place, Totals};
use crate::game::PERFECT_SCORE;
use crate::notation::chars::{excerpt, trim};

pub const PAST_LIMIT: &str = "past-limit";

pub enum Problem<'a> {
    /// A request that is refused before its sheet is read.
    Request(String),
    BadValue {
        key: &'a str,
        typed: &'a str,
        expected: String,
    },
    NoThrows,
    TooMany {
        limit: usize,
        what: &'a str,
    },
    NotUtf8,
    NotThrows(&'a str),
    UnclosedQuote,
    ThrowsAsName(&'a str),
    InName(char),
    LooseHandicap,
    NoName,
    ThrowsInName,
    NameTaken(&'a str),
    NotAFigure {
        typed: &'a str,
        what: &'a str,
    },
    NoTotal,
    NotATotal(&'a str),
    TotalWithoutThrows(u16),
    WrongTotal {
        claim: u16,
        totals: Totals,
        is_complete: bool,
    },
    Title(&'a str, TitleFault),
    NoRows,
    ShortRow {
        cells: usize,
        columns: usize,
    },
    UnderNoTitle {
        typed: &'a str,
        is_in_frames: bool,
    },
    SpilledThrows {
        typed: &'a str,
        is_in_frames: bool,
    },
    RowLikeComment,
    Date(&'a str),
}

pub enum TitleFault {
    Repeated,
    BesideFrames,
    FrameTwice,
    NoFrame,
    AfterGap(u8),
    NoThrows,
}

impl Problem<'_> {
    pub fn at(self, place: impl Into<Place>) -> Diagnostic {
        let (code, message) = self.wording();
        Diagnostic { place: place.into(), frame: None, code, message }
    }

    fn wording(self) -> (&'static str, String) {
        let keep_together = |is_in_frames| match is_in_frames {
            true => "Keep each frame's balls in one cell.",
            false => "If it belongs to the throws, put quotes round them.",
        };
        match self {
            Self::Request(message) => ("bad-request", message),
            Self::BadValue { key, typed, expected } => {
                ("bad-value", format!("{} is no value for {key}, which is {expected}.", cite(typed)))
            }
            Self::NoThrows => ("no-games", "There are no throws to score. Give throws such as X 7/ 9-.".into()),
            Self::TooMany { limit, what } => (PAST_LIMIT, format!("This is past the limit of {limit} {what}.")),
            Self::NotUtf8 => ("not-utf8", "This character did not arrive as UTF-8 text. Type it again.".into()),
            Self::NotThrows(typed) => {
                let advice = "A name needs a colon after it, as in Ann: X 7/ 9-. A title or note starts with #.";
                ("not-throws", format!("{} is not throws. {advice}", cite(typed)))
            }
            Self::UnclosedQuote => ("unclosed-quote", "This quote opens a cell, and no quote closes it.".into()),
            Self::ThrowsAsName(typed) => {
                ("bad-name", format!("{} looks like throws, but a colon follows it as if it were a name.", cite(typed)))
            }
            Self::InName(';') => ("bad-name", "A name can't hold a semicolon.".into()),
            Self::InName(c) => ("bad-name", format!("A name can't hold the unseen character U+{:04X}.", u32::from(c))),
            Self::LooseHandicap => {
                ("bad-name", "A name takes one handicap, in brackets after it: Ann (+18) or Ann (avg 152).".into())
            }
            Self::NoName => ("bad-name", "Type the bowler's name, in UTF-8 text.".into()),
            Self::ThrowsInName => {
                ("bad-name", "Type just the name. The throws go in the bowler's own line, once it is there.".into())
            }
            Self::NameTaken(name) => {
                let advice = "Add an initial to tell two bowlers apart.";
                ("name-taken", format!("{} is already on the sheet. {advice}", excerpt(name)))
            }
            Self::NotAFigure { typed, what } => {
                ("bad-figure", format!("{} is not {what}, which is a whole number from 0 to 300.", cite(typed)))
            }
            Self::NoTotal => ("bad-figure", "A total should follow the =, as in = 167.".into()),
            Self::NotATotal(typed) => (
                "bad-figure",
                format!("{} is not a total, which is a whole number such as {PERFECT_SCORE}.", cite(typed)),
            ),
            Self::TotalWithoutThrows(claim) => {
                let advice = "If it adds up other lines, start it with #.";
                ("wrong-total", format!("This line claims {claim} but has no throws. {advice}"))
            }
            Self::WrongTotal { claim, totals, is_complete } => {
                let so_far = if is_complete { "" } else { " so far" };
                let or = (totals.handicap > 0).then(|| format!(", or {} with handicap", totals.with_handicap()));
                let or = or.unwrap_or_default();
                ("wrong-total", format!("The throws make {}{so_far}{or}, not {claim}.", totals.scratch))
            }
            Self::Title(title, fault) => {
                ("bad-header", format!("In this header row, {} {}", cite(title), fault.wording()))
            }
            Self::NoRows => ("no-games", "This reads as a header row, but no game stands below it.".into()),
            Self::ShortRow { cells, columns } => {
                let advice = "If it is a note, start it with #.";
                ("bad-row", format!("This row has {cells} of the header's {columns} columns. {advice}"))
            }
            Self::UnderNoTitle { typed, is_in_frames } => {
                let advice = keep_together(is_in_frames);
                ("bad-row", format!("{} stands under no title in the header row. {advice}", cite(typed)))
            }
            Self::SpilledThrows { typed, is_in_frames } => {
                let advice = keep_together(is_in_frames);
                ("bad-row", format!("{} looks like more throws, in a column that is ignored. {advice}", cite(typed)))
            }
            Self::RowLikeComment => {
                let advice = "Take the # away to score it, or put a space after the # to skip it.";
                ("game-in-comment", format!("This row holds a game, but starts like a comment. {advice}"))
            }
            Self::Date(typed) => {
                let turned =
                    "Spreadsheets turn a frame such as 8/1 into one: format the cells as text and type it again.";
                ("frame-as-date", format!("{} is a date. {turned}", cite(typed)))
            }
        }
    }
}

impl TitleFault {
    fn wording(self) -> String {
        match self {
            Self::Repeated => "means the same as an earlier column. Rename one of them.".into(),
            Self::BesideFrames => "and the frame columns both hold throws. Keep one.".into(),
            Self::FrameTwice => "comes twice. Give each frame one column.".into(),
            Self::NoFrame => "is no frame. Put the fill balls in column 10.".into(),
            Self::AfterGap(frame) => format!("is there, but frame {frame} is not."),
            Self::NoThrows => {
                "has no throws beside it. Title a column “throws”, or one for each frame: 1 to 10.".into()
            }
        }
    }
}

/// The user's own text, short and in quotes.
pub fn cite(typed: &str) -> String {
    format!("“{}”", excerpt(trim(typed)))
}
