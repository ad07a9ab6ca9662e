//! The `format` key.

use super::keys::Keys;
use crate::lines::settings::one_of;
use crate::message::Messages;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Format {
    #[default]
    Html,
    Json,
    Text,
    Csv,
    Xlsx,
}

impl Format {
    pub const ALL: [Self; 5] = [Self::Html, Self::Json, Self::Text, Self::Csv, Self::Xlsx];

    pub fn key(self) -> &'static str {
        match self {
            Self::Html => "html",
            Self::Json => "json",
            Self::Text => "text",
            Self::Csv => "csv",
            Self::Xlsx => "xlsx",
        }
    }

    pub fn pair(self) -> (&'static str, &'static str) {
        ("format", self.key())
    }

    pub fn from_key(key: &str) -> Option<Self> {
        let mut all = Self::ALL.into_iter();
        all.find(|format| format.key().eq_ignore_ascii_case(key))
    }

    pub(super) fn read(keys: &Keys, refusals: &mut Messages) -> Self {
        let read = |key: &str| Self::from_key(key).ok_or_else(|| one_of(Self::ALL.map(Self::key)));
        keys.read("format", refusals, read).unwrap_or_default()
    }
}
