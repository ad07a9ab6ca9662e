//! `view=edit`: the lines, more names, a paste and the settings. A refused sheet opens here.

use askama::Template;

use super::head::Head;
use super::parts::action::{self, Action};
use super::parts::card::Cards;
use super::parts::field::{FileField, FormField};
use super::parts::hidden::HiddenFields;
use super::parts::legend::Legend;
use super::parts::lines::LineFields;
use super::parts::remarks::Remarks;
use super::parts::settings::SettingsFields;
use super::scene::Scene;
use super::style;
use crate::notation::chars::printable;
use crate::render::phrases::counted;

#[derive(Template)]
#[template(path = "edit.html")]
pub struct EditPage<'a> {
    head: Head,
    remarks: Remarks,
    /// What was read of a sheet that has a refused line.
    cards: Option<Cards>,
    way_home: &'a str,
    /// A group's page scrolls to the bowler who is up.
    is_group: bool,
    hidden: HiddenFields,
    file: FileField,
    legend: Legend,
    lines: LineFields,
    names: FormField,
    settings: SettingsFields,
    cancel: Option<Action>,
    downloads: Vec<Action>,
    new_sheets: Vec<Action>,
}

impl<'a> EditPage<'a> {
    pub fn new(scene: &Scene<'a>) -> Self {
        let cards = cards_so_far(scene);
        let mut head = head(scene);
        if cards.is_some() {
            head = head.with(style::CARD).with(style::CARD_GROUP);
        }
        Self {
            head,
            remarks: Remarks::new(scene),
            cards,
            way_home: scene.visit.way_home,
            is_group: scene.sheet.entries().len() > 1,
            hidden: HiddenFields::of_turn(scene).and_pad(scene),
            file: FileField::new(scene),
            legend: Legend {
                rules: scene.sheet.rules(),
            },
            lines: LineFields::new(scene),
            names: waiting_names(scene),
            settings: SettingsFields::new(scene),
            cancel: action::cancel(scene),
            downloads: action::downloads(scene),
            new_sheets: action::new_sheets(scene),
        }
    }
}

fn head(scene: &Scene) -> Head {
    let task = match scene.reading.refusals.count() {
        0 => "Edit the sheet".into(),
        count => counted(count, "thing") + " to fix",
    };
    let subheading = match scene.sheet.title() {
        Some(_) => "Edit".into(),
        None => String::new(),
    };
    Head::of_sheet(scene, &task, &task, subheading)
}

/// Of the first round that has a line at fault, or else of the round on show.
fn cards_so_far(scene: &Scene) -> Option<Cards> {
    if scene.reading.is_accepted() {
        return None;
    }
    let on_show = scene.on_show.as_ref()?;
    let at_fault = scene.sheet.entries().find(|entry| entry.flaw.is_some());
    let round = at_fault.map_or(on_show.turn.round, |entry| entry.round);
    Some(Cards::to_read(scene, round))
}

/// A field of names is empty again once its bowlers are on the sheet.
fn waiting_names(scene: &Scene) -> FormField {
    let mut field = FormField::new(scene, "names".into(), String::new());
    field.value.clear();
    if scene.opened.awaits_names {
        let lines = ["names", "add"]
            .into_iter()
            .flat_map(|key| scene.query.keys.value(key).split(['\r', '\n']));
        let names: Vec<&str> = lines.filter(|name| !name.is_empty()).collect();
        field.value = printable(&names.join(", "));
    }
    field
}
