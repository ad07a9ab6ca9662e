//! The lines above a header. Headings and games keep their meaning, and anything else is a title.

use std::cell::LazyCell;

use super::grid::{Grid, night_alone};
use crate::game::Rules;
use crate::lines::figure::is_number;
use crate::lines::name::{is_colon, is_label};
use crate::lines::reader::{self, Aside};
use crate::lines::tokens::{DELIMITERS, bare, lines};
use crate::lines::words::{is_words, looks_like_throws};
use crate::lines::{DraftBuilder, GameLine, Shape};
use crate::message::Refusal;
use crate::notation::Span;

/// A title is kept only if it `is_wanted`.
pub fn read(
    grid: &Grid,
    is_wanted: impl Fn(Span) -> bool,
    builder: &mut DraftBuilder,
) -> Result<(), Refusal> {
    let rules = builder.options.settings.rules;
    let mut has_game = false;
    // `Week 3 results` is only a title, unless other nights follow it.
    let nights_follow =
        LazyCell::new(|| lines(grid.body).any(|it| night_alone(it, bare(it)).is_some()));
    for line in lines(grid.above) {
        let bare = bare(line);
        match Aside::read(bare).or_else(|| night_alone(line, bare).filter(|_| *nights_follow)) {
            Some(aside) => aside.add_to(builder, line, is_wanted(bare)),
            None if reader::is_dashes(&bare) => {}
            None if is_game(line, has_game, rules) => {
                has_game = true;
                reader::add_games(line, bare, builder);
            }
            None if is_wanted(bare) => builder.add_title(line, &bare),
            None => {}
        }
        builder.check_limits()?;
    }
    Ok(())
}

/// A spreadsheet pads its title with empty cells. Below a game, only words are a title.
fn is_game(line: Span, is_below_a_game: bool, rules: Rules) -> bool {
    let bare = bare(line);
    let game = GameLine::read(line, bare, rules)
        .ok()
        .filter(GameLine::is_readable);
    let is_finished = game.as_ref().is_some_and(GameLine::is_finished);
    let is_unstarted = bare.ends_with(is_colon) && is_below_a_game;
    if is_words(&bare) && !is_finished && !is_unstarted {
        return false;
    }
    if is_below_a_game || game.as_ref().is_some_and(GameLine::has_ten_frames) {
        return true;
    }
    let is_padded = line.trim().ends_with(DELIMITERS) || line.trim().starts_with(DELIMITERS);
    !is_padded
        && match game {
            None => bare.contains(is_colon) && looks_like_throws(&bare),
            Some(GameLine {
                shape: Shape::Colon { .. },
                who,
                ..
            }) => !who.name.is_some_and(|name| is_label(&name)),
            Some(GameLine {
                shape: Shape::FirstCell { throws, .. },
                games,
                ..
            }) => games.len() > 1 || throws.contains(['X', 'x', '/']),
            Some(_) => !is_number(&bare),
        }
}
