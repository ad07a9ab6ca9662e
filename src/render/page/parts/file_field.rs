//! The field for a file, and the way to open one again at another worksheet.

use askama::Template;

use super::action::Action;
use super::field::FormField;
use crate::notation::chars::quotable;
use crate::render::page::scene::Scene;
use crate::render::phrases::clipped;

const MOST_WORKSHEETS_OFFERED: usize = 40;
/// Excel allows 31 characters, and other programs any number.
const LONGEST_WORKSHEET_NAME: usize = 200;

/// Its form must be `multipart/form-data`. It stands below the fields that are typed in, since only the
/// start is read of a body that is far too large.
#[derive(Template)]
#[template(path = "parts/file-field.html")]
pub struct FileField {
    file: FormField,
    /// Only if the request names one.
    worksheet: Option<FormField>,
}

impl FileField {
    pub fn new(scene: &Scene) -> Self {
        let worksheet = FormField::new(scene, "worksheet".into(), String::new());
        Self {
            file: FormField::new(scene, "file".into(), String::new()),
            worksheet: (!worksheet.value.is_empty()).then_some(worksheet),
        }
    }
}

/// A link for each worksheet that was not read. No copy of the file is kept, so each leads to the
/// front page, for the file to be chosen again.
pub fn other_worksheets(scene: &Scene) -> Vec<Action> {
    let Some(file) = &scene.query.file else {
        return Vec::new();
    };
    let mut links = Vec::new();
    for name in file.unused_worksheets.iter().take(MOST_WORKSHEETS_OFFERED) {
        let name = clipped(name, LONGEST_WORKSHEET_NAME);
        let href = scene.query.link_to_worksheet(&name);
        links.push(Action::link(quotable(&name), href));
    }
    links
}
