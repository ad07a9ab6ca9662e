//! When two names, or two labels, are the same.

use crate::notation::chars::{decomposed, is_shaping};

/// Equal for names that differ only in letter case, in their apostrophes or in how their accents
/// are encoded.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Identity(String);

impl Identity {
    pub fn of(name: &str) -> Self {
        if name.is_ascii() {
            return Self(name.to_ascii_lowercase());
        }
        let letters = name.replace(is_shaping, "").replace(['’', '‘', 'ʼ'], "'");
        // There and back again, so that ß meets SS and ς meets σ.
        let capitals = decomposed(&letters).to_lowercase().to_uppercase();
        Self(capitals.to_lowercase())
    }

    pub fn letters(&self) -> Vec<char> {
        self.0.chars().collect()
    }
}

pub fn are_same(first: &str, second: &str) -> bool {
    Identity::of(first) == Identity::of(second)
}
