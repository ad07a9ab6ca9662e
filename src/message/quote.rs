//! The user's own text, as a message may hold it.

use std::fmt;

use crate::notation::chars::{excerpt, trim};

/// A short piece with nothing unseen in it. It displays between quotation marks.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Quote(String);

impl Quote {
    pub fn of(typed: &str) -> Self {
        Self(excerpt(trim(typed)))
    }

    /// Without the quotation marks.
    pub fn bare(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Quote {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "“{}”", self.0)
    }
}
