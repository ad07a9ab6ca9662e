//! The keypad: fifteen links in fixed places. A ball that the lane refuses loses its link.

use super::frame;
use crate::game::{Ball, Lane};
use crate::notation::tidy;
use crate::play::{Turn, Undo, rounds};
use crate::query::{Href, Links};
use crate::render::page::scene::Scene;
use crate::render::phrases::counted;
use crate::sheet::{Entry, Sheet};

/// A first name of more letters than this leaves a key no room for the rest.
const LONGEST_FIRST_NAME: usize = 6;

#[derive(Default)]
pub struct PadKey {
    pub href: Option<Href>,
    pub class: Option<&'static str>,
    pub face: &'static str,
    /// The class that draws the face, if it is a picture: a key's words must match its spoken name.
    pub picture: Option<&'static str>,
    pub captions: Vec<String>,
    pub spoken: String,
}

impl PadKey {
    fn drawn(face: &'static str, picture: &'static str, captions: &[&str]) -> Self {
        Self {
            face,
            picture: Some(picture),
            captions: captions.iter().map(|&caption| caption.into()).collect(),
            spoken: captions.join(", "),
            ..Self::default()
        }
    }

    fn leading_to(mut self, href: Option<Href>) -> Self {
        self.href = href;
        self
    }

    /// The key that takes every pin stands out, while it can be tapped.
    fn clearing_the_rack(mut self) -> Self {
        if self.href.is_some() {
            self.class = Some("clears-rack");
        }
        self
    }
}

/// Row by row. Once the game is over, only Undo and Split are left.
pub fn keys(scene: &Scene, turn: &Turn) -> Vec<PadKey> {
    let undo = undo(scene, turn);
    let split = split(scene, turn);
    if turn.is_over() {
        return vec![undo, split];
    }
    let lane = turn.in_play().map(|(_, game)| game.lane());
    let throw = |ball: Option<Ball>| scene.tap(turn.throw(ball?));
    let pins = |pins: u8| PadKey {
        href: throw(Some(Ball::Pins(pins))),
        face: tidy::count(pins),
        spoken: counted(pins.into(), "pin"),
        ..PadKey::default()
    };
    let strike = PadKey::drawn("X", "strike", &["Strike", "all ten"])
        .leading_to(throw(lane.and_then(|lane| lane.strike().ok())))
        .clearing_the_rack();
    let (rest, ball) = the_rest(lane);
    let rest = rest.leading_to(throw(ball)).clearing_the_rack();
    let miss = PadKey::drawn("0", "symbol", &["Miss"]).leading_to(throw(Some(Ball::MISS)));
    let foul = PadKey::drawn("F", "symbol", &["Foul"]).leading_to(throw(Some(Ball::Foul)));
    let rows = [
        [pins(1), pins(2), pins(3), strike, undo],
        [pins(4), pins(5), pins(6), rest, split],
        [pins(7), pins(8), pins(9), miss, foul],
    ];
    rows.into_iter().flatten().collect()
}

/// A third ball can't be a spare, so that key then offers the rest of the pins, which may be ten.
fn the_rest(lane: Option<Lane>) -> (PadKey, Option<Ball>) {
    if let Some(lane) = lane
        && lane.ball_at_rack() == 3
    {
        let key = PadKey::drawn(tidy::count(lane.standing()), "symbol", &["The rest"]);
        return (key, Some(lane.best_ball()));
    }
    let key = PadKey::drawn("/", "spare", &["Spare", "the rest"]);
    (key, lane.and_then(|lane| lane.spare().ok()))
}

fn undo(scene: &Scene, turn: &Turn) -> PadKey {
    let sheet = scene.sheet;
    let (captions, href) = match turn.undo() {
        Some(Undo::Ball(entry, roll, tap)) => {
            let captions = whose(
                sheet,
                entry,
                roll.frame,
                "the ",
                frame::spoken(roll, sheet.rules()),
            );
            (captions, scene.tap(Some(tap)))
        }
        Some(Undo::Split(entry, tap)) => {
            let captions = whose(
                sheet,
                entry,
                entry.score.frame_reached(),
                "the ",
                "circle".into(),
            );
            (captions, scene.tap(Some(tap)))
        }
        Some(Undo::Frame(entry, frame, tap)) => {
            let captions = whose(sheet, entry, frame, "", format!("frame {frame}"));
            (captions, scene.tap(Some(tap)))
        }
        Some(Undo::Handover(entry, restored, cursor)) => {
            let href = Links::to(&restored).map(|links| links.at(&cursor));
            let leaver = restored.entry(entry.id);
            let frame = leaver.score.frame_reached();
            (
                whose(&restored, leaver, frame, "the ", "leaving".into()),
                href,
            )
        }
        Some(Undo::Round) => {
            let shorter = rounds::without_round(sheet, turn.round);
            let href = Links::to(&shorter).map(|links| links.at(&turn.going_back(&shorter)));
            (vec!["new game".into()], href)
        }
        None => (Vec::new(), None),
    };
    PadKey {
        href,
        class: Some("undo"),
        face: "Undo",
        picture: None,
        spoken: format!("Undo {}", captions.join(" ")).trim_end().into(),
        captions,
    }
}

/// `Ann’s` above `strike`, or `the strike` for a bowler alone.
fn whose(sheet: &Sheet, entry: Entry, frame: u8, article: &str, what: String) -> Vec<String> {
    match short_name(sheet, entry, frame) {
        Some(name) if sheet.bowlers().len() > 1 || entry.substitute.is_some() => {
            vec![format!("{name}’s"), what]
        }
        _ => vec![format!("{article}{what}")],
    }
}

fn split(scene: &Scene, turn: &Turn) -> PadKey {
    let mut key = PadKey::drawn("", "split", &["Split"]);
    key.class = Some("split-key");
    if let Some((ball, tap)) = turn.toggle_split() {
        let action = match ball {
            Ball::Split(_) => "take the circle off",
            _ => "circle",
        };
        key.face = tidy::count(ball.pins());
        key.spoken = format!("Split: {action} the {}", ball.pins());
        key.href = scene.tap(Some(tap));
    }
    key
}

/// Whoever bowls that frame. Where names are cut short, `Christopher Lee` beside another
/// Christopher is `C. Lee`.
pub fn short_name(sheet: &Sheet, entry: Entry, frame: u8) -> Option<String> {
    let name = match entry.substitute_in(frame) {
        Some(substitute) => &substitute.name,
        None => entry.name()?,
    };
    let Some((first, rest)) = name.split_once(' ') else {
        return Some(name.into());
    };
    let is_namesake = |other: Entry| {
        other.bowler != entry.bowler && other.name().is_some_and(|name| name.starts_with(first))
    };
    if first.chars().count() > LONGEST_FIRST_NAME && sheet.in_round(entry.round).any(is_namesake) {
        let initial = first.chars().next()?;
        return Some(format!("{initial}. {rest}"));
    }
    Some(name.into())
}
