//! Doubts about throws that may be written in another habit, or have been changed by a spreadsheet.

use std::fmt;

use super::code::Code;
use super::quote::Quote;
use crate::game::Rules;
use crate::notation::Separator;

const FORMAT_AS_TEXT: &str = "format the cells as text and type it again.";

#[derive(Clone)]
pub enum MarkDoubt {
    MarkAsSeparator {
        separator: Separator,
        is_refused: bool,
    },
    NumberedFrames(Quote),
    PaddedStrike(Quote),
    EmptyFrame {
        frame: u8,
    },
    WordAsMark {
        word: Quote,
        mark: &'static str,
    },
    SplitAfterCount {
        moved: Quote,
    },
    ThrowsFitOtherRules {
        fitting: Rules,
        chosen: Rules,
    },
    TotalFitsOtherRules {
        fitting: Rules,
        chosen: Rules,
    },
    FrameAsDate(Quote),
    MissMoved,
}

impl MarkDoubt {
    pub fn code(&self) -> Code {
        match self {
            Self::MarkAsSeparator { separator, .. } => match separator {
                Separator::Dash => Code::DASH_AS_SEPARATOR,
                Separator::Slash => Code::SLASH_AS_SEPARATOR,
            },
            Self::NumberedFrames(_) => Code::NUMBERED_FRAMES,
            Self::PaddedStrike(_) => Code::PADDED_STRIKE,
            Self::EmptyFrame { .. } => Code::EMPTY_FRAME,
            Self::WordAsMark { .. } => Code::WORD_AS_MARK,
            Self::SplitAfterCount { .. } => Code::SPLIT_AFTER_COUNT,
            Self::ThrowsFitOtherRules { .. } | Self::TotalFitsOtherRules { .. } => {
                Code::OTHER_RULES
            }
            Self::FrameAsDate(_) => Code::FRAME_AS_DATE,
            Self::MissMoved => Code::MISS_MOVED,
        }
    }
}

impl fmt::Display for MarkDoubt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::MarkAsSeparator {
                separator,
                is_refused,
            } => {
                let (meaning, if_meant) = match separator {
                    Separator::Dash => ("a dash is a miss", "If these are misses, carry on."),
                    Separator::Slash => ("a slash is a spare", "If these are spares, carry on."),
                };
                let advice = if *is_refused {
                    "Put spaces there instead."
                } else {
                    if_meant
                };
                write!(f, "In throws, {meaning}, not a separator. {advice}")
            }
            Self::NumberedFrames(label) => write!(
                f,
                "{label} looks like the number of a frame. Frames take no numbers: write a game \
                 on one line, as in X 7/ 9-."
            ),
            Self::PaddedStrike(typed) => write!(
                f,
                "A strike has no second ball. The {typed} after it seems only to fill its place: \
                 leave those out."
            ),
            Self::EmptyFrame { frame } => write!(
                f,
                "What follows the empty cell is counted as frame {frame}. Fill in a missing \
                 frame, or put = before a total."
            ),
            Self::WordAsMark { word, mark } => {
                write!(f, "{word} is a word, not a mark. Write {mark} for it.")
            }
            Self::SplitAfterCount { moved } => write!(
                f,
                "The S of a split goes before its count. Write {}.",
                moved.bare()
            ),
            Self::ThrowsFitOtherRules { fitting, chosen } => {
                write!(f, "These throws fit {}", other_rules(*fitting, *chosen))
            }
            Self::TotalFitsOtherRules { fitting, chosen } => {
                write!(f, "That total fits {}", other_rules(*fitting, *chosen))
            }
            Self::FrameAsDate(typed) => write!(
                f,
                "{typed} is a date. Spreadsheets turn a frame such as 8/1 into one: \
                 {FORMAT_AS_TEXT}"
            ),
            Self::MissMoved => write!(
                f,
                "Spreadsheets turn a frame such as 9- into -9, and that would explain it: \
                 {FORMAT_AS_TEXT}"
            ),
        }
    }
}

fn other_rules(fitting: Rules, chosen: Rules) -> String {
    let fitting = fitting.definition().label;
    let chosen = chosen.definition().label;
    format!("the rules of {fitting}, but the sheet is under {chosen}. Are the rules right?")
}
