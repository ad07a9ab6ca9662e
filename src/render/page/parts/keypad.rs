//! The keypad: links in fixed places. A ball that the lane refuses loses its link.

use std::ops::RangeInclusive;

use super::{action, frame};
use crate::address::Href;
use crate::game::{Ball, Lane, Rules};
use crate::notation::tidy;
use crate::play::{Deed, Turn};
use crate::render::page::scene::Scene;
use crate::render::phrases::counted;
use crate::sheet::{Entry, Pad, Settings, Sheet};

/// A first name of more letters than this leaves a key no room for the rest.
const LONGEST_FIRST_NAME: usize = 6;
const COUNTS_IN_A_ROW: usize = 3;
const NAMED_ROWS: usize = 3;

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
    let split = split(scene, turn);
    if turn.is_over() {
        return vec![undo(scene, turn), split];
    }
    let mut named = named_keys(scene, turn, split).into_iter();
    let counts: Vec<u8> = counts(scene.sheet.rules()).collect();
    let mut keys = Vec::new();
    for row in counts.chunks(COUNTS_IN_A_ROW) {
        keys.extend(row.iter().map(|&count| count_key(scene, turn, count)));
        keys.extend(named.next().into_iter().flatten());
    }
    keys
}

/// The deck stands for the counts, and its pins decide a split, so that key leads back to counts.
pub fn keys_beside_deck(scene: &Scene, turn: &Turn) -> Vec<PadKey> {
    let to_counts = PadKey {
        href: action::other_pad(scene),
        class: Some("to-pad"),
        face: "Counts",
        spoken: "Counts".into(),
        ..PadKey::default()
    };
    let named = named_keys(scene, turn, to_counts);
    named.into_iter().flatten().collect()
}

/// The deck has a row more than ten-pin's counts, and so have five-pin's counts.
pub fn is_tall(settings: Settings) -> bool {
    settings.pad() == Pad::Pins || counts(settings.rules).len() > COUNTS_IN_A_ROW * NAMED_ROWS
}

/// What a ball can take, if it takes some pins and leaves some.
fn counts(rules: Rules) -> RangeInclusive<u8> {
    let rack = rules.rack();
    rack.least_value..=rack.points - rack.least_value
}

fn count_key(scene: &Scene, turn: &Turn, count: u8) -> PadKey {
    PadKey {
        href: scene.tap(turn.throw(Ball::Pins(count))),
        face: tidy::count(count),
        spoken: counted(count.into(), scene.sheet.rules().rack().unit()),
        ..PadKey::default()
    }
}

/// The two columns on the right, which are alike on both pads but for the key `under_undo`.
fn named_keys(scene: &Scene, turn: &Turn, under_undo: PadKey) -> [[PadKey; 2]; NAMED_ROWS] {
    let lane = turn.in_play().map(|(_, game)| game.lane());
    let throw = |ball: Option<Ball>| scene.tap(turn.throw(ball?));
    let all = format!("all {}", scene.sheet.rules().rack().points_in_words);
    let strike = PadKey::drawn("X", "strike", &["Strike", &all])
        .leading_to(throw(lane.and_then(|lane| lane.strike().ok())))
        .clearing_the_rack();
    let (rest, ball) = the_rest(lane);
    let rest = rest.leading_to(throw(ball)).clearing_the_rack();
    let miss = PadKey::drawn("0", "symbol", &["Miss"]).leading_to(throw(Some(Ball::MISS)));
    let foul = PadKey::drawn("F", "symbol", &["Foul"]).leading_to(throw(Some(Ball::Foul)));
    [
        [strike, undo(scene, turn)],
        [rest, under_undo],
        [miss, foul],
    ]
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
    let href = scene.undo().map(|(_, href)| href.clone());
    let deed = scene.last_deed();
    let captions = deed.map_or(Vec::new(), |deed| what_is_undone(scene.sheet, turn, deed));
    PadKey {
        href,
        class: Some("undo"),
        face: "Undo",
        picture: None,
        spoken: format!("Undo {}", captions.join(" ")).trim_end().into(),
        captions,
    }
}

fn what_is_undone(sheet: &Sheet, turn: &Turn, deed: Deed) -> Vec<String> {
    let hers = |id, frame, article, what| whose(sheet, sheet.entry(id), frame, article, what);
    match deed {
        Deed::Ball(id, roll) => hers(id, roll.frame, "the ", frame::spoken(roll, sheet.rules())),
        Deed::Circle(id, frame) => hers(id, frame, "the ", "circle".into()),
        Deed::Frame(id, frame) => hers(id, frame, "", format!("frame {frame}")),
        Deed::NewGame => vec!["new game".into()],
        Deed::NewNight => vec!["new night".into()],
        Deed::Turn if turn.is_correction() => vec!["last tap".into()],
        Deed::Turn => vec!["the switch".into()],
        Deed::Change => vec!["the change".into()],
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
    if let Some((ball, tap)) = turn.toggle_split(scene.last_deed()) {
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
