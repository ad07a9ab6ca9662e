//! Text to marks: what was typed, where, and what stood before it.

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
    Unknown,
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
    /// Takes `c` into the gap, if it is a separator.
    fn takes(&mut self, c: char, after: &str) -> bool {
        match c {
            ' ' => self.widen(Width::Space),
            '.' if matches!(next_char(after), None | Some((' ' | '\t', _))) => self.widen(Width::Space),
            ',' => self.end_cell(Width::Comma),
            ';' | '\t' => self.end_cell(Width::SemicolonOrTab),
            '|' => self.end_cell(Width::BarOrBracket),
            '[' | ']' => self.widen(Width::BarOrBracket),
            _ => return false,
        }
        true
    }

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
    pub list: Vec<Mark<'text>>,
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
        self.list.reserve(if self.list.is_empty() { MOST_BALLS } else { 0 });
        while self.list.len() < MOST_MARKS
            && let Some((c, after)) = next_char(rest)
        {
            let start = std::mem::replace(&mut rest, after);
            let symbol = match ONE_BYTE_MARKS.get(c as usize) {
                Some(&Some(symbol)) => symbol,
                _ if self.last_gap.takes(c, after) => continue,
                _ => read_symbol(c, &mut rest, self.list.is_empty() || self.last_gap.width != Width::Joined),
            };
            let text = &start[..start.len() - rest.len()];
            let text = if text.len() > 1 { text.trim_start_matches(is_invisible) } else { text };
            self.list.push(Mark { symbol, text, gap_before: std::mem::take(&mut self.last_gap), column_frame });
        }
    }
}

/// The next visible character, folded, and the text after it.
#[inline]
fn next_char(text: &str) -> Option<(char, &str)> {
    match text.as_bytes().first()? {
        byte if byte.is_ascii() => Some((byte.to_ascii_uppercase().into(), &text[1..])),
        _ => next_wide_char(text),
    }
}

#[cold]
fn next_wide_char(text: &str) -> Option<(char, &str)> {
    let mut chars = text.chars();
    let c = chars.find(|&c| !is_invisible(c))?;
    Some((fold(c), chars.as_str()))
}

fn next_digit(text: &str) -> Option<(u8, &str)> {
    let (c, rest) = next_char(text)?;
    Some((c.to_digit(10)? as u8, rest))
}

/// The marks that are whole in one ASCII character. A 1 is not among them: it may start a 10.
static ONE_BYTE_MARKS: [Option<Symbol>; 128] = {
    let mut table = [None; 128];
    table[b'X' as usize] = Some(Symbol::Strike);
    table[b'/' as usize] = Some(Symbol::Spare);
    table[b'-' as usize] = Some(Symbol::Ball(Ball::MISS));
    table[b'G' as usize] = Some(Symbol::Ball(Ball::MISS));
    table[b'F' as usize] = Some(Symbol::Ball(Ball::Foul));
    let mut pins = 0;
    while pins <= 9 {
        table[(b'0' + pins) as usize] = if pins == 1 { None } else { Some(Symbol::Ball(Ball::Pins(pins))) };
        pins += 1;
    }
    table
};

/// Every other mark. It moves `rest` past any further characters that the mark takes.
fn read_symbol(c: char, rest: &mut &str, starts_item: bool) -> Symbol {
    let split = |pins| Symbol::Ball(Ball::Split(pins));
    let symbol;
    (symbol, *rest) = match (c, next_digit(rest)) {
        ('1', Some((0, after))) if starts_item && ends_item(after) => (Symbol::Ten, after),
        ('1', _) => (Symbol::Ball(Ball::Pins(1)), *rest),
        ('S', Some((pins, after))) => (split(pins), after),
        ('(', Some((pins, after))) => match next_char(after) {
            Some((')', after)) => (split(pins), after),
            _ => (Symbol::Unknown, *rest),
        },
        ('①'..='⑨', _) => (split((c as u32 - '①' as u32) as u8 + 1), *rest),
        ('—', _) => (Symbol::RestMissed, *rest),
        _ => (Symbol::Unknown, *rest),
    };
    symbol
}

fn ends_item(rest: &str) -> bool {
    matches!(next_char(rest), None | Some((' ' | '.' | ',' | ';' | '\t' | '|' | '[' | ']', _)))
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
