//! A league that has no games yet. A roster is asked for its rules, and a schedule gives its links.

use askama::Template;

use super::head::Head;
use super::parts::action::{self, Action};
use super::parts::field::FormField;
use super::parts::hidden::{HiddenFields, HiddenSheet, PrintableLines};
use super::parts::next_week::NextWeek;
use super::parts::remarks::Remarks;
use super::parts::settings::SettingsFields;
use super::scene::Scene;
use super::style;
use crate::play::schedule;
use crate::render::phrases::counted;
use crate::render::standing_sheet;
use crate::report::Scheduled;

#[derive(Template)]
#[template(path = "roster.html")]
pub struct RosterPage {
    head: Head,
    remarks: Remarks,
    text: String,
    hidden: HiddenFields,
    /// How many teams and bowlers there are.
    size: String,
    settings: SettingsFields,
    weeks: FormField,
    first_night: FormField,
}

#[derive(Template)]
#[template(path = "schedule.html")]
pub struct SchedulePage<'a> {
    head: Head,
    hidden_sheet: HiddenSheet<'a>,
    remarks: Remarks,
    rules: String,
    next_week: NextWeek,
    actions: Vec<Action>,
}

impl RosterPage {
    pub fn new(scene: &Scene) -> Self {
        let teams = &scene.sheet.draft().bookings;
        let bowlers = teams.iter().map(|team| team.waiting.len()).sum();
        let one_round = schedule::weeks_in_a_round(teams.len());
        Self {
            head: head(scene, "A new league"),
            remarks: Remarks::new(scene),
            text: PrintableLines(&scene.opened.text).to_string(),
            hidden: HiddenFields::of_turn(scene),
            size: format!(
                "{} and {}",
                counted(teams.len(), "team"),
                counted(bowlers, "bowler")
            ),
            settings: SettingsFields::new(scene),
            weeks: FormField::new(scene, "weeks".into(), one_round.to_string()),
            first_night: FormField::new(scene, "first-night".into(), String::new()),
        }
    }
}

impl<'a> SchedulePage<'a> {
    pub fn new(scene: &Scene<'a>) -> Self {
        let sheet = scene.sheet;
        Self {
            head: head(scene, "No games yet"),
            hidden_sheet: HiddenSheet::new(scene),
            remarks: Remarks::new(scene),
            rules: standing_sheet::rules(sheet.settings(), true),
            next_week: NextWeek::new(scene, &Scheduled::up_to_week_after(sheet, None), &[]),
            actions: vec![action::edit(scene), action::league_file()],
        }
    }
}

fn head(scene: &Scene, state: &str) -> Head {
    let subheading = scene.sheet.title().map_or("", |_| state);
    Head::of_sheet(scene, state, state, subheading.into()).with(style::LEAGUE)
}
