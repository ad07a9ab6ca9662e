//! The fields for what holds for a whole sheet: its rules, its handicap formula and its points.

use askama::Template;

use super::field::FormField;
use crate::query::settings;
use crate::render::page::scene::Scene;
use crate::sheet::Formula;

#[derive(Template)]
#[template(path = "parts/settings.html")]
pub struct SettingsFields {
    pub rules: FormField,
    percent: FormField,
    basis: FormField,
    /// Only where there are teams, or points are set already.
    points: Option<FormField>,
}

impl SettingsFields {
    pub fn new(scene: &Scene) -> Self {
        let points = setting(scene, "points");
        let has_points = scene.sheet.has_teams() || !points.value.is_empty();
        Self {
            rules: setting(scene, "rules"),
            percent: setting(scene, "percent"),
            basis: setting(scene, "basis"),
            points: has_points.then_some(points),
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
