//! One field of a form, holding what was typed and why it was refused, and the field for a file.

use askama::Template;

use crate::message::{Message, Messages, Place};
use crate::notation::chars::printable;
use crate::render::page::scene::Scene;

/// So many refused lines get a field of their own.
pub const MOST_REFUSED_LINES: usize = 100;

pub struct FormField {
    pub key: String,
    pub value: String,
    pub error: Option<String>,
}

impl FormField {
    /// It holds what the query gave it, or else `otherwise`.
    pub fn new(scene: &Scene, key: String, otherwise: String) -> Self {
        let mut refusals = scene.reading.refusals.kept().iter();
        let refusal = refusals.rfind(|refusal| refusal.is_of_key(&key));
        Self {
            value: scene.query.keys.get(&key).map_or(otherwise, printable),
            error: refusal.map(Message::words),
            key,
        }
    }
}

/// The id of the field that one of these refusals links to.
pub fn id_for(refusals: &Messages, refusal: &Message) -> Option<String> {
    match &refusal.place {
        Place::Text { position, .. } => {
            let line = position.as_ref()?.line;
            let mut with_fields = refusals.kept().iter().take(MOST_REFUSED_LINES);
            if with_fields.any(|other| std::ptr::eq(other, refusal)) {
                Some(format!("line-{line}"))
            } else {
                Some("throws".into())
            }
        }
        Place::Key(key) if key != "format" => Some(key.clone()),
        Place::Key(_) | Place::Whole => None,
    }
}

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
