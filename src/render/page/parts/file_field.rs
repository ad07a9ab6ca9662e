//! The field for a file.

use askama::Template;

use super::field::FormField;

use crate::render::page::scene::Scene;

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
