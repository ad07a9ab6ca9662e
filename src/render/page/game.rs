//! One game: its throws, its card, the keypad while a ball is to come, and the working.

use askama::Template;

use super::head::{self, Head};
use super::parts::action::{self, Action};
use super::parts::card::Cards;
use super::parts::controls::Controls;
use super::parts::full_link::Unsaved;
use super::parts::hidden::HiddenFields;
use super::parts::lines::LineFields;
use super::parts::remarks::Remarks;
use super::parts::ways_on;
use super::parts::working::WorkingTable;
use super::scene::{OnShow, Scene};
use super::style;
use crate::render::verdict;

#[derive(Template)]
#[template(path = "game.html")]
pub struct GamePage<'a> {
    head: Head,
    unsaved: Option<Unsaved>,
    remarks: Remarks,
    hidden: HiddenFields,
    lines: LineFields,
    cards: Cards,
    controls: Option<Controls>,
    /// What is particular to the rules. It may be empty.
    note: &'static str,
    working: Option<WorkingTable<'a>>,
    is_over: bool,
    actions: Vec<Action>,
}

impl<'a> GamePage<'a> {
    pub fn new(scene: &Scene<'a>, on_show: &OnShow<'a>) -> Self {
        let sheet = scene.sheet;
        let turn = &on_show.turn;
        // After the last tap the keys stay, for Undo, and so that a second tap lands on nothing.
        let controls = if !turn.is_over() || scene.query.is_tap() {
            Controls::new(scene, on_show)
        } else {
            None
        };
        let mut actions = Vec::new();
        if !sheet.is_blank() {
            actions.extend(action::lineup(scene));
        }
        actions.push(action::edit(scene));
        if !controls.as_ref().is_some_and(Controls::offers_way_on) {
            actions.extend(ways_on::after_game(scene, turn));
        }
        actions.extend(ways_on::new_game(scene));
        actions.extend(action::leaves(scene));
        Self {
            head: head(scene, on_show, controls.is_some()),
            unsaved: Unsaved::new(scene),
            remarks: Remarks::new(scene),
            hidden: HiddenFields::of_turn(scene)
                .and_settings(scene)
                .and_waiting_names(scene),
            lines: LineFields::new(scene),
            cards: Cards::to_tap(scene, on_show),
            controls,
            note: sheet.rules().definition().note,
            working: WorkingTable::new(sheet, turn.entry(turn.seat_in_view())),
            is_over: turn.is_over(),
            actions,
        }
    }
}

fn head(scene: &Scene, on_show: &OnShow, has_keypad: bool) -> Head {
    let sheet = scene.sheet;
    let verdict = verdict::alone(sheet, sheet.entries());
    let place = head::place_of(scene, on_show.turn.round);
    let mut head = Head::of_sheet(scene, &verdict, &verdict, place)
        .with(style::CARD)
        .with(style::WORKING);
    if !sheet.is_blank() {
        head = head.described(scene, &verdict, "");
    }
    if has_keypad {
        head = head.for_taps(scene);
    }
    head
}
