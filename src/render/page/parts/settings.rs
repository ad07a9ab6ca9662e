//! The fields for what holds for a whole sheet: its rules, its handicap formula and a league's rules.

use askama::Template;

use super::field::FormField;
use crate::lines::settings;
use crate::render::page::scene::Scene;
use crate::sheet::{Entry, Settings, Terms};

/// A setting that only a league has.
struct Question {
    key: &'static str,
    label: &'static str,
    help: &'static str,
    /// Each value and its words, where there are few.
    choices: &'static [(&'static str, &'static str)],
}

#[rustfmt::skip]
const OF_A_LEAGUE: [Question; 9] = [
    Question {
        key: "points", label: "Points", choices: &[],
        help: "For a game, and for the series: 2,1. If each bowler also plays her opposite, add hers: 2,1,1,1.",
    },
    Question {
        key: "establish", label: "Use a bowler’s own average after", choices: &[],
        help: "So many games. With none, she keeps the average that the sheet gives.",
    },
    Question { key: "cap", label: "Largest handicap", choices: &[], help: "" },
    Question { key: "blind", label: "A blind is her average less", choices: &[], help: "" },
    Question { key: "vacancy", label: "A vacancy scores", choices: &[], help: "With none, it is 120." },
    Question {
        key: "short", label: "An empty place", help: "",
        choices: &[("none", "Ask me"), ("blind", "Scores a blind"), ("nobody", "Scores nothing")],
    },
    Question {
        key: "bye", label: "A team with a bye", help: "",
        choices: &[("none", "Has no points"), ("win", "Wins every point"), ("earn", "Must earn them")],
    },
    Question { key: "second-half", label: "The second half starts in week", choices: &[], help: "" },
    Question {
        key: "pairs", label: "With no opponents named", help: "",
        choices: &[("none", "Ask me"), ("listed", "Pair as listed")],
    },
];

#[derive(Template)]
#[template(path = "parts/settings.html")]
pub struct SettingsFields {
    pub rules: SettingField,
    percent: SettingField,
    basis: SettingField,
    /// A party or one game has none.
    of_league: Vec<(&'static Question, SettingField)>,
    has_given_handicaps: bool,
}

pub struct SettingField {
    /// It is empty unless the address has changed the setting.
    pub field: FormField,
    /// What the sheet's `Rules:` line says, or else the usual value.
    pub otherwise: String,
}

impl SettingsFields {
    pub fn new(scene: &Scene) -> Self {
        let sheet = scene.sheet;
        let stated = settings::stated_in(&scene.opened.text, Default::default());
        let setting = |key| SettingField::new(scene, key, stated);
        let mut of_league = Vec::from_iter(OF_A_LEAGUE.iter().map(|it| (it, setting(it.key))));
        let is_any_set = of_league.iter().any(|(_, own)| !own.field.value.is_empty());
        let is_league =
            sheet.has_teams() || sheet.nights().len() > 1 || scene.query.is_front_page();
        // A field would overrule the button that answers its question.
        let notices = scene.reading.notices.kept().iter();
        let answers = notices.flat_map(|notice| &notice.answers);
        let is_asked = |key| answers.clone().any(|answer| answer.key == key);
        of_league.retain(|(question, _)| (is_league || is_any_set) && !is_asked(question.key));
        let has_pins = |entry: Entry| entry.terms.and_then(Terms::pins) > Some(0);
        Self {
            rules: setting("rules"),
            percent: setting("percent"),
            basis: setting("basis"),
            of_league,
            has_given_handicaps: sheet.entries().any(has_pins),
        }
    }
}

impl SettingField {
    /// It shows what the setting came to, unless that was refused.
    fn new(scene: &Scene, key: &str, stated: Settings) -> Self {
        let mut field = FormField::new(scene, key.into(), String::new());
        let otherwise = settings::value(stated, key);
        if field.error.is_none() {
            let value = Some(settings::value(scene.query.settings, key));
            field.value = value.filter(|it| *it != otherwise).unwrap_or_default();
        }
        Self { field, otherwise }
    }
}
