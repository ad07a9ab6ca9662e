//! The block that stays under the thumb: both teams' totals, the prompt and the keys.

use askama::Template;

use super::action::{self, Action};
use super::deck::Deck;
use super::keypad::{self, PadKey};
use super::ways_on;
use crate::address::Href;
use crate::game::Game;
use crate::notation::tidy;
use crate::play::{Deed, Turn};
use crate::render::page::scene::{OnShow, Scene};
use crate::render::{needs, phrases, verdict};
use crate::report::{Needs, TeamNight};
use crate::sheet::{Entry, Sheet};

#[derive(Template)]
#[template(path = "parts/controls.html")]
pub struct Controls {
    /// Empty outside a match.
    sides: Vec<SideTotal>,
    lineup: Option<Action>,
    prompt: Prompt,
    /// It shares the prompt's row.
    pad_switch: Option<Action>,
    deck: Option<Deck>,
    keys: Vec<PadKey>,
    is_tall: bool,
    /// Then the result covers the ball keys, so that a second tap on the last one lands on nothing.
    is_after_tap: bool,
    /// Then the keys wait a moment, since one may have come to lie under the link that led here.
    is_just_opened: bool,
}

struct SideTotal {
    name: String,
    total: u32,
    is_on_show: bool,
    /// It changes to this side.
    link: Option<Href>,
}

enum Prompt {
    Up {
        name: Option<String>,
        ball: String,
        rack: String,
        news: Option<String>,
    },
    /// The side on show has finished, and the other has not.
    Waiting,
    Over {
        headline: String,
        details: Vec<String>,
        ways_on: Vec<Action>,
    },
}

impl Controls {
    /// `None` for a sheet that is too long for a link.
    pub fn new(scene: &Scene, on_show: &OnShow) -> Option<Self> {
        scene.links.as_ref()?;
        let turn = &on_show.turn;
        let mut sides = Vec::new();
        if let Some(played) = on_show.report.only_match() {
            for side in &played.sides {
                sides.push(SideTotal::new(scene, turn, side));
            }
        }
        let prompt = match turn.in_play() {
            _ if turn.is_over() => Prompt::over(scene, on_show),
            Some((seat, game)) => Prompt::up(scene.sheet, on_show, turn.entry(seat), game),
            None => Prompt::Waiting,
        };
        let in_play = turn.in_play();
        let deck = in_play.and_then(|(_, game)| Deck::new(scene, game.lane()));
        let keys = match deck {
            Some(_) => keypad::keys_beside_deck(scene, turn),
            None => keypad::keys(scene, turn),
        };
        // With several bowlers the prompt needs its whole row, for what one of them needs to win.
        let is_alone = scene.sheet.seats(turn.round).len() == 1;
        let mut pad_switch = None;
        if is_alone && in_play.is_some() && deck.is_none() {
            pad_switch = action::switch_pad(scene);
        }
        Some(Self {
            sides,
            lineup: None,
            prompt,
            pad_switch,
            deck,
            keys,
            is_tall: keypad::is_tall(scene.sheet.settings()),
            is_after_tap: scene.query.is_tap(),
            is_just_opened: matches!(scene.last_deed(), Some(Deed::NewGame | Deed::NewNight)),
        })
    }

    pub fn with_lineup(mut self, scene: &Scene) -> Self {
        self.lineup = action::lineup(scene);
        self
    }

    /// Whether a ball is to come, and the way to the other pad is left to the row of links.
    pub fn lacks_pad_switch(&self) -> bool {
        matches!(self.prompt, Prompt::Up { .. }) && self.pad_switch.is_none() && self.deck.is_none()
    }

    /// Whether Next game and Share stand here, so that the row of links needn't repeat them.
    pub fn offers_way_on(&self) -> bool {
        matches!(self.prompt, Prompt::Over { .. })
    }
}

impl SideTotal {
    fn new(scene: &Scene, turn: &Turn, side: &TeamNight) -> Self {
        let is_on_show = turn.entry(turn.seat_in_view()).team() == Some(side.team);
        let game = side.games.get(&turn.round);
        let link = if is_on_show {
            None
        } else {
            scene.tap(turn.change_sides(side.team))
        };
        Self {
            name: phrases::team(scene.sheet, side.team),
            total: game.map_or(0, |game| game.totals.with_handicap()),
            is_on_show,
            link,
        }
    }
}

impl Prompt {
    fn up(sheet: &Sheet, on_show: &OnShow, entry: Entry, game: &Game) -> Self {
        let turn = &on_show.turn;
        let frame = game.lane().frame();
        let ball = game.rolls_in(frame).len() + 1;
        let again = if turn.is_correction() { " again" } else { "" };
        let mut name = keypad::short_name(sheet, entry, frame);
        if name.is_none() && sheet.bowlers().len() > 1 {
            name = Some(phrases::name(None).into());
        }
        Self::Up {
            name,
            ball: format!("Frame {frame}{again}, ball {ball}"),
            rack: rack(turn, entry, game),
            news: news(sheet, on_show).map(|news| verdict::shortened(sheet, &news)),
        }
    }

    fn over(scene: &Scene, on_show: &OnShow) -> Self {
        let sheet = scene.sheet;
        let round = on_show.turn.round;
        let result = verdict::round(sheet, round, &on_show.report);
        let result = result.unwrap_or_else(|| verdict::alone(sheet, sheet.in_round(round)));
        let numbered = format!("Game {}: {result}", sheet[round].number);
        let mut details = Vec::new();
        let headline = match on_show.report.only_match() {
            Some(played) => {
                details.push(numbered);
                verdict::of_match(sheet, played)
            }
            None if sheet.rounds().len() > 1 => numbered,
            None => result,
        };
        details.extend(verdict::series(sheet, &on_show.report));
        let shorten = |sentence: &String| verdict::shortened(sheet, sentence);
        Self::Over {
            headline: shorten(&headline),
            details: details.iter().map(shorten).collect(),
            ways_on: ways_on::after_game(scene, &on_show.turn),
        }
    }
}

/// What stands, or during a correction what the frame was.
fn rack(turn: &Turn, entry: Entry, game: &Game) -> String {
    let lane = game.lane();
    if turn.is_correction()
        && let Some(old) = entry.score.game()
    {
        return format!("it was {}", tidy::spaced(old.rolls_in(lane.frame())));
    }
    if lane.down() > 0
        && lane.rules().rack().pins_are_alike()
        && let Some(standing) = lane.pins_standing()
    {
        return format!("left {standing}");
    }
    match lane.down() {
        0 => format!("{} standing", lane.standing()),
        down => format!("{down} down, {} standing", lane.standing()),
    }
}

/// What the last bowler needs, or else how a match's game stands.
fn news(sheet: &Sheet, on_show: &OnShow) -> Option<String> {
    let turn = &on_show.turn;
    if !turn.is_correction()
        && let Some(needs) = Needs::in_round(sheet, turn.round, &on_show.report)
    {
        return Some(needs::sentence(&needs));
    }
    if !on_show.is_match() {
        return None;
    }
    Some(verdict::round(sheet, turn.round, &on_show.report)? + ".")
}
