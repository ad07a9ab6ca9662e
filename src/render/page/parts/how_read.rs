//! "How it was read": a table's games, its checks, which column gave what, and what was left out.

use askama::Template;

use super::action::{self, Action};
use crate::message::{Code, Quote};
use crate::notation::chars::quotable;
use crate::render::page::scene::Scene;
use crate::render::phrases::{self, clipped, counted};
use crate::table::HowRead;

const LONGEST_SENTENCE: usize = 4000;
/// In a league that has matches to come.
const MOST_ROWS_NAMED: usize = 10;
const MOST_WORKSHEETS_OFFERED: usize = 40;
/// Excel allows 31 characters, and other programs any number.
const LONGEST_WORKSHEET_NAME: usize = 200;

#[derive(Template)]
#[template(path = "parts/how-read.html")]
pub struct HowItWasRead {
    summary: String,
    /// Titles, and what they gave.
    uses: Vec<(String, &'static str)>,
    /// Of the worksheets, columns and rows that gave no game.
    left_out: Vec<String>,
    other_worksheets: Vec<Action>,
    pub actions: Vec<Action>,
}

impl HowItWasRead {
    pub fn new(scene: &Scene, table: &HowRead) -> Self {
        let mut actions = Vec::from_iter(action::columns(scene));
        if !scene.query.answers.pairs().is_empty() {
            let label = "Bookmark this link for next week’s file";
            let link = Action::link(label, scene.query.empty_form(&[]));
            actions.push(link.with_class("keep-columns"));
        }
        let notices = scene.reading.notices.kept().iter();
        let quiet = notices.filter(|notice| notice.code.question.is_none());
        let mut left_out: Vec<String> = quiet
            .map(|notice| clipped(&notice.words(), LONGEST_SENTENCE))
            .collect();
        let with_no_score = &table.rows_with_no_score;
        let rows = counted(with_no_score.count, "row");
        if scene.sheet.has_schedule() && with_no_score.count > MOST_ROWS_NAMED {
            left_out.push(format!("{rows} with no score are the schedule."));
        } else if let Some(names) = with_no_score.names() {
            left_out.push(format!("No score in {rows}: {names}."));
        }
        let in_words = |(gave, titles): &(_, Vec<Quote>)| (run_of_titles(titles), *gave);
        let games = counted(table.games, "game");
        Self {
            summary: format!("Read {games}. {}", totals_checked(scene, table)),
            uses: table.uses.iter().map(in_words).collect(),
            left_out,
            other_worksheets: other_worksheets(scene, table),
            actions,
        }
    }
}

/// It says that all add up only if each was checked, and no line was refused or left out.
fn totals_checked(scene: &Scene, table: &HowRead) -> String {
    let totals = counted(table.sums.count, "total");
    let mut notices = scene.reading.notices.kept().iter();
    let has_left_out = notices.any(|notice| notice.code == Code::LINE_LEFT_OUT);
    let all_agree = !table.sums.has_wrong && scene.reading.is_accepted() && !has_left_out;
    match (table.sums.count, table.sums.unchecked.names()) {
        (0, Some(names)) => format!("Not checked: {names}."),
        (_, Some(names)) => format!("Checked {totals}. Not checked: {names}."),
        (0, None) => "There were no totals to check.".into(),
        _ if !all_agree => format!("Checked {totals}."),
        (1, None) => "The total adds up.".into(),
        (2, None) => "Both totals add up.".into(),
        _ => format!("All {totals} add up."),
    }
}

fn run_of_titles(titles: &[Quote]) -> String {
    let titles: Vec<&str> = titles.iter().map(Quote::bare).collect();
    match titles[..] {
        [first, _, .., last] => format!("{first} to {last}"),
        _ => phrases::listed(&titles),
    }
}

/// No copy of the file is kept, so each leads to the front page, for the file to be chosen again.
fn other_worksheets(scene: &Scene, table: &HowRead) -> Vec<Action> {
    let link = |name: &String| {
        let name = clipped(name, LONGEST_WORKSHEET_NAME);
        Action::link(quotable(&name), scene.query.link_to_worksheet(&name))
    };
    let names = table.unused_worksheets.iter();
    names.take(MOST_WORKSHEETS_OFFERED).map(link).collect()
}
