//! One round's card: a row a bowler, a cell a frame, a box a ball.

use arrayvec::ArrayVec;
use askama::Template;

use super::Page;
use crate::game::{Ball, FRAMES, Game, Outcome, Roll, Rules};
use crate::notation::tidy;
use crate::render::phrases;
use crate::sheet::{Entry, Flaw};

#[derive(Template)]
#[template(path = "card.html", whitespace = "minimize")]
pub struct Card<'a> {
    page: &'a Page<'a>,
    round: usize,
    shows_handicap: bool,
    shows_max: bool,
    /// The seat that is up, and the game that its next ball joins.
    in_play: Option<(usize, &'a Game)>,
}

struct Row<'a> {
    seat: usize,
    entry: &'a Entry,
    label: String,
    link: Option<String>,
    is_up: bool,
    /// If links scroll to this row, how many rows there are from it to the card's end.
    anchor: Option<usize>,
    has_wrong_claim: bool,
    total: String,
    with_handicap: String,
    max: String,
}

struct Cell {
    class: Option<&'static str>,
    link: Option<String>,
    boxes: ArrayVec<BallBox, 3>,
    /// For a screen reader: `8 split`, `1`, and then how the frame stands.
    spoken_balls: ArrayVec<[&'static str; 2], 3>,
    spoken_state: &'static str,
    running: Option<u16>,
}

#[derive(Clone, Copy, Default)]
struct BallBox {
    class: Option<&'static str>,
    text: &'static str,
}

impl<'a> Card<'a> {
    const FRAMES: u8 = FRAMES;

    pub(super) fn new(page: &'a Page, round: usize) -> Self {
        let turn = page.play().map(|(turn, _)| turn).filter(|turn| turn.round == round);
        Self {
            page,
            round,
            shows_handicap: page.sheet.round(round).any(|entry| entry.handicap > 0),
            shows_max: page.sheet.round(round).any(|entry| entry.is_readable() && !entry.score.is_complete()),
            in_play: turn.and_then(|turn| turn.up.zip(turn.game_in_play())),
        }
    }

    fn classes(&self) -> String {
        let classes = [
            ("card", true),
            ("solo", self.page.lone_game().is_some()),
            ("three-ball", self.page.sheet.rules.is_three_ball()),
            ("one-total", !self.shows_handicap && !self.shows_max),
            ("three-totals", self.shows_handicap && self.shows_max),
        ];
        classes.iter().filter(|(_, applies)| *applies).map(|(class, _)| *class).collect::<Vec<_>>().join(" ")
    }

    fn frame_in_play(&self) -> Option<u8> {
        self.in_play.map(|(_, game)| game.lane().frame())
    }

    fn is_on_show(&self) -> bool {
        self.round == self.page.round_on_show()
    }

    fn rows(&self) -> impl Iterator<Item = Row<'a>> {
        self.page.sheet.round(self.round).enumerate().map(|(seat, entry)| self.row(seat, entry))
    }

    fn game_in_play(&self, seat: usize) -> Option<&Game> {
        self.in_play.filter(|&(up, _)| up == seat).map(|(_, game)| game)
    }

    fn cells(&self, row: &Row<'a>) -> impl Iterator<Item = Cell> {
        let Row { seat, entry, is_up, .. } = *row;
        let has_links = self.is_on_show() && (self.page.is_small_round(self.round) || is_up);
        (1..=FRAMES).map(move |frame| match self.game_in_play(seat).filter(|game| game.lane().frame() == frame) {
            Some(game) => Cell::in_play(game),
            None => {
                Cell::new(entry, frame, has_links.then(|| self.page.href(|turn| turn.reenter(seat, frame))).flatten())
            }
        })
    }

