//! `view=new-night`: the date of the night that is to follow her season.

use askama::Template;

use super::head::Head;
use super::parts::action::{self, Action};
use super::parts::field::FormField;
use super::parts::full_link::FullLinkWarning;
use super::parts::hidden::HiddenFields;
use super::scene::Scene;
use crate::address::{Links, NEW_NIGHT, THEN_LINK, View};
use crate::lines::calendar;
use crate::play::nights;
use crate::render::phrases::counted;

const TITLE: &str = "New night";

#[derive(Template)]
#[template(path = "new-night.html")]
pub struct NewNightPage {
    head: Head,
    full_link: Option<FullLinkWarning>,
    /// Whether the night's first game would keep its keypad.
    has_room: bool,
    hidden: HiddenFields,
    date: FormField,
    usual_label: String,
    cancel: Option<Action>,
}

impl NewNightPage {
    /// A date that was refused comes back here too.
    pub fn if_wanted(scene: &Scene) -> Option<Self> {
        let sheet = scene.sheet;
        let date = FormField::new(scene, NEW_NIGHT.into(), String::new());
        let is_asked_for = scene.query.view() == Some(View::NewNight) && scene.links.is_some();
        if !(is_asked_for || date.error.is_some()) || !nights::may_open_another(sheet) {
            return None;
        }
        let links = Links::to(sheet)?.standing_at(&scene.cursor, &scene.opened.history);
        let seats = sheet.seats(sheet.last_round_in_time()?).len();
        let nights = counted(sheet.nights().len(), "night");
        Some(Self {
            head: Head::titled(scene, TITLE.into(), TITLE.into(), format!("After {nights}")),
            full_link: FullLinkWarning::new(scene),
            // Its heading takes less room than a game.
            has_room: links.has_room_for(seats + 1),
            hidden: HiddenFields::of_tap(scene, &links).and(THEN_LINK),
            date,
            usual_label: calendar::new_night(&sheet.draft().nights),
            cancel: action::cancel(scene),
        })
    }
}
