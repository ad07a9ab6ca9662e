//! The result in a sentence, with Share and Edit beside it.

use askama::Template;

use super::action::{self, Action, Way};
use super::ways_on;
use crate::address::{Href, Links, View};
use crate::play::rounds;
use crate::render::page::scene::{OnShow, Scene};
use crate::report;

#[derive(Template)]
#[template(path = "parts/verdict.html")]
pub struct VerdictBanner {
    headline: String,
    detail: String,
    pub actions: Vec<Action>,
    /// The program's address, the result's link and what it holds, on the page that Share leads to.
    address: Option<(String, Href, String)>,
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
        let goes_on = |on_show: &OnShow| {
            let played = on_show.report.only_match();
            !on_show.turn.is_over() || played.is_some_and(|played| !played.is_final)
        };
        let is_in_play = scene.on_show.as_ref().is_some_and(goes_on);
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
            // A new game is a sheet of its own, and would leave her season behind.
            let new_game = ways_on::new_game(scene).filter(|_| scene.sheet.nights().len() == 1);
            banner.actions.extend(new_game);
            banner.actions.extend(ways_on::new_night(scene));
        }
        let (link, holds) = match scene.sheet.nights().len() {
            1 => (result, "this night’s games".into()),
            nights => match night_alone(scene) {
                Some(link) => (
                    link,
                    format!("this night alone. A bookmark of this page keeps all {nights} nights"),
                ),
                None => (result, format!("all {nights} nights")),
            },
        };
        banner.address = Some((scene.visit.address.into(), link, holds));
        banner
    }
}

/// She sends one night of her season, while the page's own address keeps the rest.
fn night_alone(scene: &Scene) -> Option<Href> {
    scene.cursor.round?;
    let alone = rounds::night_alone(scene.sheet, scene.on_show.as_ref()?.night);
    Some(Links::to(&alone)?.plain_with(View::Result.pair()))
}
