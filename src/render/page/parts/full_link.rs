//! The warning that a season will soon be too long for its link.

use askama::Template;

use crate::address::{Format, Href};
use crate::render::page::scene::Scene;

#[derive(Template)]
#[template(path = "parts/full-link.html")]
pub struct FullLinkWarning {
    csv: Href,
}

impl FullLinkWarning {
    /// `None` while the link has room for two more nights like those that it holds, and for a
    /// league, whose season lives in a file.
    pub fn new(scene: &Scene) -> Option<Self> {
        let (sheet, links) = (scene.sheet, scene.links.as_ref()?);
        let nights = sheet.nights().len();
        let two_nights = || 2 * sheet.entries().len().div_ceil(nights);
        if nights < 2 || sheet.teams().len() > 2 || links.has_room_for(two_nights()) {
            return None;
        }
        let csv = links.plain_with(Format::Csv.pair());
        Some(Self { csv })
    }
}
