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

/// `“A”, “B” and “C”`. Those past the `most` are only counted.
pub fn listed(names: &[Quote], most: usize) -> String {
    let mut items: Vec<String> = names.iter().take(most).map(Quote::to_string).collect();
    if names.len() > most {
        items.push(format!("{} more", names.len() - most));
    }
    match items.split_last() {
        None => "none".into(),
        Some((only, [])) => only.clone(),
        Some((last, others)) => format!("{} and {last}", others.join(", ")),
    }
}

/// The same, of names that are yet to be quoted.
pub fn quoted_list(names: impl IntoIterator<Item = impl AsRef<str>>, most: usize) -> String {
    let quotes = names.into_iter().map(|name| Quote::of(name.as_ref()));
    listed(&quotes.collect::<Vec<_>>(), most)
}
