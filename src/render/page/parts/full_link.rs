//! The warning that a season will soon be too long for its link.

use askama::Template;

use crate::address::{Format, Href};
use crate::render::page::scene::Scene;

/// Three games by pins take a little over a third of this.
const LEAST_ROOM: usize = 1000;

#[derive(Template)]
#[template(path = "parts/full-link.html")]
pub struct FullLinkWarning {
    csv: Href,
}

impl FullLinkWarning {
    /// `None` while the link has room for two more nights like those that it holds.
    pub fn new(scene: &Scene) -> Option<Self> {
        let links = scene.links.as_ref()?;
        let nights = scene.sheet.nights().len();
        if nights < 2 || links.room_left() >= LEAST_ROOM.max(2 * links.length / nights) {
            return None;
        }
        let csv = links.plain_with(Format::Csv.pair());
        Some(Self { csv })
    }
}