    fn row(&self, seat: usize, entry: &'a Entry) -> Row<'a> {
        let is_up = self.game_in_play(seat).is_some();
        let is_anchor = self.is_on_show() && self.page.play().is_some_and(|(turn, _)| turn.seat_in_view() == seat);
        let figure = |figure: u32| phrases::or_dash(entry.is_readable().then_some(figure));
        Row {
            seat,
            entry,
            label: phrases::row_label(self.page.sheet, entry),
            link: (self.is_on_show() && !is_up).then(|| self.page.href(|turn| turn.put_up(seat))).flatten(),
            is_up,
            anchor: is_anchor.then(|| self.page.sheet.round(self.round).len() - seat),
            has_wrong_claim: entry.flaw == Some(Flaw::Claim),
            total: figure(entry.total.into()),
            with_handicap: phrases::or_dash(entry.counts().then(|| entry.totals().with_handicap())),
            max: figure(entry.max().into()),
        }
    }
}

impl Cell {
    fn new(entry: &Entry, frame: u8, link: Option<String>) -> Self {
        let running = entry.score.game().and_then(|game| *game.working().running.get(usize::from(frame) - 1)?);
        let rolls = entry.score.game().map_or(&[][..], |game| game.rolls_in(frame));
        let is_at_fault = entry.flaw == Some(Flaw::Throws { frame: Some(frame) });
        let ending = match running {
            Some(_) => "running total ",
            None if is_at_fault => "refused",
            None if rolls.is_empty() => "",
            None => "not scored yet",
        };
        let boxes = boxes(rolls, frame, entry.frames().lane().rules());
        Self {
            class: is_at_fault.then_some("at-fault"),
            link,
            boxes,
            spoken_balls: spoken(rolls),
            spoken_state: ending,
            running,
        }
    }

    fn in_play(game: &Game) -> Self {
        let lane = game.lane();
        let rolls = game.rolls_in(lane.frame());
        let mut boxes = boxes(rolls, lane.frame(), lane.rules());
        if let Some(next) = boxes.get_mut(rolls.len()) {
            next.class = Some("next");
        }
        Self {
            class: Some("in-play"),
            link: None,
            boxes,
            spoken_balls: spoken(rolls),
            spoken_state: "in play",
            running: None,
        }
    }
}

fn boxes(rolls: &[Roll], frame: u8, rules: Rules) -> ArrayVec<BallBox, 3> {
    let has_fill_box = frame == FRAMES && rules.has_fill_balls();
    let count = if has_fill_box { 3 } else { rules.definition().balls_per_frame.into() };
    let mut boxes: ArrayVec<_, 3> =
        (0..count).map(|ball| rolls.get(ball).copied().map(BallBox::of).unwrap_or_default()).collect();
    // As on paper, a strike goes in the corner box. That leaves the first for a no-tap's real count.
    if let ([roll], [first, .., corner]) = (rolls, &mut boxes[..])
        && roll.outcome == Outcome::Strike
        && !has_fill_box
    {
        *first = BallBox { class: None, text: if roll.is_no_tap_strike() { first.text } else { "" } };
        *corner = BallBox { class: Some("strike"), text: "X" };
    }
    boxes
}

impl BallBox {
    fn of(roll: Roll) -> Self {
        let (class, text) = match (roll.outcome, roll.ball) {
            _ if roll.is_no_tap_strike() => (Some("no-tap"), tidy::mark(roll)),
            (Outcome::Strike, _) => (Some("strike"), tidy::mark(roll)),
            (Outcome::Spare, _) => (Some("spare"), tidy::mark(roll)),
            (_, Ball::Foul) => (Some("foul"), tidy::mark(roll)),
            (_, Ball::Split(_)) => (Some("split"), tidy::mark(roll).trim_start_matches('S')),
            (_, Ball::MISS) => (None, "–"),
            (_, Ball::Pins(_)) => (None, tidy::mark(roll)),
        };
        Self { class, text }
    }
}

fn spoken(rolls: &[Roll]) -> ArrayVec<[&'static str; 2], 3> {
    rolls.iter().copied().map(spoken_roll).collect()
}

/// A count and a word, either of which may be empty.
pub fn spoken_roll(roll: Roll) -> [&'static str; 2] {
    let count = BallBox::of(roll).text;
    match (roll.outcome, roll.ball) {
        _ if roll.is_no_tap_strike() => [count, "-pin strike"],
        (Outcome::Strike, _) => ["", "strike"],
        (Outcome::Spare, _) => ["", "spare"],
        (_, Ball::Foul) => ["", "foul"],
        (_, Ball::Split(_)) => [count, " split"],
        (_, Ball::MISS) => ["", "miss"],
        (_, Ball::Pins(_)) => [count, ""],
    }
}
