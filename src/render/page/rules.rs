//! `view=rules`: a league's settings alone. They lead back to its sheet, or else to an empty form.

use askama::Template;

use super::head::Head;
use super::parts::hidden::{HiddenFields, PrintableLines};
use super::parts::settings::SettingsFields;
use super::scene::Scene;

const TITLE: &str = "Your league’s rules";

#[derive(Template)]
#[template(path = "rules.html")]
pub struct RulesPage {
    head: Head,
    /// Empty where there is no sheet yet.
    text: String,
    hidden: HiddenFields,
    settings: SettingsFields,
}

impl RulesPage {
    pub fn new(scene: &Scene) -> Self {
        Self {
            head: Head::titled(scene, TITLE.into(), TITLE.into(), String::new()),
            text: PrintableLines(&scene.opened.text).to_string(),
            hidden: HiddenFields::of_turn(scene).and_pad(scene),
            settings: SettingsFields::new(scene),
        }
    }
}
