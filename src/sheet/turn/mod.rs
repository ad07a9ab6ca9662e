//! Whose turn it is, and what each tap would make of the sheet.

mod cursor;
mod order;
mod undo;

pub use cursor::Cursor;
pub use undo::Undo;

use cursor::Step;
use order::{is_mid_turn, last_up, next_up};

use super::{Entry, Score, Sheet};
use crate::game::{Ball, Game, Roll};
use crate::notation::tidy;

/// Every link on the page repeats the history, so only the latest taps are kept.
const LONGEST_HISTORY: usize = 8;

/// Where a tap leads: an entry's new score, if one changes, and the new cursor.
pub struct Tap {
    pub change: Option<(usize, Score)>,
    pub cursor: Cursor,
}

pub struct Turn<'sheet> {
    sheet: &'sheet Sheet,
    pub round: usize,
    /// In a match each team keeps its own order.
    is_match: bool,
    /// Who is up, whatever is being corrected. In a match it may be anyone on a side that has finished.
    up: Option<usize>,
    other: Option<usize>,
    resume: Option<usize>,
    history: Vec<Step>,
    /// A seat, and its game cut back to the frame that is being entered again.
    correction: Option<(usize, Game)>,
}

impl<'sheet> Turn<'sheet> {
    /// A cursor that doesn't fit the sheet is stale, and gives way to the usual order.
    pub fn new(sheet: &'sheet Sheet, cursor: &Cursor, is_match: bool) -> Self {
        let round = cursor.round_on(sheet);
        let fitting = |seat: Option<usize>| seat.filter(|&seat| seat < sheet.round(round).len());
        let corrected = |(seat, frame)| {
            Some((
                seat,
                cut_back(sheet.seat(round, seat).score.game()?, frame, &cursor.balls)?,
            ))
        };
        let correction = fitting(cursor.up).zip(cursor.frame).and_then(corrected);
        let chosen = fitting(if correction.is_some() {
            cursor.after
        } else {
            cursor.up
        });
        let fits = |step: &&Step| step.seat() == fitting(step.seat());
        let (other, history) = (
            fitting(cursor.other),
            cursor.history.iter().take_while(fits).cloned().collect(),
        );
        let mut turn = Self {
            sheet,
            round,
            is_match,
            up: None,
            other,
            resume: cursor.resume,
            history,
            correction,
        };
        turn.up = match chosen {
            Some(seat) if is_match => turn.up_on_side_of(seat, None).or(chosen),
            _ => chosen
                .filter(|&seat| turn.entry(seat).score.in_play().is_some())
                .or_else(|| next_up(turn.scores(None))),
        };
        turn
    }

