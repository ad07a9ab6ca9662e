//! The block that stays under the thumb: both teams' totals, the prompt and the keys.

use askama::Template;

use super::keypad::Key;
use super::{Link, OnShow, Scene};
use crate::notation::tidy;
use crate::play::{Turn, rounds};
use crate::query::{Href, Links};
use crate::render::{phrases, verdict};
use crate::report::{Goal, Needs, Outlook, TeamNight};

#[derive(Template)]
#[template(path = "lane.html", whitespace = "minimize")]
pub struct Lane {
    /// Empty outside a match.
    sides: Vec<Side>,
    lineup: Option<Href>,
    state: State,
    keys: Vec<Key>,
}

struct Side {
    name: String,
    total: u32,
    is_on_show: bool,
    link: Option<Href>,
}

enum State {
    Up {
        name: Option<String>,
        ball: String,
        rack: String,
        news: Option<String>,
    },
    /// The side on show has finished, and the other has not.
    Waiting,
    /// The result stands where the ball keys were, and the way on where the prompt was.
    Over {
        headline: String,
        detail: Option<String>,
        next: Option<Link>,
        share: Option<Href>,
    },
}

impl Lane {
    pub(super) fn new(
        scene: &Scene,
        on_show @ OnShow { turn, teams, .. }: &OnShow,
        next_game: Option<&Link>,
    ) -> Option<Self> {
        let (sheet, links) = (scene.sheet, scene.links.as_ref()?);
        let side = |side: &TeamNight| {
            let is_on_show = turn.entry(turn.seat_in_view()).team() == Some(side.team);
            Side {
                name: phrases::team(sheet, side.team),
                total: side
                    .games
                    .get(&turn.round)
                    .map_or(0, |sum| sum.totals.with_handicap()),
                is_on_show,
                link: (!is_on_show)
                    .then(|| scene.tap(turn.change_sides(side.team)))
                    .flatten(),
            }
        };
        Some(Self {
            sides: teams
                .only_match()
                .into_iter()
                .flat_map(|played| &played.sides)
                .map(side)
                .collect(),
            lineup: (!sheet.is_blank()).then(|| links.with(&turn.cursor(), &[("lineup", "open")])),
            state: State::new(scene, on_show, next_game),
            keys: scene.keys(turn),
        })
    }
}

impl State {
    fn new(scene: &Scene, OnShow { turn, teams, .. }: &OnShow, next_game: Option<&Link>) -> Self {
        let (sheet, round) = (scene.sheet, turn.round);
        if turn.is_over() {
            let game = verdict::round(sheet, round, teams)
                .unwrap_or_else(|| verdict::alone(sheet, sheet.in_round(round)));
            let (headline, detail) = match teams
                .only_match()
                .map(|played| verdict::of_match(sheet, played))
            {
                Some(result) => (
                    result,
                    Some(format!("Game {}: {game}", sheet[round].number)),
                ),
                None if sheet.rounds().len() > 1 => {
                    (format!("Game {}: {game}", sheet[round].number), None)
                }
                None => (game, None),
            };
            return Self::Over {
                headline,
                detail,
                next: next_game.cloned(),
                share: scene.share_link(&turn.cursor()),
            };
        }
        let Some((seat, game)) = turn.in_play() else {
            return Self::Waiting;
        };
        let (entry, lane, frame) = (turn.entry(seat), game.lane(), game.lane().frame());
        let rack = match (
            entry.score.game().filter(|_| turn.is_correction()),
            lane.down(),
        ) {
            (Some(old), _) => format!("it was {}", tidy::spaced(old.rolls_in(frame))),
            (None, 0) => format!("{} standing", lane.standing()),
            (None, down) => format!("{down} down, {} standing", lane.standing()),
        };
        let needs = Needs::in_round(sheet, round, teams)
            .filter(|_| !turn.is_correction())
            .map(|needs| what_is_needed(&needs));
        let again = if turn.is_correction() { " again" } else { "" };
        Self::Up {
            name: scene
                .short_name(entry)
                .or((sheet.bowlers().len() > 1).then(|| phrases::name(None).into())),
            ball: format!(
                "Frame {frame}{again}, ball {}",
                game.rolls_in(frame).len() + 1
            ),
            rack,
            news: needs.or_else(|| {
                teams
                    .only_match()
                    .and_then(|_| Some(verdict::round(sheet, round, teams)? + "."))
            }),
        }
    }
}

fn what_is_needed(
    Needs {
        total,
        outlook,
        ending,
        strike_wins,
        ..
    }: &Needs,
) -> String {
    match (outlook, ending.as_deref()) {
        (Outlook::Won, _) => "Has enough to win already.".into(),
        (Outlook::Open, Some(ending @ [Goal::Spare, fill]))
            if *strike_wins && *fill != Goal::Pins(0) =>
        {
            format!("Needs a strike, or {}.", verdict::ending(ending))
        }
        (Outlook::Open, Some(ending)) => format!("Needs {} to win.", verdict::ending(ending)),
        (Outlook::Open, None) => format!("Needs a game of {total} to win."),
        (Outlook::Tie, _) => "Needs every pin left to tie.".into(),
        (Outlook::Lost, _) => "This game is out of reach.".into(),
    }
}

impl Scene<'_> {
    /// A new round, or the way back to the night's latest.
    pub(super) fn next_game(&self, turn: &Turn) -> Option<Link> {
        let (sheet, links) = (
            self.sheet,
            self.links.as_ref().filter(|_| !self.sheet.is_blank())?,
        );
        let latest = sheet.rounds_of(sheet[turn.round].night).next_back()?;
        if turn.round < latest {
            let label = format!("Back to game {}", sheet[latest].number);
            return Some(Link {
                label,
                href: links.at(&turn.going_to(latest)),
            });
        }
        let longer = rounds::with_next_round(sheet, turn.round)?;
        Some(Link {
            label: "Next game".into(),
            href: Links::to(&longer)?.at(&turn.going_on(&longer)),
        })
    }
}
