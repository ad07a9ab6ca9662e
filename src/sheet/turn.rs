//! Whose turn it is, and what each tap would make of the sheet.
//!
//! A *seat* is a bowler's position in the round on show, counted from 0.

use super::{Entry, Sheet};
use crate::game::{Ball, Game, Roll};
use crate::notation::tidy::Tidy;

/// What the lines alone don't tell. In orderly play it is empty, so the address is just the sheet.
#[derive(Clone, Default)]
pub struct Cursor {
    /// The round on show, if not the last.
    pub round: Option<usize>,
    /// The seat that is up, if out of turn.
    pub up: Option<usize>,
    /// The seat that threw the last ball, if out of turn.
    pub last: Option<usize>,
    /// The frame that the seat which is up is entering again.
    pub frame: Option<u8>,
    /// That frame's new balls so far. The old ones stay in the sheet until it is finished.
    pub balls: String,
}

impl Cursor {
    pub fn round_on(&self, sheet: &Sheet) -> usize {
        self.round.unwrap_or(usize::MAX).min(sheet.rounds.len().saturating_sub(1))
    }
}

/// Where a tap leads: an entry's new game, if one changes, and the new cursor.
pub struct Tap {
    pub change: Option<(usize, Game)>,
    pub cursor: Cursor,
}

pub enum Undo<'sheet> {
    Ball(&'sheet Entry, Roll, Tap),
    /// Leaves a frame as it was before it was tapped.
    Reentry(Tap),
    /// Takes back a new round that has no ball yet.
    Round,
}

pub struct Turn<'sheet> {
    sheet: &'sheet Sheet,
    pub round: usize,
    pub up: Option<usize>,
    last: Option<usize>,
    /// The game of the seat that is up, cut back to the frame being entered again.
    reentry: Option<Game>,
}

impl<'sheet> Turn<'sheet> {
    /// A cursor that doesn't fit the sheet is stale, and gives way to the usual order.
    pub fn new(sheet: &'sheet Sheet, cursor: &Cursor) -> Option<Self> {
        let last_round = sheet.rounds.len().checked_sub(1)?;
        let round = cursor.round.map_or(last_round, |round| round.min(last_round));
        let games = || sheet.round(round).map(|entry| entry.frames());
        let game = |seat: Option<usize>| games().nth(seat?);
        let reentry = game(cursor.up).zip(cursor.frame).and_then(|(game, frame)| reentered(game, frame, &cursor.balls));
        let up = cursor.up.filter(|_| reentry.is_some() || game(cursor.up).is_some_and(|game| !game.is_complete()));
        let last = cursor.last.filter(|_| game(cursor.last).is_some_and(Game::has_begun));
        Some(Self {
            sheet,
            round,
            up: up.or_else(|| next_up(games())),
            last: last.or_else(|| last_up(games())),
            reentry,
        })
    }

