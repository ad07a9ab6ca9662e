//! `view=matches`: one night of a league, with a row for each match.
//!
//! The night is alone in its link, so standings and next handicaps would be wrong here.

use askama::Template;

use super::head::Head;
use super::parts::action::{self, Action};
use super::parts::hidden::HiddenSheet;
use super::parts::remarks::Remarks;
use super::parts::results::ResultsTable;
use super::scene::{OnShow, Scene};
use super::style;
use crate::render::{phrases, verdict};

#[derive(Template)]
#[template(path = "matches.html")]
pub struct MatchesPage<'a> {
    head: Head,
    hidden_sheet: HiddenSheet<'a>,
    remarks: Remarks,
    results: ResultsTable,
    actions: Vec<Action>,
}

impl<'a> MatchesPage<'a> {
    pub fn new(scene: &Scene<'a>, on_show: &OnShow) -> Self {
        let sheet = scene.sheet;
        let headline = verdict::night(sheet, &on_show.report);
        let night = phrases::short_night(sheet, on_show.night);
        Self {
            head: Head::of_sheet(scene, &headline, "A league night", night).with(style::LEAGUE),
            hidden_sheet: HiddenSheet::new(scene),
            remarks: Remarks::without_fixes(scene),
            results: ResultsTable::new(sheet, &on_show.report),
            actions: action::downloads(scene),
        }
    }
}
