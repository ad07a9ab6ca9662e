//! What follows a game: Next game, New night and Share, in the order in which they are wanted.

use super::action::{self, Action};
use crate::address::{Links, View};
use crate::play::{Cursor, Turn, nights, rounds};
use crate::render::page::scene::Scene;
use crate::report::GAMES_IN_A_MATCH;
use crate::sheet::{RoundId, Sheet};

/// A sheet with no link to share still has a result to read.
pub fn after_game(scene: &Scene, turn: &Turn) -> Vec<Action> {
    if scene.is_too_long() {
        let (key, value) = View::Result.pair();
        let mut actions = vec![Action::button("Result", key, value)];
        actions.extend(action::downloads(scene));
        return actions;
    }
    let mut actions = Vec::from_iter(next_game(scene, turn));
    // A single typed game with no name is no season.
    if !scene.is_one_game() || scene.query.is_tap() || scene.sheet.has_names() {
        actions.extend(new_night(scene));
    }
    let share = action::share(scene);
    if is_night_done(scene.sheet, turn) {
        actions.splice(..0, share);
    } else {
        actions.extend(share);
    }
    actions
}

/// Most nights end with the third game, so Share then comes before Next game.
fn is_night_done(sheet: &Sheet, turn: &Turn) -> bool {
    let night = sheet[turn.round].night;
    let is_last_played = sheet.rounds_played(night).next_back() == Some(turn.round);
    turn.is_over() && is_last_played && sheet.rounds_played(night).len() >= GAMES_IN_A_MATCH
}

/// A new round, or the way back to the night's latest.
pub fn next_game(scene: &Scene, turn: &Turn) -> Option<Action> {
    let sheet = scene.sheet;
    let links = scene.links.as_ref()?;
    if sheet.is_blank() {
        return None;
    }
    let latest = sheet.rounds_of(sheet[turn.round].night).next_back()?;
    let action = if turn.round < latest {
        let label = format!("Back to game {}", sheet[latest].number);
        Action::link(label, links.tap(sheet, turn.going_to(latest)))
    } else {
        let longer = rounds::with_next_round(sheet, turn.round)?;
        let seats = sheet.seats(turn.round).len();
        let onward = Links::to(&longer).filter(|links| links.has_room_for(seats))?;
        let cursor = Cursor::showing(&longer, RoundId::new(turn.round.index() + 1));
        Action::link("Next game", links.tap_to(onward, cursor))
    };
    Some(action.with_class("next-game"))
}

/// Once the game on show is over: a sheet of its own, for the same bowlers.
pub fn new_game(scene: &Scene) -> Option<Action> {
    let turn = &scene.on_show.as_ref()?.turn;
    if !turn.is_over() {
        return None;
    }
    let links = Links::to(&rounds::same_bowlers(scene.sheet, turn.round))?;
    let href = links.arriving_at(&Cursor::default());
    Some(Action::link("New game", href).with_class("new-game"))
}

/// To the page that asks for its date.
pub fn new_night(scene: &Scene) -> Option<Action> {
    let links = scene
        .links
        .as_ref()
        .filter(|_| nights::may_open_another(scene.sheet))?;
    let href = links.with(&scene.cursor, &[View::NewNight.pair()]);
    Some(Action::link("New night", href).with_class("new-night"))
}
