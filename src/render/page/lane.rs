//! The lane: the game in play, the totals, the keys and a row of links. Every tap fetches it again,
//! so it holds nothing else.

use askama::Template;

use super::head::{self, Head};
use super::parts::action::{self, Action};
use super::parts::card::{self, Cards};
use super::parts::controls::Controls;
use super::parts::full_link::{FullLinkWarning, Unsaved};
use super::parts::hidden::HiddenSheet;
use super::parts::recap::Recaps;
use super::parts::remarks::Remarks;
use super::parts::ways_on;
use super::scene::{OnShow, Scene};
use super::style;
use crate::address::Links;
use crate::play::rounds;
use crate::render::{phrases, verdict};
use crate::sheet::{RoundId, Sheet};

/// So many of the night's games get a link, on each side of the one on show.
const MOST_GAMES_EACH_WAY: usize = 6;
const MOST_HANDOVERS_TOLD: usize = 10;
const LONGEST_RESULT: usize = 70;

#[derive(Template)]
#[template(path = "lane.html")]
pub struct LanePage<'a> {
    head: Head,
    unsaved: Option<Unsaved>,
    hidden_sheet: Option<HiddenSheet<'a>>,
    remarks: Remarks,
    /// A night of totals has no frames to show, so it opens on its verdict and its recap.
    night_verdict: Option<String>,
    cards: Cards,
    controls: Option<Controls>,
    /// Who leads, where the controls don't say.
    standing: Option<String>,
    asides: Vec<String>,
    full_link: Option<FullLinkWarning>,
    recaps: Option<Recaps>,
    other_games: Vec<OtherGame>,
    actions: Vec<Action>,
    /// The address of a posted sheet doesn't hold it, so Share comes before all else.
    is_posted: bool,
}

struct OtherGame {
    open: Action,
    result: String,
}

impl<'a> LanePage<'a> {
    pub fn new(scene: &Scene<'a>, on_show: &OnShow) -> Self {
        let sheet = scene.sheet;
        let turn = &on_show.turn;
        let controls = Controls::new(scene, on_show).map(|controls| controls.with_lineup(scene));
        let mut actions = vec![action::edit(scene)];
        if controls.as_ref().is_some_and(Controls::lacks_pad_switch) {
            actions.extend(action::switch_pad(scene));
        }
        if !controls.as_ref().is_some_and(Controls::offers_way_on) {
            actions.extend(ways_on::after_game(scene, turn));
        }
        actions.extend(action::season(scene));
        actions.extend(action::leaves(scene));

        let recaps = recaps(scene, on_show);
        let mut head = head(scene, on_show);
        if recaps.is_some() {
            head = head.with(style::RECAP);
        }
        if controls.is_some() {
            head = head.for_taps(scene);
        }
        Self {
            head,
            unsaved: Unsaved::new(scene),
            hidden_sheet: HiddenSheet::if_needed(scene, &actions),
            remarks: Remarks::new(scene),
            night_verdict: is_all_totals(sheet, on_show)
                .then(|| verdict::night(sheet, &on_show.report)),
            cards: Cards::to_tap(scene, on_show),
            controls,
            standing: standing(scene, on_show),
            asides: asides(scene, on_show),
            full_link: FullLinkWarning::new(scene),
            recaps,
            other_games: other_games(scene, on_show),
            actions,
            is_posted: scene.visit.is_posted,
        }
    }
}

/// A match leads with its points, and any other sheet with the game on show.
fn head(scene: &Scene, on_show: &OnShow) -> Head {
    let sheet = scene.sheet;
    let round = on_show.turn.round;
    let game = game_verdict(sheet, on_show);
    let mut detail = verdict::detail(sheet, &on_show.report);
    let mut headline = game.clone();
    if let Some(played) = on_show.report.only_match() {
        headline = verdict::of_match(sheet, played);
        if !played.is_final {
            detail = format!("Game {}: {game}.", sheet[round].number);
        }
    }
    let place = head::place_of(scene, round);
    Head::of_sheet(scene, &headline, phrases::PLAIN_TITLE, place)
        .described(scene, &headline, &detail)
        .with(style::CARD)
        .with(style::CARD_GROUP)
        .with(style::LANE)
}

fn game_verdict(sheet: &Sheet, on_show: &OnShow) -> String {
    let round = on_show.turn.round;
    if is_all_totals(sheet, on_show) && !on_show.is_match() {
        return verdict::night(sheet, &on_show.report);
    }
    if let Some(lead) = verdict::round(sheet, round, &on_show.report) {
        return lead;
    }
    let number = sheet[round].number;
    if number > 1 && !sheet.in_round(round).any(|entry| entry.counts()) {
        return format!("Game {number} is ready");
    }
    verdict::alone(sheet, sheet.in_round(round))
}

