//! The front page: type a game, name the bowlers, or bring a sheet.

use askama::Template;

use super::head::Head;
use super::parts::field::FileField;
use super::parts::hidden::HiddenFields;
use super::parts::legend::Legend;
use super::parts::remarks::Remarks;
use super::parts::settings::{SettingField, SettingsFields};
use super::scene::Scene;
use crate::address::{Href, View};
use crate::render::phrases::PLAIN_TITLE;
use crate::render::standing_sheet;
use crate::sheet::Settings;

#[derive(Template)]
#[template(path = "front.html")]
pub struct FrontPage {
    head: Head,
    remarks: Remarks,
    /// The address may hold a league's settings, which the form passes on.
    hidden: HiddenFields,
    file: FileField,
    rules: SettingField,
    legend: Legend,
    /// In a sentence, if the address holds more than the rule set.
    league_rules: Option<String>,
    set_rules: Href,
}

impl FrontPage {
    pub fn new(scene: &Scene) -> Self {
        let settings = scene.query.settings;
        let is_usual = settings
            == Settings {
                rules: settings.rules,
                ..Settings::default()
            };
        Self {
            league_rules: (!is_usual).then(|| standing_sheet::rules(settings, true)),
            set_rules: scene.query.empty_form(&[View::Rules.pair()]),
            head: Head::of_sheet(scene, PLAIN_TITLE, PLAIN_TITLE, String::new()),
            remarks: Remarks::without_fixes(scene),
            hidden: HiddenFields::of_turn(scene)
                .and_settings(scene)
                .without("rules"),
            file: FileField::new(scene),
            rules: SettingsFields::new(scene).rules,
            legend: Legend {
                rules: settings.rules,
            },
        }
    }
}
