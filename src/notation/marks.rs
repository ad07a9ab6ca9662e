//! Text to marks: what was typed, where, and what stood before it.

use super::chars::{is_blank, is_invisible, is_quote, next_char};
use super::gap::{Gap, Width};
use super::leave::{self, Braces};
use super::span::Span;
use super::symbol::Symbol;
use crate::game::{BadLeave, Ball, Illegal, Lane, MOST_BALLS, PinSet, Rules};

/// Enough to show what follows the longest game. Text past that can't change the refusal.
pub const MOST_MARKS: usize = MOST_BALLS + 6;
/// The longest two-ball game.
const USUAL_MARKS: usize = 21;

/// One symbol as it was typed, with its leave if it has one.
#[derive(Clone, Copy)]
pub struct Mark<'text> {
    pub symbol: Symbol,
    pub braces: Option<Braces>,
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

    /// The ball that it stands for at `lane`. `None` if it is no mark, or its leave can't be read.
    #[inline]
    pub fn ball_at(&self, lane: Lane) -> Option<Result<Ball, Illegal>> {
        let count = match self.symbol {
            Symbol::Strike => lane.strike(),
            Symbol::Spare => lane.spare(),
            Symbol::Ball(ball) => Ok(ball),
            Symbol::Ten => Ok(Ball::Pins(10)),
            Symbol::RestMissed | Symbol::Uncounted => Ok(Ball::MISS),
            Symbol::Unknown => return None,
        };
        match self.braces {
            None => Some(count),
            Some(Braces::Pins(left)) => Some(count.and_then(|ball| self.leaving(ball, left, lane))),
            Some(Braces::Unreadable) => None,
        }
    }

    /// `ball`, with the pins that it left. An `S` or a circle on its count gives way to them.
    fn leaving(&self, ball: Ball, left: PinSet, lane: Lane) -> Result<Ball, Illegal> {
        if lane.is_over() {
            return Err(Illegal::GameOver);
        }
        if self.symbol == Symbol::Uncounted {
            lane.could_stand(left)?;
            return Ok(lane.leaving(left));
        }
        match ball {
            Ball::Foul => Err(BadLeave::AfterFoul.into()),
            Ball::Named { letter, .. } if lane.ball_at_rack() > 1 => {
                Err(Illegal::LetterNotFirst(letter))
            }
            Ball::Named { letter, .. } if !letter.meaning().leaves.contains(&left) => {
                Err(BadLeave::NotThatLetter(letter, left).into())
            }
            _ => Ok(Ball::Leaving {
                pins: ball.pins(),
                left,
            }),
        }
    }
}

/// The marks of one game, from a line or from the cells of a row.
#[derive(Default)]
pub struct Marks<'text> {
    /// They decide what is a mark, as well as what is legal.
    pub rules: Rules,
    pub list: Vec<Mark<'text>>,
    /// What follows the last mark.
    pub last_gap: Gap,
}

impl<'text> Marks<'text> {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            ..Self::default()
        }
    }

    pub fn of(text: Span<'text>, rules: Rules) -> Self {
        let mut marks = Self::new(rules);
        marks.push_up_to(MOST_MARKS, text, None);
        marks
    }

    /// With room for a mark between every two balls, and for each `10` to come as two marks.
    pub fn with_separators(text: Span<'text>, rules: Rules) -> Self {
        let mut marks = Self::new(rules);
        marks.push_up_to(4 * MOST_MARKS, text, None);
        marks
    }

    pub fn are_all_known(&self) -> bool {
        self.list.iter().all(|mark| mark.symbol != Symbol::Unknown)
    }

    /// Adds the marks of a spreadsheet cell, and the cell's edge after them.
    pub fn push_cell(&mut self, text: Span<'text>, column_frame: Option<u8>) {
        self.push_up_to(MOST_MARKS, text, column_frame);
        self.last_gap.end_cell(Width::Cell);
    }

    fn push_up_to(&mut self, most: usize, text: Span<'text>, column_frame: Option<u8>) {
        if self.list.is_empty() {
            self.list.reserve(USUAL_MARKS);
        }
        let has_letters = self.rules.rack().has_letters();
        let mut rest = text.trim_by(|c| is_blank(c) || is_quote(c));
        while self.list.len() < most {
            let Some((first, after)) = next_char(rest.text) else {
                break;
            };
            if self.last_gap.takes(first, after) {
                rest = rest.ending(after);
                continue;
            }
            let starts_item = self.list.is_empty() || self.last_gap.width != Width::Joined;
            let (symbol, after) = if has_letters {
                Symbol::read_five_pin(first, after)
            } else {
                Symbol::read(first, after, starts_item)
            };
            let (braces, after) = read_leave(first, symbol, after);
            let after = rest.ending(after);
            self.list.push(Mark {
                symbol,
                braces,
                text: rest.until(after).trim_start_by(is_invisible),
                gap_before: std::mem::take(&mut self.last_gap),
                column_frame,
            });
            rest = after;
        }
    }

    /// Whether all are marks, with no two letters together: five-pin's `A 2` is, and `Al` is not.
    pub fn are_surely_throws(&self) -> bool {
        let is_letter = |mark: &Mark| mark.text.starts_with(char::is_alphabetic);
        let spell_a_word = |pair: &[Mark]| {
            let is_strikes = pair.iter().all(|mark| mark.symbol == Symbol::Strike);
            pair.iter().all(is_letter) && !pair[1].stands_apart() && !is_strikes
        };
        self.are_all_known() && !self.list.windows(2).any(spell_a_word)
    }
}

/// The leave, if any, of the symbol that began with `first`, and what remains of `rest`.
fn read_leave(first: char, symbol: Symbol, rest: &str) -> (Option<Braces>, &str) {
    let inside = if first == '{' {
        rest
    } else if symbol != Symbol::Unknown
        && let Some(inside) = leave::after_opening(rest)
    {
        inside
    } else {
        return (None, rest);
    };
    let (braces, after) = leave::read(inside);
    (Some(braces), after)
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
