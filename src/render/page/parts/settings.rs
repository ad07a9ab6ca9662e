//! The fields for what holds for a whole sheet: its rules, its handicap formula and a league's rules.

use askama::Template;

use super::field::FormField;
use crate::address::settings;
use crate::render::page::scene::Scene;
use crate::sheet::{Entry, Formula, Terms};

#[derive(Template)]
#[template(path = "parts/settings.html")]
pub struct SettingsFields {
    pub rules: FormField,
    percent: FormField,
    basis: FormField,
    points: FormField,
    establish: FormField,
    pairs: FormField,
    /// A league's rules are folded away, unless the sheet may be a league's.
    shows_league: bool,
    has_given_handicaps: bool,
}

impl SettingsFields {
    pub fn new(scene: &Scene) -> Self {
        let points = setting(scene, "points");
        let establish = setting(scene, "establish");
        let pairs = setting(scene, "pairs");
        let has_pins = |entry: Entry| entry.terms.and_then(Terms::pins) > Some(0);
        let is_any_set = [&points, &establish, &pairs]
            .iter()
            .any(|field| !field.value.is_empty());
        Self {
            rules: setting(scene, "rules"),
            percent: setting(scene, "percent"),
            basis: setting(scene, "basis"),
            points,
            establish,
            pairs,
            has_given_handicaps: scene.sheet.entries().any(has_pins),
            shows_league: is_any_set || scene.sheet.has_teams() || scene.sheet.is_blank(),
        }
    }
}

/// A setting shows what it came to, unless it was refused. The usual one is only a placeholder.
fn setting(scene: &Scene, key: &str) -> FormField {
    let mut field = FormField::new(scene, key.into(), String::new());
    if field.error.is_none() {
        let mut unusual = settings::pairs(scene.query.settings).into_iter();
        let found = unusual.find(|(other, _)| *other == key);
        field.value = found.map(|(_, value)| value).unwrap_or_default();
    }
    field
}
