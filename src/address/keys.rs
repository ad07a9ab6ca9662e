//! The keys of an address or a form, and their values as text.

use std::collections::BTreeMap;

use super::packed;
use crate::lines::settings;
use crate::message::{Messages, Place, Refusal};
use crate::notation::chars::trim;

/// Keys and values to be written into a link or a form.
pub type Pairs = Vec<(&'static str, String)>;

#[derive(Default)]
pub struct Keys {
    values: BTreeMap<String, Vec<String>>,
}

impl Keys {
    pub(super) fn new(pairs: Vec<(String, String)>) -> Self {
        let mut keys = Self::default();
        for (key, value) in pairs {
            keys.values.entry(key).or_default().push(value);
        }
        keys
    }

    /// The last value, trimmed.
    pub fn get(&self, key: &str) -> Option<&str> {
        Some(trim(self.values.get(key)?.last()?))
    }

    /// Empty if the key is missing.
    pub fn value(&self, key: &str) -> &str {
        self.get(key).unwrap_or_default()
    }

    /// `None` if the key is missing or its value is empty.
    pub fn filled(&self, key: &str) -> Option<&str> {
        self.get(key).filter(|value| !value.is_empty())
    }

    pub(super) fn set(&mut self, key: &str, value: String) {
        self.values.insert(key.into(), vec![value]);
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.values.keys().map(String::as_str)
    }

    /// Every value of a key that may repeat, trimmed.
    pub(super) fn all(&self, key: &str) -> impl Iterator<Item = &str> {
        let values = self.values.get(key).into_iter().flatten();
        values.map(|value| trim(value))
    }

    /// The same, as they were given.
    pub(super) fn take_all(&mut self, key: &str) -> Vec<String> {
        self.values.remove(key).unwrap_or_default()
    }

    /// Any packed lines, every `throws` value in order, and then any `paste`, as one text.
    pub(super) fn take_text(&mut self, refusals: &mut Messages) -> String {
        let mut lines = self.take_all("throws");
        match self.get(packed::KEY).map(packed::unpack) {
            Some(Ok(earlier)) => lines.insert(0, earlier),
            Some(Err(refusal)) => refusals.push(refusal),
            None => {}
        }
        let mut text = lines.join("\n");
        // Servers refuse a tab in an address, so a link may name a character that stands for it.
        if let Ok(stand_in) = self.value("tab").parse::<char>() {
            text = text.replace(stand_in, "\t");
        }
        let paste = self.take_all("paste").pop().unwrap_or_default();
        if trim(&paste).is_empty() {
            text
        } else if trim(&text).is_empty() {
            paste
        } else {
            text + "\n" + &paste
        }
    }

    /// `None` for an empty value, or for one that is refused. `read` says what it expected instead.
    pub(super) fn read<Value>(
        &self,
        key: &'static str,
        refusals: &mut Messages,
        read: impl Fn(&str) -> Result<Value, String>,
    ) -> Option<Value> {
        let typed = self.filled(key)?;
        let refuse = |expected: String| refusals.push(bad_value(key, typed, &expected));
        read(typed).map_err(refuse).ok()
    }
}

pub(super) fn bad_value(key: &str, typed: &str, expected: &str) -> Refusal {
    settings::bad_value(key, typed, expected).at(Place::key(key))
}

/// Bytes that are not UTF-8 become U+FFFD, which is refused wherever it is read.
///
/// With no key for lines, the line may stand first by itself.
pub(super) fn decode(encoded: &[u8]) -> Vec<(String, String)> {
    let mut pairs: Vec<(String, String)> =
        serde_urlencoded::from_bytes(encoded).unwrap_or_default();
    if pairs.is_empty()
        || pairs
            .iter()
            .any(|(key, _)| key == "throws" || key == packed::KEY)
    {
        return pairs;
    }
    if !encoded.contains(&b'=') {
        // `?X+7/`, in which an `&` is part of the line
        let parts: Vec<String> = pairs.into_iter().map(|(part, _)| part).collect();
        return vec![("throws".into(), parts.join("&"))];
    }
    let mut raw_pairs = encoded.split(|&byte| byte == b'&');
    let raw_first = raw_pairs.find(|pair| !pair.is_empty()).unwrap_or_default();
    let (key, value) = &pairs[0];
    if !raw_first.contains(&b'=') {
        // `?X+7/&rules=world`
        pairs[0] = ("throws".into(), key.clone());
    } else if key.contains([' ', ':']) {
        // `?Ann:+=+187`
        pairs[0] = ("throws".into(), format!("{key}={value}"));
    }
    pairs
}