fn is_all_totals(sheet: &Sheet, on_show: &OnShow) -> bool {
    let mut entries = sheet.in_night(on_show.night);
    sheet.rounds_of(on_show.night).len() > 1 && entries.all(|entry| entry.score.game().is_none())
}

fn standing(scene: &Scene, on_show: &OnShow) -> Option<String> {
    let sheet = scene.sheet;
    if scene.links.is_some() {
        if on_show.turn.is_over() {
            return None;
        }
        if let Some(played) = on_show.report.only_match() {
            let points = verdict::of_match(sheet, played);
            return Some(match verdict::series(sheet, &on_show.report) {
                Some(pins) => format!("{points}. {pins}"),
                None => points,
            });
        }
    }
    verdict::round(sheet, on_show.turn.round, &on_show.report)
}

fn asides(scene: &Scene, on_show: &OnShow) -> Vec<String> {
    let sheet = scene.sheet;
    let turn = &on_show.turn;
    let mut asides = Vec::from_iter(phrases::everyone(sheet, turn.round));
    asides.extend(handovers(sheet, turn.round));
    let note = sheet.rules().definition().note;
    if !note.is_empty() {
        asides.push(note.into());
    }
    if scene.is_too_long() {
        asides.push("This sheet is too long for a link, so it has no keypad and no link to share. You can still edit and download it.".into());
    } else if may_outgrow_link(scene, turn.round) {
        asides.push("This game may not fit in a link, and would then lose its keypad: start a new sheet, with fewer games or bowlers.".into());
    } else if rounds::with_next_round(sheet, turn.round).is_some()
        && ways_on::next_game(scene, turn).is_none()
    {
        asides.push("Another game would not fit in a link: start a new sheet.".into());
    }
    let left_out = sheet.seats(turn.round).len() - card::seats_shown(sheet, turn).len();
    if left_out > 0 {
        let bowlers = phrases::counted(left_out, "bowler");
        asides.push(format!(
            "To stay light, this page leaves out {bowlers} of this game. The text, CSV and JSON have them all."
        ));
    }
    asides
}

fn may_outgrow_link(scene: &Scene, round: RoundId) -> bool {
    let seats = scene.sheet.seats(round).len();
    let lacks_room = |links: &Links| !links.has_room_for(seats);
    let has_begun = scene
        .sheet
        .in_round(round)
        .any(|entry| entry.score.has_pins());
    !has_begun && scene.links.as_ref().is_some_and(lacks_room)
}

/// Who has taken over, or gone home, in the game on show.
fn handovers(sheet: &Sheet, round: RoundId) -> Vec<String> {
    let is_last_game = sheet.round_after(round).is_none();
    let mut sentences = Vec::new();
    for entry in sheet.in_round(round) {
        sentences.extend(phrases::substitution(entry));
        if is_last_game {
            sentences.extend(phrases::succession(entry));
        }
    }
    let told = sentences.into_iter().take(MOST_HANDOVERS_TOLD);
    told.map(|sentence| sentence + ".").collect()
}

/// Only while no ball is being tapped. A match at the lane has its result beside the keys.
fn recaps(scene: &Scene, on_show: &OnShow) -> Option<Recaps> {
    let sheet = scene.sheet;
    let has_keypad = scene.links.is_some();
    // A night that is opened from its season has no other page to print.
    let is_lone_match = on_show.is_match() && sheet.nights().len() == 1;
    let is_wanted = if is_all_totals(sheet, on_show) {
        true
    } else if has_keypad && (is_lone_match || !on_show.turn.is_over()) {
        false
    } else {
        let has_series = sheet.rounds_of(on_show.night).len() > 1 || on_show.report.has_teams();
        has_series && sheet.in_night(on_show.night).any(|entry| entry.counts())
    };
    is_wanted.then(|| Recaps::of_night(sheet, &on_show.report))
}

fn other_games(scene: &Scene, on_show: &OnShow) -> Vec<OtherGame> {
    let turn = &on_show.turn;
    let mut games = Vec::new();
    for round in scene.sheet.rounds_of(on_show.night) {
        let distance = round.index().abs_diff(turn.round.index());
        if (1..=MOST_GAMES_EACH_WAY).contains(&distance) {
            games.push(OtherGame {
                open: action::game(scene, turn, round),
                result: result_of(scene.sheet, on_show, round),
            });
        }
    }
    games
}

fn result_of(sheet: &Sheet, on_show: &OnShow, round: RoundId) -> String {
    let result = verdict::round(sheet, round, &on_show.report);
    let result = result.unwrap_or_else(|| card::totals_of(sheet, round));
    phrases::clipped(&verdict::shortened(sheet, &result), LONGEST_RESULT)
}
