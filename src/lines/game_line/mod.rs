//! A line of games, taken apart into who bowled and what.
//!
//! These are the lines that no header explains. `table/` makes the same thing of a table's row.

mod colon;
mod first_cell;

use super::name::Who;
use super::placing::Placing;
use super::play::{Play, is_equals};
use super::shape::Shape;
use super::tokens::{has_delimiter, is_padding};
use crate::game::Rules;
use crate::message::{At, LineProblem, Quote, Refusal};
use crate::notation::Span;
use crate::sheet::Score;

pub struct GameLine<'text> {
    pub who: Who,
    pub plays: Vec<Play<'text>>,
    pub shape: Shape<Span<'text>>,
    /// Only a table's row has it.
    pub placing: Option<Placing>,
}

impl<'text> GameLine<'text> {
    /// `bare` is the line without its padding.
    pub fn read(line: Span<'text>, bare: Span<'text>, rules: Rules) -> Result<Self, Refusal> {
        if let Some(parts) = colon::split(bare) {
            return parts.read(rules);
        }
        let line = line.trim_start_by(is_padding);
        if has_delimiter(&line)
            && let Some(game) = first_cell::read(line, rules)?
        {
            return Ok(game);
        }
        let has_equals = line.contains(is_equals);
        let throws = if has_equals { bare } else { line };
        let plays = Play::all_in(throws, rules)?;
        if !has_equals && !plays.iter().any(Play::has_marks) {
            return Err(LineProblem::NotThrows(Quote::of(&line)).at(line.trim()));
        }
        Ok(Self::new(Who::default(), plays, Shape::Unnamed { throws }))
    }

    fn new(who: Who, plays: Vec<Play<'text>>, shape: Shape<Span<'text>>) -> Self {
        Self {
            who,
            plays,
            shape,
            placing: None,
        }
    }

    pub fn is_readable(&self) -> bool {
        self.plays.iter().all(|play| play.fault.is_none())
    }

    /// Ten frames are no words. Nor are five-pin's letters, such as `A` or `H 5`.
    pub fn is_surely_throws(&self, rules: Rules) -> bool {
        self.has_ten_frames() || (rules.rack().has_letters() && self.is_only_throws())
    }

    fn is_only_throws(&self) -> bool {
        matches!(self.shape, Shape::Unnamed { .. })
            && self.is_readable()
            && self.plays.iter().all(Play::has_marks)
    }

    pub fn has_ten_frames(&self) -> bool {
        let [play] = &self.plays[..] else {
            return false;
        };
        play.fault.is_none() && play.score.as_ref().is_some_and(Score::has_ten_frames)
    }

    pub fn is_finished(&self) -> bool {
        self.plays.iter().all(Play::is_finished)
    }
}