    pub fn entry(&self, seat: usize) -> &'sheet Entry {
        self.sheet.seat(self.round, seat)
    }

    /// The seat that takes the next ball, and the game that the ball joins.
    pub fn in_play(&self) -> Option<(usize, &Game)> {
        let correction = self.correction.as_ref().map(|(seat, game)| (*seat, game));
        correction.or_else(|| Some((self.up?, self.entry(self.up?).score.in_play()?)))
    }

    /// The row that should be on screen.
    pub fn seat_in_view(&self) -> usize {
        let last = || self.last_step()?.seat();
        self.in_play()
            .map(|(seat, _)| seat)
            .or(self.up)
            .or_else(last)
            .unwrap_or(0)
    }

    pub fn is_correction(&self) -> bool {
        self.correction.is_some()
    }

    pub fn is_over(&self) -> bool {
        !self.is_correction() && next_up(self.scores(None)).is_none()
    }

    /// The cursor that leads back here.
    pub fn cursor(&self) -> Cursor {
        match &self.correction {
            Some((seat, game)) => self.correcting(*seat, game).cursor,
            None => self.unchanged().cursor,
        }
    }

    /// Another round of this sheet, or of the one that Next game or its Undo makes, which has `rounds`.
    pub fn going_to(&self, round: usize, rounds: usize) -> Cursor {
        let latest_up = if self.round + 1 == self.sheet.rounds.len() {
            self.cursor().up
        } else {
            self.resume
        };
        let latest_up = latest_up.filter(|_| rounds == self.sheet.rounds.len());
        let (is_latest, has_order) = (
            round + 1 == rounds,
            self.sheet.bowlers.len() > 1 && rounds <= self.sheet.rounds.len(),
        );
        Cursor {
            round: (!is_latest || self.sheet.nights.len() > 1).then_some(round),
            up: latest_up.filter(|_| is_latest),
            resume: latest_up.filter(|_| !is_latest),
            history: Vec::from_iter(has_order.then_some(Step::Unknown)),
            ..Cursor::default()
        }
    }

    /// `None` if the lane refuses the ball.
    pub fn throw(&self, ball: Ball) -> Option<Tap> {
        let (seat, before) = self.in_play()?;
        let (frame, after, old) = (
            before.lane().frame(),
            before.with([ball])?,
            &self.entry(seat).score,
        );
        if !self.is_correction() {
            let score = old.with_game(after);
            let change = Some((seat, &score));
            let on_other_side = || {
                self.up_on_side_of(self.other?, change)
                    .or_else(|| next_up(self.scores(change)))
            };
            let up = if is_mid_turn(&score) {
                Some(seat)
            } else {
                next_up(self.side(seat, change)).or_else(on_other_side)
            };
            let is_in_turn =
                self.earlier_steps().is_empty() && last_up(self.scores(change)) == Some(seat);
            let history = if is_in_turn {
                Vec::new()
            } else {
                self.with_step(Step::Ball { seat })
            };
            return Some(self.tap(Some((seat, score)), up, history));
        }
        if !after.lane().has_finished(frame) {
            return Some(self.correcting(seat, &after));
        }
        let (game, old_balls) = (old.game()?, tidy::spaced(old.game()?.rolls_in(frame)));
        let score = old
            .with_game(game.with_frame(frame, after.rolls_in(frame).iter().map(|roll| roll.ball))?);
        Some(self.tap(
            Some((seat, score)),
            self.up,
            self.with_step(Step::Correction {
                seat,
                frame,
                old_balls,
            }),
        ))
    }

    pub fn put_up(&self, seat: usize) -> Option<Tap> {
        self.entry(seat)
            .score
            .in_play()
            .map(|_| self.going_over_to(seat))
    }

    /// To whoever is up on that team.
    pub fn change_sides(&self, team: usize) -> Option<Tap> {
        let is_theirs = |&seat: &usize| self.sheet.team(self.entry(seat)) == Some(team);
        let first = (0..self.sheet.round(self.round).len()).find(is_theirs)?;
        let waiting = self
            .other
            .filter(is_theirs)
            .and_then(|seat| self.up_on_side_of(seat, None));
        Some(
            self.going_over_to(
                waiting
                    .or_else(|| next_up(self.side(first, None)))
                    .unwrap_or(first),
            ),
        )
    }

    pub fn correct(&self, seat: usize, frame: u8) -> Option<Tap> {
        let has_begun = !self.entry(seat).score.game()?.rolls_in(frame).is_empty();
        has_begun.then(|| self.entering_again(seat, frame, &[]))
    }

    /// The side that is left keeps whoever was put up on it.
    fn going_over_to(&self, seat: usize) -> Tap {
        let mut tap = self.tap(None, Some(seat), self.history.clone());
        if let Some(left) = self.up.filter(|&up| self.side_of(up) != self.side_of(seat)) {
            tap.cursor.other = next_up(self.side(left, None))
                .filter(|&usual| usual != left)
                .and(self.up);
        }
        tap
    }

    /// `game` is cut back to the frame that is being entered again.
    fn correcting(&self, seat: usize, game: &Game) -> Tap {
        self.entering_again(
            seat,
            game.lane().frame(),
            game.rolls_in(game.lane().frame()),
        )
    }

    fn entering_again(&self, seat: usize, frame: u8, so_far: &[Roll]) -> Tap {
        let (balls, cursor) = (tidy::spaced(so_far), self.unchanged().cursor);
        Tap {
            change: None,
            cursor: Cursor {
                up: Some(seat),
                frame: Some(frame),
                balls,
                after: cursor.up,
                ..cursor
            },
        }
    }

    /// The turn as it stands, with no correction under way.
    fn unchanged(&self) -> Tap {
        self.tap(None, self.up, self.history.clone())
    }

    /// Keeps `up` only where the changed sheet would not give it anyway. In a match it also holds the side.
    fn tap(&self, change: Option<(usize, Score)>, up: Option<usize>, history: Vec<Step>) -> Tap {
        let usual = next_up(self.scores(change.as_ref().map(|(seat, score)| (*seat, score))));
        let is_latest = self.round + 1 == self.sheet.rounds.len();
        let cursor = Cursor {
            round: (!is_latest || self.sheet.nights.len() > 1).then_some(self.round),
            up: up.filter(|_| up != usual || self.is_match),
            other: self
                .other
                .filter(|&other| up.is_some_and(|up| self.side_of(up) != self.side_of(other))),
            resume: self.resume.filter(|_| !is_latest),
            history,
            ..Cursor::default()
        };
        Tap {
            change: change
                .map(|(seat, score)| (self.sheet.rounds[self.round].entries[seat], score)),
            cursor,
        }
    }

    /// `seat` herself if she has a ball to come, or else the next on her side.
    fn up_on_side_of(&self, seat: usize, change: Option<(usize, &Score)>) -> Option<usize> {
        self.entry(seat)
            .score
            .in_play()
            .map(|_| seat)
            .or_else(|| next_up(self.side(seat, change)))
    }

    fn side_of(&self, seat: usize) -> Option<usize> {
        self.sheet.team(self.entry(seat)).filter(|_| self.is_match)
    }

    fn side<'a>(
        &'a self,
        of: usize,
        change: Option<(usize, &'a Score)>,
    ) -> impl Iterator<Item = (usize, &'a Score)> {
        self.scores(change)
            .filter(move |&(seat, _)| self.side_of(seat) == self.side_of(of))
    }

    fn scores<'a>(
        &'a self,
        change: Option<(usize, &'a Score)>,
    ) -> impl Iterator<Item = (usize, &'a Score)> {
        let scores = self
            .sheet
            .round(self.round)
            .map(|entry| &entry.score)
            .enumerate();
        scores.map(move |(seat, score)| {
            change
                .filter(|(changed, _)| *changed == seat)
                .unwrap_or((seat, score))
        })
    }
}

/// The balls of one of `game`'s frames, as a cursor spells them.
fn stored_balls(balls: &str, game: &Game) -> Option<Vec<Ball>> {
    Some(
        Game::parse(balls, game.lane().rules())
            .ok()?
            .rolls()
            .iter()
            .map(|roll| roll.ball)
            .collect(),
    )
}

/// `game` up to `frame`, then `balls`, provided that the frame had begun and stays unfinished.
fn cut_back(game: &Game, frame: u8, balls: &str) -> Option<Game> {
    let again = game.before_frame(frame).with(stored_balls(balls, game)?)?;
    (!game.rolls_in(frame).is_empty() && !again.lane().has_finished(frame)).then_some(again)
}
