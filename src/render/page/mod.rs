//! `format=html`. A page has one task, and is plain data with a template of the same name.
//!
//! Each is made from a [`Scene`], out of the [`parts`] that pages share.

mod columns;
mod edit;
mod front;
mod game;
mod head;
mod lane;
mod lineup;
mod matches;
mod new_night;
mod parts;
mod result;
mod roster;
mod rules;
mod scene;
mod season;
mod shared;
pub mod style;

use std::io::{self, Write};

use askama::Template;

pub use scene::{Site, Visit};

use crate::address::{Opened, Query, View};
use crate::lines::settings;
use crate::message::{Message, Place};
use crate::report::{self, LeagueSeason};
use columns::ColumnsPage;
use edit::EditPage;
use front::FrontPage;
use game::GamePage;
use lane::LanePage;
use lineup::LineupPage;
use matches::MatchesPage;
use new_night::NewNightPage;
use result::ResultPage;
use roster::{RosterPage, SchedulePage};
use rules::RulesPage;
use scene::Scene;
use season::SeasonPage;
use shared::SharedPage;

// These keep a page under 1 MB at any size of sheet. The page says what it leaves out.
const MOST_CARD_ROWS: usize = 120;
const MOST_TABLE_ROWS: usize = 200;

/// Writes the first page that fits the request.
pub fn write(
    query: &Query,
    opened: &Opened,
    visit: &Visit,
    out: &mut impl Write,
) -> io::Result<()> {
    let scene = Scene::new(query, opened, visit);
    let sheet = scene.sheet;
    let view = query.view();
    if let Some(page) = ColumnsPage::if_wanted(&scene) {
        return page.write_into(out);
    }
    if wants_rules(&scene) {
        return RulesPage::new(&scene).write_into(out);
    }
    let awaits_games = !sheet.has_games() && !sheet.is_empty() && scene.reading.is_accepted();
    if awaits_games && view != Some(View::Edit) {
        return match sheet.is_roster() {
            true => RosterPage::new(&scene).write_into(out),
            false => SchedulePage::new(&scene).write_into(out),
        };
    }
    let Some(on_show) = &scene.on_show else {
        return EditPage::new(&scene).write_into(out);
    };
    if let Some(page) = NewNightPage::if_wanted(&scene) {
        return page.write_into(out);
    }
    if wants_lineup(&scene) {
        return LineupPage::new(&scene, on_show).write_into(out);
    }
    if !scene.reading.is_accepted() || view == Some(View::Edit) {
        return EditPage::new(&scene).write_into(out);
    }
    if view == Some(View::Sheet)
        && let Some(league) = LeagueSeason::of(sheet)
    {
        return SharedPage::new(&scene, &league).write_into(out);
    }
    if query.is_front_page() && sheet.is_blank() {
        return FrontPage::new(&scene).write_into(out);
    }
    let wants_result = view == Some(View::Result) && !sheet.is_blank();
    if query.wants_matches(sheet) {
        return MatchesPage::new(&scene, on_show).write_into(out);
    }
    if opened.cursor.round.is_none() && report::opens_on_season(sheet) {
        return match wants_result {
            true => SeasonPage::of_result(&scene).write_into(out),
            false => SeasonPage::new(&scene).write_into(out),
        };
    }
    if wants_result {
        return ResultPage::new(&scene, on_show).write_into(out);
    }
    if scene.is_one_game() {
        return GamePage::new(&scene, on_show).write_into(out);
    }
    LanePage::new(&scene, on_show).write_into(out)
}

/// With no sheet to edit, a setting that is refused comes back to the rules too.
fn wants_rules(scene: &Scene) -> bool {
    let refusals = scene.reading.refusals.kept();
    let is_of_setting = |refusal: &Message| settings::KEYS.iter().any(|key| refusal.is_of_key(key));
    let is_refused_alone = scene.query.is_front_page() && !refusals.is_empty();
    refusals.iter().all(is_of_setting)
        && (is_refused_alone || scene.query.view() == Some(View::Rules))
}

/// A save that was refused comes back to the line-up, unless the fault is in the sheet's own lines.
fn wants_lineup(scene: &Scene) -> bool {
    let mut refusals = scene.reading.refusals.kept().iter();
    if !refusals.all(|refusal| matches!(refusal.place, Place::Key(_))) {
        return false;
    }
    let is_refused_save = scene.query.saves_lineup() && !scene.reading.is_accepted();
    scene.query.opens_lineup() || is_refused_save
}