    pub fn entry(&self, seat: usize) -> &'sheet Entry {
        &self.sheet.entries[self.sheet.rounds[self.round].entries[seat]]
    }

    /// The game that the next ball joins.
    pub fn game_in_play(&self) -> Option<&Game> {
        self.reentry.as_ref().or_else(|| self.up.map(|seat| self.entry(seat).frames()))
    }

    /// The row that should be on screen.
    pub fn seat_in_view(&self) -> usize {
        self.up.or(self.last).unwrap_or(0)
    }

    pub fn is_reentry(&self) -> bool {
        self.reentry.is_some()
    }

    pub fn is_last_round(&self) -> bool {
        self.round + 1 == self.sheet.rounds.len()
    }

    /// `None` if the lane refuses the ball.
    pub fn throw(&self, ball: Ball) -> Option<Tap> {
        let (seat, before) = self.up.zip(self.game_in_play())?;
        let (frame, after) = (before.lane().frame(), before.with([ball])?);
        let is_frame_done = after.lane().has_finished(frame);
        if !self.is_reentry() {
            return Some(self.tap(Some((seat, after)), (!is_frame_done).then_some(seat), Some(seat)));
        }
        if !is_frame_done {
            return Some(self.reentering(seat, &after));
        }
        let later = self.entry(seat).frames().rolls().iter().filter(|roll| roll.frame > frame);
        let last = if later.clone().next().is_some() { self.last } else { Some(seat) };
        Some(self.tap(Some((seat, after.with(later.map(|roll| roll.ball))?)), None, last))
    }

    pub fn undo(&self) -> Option<Undo<'sheet>> {
        let Some((seat, game)) = self.game_of_last_ball() else {
            return match self.is_reentry() {
                true => Some(Undo::Reentry(self.tap(None, None, self.last))),
                false => self.is_round_just_opened().then_some(Undo::Round),
            };
        };
        let (&roll, kept) = game.rolls().split_last()?;
        let shorter = game.beginning(kept.len());
        let last = is_mid_turn(&shorter).then_some(seat);
        Some(Undo::Ball(self.entry(seat), roll, self.amend(seat, shorter, Some(seat), last)))
    }

    /// Circles a first ball, or takes its circle off. Gives that ball as it stands now.
    pub fn toggle_split(&self) -> Option<(Ball, Tap)> {
        let (seat, game) = self.game_of_last_ball()?;
        let first = game.rolls().iter().rposition(|roll| roll.ball_at_rack == 1)?;
        let (roll, rest) = game.rolls()[first..].split_first()?;
        // Once the rack is cleared away, the key would seem to be about the next one.
        if !rest.is_empty() && self.up.is_some() && (game.lane().ball_at_rack() == 1 || game.is_complete()) {
            return None;
        }
        let toggled = match roll.ball {
            Ball::Pins(pins) => Ball::Split(pins),
            Ball::Split(pins) => Ball::Pins(pins),
            Ball::Foul => return None,
        };
        let game = game.beginning(first).with([toggled])?.with(rest.iter().map(|roll| roll.ball))?;
        Some((roll.ball, self.amend(seat, game, self.up, Some(seat))))
    }

    pub fn put_up(&self, seat: usize) -> Option<Tap> {
        (!self.entry(seat).frames().is_complete()).then(|| self.tap(None, Some(seat), self.last))
    }

    pub fn reenter(&self, seat: usize, frame: u8) -> Option<Tap> {
        (!self.entry(seat).frames().rolls_in(frame).is_empty()).then(|| self.at_frame(seat, frame, String::new()))
    }

    /// Nothing has been added to it, so nothing is lost with it.
    fn is_round_just_opened(&self) -> bool {
        let is_as_opened = |entry: &Entry| {
            self.sheet.entries_of(&self.sheet.bowlers[entry.bowler]).all(|hers| hers.terms == entry.terms)
                && self.sheet.entries_of(&self.sheet.bowlers[entry.bowler]).any(Entry::counts)
        };
        self.is_last_round() && self.sheet.round(self.round).all(is_as_opened)
    }

    fn game_of_last_ball(&self) -> Option<(usize, &Game)> {
        match &self.reentry {
            Some(game) => self.up.zip(is_mid_turn(game).then_some(game)),
            None => self.last.map(|seat| (seat, self.entry(seat).frames())),
        }
    }

    fn amend(&self, seat: usize, game: Game, up: Option<usize>, last: Option<usize>) -> Tap {
        if self.is_reentry() { self.reentering(seat, &game) } else { self.tap(Some((seat, game)), up, last) }
    }

    fn reentering(&self, seat: usize, game: &Game) -> Tap {
        let frame = game.lane().frame();
        self.at_frame(seat, frame, Tidy(game.rolls_in(frame)).spaced())
    }

    fn at_frame(&self, seat: usize, frame: u8, balls: String) -> Tap {
        let cursor = self.tap(None, None, self.last).cursor;
        Tap { change: None, cursor: Cursor { up: Some(seat), frame: Some(frame), balls, ..cursor } }
    }

    /// Keeps `up` and `last` only where the changed sheet would not give them anyway.
    fn tap(&self, change: Option<(usize, Game)>, up: Option<usize>, last: Option<usize>) -> Tap {
        let games = || {
            self.sheet.round(self.round).enumerate().map(|(seat, entry)| match &change {
                Some((changed, game)) if *changed == seat => game,
                _ => entry.frames(),
            })
        };
        let cursor = Cursor {
            round: (!self.is_last_round()).then_some(self.round),
            up: up.filter(|_| up != next_up(games())),
            last: last.filter(|_| last != last_up(games())),
            ..Cursor::default()
        };
        Tap { change: change.map(|(seat, game)| (self.sheet.rounds[self.round].entries[seat], game)), cursor }
    }
}

/// `game` up to `frame`, then `balls`, provided that the frame had begun and stays unfinished.
fn reentered(game: &Game, frame: u8, balls: &str) -> Option<Game> {
    let balls = Game::parse(balls, game.lane().rules()).ok()?;
    let again = game.before_frame(frame).with(balls.rolls().iter().map(|roll| roll.ball))?;
    (!game.rolls_in(frame).is_empty() && !again.lane().has_finished(frame)).then_some(again)
}

fn is_mid_turn(game: &Game) -> bool {
    !game.is_complete() && !game.rolls_in(game.lane().frame()).is_empty()
}

/// A bowler finishes her frame; then the first of those furthest behind is up.
fn next_up<'a>(games: impl Iterator<Item = &'a Game>) -> Option<usize> {
    let waiting = games.enumerate().filter(|(_, game)| !game.is_complete());
    waiting.min_by_key(|(_, game)| (!is_mid_turn(game), game.lane().frame())).map(|(seat, _)| seat)
}

fn last_up<'a>(games: impl Iterator<Item = &'a Game>) -> Option<usize> {
    let latest =
        games.enumerate().filter_map(|(seat, game)| Some((is_mid_turn(game), game.rolls().last()?.frame, seat)));
    latest.max().map(|(.., seat)| seat)
}
