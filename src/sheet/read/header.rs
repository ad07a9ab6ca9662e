//! What a header row's titles mean, and whether a line is a header at all.

use arrayvec::ArrayString;

use crate::game::FRAMES;
use crate::notation::chars::{fold, is_blank, is_mark, is_quote};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Column {
    Name,
    Throws,
    /// `is_labelled` for `F1` and `Frame 1`; a bare `1` could be a ball.
    Frame {
        number: u8,
        is_labelled: bool,
    },
    Claim,
    Handicap,
    Average,
    /// Reads as throws, so it counts against the row being a header.
    Marks,
    Other,
    Untitled,
}

impl Column {
    pub fn titled(title: &str) -> Self {
        const LONGEST_TITLE: usize = "BOWLERNAME".len();
        let mut letters = title.chars().filter(|&c| !is_blank(c) && !is_quote(c) && !matches!(c, '_' | '.')).map(fold);
        let mut key = ArrayString::<LONGEST_TITLE>::new();
        if !letters.all(|c| key.try_push(c).is_ok()) {
            return if key.chars().all(is_mark) { Self::Marks } else { Self::Other };
        }
        let number = key.strip_prefix("FRAME").or(key.strip_prefix('F')).unwrap_or(&key);
        match (key.as_str(), number.parse()) {
            ("NAME" | "BOWLER" | "PLAYER" | "NAMES" | "BOWLERS" | "PLAYERS" | "BOWLERNAME" | "PLAYERNAME", _) => {
                Self::Name
            }
            ("THROWS", _) => Self::Throws,
            ("TOTAL" | "SCORE", _) => Self::Claim,
            ("HANDICAP" | "HDCP", _) => Self::Handicap,
            ("AVERAGE" | "AVG", _) => Self::Average,
            // Ignoring these would drop the fill balls, so they are refused like a frame 11.
            ("10B" | "10C" | "FILL" | "FILLBALL", _) => Self::Frame { number: FRAMES + 1, is_labelled: true },
            ("", _) => Self::Untitled,
            (_, Ok(frame @ 1..=30)) if !number.starts_with('+') => {
                Self::Frame { number: frame, is_labelled: number != &key }
            }
            _ if key.chars().all(is_mark) => Self::Marks,
            _ => Self::Other,
        }
    }

    pub fn is_word(self) -> bool {
        matches!(self, Self::Name | Self::Throws | Self::Claim | Self::Handicap | Self::Average)
    }

    pub fn frame(self) -> Option<u8> {
        match self {
            Self::Frame { number, .. } => Some(number),
            _ => None,
        }
    }
}

/// Whether these titles make a header, even a faulty one, and not a game such as `Ann,1,2,3,4`.
pub fn is_header(columns: &[Column], has_colon: bool) -> bool {
    let count = |wanted: fn(Column) -> bool| columns.iter().filter(|&&column| wanted(column)).count();
    let has_frame = |frame| columns.iter().any(|column| column.frame() == Some(frame));
    let (frames, marks) = (count(|column| column.frame().is_some()), count(|column| column == Column::Marks));
    let labelled = count(|column| matches!(column, Column::Frame { is_labelled: true, .. }));
    let others = count(|column| column == Column::Other);
    // No game can hold the balls 1 to 10 in order, though many hold them in some order.
    let is_in_order = columns.iter().filter_map(|column| column.frame()).is_sorted();
    if columns.contains(&Column::Throws) || (is_in_order && (1..=FRAMES).all(has_frame)) {
        true
    } else if count(Column::is_word) == 0 {
        marks == 0 && labelled == frames && frames > others + 1 && (1..=frames.min(30) as u8).all(has_frame)
    } else if frames > 0 {
        let is_numbered = (1..=frames.min(30) as u8).all(has_frame) || (is_in_order && has_frame(1) && has_frame(2));
        frames > marks && (labelled > 0 || is_numbered)
    } else {
        // `Name,Total` has no throws, and its rows must not be read as if they had.
        columns.contains(&Column::Name) && count(Column::is_word) + others > 1 && marks == 0 && !has_colon
    }
}
