//! The warning that a form's answer has an address without the sheet.

use askama::Template;

use crate::address::Href;
use crate::render::page::scene::Scene;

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
