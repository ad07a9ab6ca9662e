//! The one list of titles, for columns and for brackets.

use arrayvec::ArrayString;

use crate::game::FRAMES;
use crate::notation::chars::{fold, is_blank, is_quote};
use crate::notation::is_mark;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Column {
    Name,
    Throws,
    /// `is_labelled` for `F1` and `Frame 1`; a bare `1` could be a ball.
    Frame {
        number: u8,
        is_labelled: bool,
    },
    Total,
    Handicap,
    Average,
    /// Reads as throws, so it counts against the row being a header.
    Marks,
    Other,
    Untitled,
}

const TITLES: [(Column, &str); 6] = [
    (Column::Name, "NAME BOWLER PLAYER NAMES BOWLERS PLAYERS BOWLERNAME PLAYERNAME"),
    (Column::Throws, "THROWS"),
    (Column::Total, "TOTAL SCORE"),
    (Column::Handicap, "HANDICAP HDCP"),
    (Column::Average, "AVERAGE AVG"),
    // Ignoring these would drop the fill balls, so they are refused like a frame 11.
    (Column::Frame { number: FRAMES + 1, is_labelled: true }, "10B 10C FILL FILLBALL"),
];
/// Brackets take these too.
const SHORT_TITLES: [(Column, &str); 2] = [(Column::Handicap, "HCP HCAP"), (Column::Average, "AVE AV")];

fn look_up(key: &str, titles: &[(Column, &str)]) -> Option<Column> {
    titles.iter().find(|(_, known)| known.split(' ').any(|title| title == key)).map(|&(column, _)| column)
}

impl Column {
    pub fn titled(title: &str) -> Self {
        let mut letters = title.chars().filter(|&c| !is_blank(c) && !is_quote(c) && !matches!(c, '_' | '.')).map(fold);
        let mut key = ArrayString::<{ "BOWLERNAME".len() }>::new();
        let fits = letters.all(|c| key.try_push(c).is_ok());
        let number = key.strip_prefix("FRAME").or(key.strip_prefix('F')).unwrap_or(&key);
        look_up(&key, &TITLES).filter(|_| fits).unwrap_or_else(|| match number.parse() {
            _ if key.is_empty() => Self::Untitled,
            Ok(frame @ 1..=30) if fits && !number.starts_with('+') => {
                Self::Frame { number: frame, is_labelled: number != &key }
            }
            _ if key.chars().all(is_mark) => Self::Marks,
            _ => Self::Other,
        })
    }

    pub fn in_brackets(word: &str) -> Self {
        look_up(&word.chars().map(fold).collect::<String>(), &SHORT_TITLES).unwrap_or_else(|| Self::titled(word))
    }

    pub fn is_word(self) -> bool {
        matches!(self, Self::Name | Self::Throws | Self::Total | Self::Handicap | Self::Average)
    }

    pub fn frame(self) -> Option<u8> {
        if let Self::Frame { number, .. } = self { Some(number) } else { None }
    }
}
