//! The keypad: fifteen links in fixed places. A ball that the lane refuses loses its link.

use super::{Scene, cell};
use crate::game::Ball;
use crate::notation::tidy;
use crate::play::{Turn, Undo, rounds};
use crate::query::{Href, Links};
use crate::sheet::Entry;

#[derive(Default)]
pub struct Key {
    pub href: Option<Href>,
    pub class: &'static str,
    pub face: &'static str,
    /// How the face is drawn, if it is a picture: a key's words must match its spoken name.
    pub face_class: Option<&'static str>,
    pub captions: Vec<String>,
    pub spoken: String,
}

impl Key {
    fn drawn(
        face: &'static str,
        face_class: &'static str,
        captions: &[&str],
        href: Option<Href>,
    ) -> Self {
        let (spoken, captions) = (
            captions.join(", "),
            captions.iter().map(|&caption| caption.into()).collect(),
        );
        Self {
            href,
            class: "",
            face,
            face_class: Some(face_class),
            captions,
            spoken,
        }
    }

    fn best(self) -> Self {
        Self {
            class: if self.href.is_some() { "best" } else { "" },
            ..self
        }
    }
}

impl Scene<'_> {
    /// Once the game is over, only Undo and Split are left.
    pub(super) fn keys(&self, turn: &Turn) -> Vec<Key> {
        if turn.is_over() {
            return vec![self.undo(turn), self.split(turn)];
        }
        let lane = turn.in_play().map(|(_, game)| game.lane());
        let throw = |ball: Option<Ball>| self.tap(turn.throw(ball?));
        let pins = |pins: u8| Key {
            href: throw(Some(Ball::Pins(pins))),
            face: tidy::count(pins),
            spoken: crate::render::phrases::counted(pins.into(), "pin"),
            ..Key::default()
        };
        let strike = Key::drawn(
            "X",
            "strike",
            &["Strike", "all ten"],
            throw(lane.and_then(|lane| lane.strike().ok())),
        );
        // A third ball can't be a spare, so that key offers the rest of the pins, which may be ten.
        let spare = match lane.filter(|lane| lane.ball_at_rack() == 3) {
            Some(lane) => Key::drawn(
                tidy::count(lane.standing()),
                "symbol",
                &["The rest"],
                throw(Some(lane.best_ball())),
            ),
            None => Key::drawn(
                "/",
                "spare",
                &["Spare", "the rest"],
                throw(lane.and_then(|lane| lane.spare().ok())),
            ),
        };
        let miss = Key::drawn("0", "symbol", &["Miss"], throw(Some(Ball::MISS)));
        let foul = Key::drawn("F", "symbol", &["Foul"], throw(Some(Ball::Foul)));
        #[rustfmt::skip]
        let keys = vec![
            pins(1), pins(2), pins(3), strike.best(), self.undo(turn),
            pins(4), pins(5), pins(6), spare.best(),  self.split(turn),
            pins(7), pins(8), pins(9), miss,          foul,
        ];
        keys
    }

    fn undo(&self, turn: &Turn) -> Key {
        // A name has a line of the key to itself.
        let whose = |entry: Entry, what: String| match self
            .short_name(entry)
            .filter(|_| self.sheet.bowlers().len() > 1)
        {
            Some(name) => vec![format!("{name}’s"), what],
            None if what.starts_with("frame") => vec![what],
            None => vec![format!("the {what}")],
        };
        let (captions, href) = match turn.undo() {
            Some(Undo::Ball(entry, roll, tap)) => (
                whose(entry, cell::spoken(roll, self.sheet.rules()).concat()),
                self.tap(Some(tap)),
            ),
            Some(Undo::Split(entry, tap)) => (whose(entry, "circle".into()), self.tap(Some(tap))),
            Some(Undo::Frame(entry, frame, tap)) => {
                (whose(entry, format!("frame {frame}")), self.tap(Some(tap)))
            }
            Some(Undo::Round) => {
                let shorter = rounds::without_round(self.sheet, turn.round);
                let links = Links::to(&shorter);
                let before = turn.going_back(&shorter);
                (
                    vec!["new game".into()],
                    links.map(|links| links.at(&before)),
                )
            }
            None => (Vec::new(), None),
        };
        let spoken = format!("Undo {}", captions.join(" ")).trim_end().into();
        Key {
            href,
            class: "undo",
            face: "Undo",
            face_class: None,
            captions,
            spoken,
        }
    }

    fn split(&self, turn: &Turn) -> Key {
        let key = |face, href| Key {
            class: "circle",
            ..Key::drawn(face, "split", &["Split"], href)
        };
        let Some((ball, tap)) = turn.toggle_split() else {
            return key("", None);
        };
        let action = if matches!(ball, Ball::Split(_)) {
            "take the circle off"
        } else {
            "circle"
        };
        Key {
            spoken: format!("Split: {action} the {}", ball.pins()),
            ..key(tidy::count(ball.pins()), self.tap(Some(tap)))
        }
    }

    /// Where names are cut short, `Christopher Lee` beside another Christopher is `C. Lee`.
    pub(super) fn short_name(&self, entry: Entry) -> Option<String> {
        let name = entry.name()?;
        let shortened = name.split_once(' ').filter(|(first, _)| {
            let mut others = self
                .sheet
                .in_round(entry.round)
                .filter(|other| other.bowler != entry.bowler);
            first.chars().count() > 6
                && others.any(|other| other.name().is_some_and(|it| it.starts_with(first)))
        });
        Some(shortened.map_or(name.into(), |(first, rest)| {
            format!("{}. {rest}", first.chars().take(1).collect::<String>())
        }))
    }
}
