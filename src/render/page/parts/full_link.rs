//! The warnings that an address will soon be too short for the sheet, or doesn't hold it.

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

#[derive(Template)]
#[template(path = "parts/unsaved.html")]
pub struct Unsaved {
    /// `None` if no link can hold the sheet.
    link: Option<Href>,
}

impl Unsaved {
    /// Any save that could be sent on to a link has been, so it never gets here.
    pub fn new(scene: &Scene) -> Option<Self> {
        let is_unsaved = scene.visit.is_posted && scene.query.is_save();
        is_unsaved.then(|| Self {
            link: scene
                .links
                .as_ref()
                .map(|links| links.with(&scene.cursor, &[])),
        })
    }
}
