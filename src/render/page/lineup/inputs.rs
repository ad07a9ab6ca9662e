//! The line-up's fields, each holding what was typed into it, or else what the sheet says.

use crate::address::lineup_form::{fields, key};
use crate::play::{Field, Turn};
use crate::render::page::parts::field::FormField;
use crate::render::page::scene::Scene;
use crate::sheet::Sheet;

pub struct Inputs<'a> {
    scene: &'a Scene<'a>,
    pub sheet: &'a Sheet,
    pub turn: &'a Turn<'a>,
}

/// A field to type into.
pub struct Labelled {
    pub label: &'static str,
    pub field: FormField,
    /// What it means when empty.
    pub placeholder: String,
    pub kind: Kind,
}

#[derive(PartialEq, Eq)]
pub enum Kind {
    Words,
    Figure,
    Team,
}

impl<'a> Inputs<'a> {
    pub fn new(scene: &'a Scene<'a>, turn: &'a Turn<'a>) -> Self {
        Self {
            scene,
            sheet: scene.sheet,
            turn,
        }
    }

    pub fn field(&self, field: Field) -> FormField {
        let shown = fields::shown(field, self.sheet, self.turn.round);
        FormField::new(self.scene, key(field), shown)
    }

    pub fn words(&self, label: &'static str, field: Field) -> Labelled {
        Labelled {
            label,
            field: self.field(field),
            placeholder: String::new(),
            kind: Kind::Words,
        }
    }

    pub fn figure(&self, label: &'static str, field: Field) -> Labelled {
        Labelled {
            kind: Kind::Figure,
            ..self.words(label, field)
        }
    }

    pub fn team(&self, field: Field) -> Labelled {
        Labelled {
            kind: Kind::Team,
            ..self.words("Team", field)
        }
    }
}

impl Labelled {
    pub fn usually(mut self, figure: Option<impl ToString>) -> Self {
        self.placeholder = figure.map(|usual| usual.to_string()).unwrap_or_default();
        self
    }

    pub fn has_error(&self) -> bool {
        self.field.error.is_some()
    }
}
