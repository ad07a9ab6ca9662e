//! Text to marks: what was typed, where, and what stood before it.

use super::chars::{is_blank, is_invisible, is_quote, next_char};
use super::gap::{Gap, Width};
use super::span::Span;
use super::symbol::Symbol;
use crate::game::MOST_BALLS;

/// Enough to show what follows the longest game. Text past that can't change the refusal.
pub const MOST_MARKS: usize = MOST_BALLS + 6;
/// The longest two-ball game.
const USUAL_MARKS: usize = 21;

/// One symbol as it was typed.
#[derive(Clone, Copy)]
pub struct Mark<'text> {
    pub symbol: Symbol,
    pub text: Span<'text>,
    pub gap_before: Gap,
    /// The frame that a header row gives this mark's column.
    pub column_frame: Option<u8>,
}

impl Mark<'_> {
    /// Whether a separator stands before it.
    pub fn stands_apart(&self) -> bool {
        self.gap_before.width != Width::Joined
    }
}

/// The marks of one game, from a line or from the cells of a row.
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

    /// Adds the marks of a spreadsheet cell, and the cell's edge after them.
    pub fn push_cell(&mut self, text: Span<'text>, column_frame: Option<u8>) {
        self.push_text(text, column_frame);
        self.last_gap.end_cell(Width::Cell);
    }

    pub fn push_text(&mut self, text: Span<'text>, column_frame: Option<u8>) {
        if self.list.is_empty() {
            self.list.reserve(USUAL_MARKS);
        }
        let mut rest = text.trim_by(|c| is_blank(c) || is_quote(c));
        while self.list.len() < MOST_MARKS {
            let Some((first, after)) = next_char(rest.text) else {
                break;
            };
            if self.last_gap.takes(first, after) {
                rest = rest.ending(after);
                continue;
            }
            let starts_item = self.list.is_empty() || self.last_gap.width != Width::Joined;
            let (symbol, after) = Symbol::read(first, after, starts_item);
            let after = rest.ending(after);
            self.list.push(Mark {
                symbol,
                text: rest.until(after).trim_start_by(is_invisible),
                gap_before: std::mem::take(&mut self.last_gap),
                column_frame,
            });
            rest = after;
        }
    }
}

/// Marks as they were typed, with one space for each gap.
pub fn spell(marks: &[Mark]) -> String {
    let mut typed = String::new();
    for mark in marks {
        if !typed.is_empty() && mark.stands_apart() {
            typed.push(' ');
        }
        typed.extend(mark.text.chars().filter(|&c| !is_invisible(c)));
    }
    typed
}
