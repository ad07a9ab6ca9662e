//! How a table was read: its games, its checks, and which column gave what.

use askama::Template;

use super::action::{self, Action};
use crate::check::TableReport;
use crate::message::{Code, Message, Quote};
use crate::reading::Reading;
use crate::render::page::scene::Scene;
use crate::render::phrases::{self, clipped, counted};

const LONGEST_LIST_OF_COLUMNS: usize = 4000;

#[derive(Template)]
#[template(path = "parts/how-read.html")]
pub struct HowRead {
    summary: String,
    /// Titles, and what they gave.
    uses: Vec<(String, &'static str)>,
    unused: Option<String>,
    has_skipped: bool,
    /// Of the rows that are no bowler's.
    other_rows: Vec<String>,
    pub actions: Vec<Action>,
}

impl HowRead {
    pub fn new(scene: &Scene, report: &TableReport) -> Self {
        let reading = scene.reading;
        let mut actions = Vec::from_iter(action::columns(scene));
        if !scene.query.table.columns.is_empty() {
            let link = Action::link(
                "Bookmark this link for next week’s file",
                scene.query.empty_form(&[]),
            );
            actions.push(link.with_class("keep-columns"));
        }
        let games = counted(report.games, "game");
        let checked = totals_checked(report);
        let columns = report.uses.iter();
        let unused = notices_of(reading, Code::COLUMNS_UNUSED).next();
        Self {
            summary: format!("Read {games}. {checked}"),
            other_rows: notices_of(reading, Code::ROW_UNUSED)
                .map(Message::message)
                .collect(),
            actions,
            has_skipped: report.has_skipped,
            uses: columns
                .map(|column| (run_of_titles(&column.titles), column.gave))
                .collect(),
            unused: unused.map(|notice| clipped(&notice.message(), LONGEST_LIST_OF_COLUMNS)),
        }
    }
}

/// It says that all add up only if nothing that looks like a total went unchecked.
fn totals_checked(report: &TableReport) -> String {
    let totals = counted(report.totals_checked, "total");
    if !report.unchecked.is_empty() {
        let names: Vec<String> = report.unchecked.iter().map(Quote::to_string).collect();
        let unchecked = format!("Not checked: {}.", names.join(", "));
        return match report.totals_checked {
            0 => unchecked,
            _ => format!("Checked {totals}. {unchecked}"),
        };
    }
    match report.totals_checked {
        0 => "There were no totals to check.".into(),
        _ if !report.all_agree => format!("Checked {totals}."),
        1 => "The total adds up.".into(),
        2 => "Both totals add up.".into(),
        _ => format!("All {totals} add up."),
    }
}

fn run_of_titles(titles: &[String]) -> String {
    match titles {
        [first, _, .., last] => format!("{first} to {last}"),
        _ => phrases::listed(titles),
    }
}

fn notices_of(reading: &Reading, code: Code) -> impl Iterator<Item = &Message> {
    let notices = reading.notices.kept().iter();
    notices.filter(move |notice| notice.code() == code)
}
