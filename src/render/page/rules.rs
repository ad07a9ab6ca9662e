//! `view=rules`: a league's settings alone. They lead to an empty form, which is her bookmark.

use askama::Template;

use super::head::Head;
use super::parts::hidden::HiddenFields;
use super::parts::settings::SettingsFields;
use super::scene::Scene;

const TITLE: &str = "Your league’s rules";

#[derive(Template)]
#[template(path = "rules.html")]
pub struct RulesPage {
    head: Head,
    hidden: HiddenFields,
    settings: SettingsFields,
}

impl RulesPage {
    pub fn new(scene: &Scene) -> Self {
        Self {
            head: Head::titled(TITLE.into(), TITLE.into(), String::new()),
            hidden: HiddenFields::of_turn(scene),
            settings: SettingsFields::new(scene),
        }
    }
}
