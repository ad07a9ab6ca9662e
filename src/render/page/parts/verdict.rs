//! The result in a sentence, with Share and Edit beside it.

use askama::Template;

use super::action::{self, Action, Way};
use super::ways_on;
use crate::address::Href;
use crate::render::page::scene::Scene;
use crate::report;
use crate::sheet::Sheet;

#[derive(Template)]
#[template(path = "parts/verdict.html")]
pub struct VerdictBanner {
    headline: String,
    detail: String,
    pub actions: Vec<Action>,
    /// The program's address and the result's link, on the page that they lead to.
    address: Option<(String, Href)>,
    holds: String,
}

impl VerdictBanner {
    pub fn new(scene: &Scene, headline: String, detail: String) -> Self {
        let share = action::share(scene).map(|share| share.with_class("main-action"));
        let mut actions = Vec::from_iter(share);
        actions.push(action::edit(scene));
        Self {
            headline,
            detail,
            actions,
            address: None,
            holds: what_link_holds(scene.sheet),
        }
    }

    /// Here Share only shows the address, and Edit leads back to the lane.
    pub fn of_result(scene: &Scene, headline: String, detail: String) -> Self {
        let mut banner = Self::new(scene, headline, detail);
        let Some(links) = &scene.links else {
            return banner;
        };
        let Some(result) = action::result_link(scene) else {
            return banner;
        };
        // The address of a posted sheet doesn't hold it, so there Share leads to one that does.
        let share = if scene.visit.is_posted {
            result.clone()
        } else {
            Href::default()
        };
        let is_in_play = scene
            .on_show
            .as_ref()
            .is_some_and(|on_show| !on_show.turn.is_over());
        let is_season = scene.cursor.round.is_none() && report::opens_on_season(scene.sheet);
        let label = if is_in_play && !is_season {
            "Keep scoring"
        } else {
            "Edit"
        };
        let back = Way::LinkOutOfFrame(links.arriving_at(&scene.cursor));
        banner.actions = vec![
            Action::link("Share", share.to("#share")).with_class("main-action"),
            Action::new(label, back).with_class("to-lane"),
        ];
        if !scene.sheet.has_teams() {
            banner
                .actions
                .extend(ways_on::new_game(scene).filter(|_| !is_season));
            banner.actions.extend(ways_on::new_night(scene));
        }
        banner.address = Some((scene.visit.address.into(), result));
        banner
    }
}

/// A night of a season is shared alone, and its page can't tell that it was.
fn what_link_holds(sheet: &Sheet) -> String {
    match sheet.nights().len() {
        1 => "this night’s games, and no other night".into(),
        nights => format!("all {nights} nights"),
    }
}
