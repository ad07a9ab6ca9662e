//! A line of games, taken apart into who bowled and what.

mod colon;
mod first_cell;

use super::name::Who;
use super::source::Shape;
use super::tokens::{has_delimiter, is_padding};
use super::typed_game::{TypedGame, not_throws};
use super::words::{is_word, words};
use crate::game::Rules;
use crate::message::Refusal;
use crate::notation::{Span, is_word_letter};
use crate::sheet::Score;

pub struct GameLine<'text> {
    pub who: Who,
    pub games: Vec<TypedGame<'text>>,
    pub shape: Shape<Span<'text>>,
}

impl<'text> GameLine<'text> {
    /// `bare` is the line without its padding.
    pub fn read(line: Span<'text>, bare: Span<'text>, rules: Rules) -> Result<Self, Refusal> {
        if let Some((name, throws)) = colon::split(bare) {
            return colon::read(name, throws, rules);
        }
        let line = line.trim_start_by(is_padding);
        if has_delimiter(&line)
            && let Some(game) = first_cell::read(line, rules)?
        {
            return Ok(game);
        }
        let has_equals = line.split_at_sign('=').is_some();
        let throws = if has_equals { bare } else { line };
        let games = TypedGame::all_in(throws, rules)?;
        // A line that starts with a word was meant as a name or a title, not as marks.
        let opens_with_word = || {
            words(&line)
                .next()
                .is_some_and(|word| is_word(word) && word.matches(is_word_letter).count() > 1)
        };
        let is_refused = games.iter().any(|game| game.fault.is_some());
        if (is_refused && opens_with_word())
            || (!has_equals && !games.iter().any(TypedGame::has_marks))
        {
            return Err(not_throws(line.trim()).in_frame(is_refused.then_some(1)));
        }
        Ok(Self::new(Who::default(), games, Shape::Unnamed { throws }))
    }

    fn new(who: Who, games: Vec<TypedGame<'text>>, shape: Shape<Span<'text>>) -> Self {
        Self { who, games, shape }
    }

    pub fn is_readable(&self) -> bool {
        self.games.iter().all(|game| game.fault.is_none())
    }

    /// Ten frames are no words. Nor are five-pin's letters, such as `A` or `H 5`.
    pub fn is_surely_throws(&self, rules: Rules) -> bool {
        self.has_ten_frames() || (rules.rack().has_letters() && self.is_only_throws())
    }

    fn is_only_throws(&self) -> bool {
        matches!(self.shape, Shape::Unnamed { .. })
            && self.is_readable()
            && self.games.iter().all(TypedGame::has_marks)
    }

    pub fn has_ten_frames(&self) -> bool {
        let [game] = &self.games[..] else {
            return false;
        };
        game.fault.is_none() && game.score.as_ref().is_some_and(Score::has_ten_frames)
    }

    pub fn is_finished(&self) -> bool {
        self.games.iter().all(TypedGame::is_finished)
    }
}
