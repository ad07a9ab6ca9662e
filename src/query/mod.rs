//! The address: its keys to a typed query, and the sheet that the query opens.

mod href;
mod links;
mod open;

use std::collections::BTreeMap;

pub use href::Href;
#[cfg(all(feature = "cli", any(test, fuzzing)))]
pub use links::LONGEST_LINK;
pub use links::{Links, Settings};
pub use open::Opened;

use crate::game::Rules;
use crate::notation::chars::trim;
use crate::sheet::{Diagnostic, Formula, Place, Points, Problem, whole_number};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Format {
    #[default]
    Html,
    Json,
    Text,
    Csv,
}

impl Format {
    pub const ALL: [Self; 4] = [Self::Html, Self::Json, Self::Text, Self::Csv];

    pub fn key(self) -> &'static str {
        match self {
            Self::Html => "html",
            Self::Json => "json",
            Self::Text => "text",
            Self::Csv => "csv",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|format| format.key().eq_ignore_ascii_case(key))
    }
}

#[derive(Default)]
pub struct Query {
    /// Every `throws` value in order, and then any `paste`, as the lines of one text.
    pub throws: String,
    pub settings: Settings,
    pub format: Format,
    /// Values that could not be read.
    refusals: Vec<Diagnostic>,
    /// The last value of each other key.
    values: BTreeMap<String, String>,
}

impl Query {
    #[cfg(feature = "cli")]
    pub fn new(throws: String, settings: Settings, format: Format) -> Self {
        Self {
            throws,
            settings,
            format,
            ..Self::default()
        }
    }

    /// Reads the query string, then the form-encoded body.
    pub fn parse(query_string: &[u8], body: &[u8]) -> Self {
        let (mut query, mut lines, mut paste) = (Self::default(), Vec::new(), String::new());
        for (key, value) in decode(query_string).into_iter().chain(decode(body)) {
            match key.as_str() {
                "throws" => lines.push(value),
                "paste" => paste = value,
                _ => drop(query.values.insert(key, value)),
            }
        }
        query.throws = lines.join("\n");
        // Servers refuse a tab in an address, so a link may name a character that stands for it.
        if let Ok(stand_in) = query.value("tab").parse::<char>() {
            query.throws = query.throws.replace(stand_in, "\t");
        }
        if !trim(&paste).is_empty() {
            query.throws = if trim(&query.throws).is_empty() {
                paste
            } else {
                query.throws + "\n" + &paste
            };
        }
        let (usual, highest) = (Formula::USUAL, Formula::HIGHEST);
        let percent = |text: &str| whole_number(text.trim_end_matches('%'), highest.percent);
        query.settings.rules = query
            .read("rules", |key| key.parse().ok(), || one_of(Rules::ALL))
            .unwrap_or_default();
        query.format = query
            .read("format", Format::from_key, || {
                one_of(Format::ALL.map(Format::key))
            })
            .unwrap_or_default();
        query.settings.formula = Formula {
            percent: query
                .read("percent", percent, || up_to(highest.percent))
                .unwrap_or(usual.percent),
            basis: query
                .read(
                    "basis",
                    |it| whole_number(it, highest.basis),
                    || up_to(highest.basis),
                )
                .unwrap_or(usual.basis),
        };
        query.settings.points = query
            .read("points", Points::read, Points::expected)
            .unwrap_or_default();
        query
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.values.get(key).map(|value| trim(value))
    }

    /// Empty if the key is missing.
    pub fn value(&self, key: &str) -> &str {
        self.get(key).unwrap_or_default()
    }

    /// `None` for an empty value, or for one that is refused.
    fn read<T>(
        &mut self,
        key: &str,
        read: impl Fn(&str) -> Option<T>,
        expected: impl Fn() -> String,
    ) -> Option<T> {
        let typed = self.get(key).filter(|typed| !typed.is_empty())?;
        let value = read(typed);
        let refusal = value.is_none().then(|| {
            Problem::BadValue {
                key,
                typed,
                expected: expected(),
            }
            .at(Place::key(key))
        });
        self.refusals.extend(refusal);
        value
    }
}

/// Bytes that are not UTF-8 become U+FFFD, which is refused wherever it is read.
fn decode(encoded: &[u8]) -> Vec<(String, String)> {
    let mut pairs: Vec<(String, String)> =
        serde_urlencoded::from_bytes(encoded).unwrap_or_default();
    if pairs.is_empty() || pairs.iter().any(|(key, _)| key == "throws") {
        return pairs;
    }
    // With no `throws` key, the line may stand first by itself: `?X+7/&rules=world`, or `?Ann:+=+187`.
    let first = encoded
        .split(|&byte| byte == b'&')
        .find(|pair| !pair.is_empty())
        .unwrap_or_default();
    if !encoded.contains(&b'=') {
        pairs = vec![(
            "throws".into(),
            pairs
                .into_iter()
                .map(|(text, _)| text)
                .collect::<Vec<_>>()
                .join("&"),
        )];
    } else if !first.contains(&b'=') {
        pairs[0] = ("throws".into(), pairs[0].0.clone());
    } else if pairs[0].0.contains([' ', ':']) {
        pairs[0] = ("throws".into(), format!("{}={}", pairs[0].0, pairs[0].1));
    }
    pairs
}

fn one_of<const N: usize>(keys: [impl ToString; N]) -> String {
    format!("one of {}", keys.map(|key| key.to_string()).join(", "))
}

fn up_to(highest: u16) -> String {
    format!("a whole number from 0 to {highest}")
}
