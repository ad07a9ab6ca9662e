//! Text to marks: what was typed, where, and what stood before it.

use arrayvec::ArrayVec;

use super::chars::{fold, is_blank, is_invisible, is_quote};
use crate::game::{Ball, MOST_BALLS};

/// Enough to show what follows the longest game. Text past that can't change the refusal.
pub const MOST_MARKS: usize = MOST_BALLS + 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Symbol {
    Strike,
    Spare,
    Ball(Ball),
    /// A `10` that stands alone.
    Ten,
    /// `—`: no pins for the rest of the frame.
    RestMissed,
    Unknown(char),
}

/// Separators, from narrowest to widest.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Width {
    #[default]
    Joined,
    Space,
    Comma,
    SemicolonOrTab,
    BarOrBracket,
    /// The edge of a spreadsheet cell, whose own text may hold any of the others.
    Cell,
}

/// All that stands between two marks.
#[derive(Clone, Copy, Default)]
pub struct Gap {
    pub width: Width,
    pub has_space: bool,
    pub has_empty_cell: bool,
    /// A bit for each width of cell-ending separator met.
    cell_ends: u8,
}

impl Gap {
    fn widen(&mut self, width: Width) {
        self.width = self.width.max(width);
        self.has_space |= width == Width::Space;
    }

    fn end_cell(&mut self, width: Width) {
        self.widen(width);
        self.has_empty_cell |= self.cell_ends & (1 << width as u8) != 0;
        self.cell_ends |= 1 << width as u8;
    }
}

#[derive(Clone, Copy)]
pub struct Mark<'text> {
    pub symbol: Symbol,
    pub text: &'text str,
    pub gap_before: Gap,
    /// The frame that a header row gives this mark's column.
    pub column_frame: Option<u8>,
}

#[derive(Default)]
pub struct Marks<'text> {
    pub list: ArrayVec<Mark<'text>, MOST_MARKS>,
    /// What follows the last mark.
    pub last_gap: Gap,
}

impl<'text> Marks<'text> {
    pub fn push_cell(&mut self, text: &'text str, column_frame: Option<u8>) {
        self.push_text(text, column_frame);
        self.last_gap.end_cell(Width::Cell);
    }

    pub fn push_text(&mut self, text: &'text str, column_frame: Option<u8>) {
        let mut rest = text.trim_matches(|c| is_blank(c) || is_quote(c));
        while let Some((c, after)) = next_char(rest) {
            let start = rest;
            rest = after;
            match c {
                ' ' => self.last_gap.widen(Width::Space),
                '.' if matches!(next_char(after), None | Some((' ' | '\t', _))) => self.last_gap.widen(Width::Space),
                ',' => self.last_gap.end_cell(Width::Comma),
                ';' | '\t' => self.last_gap.end_cell(Width::SemicolonOrTab),
                '|' => self.last_gap.end_cell(Width::BarOrBracket),
                '[' | ']' => self.last_gap.widen(Width::BarOrBracket),
                _ => {
                    let starts_item = self.list.is_empty() || self.last_gap.width != Width::Joined;
                    let symbol;
                    (symbol, rest) = read_symbol(c, after, starts_item);
                    let text = start[..start.len() - rest.len()].trim_start_matches(is_invisible);
                    let gap_before = std::mem::take(&mut self.last_gap);
                    if self.list.try_push(Mark { symbol, text, gap_before, column_frame }).is_err() {
                        return;
                    }
                }
            }
        }
    }
}

/// The next visible character, folded, and the text after it.
fn next_char(text: &str) -> Option<(char, &str)> {
    let mut chars = text.chars();
    let c = chars.find(|&c| c.is_ascii() || !is_invisible(c))?;
    Some((fold(c), chars.as_str()))
}

fn next_digit(text: &str) -> Option<(u8, &str)> {
    let (c, rest) = next_char(text)?;
    Some((c.to_digit(10)? as u8, rest))
}

fn read_symbol(c: char, rest: &str, starts_item: bool) -> (Symbol, &str) {
    let split = |(pins, rest)| (Symbol::Ball(Ball::Split(pins)), rest);
    let longer_mark = match c {
        '1' if starts_item => match next_digit(rest) {
            Some((0, rest)) if ends_item(rest) => Some((Symbol::Ten, rest)),
            _ => None,
        },
        'S' => next_digit(rest).map(split),
        '(' => next_digit(rest).and_then(|(pins, rest)| match next_char(rest) {
            Some((')', rest)) => Some(split((pins, rest))),
            _ => None,
        }),
        _ => None,
    };
    longer_mark.unwrap_or_else(|| (one_character_symbol(c), rest))
}

fn ends_item(rest: &str) -> bool {
    matches!(next_char(rest), None | Some((' ' | '.' | ',' | ';' | '\t' | '|' | '[' | ']', _)))
}

fn one_character_symbol(c: char) -> Symbol {
    match c {
        'X' => Symbol::Strike,
        '/' => Symbol::Spare,
        '0'..='9' => Symbol::Ball(Ball::Pins(c as u8 - b'0')),
        '-' | 'G' => Symbol::Ball(Ball::MISS),
        '—' => Symbol::RestMissed,
        'F' => Symbol::Ball(Ball::Foul),
        '①'..='⑨' => Symbol::Ball(Ball::Split((c as u32 - '①' as u32) as u8 + 1)),
        _ => Symbol::Unknown(c),
    }
}

/// Marks as they were typed, with one space for each gap.
pub fn spell(marks: &[Mark]) -> String {
    let mut typed = String::new();
    for mark in marks {
        if !typed.is_empty() && mark.gap_before.width != Width::Joined {
            typed.push(' ');
        }
        typed.extend(mark.text.chars().filter(|&c| !is_invisible(c)));
    }
    typed
}
