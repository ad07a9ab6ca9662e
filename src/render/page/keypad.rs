//! The keypad: fifteen links in fixed places. A ball that the lane refuses loses its link.

use std::borrow::Cow;

use askama::Template;

use super::card::spoken_roll;
use crate::game::{Ball, Game, Lane};
use crate::notation::tidy::{self, Tidy};
use crate::query::Links;
use crate::render::phrases;
use crate::sheet::{Sheet, Turn, Undo};

#[derive(Template)]
#[template(path = "keypad.html", whitespace = "minimize")]
pub struct Keypad {
    /// `None` once every game in the round is over.
    pub prompt: Option<Prompt>,
    keys: [Key; 15],
}

pub struct Prompt {
    name: Option<String>,
    ball: String,
    rack: String,
}

#[derive(Default)]
struct Key {
    href: Option<String>,
    class: Option<&'static str>,
    face: &'static str,
    /// How the face is drawn, if it is a picture: a key's words must match its spoken name.
    face_class: Option<&'static str>,
    caption: Option<Cow<'static, str>>,
    spoken: Cow<'static, str>,
}

impl Keypad {
    pub fn new(sheet: &Sheet, turn: &Turn, links: &Links) -> Self {
        let lane = turn.game_in_play().map(Game::lane);
        let throw = |ball: Option<Ball>| Some(links.tap(&turn.throw(ball?)?));
        let pins = |pins: u8| Key {
            href: throw(Some(Ball::Pins(pins))),
            face: tidy::count(pins),
            spoken: [tidy::count(pins), if pins == 1 { " pin" } else { " pins" }].concat().into(),
            ..Key::default()
        };
        let strike = Key::named("Strike", "X", throw(lane.and_then(|lane| lane.strike().ok()))).drawn("strike").best();
        // A third ball can't be a spare, so that key offers the rest of the pins, which may be ten.
        let spare = match lane.filter(|lane| lane.ball_at_rack() == 3) {
            Some(lane) => Key::named("The rest", tidy::count(lane.standing()), throw(Some(lane.best_ball()))),
            None => Key::named("Spare", "/", throw(lane.and_then(|lane| lane.spare().ok()))).drawn("spare"),
        };
        let (miss, foul) =
            (Key::named("Miss", "–", throw(Some(Ball::MISS))), Key::named("Foul", "F", throw(Some(Ball::Foul))));
        #[rustfmt::skip]
        let keys = [
            pins(1), pins(2), pins(3), strike,       undo(sheet, turn, links),
            pins(4), pins(5), pins(6), spare.best(), split(turn, links),
            pins(7), pins(8), pins(9), miss,         foul,
        ];
        Self { prompt: turn.up.zip(turn.game_in_play()).map(|(seat, game)| Prompt::new(sheet, turn, seat, game)), keys }
    }
}

impl Prompt {
    fn new(sheet: &Sheet, turn: &Turn, seat: usize, game: &Game) -> Self {
        let (entry, lane): (_, Lane) = (turn.entry(seat), game.lane());
        let (frame, ball) = (lane.frame(), game.rolls_in(lane.frame()).len() + 1);
        let name = (sheet.bowlers.len() > 1).then(|| phrases::name(sheet.name(entry))).or(sheet.name(entry));
        let rack = match lane.down() {
            _ if turn.is_reentry() => format!("it was {}", Tidy(entry.frames().rolls_in(frame)).spaced()),
            0 => format!("{} standing", lane.standing()),
            down => format!("{down} down, {} standing", lane.standing()),
        };
        let again = if turn.is_reentry() { " again" } else { "" };
        Self { name: name.map(str::to_owned), ball: format!("Frame {frame}{again}, ball {ball}"), rack }
    }
}

impl Key {
    fn named(name: &'static str, face: &'static str, href: Option<String>) -> Self {
        Self { href, class: None, face, face_class: Some("symbol"), caption: Some(name.into()), spoken: name.into() }
    }

    fn drawn(self, face_class: &'static str) -> Self {
        Self { face_class: Some(face_class), ..self }
    }

    fn best(self) -> Self {
        Self { class: self.href.is_some().then_some("best"), ..self }
    }
}

fn undo(sheet: &Sheet, turn: &Turn, links: &Links) -> Key {
    let (what, href) = match turn.undo() {
        Some(Undo::Ball(entry, roll, tap)) => {
            let whose = sheet.name(entry).filter(|_| sheet.bowlers.len() > 1).map(|name| format!("{name}’s "));
            (whose.unwrap_or("the ".into()) + &spoken_roll(roll).concat(), Some(links.tap(&tap)))
        }
        Some(Undo::Reentry(tap)) => ("the edit".into(), Some(links.tap(&tap))),
        Some(Undo::Round) => ("new game".into(), Some(links.without_last_round())),
        None => (String::new(), None),
    };
    let spoken = format!("Undo {what}").trim_end().to_owned();
    Key { href, class: Some("undo"), face: "Undo", face_class: None, caption: Some(what.into()), spoken: spoken.into() }
}

fn split(turn: &Turn, links: &Links) -> Key {
    let (face, spoken, href) = match turn.toggle_split() {
        Some((Ball::Split(pins), tap)) => {
            (pins, format!("Split: take the circle off the {pins}"), Some(links.tap(&tap)))
        }
        Some((ball, tap)) => (ball.pins(), format!("Split: circle the {}", ball.pins()), Some(links.tap(&tap))),
        None => return Key { class: Some("circle"), ..Key::named("Split", "", None).drawn("split") },
    };
    Key { class: Some("circle"), spoken: spoken.into(), ..Key::named("Split", tidy::count(face), href).drawn("split") }
}
