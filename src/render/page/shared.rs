//! `view=sheet`: a league's standing sheet as one page to send or upload, with no form or link.

use askama::Template;

use super::head::Head;
use super::parts::bowlers::BowlerCharts;
use super::parts::league::LeagueSection;
use super::scene::Scene;
use super::season;
use crate::render::verdict;
use crate::report::LeagueSeason;

#[derive(Template)]
#[template(path = "shared.html")]
pub struct SharedPage {
    head: Head,
    headline: String,
    league: LeagueSection,
    bowlers: BowlerCharts,
}

impl SharedPage {
    pub fn new(scene: &Scene, league: &LeagueSeason) -> Self {
        let headline = verdict::league(scene.sheet, &league.standings);
        Self {
            head: season::head(scene, &headline, Some(league)).standing_alone(),
            headline,
            league: LeagueSection::new(scene, league).without_links(),
            bowlers: BowlerCharts::new(scene.sheet, &league.ranking),
        }
    }
}
