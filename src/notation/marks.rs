//! Text to marks: what was typed, where, and what stood before it.

use super::chars::{fold, is_blank, is_invisible, is_quote};
use super::span::Span;
use crate::game::{Ball, Illegal, Lane, MOST_BALLS, PINS};

/// Enough to show what follows the longest game. Text past that can't change the refusal.
pub const MOST_MARKS: usize = MOST_BALLS + 6;
/// The longest two-ball game.
const USUAL_MARKS: usize = 21;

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

impl Symbol {
    /// The ball that it stands for at `lane`. `None` if it is no mark.
    pub fn ball_at(self, lane: Lane) -> Option<Result<Ball, Illegal>> {
        Some(match self {
            Self::Strike => lane.strike(),
            Self::Spare => lane.spare(),
            Self::Ball(ball) => Ok(ball),
            Self::Ten => Ok(Ball::Pins(PINS)),
            Self::RestMissed => Ok(Ball::MISS),
            Self::Unknown => return None,
        })
    }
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
    pub empty_cells: u8,
    /// A bit for each width of cell-ending separator met.
    cell_ends: u8,
}

impl Gap {
    /// Takes `c` into the gap, if it is a separator.
    fn takes(&mut self, c: char, after: &str) -> bool {
        match c {
            ' ' => self.widen(Width::Space),
            '.' if matches!(next_char(after), None | Some((' ' | '\t', _))) => {
                self.widen(Width::Space)
            }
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
        self.empty_cells = self
            .empty_cells
            .saturating_add((self.cell_ends & (1 << width as u8) != 0).into());
        self.cell_ends |= 1 << width as u8;
    }
}

#[derive(Clone, Copy)]
pub struct Mark<'text> {
    pub symbol: Symbol,
    pub text: Span<'text>,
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
    pub fn of(text: Span<'text>) -> Self {
        let mut marks = Self::default();
        marks.push_text(text, None);
        marks
    }

    pub fn are_all_known(&self) -> bool {
        self.list.iter().all(|mark| mark.symbol != Symbol::Unknown)
    }

    pub fn push_cell(&mut self, text: Span<'text>, column_frame: Option<u8>) {
        self.push_text(text, column_frame);
        self.last_gap.end_cell(Width::Cell);
    }

    pub fn push_text(&mut self, text: Span<'text>, column_frame: Option<u8>) {
        let whole = text.trim_by(|c| is_blank(c) || is_quote(c));
        if self.list.capacity() == 0 {
            self.list = Vec::with_capacity(USUAL_MARKS);
        }
        let (gap, mut chars) = (&mut self.last_gap, whole.text.chars());
        while self.list.len() < MOST_MARKS
            && let start = chars.as_str()
            && let Some(typed) = chars.next()
        {
            let c = fold(typed);
            let mut symbol = match ASCII_ALONE
                .get(c as usize)
                .copied()
                .unwrap_or_else(|| alone(c))
            {
                Some(symbol) => symbol,
                None if is_invisible(typed) || gap.takes(c, chars.as_str()) => continue,
                None => Symbol::Unknown,
            };
            let starts_item = self.list.is_empty() || gap.width != Width::Joined;
            if let Some((longer, after)) = longer_mark(c, chars.as_str(), starts_item) {
                (symbol, chars) = (longer, after.chars());
            }
            let text = whole.ending(start).until(whole.ending(chars.as_str()));
            self.list.push(Mark {
                symbol,
                text,
                gap_before: std::mem::take(gap),
                column_frame,
            });
        }
    }
}

/// The next visible character, folded, and the text after it.
fn next_char(text: &str) -> Option<(char, &str)> {
    let mut chars = text.chars();
    let c = chars.find(|&c| !is_invisible(c))?;
    Some((fold(c), chars.as_str()))
}

fn next_digit(text: &str) -> Option<(u8, &str)> {
    let (c, rest) = next_char(text)?;
    Some((c.to_digit(10)? as u8, rest))
}

/// The alphabet: what a folded character means by itself. `None` has no place in any mark.
const fn alone(c: char) -> Option<Symbol> {
    Some(match c {
        '0'..='9' => Symbol::Ball(Ball::Pins(c as u8 - b'0')),
        'X' => Symbol::Strike,
        '/' => Symbol::Spare,
        '-' | 'G' => Symbol::Ball(Ball::MISS),
        '—' => Symbol::RestMissed,
        'F' => Symbol::Ball(Ball::Foul),
        '①'..='⑨' => Symbol::Ball(Ball::Split((c as u32 - '①' as u32) as u8 + 1)),
        // These mean something only with a count.
        'S' | '(' | ')' => Symbol::Unknown,
        _ => return None,
    })
}

/// A look-up spares the lexer a jump that can't be predicted.
static ASCII_ALONE: [Option<Symbol>; 128] = {
    let (mut table, mut byte) = ([None; 128], 0_u8);
    while byte.is_ascii() {
        table[byte as usize] = alone(byte as char);
        byte += 1;
    }
    table
};

/// Whether a character has a place in some mark.
pub fn is_mark(c: char) -> bool {
    alone(fold(c)).is_some()
}

/// Whether a character is a letter that no mark uses: the sign of a word.
pub fn is_word_letter(c: char) -> bool {
    c.is_alphabetic() && !is_mark(c)
}

/// `10`, `S8` or `(8)`, of which `c` is the first character, and the text after it.
fn longer_mark(c: char, rest: &str, starts_item: bool) -> Option<(Symbol, &str)> {
    let split = |(pins, after)| (Symbol::Ball(Ball::Split(pins)), after);
    match c {
        '1' if starts_item => next_digit(rest)
            .filter(|&(digit, after)| digit == 0 && ends_item(after))
            .map(|ten| (Symbol::Ten, ten.1)),
        'S' => next_digit(rest).map(split),
        '(' => {
            let (pins, after) = next_digit(rest)?;
            next_char(after)
                .filter(|&(c, _)| c == ')')
                .map(|(_, after)| split((pins, after)))
        }
        _ => None,
    }
}

fn ends_item(rest: &str) -> bool {
    matches!(
        next_char(rest),
        None | Some((' ' | '.' | ',' | ';' | '\t' | '|' | '[' | ']', _))
    )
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
