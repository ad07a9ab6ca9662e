//! A link as markup holds it. Its values are percent-encoded, so only the `&` between them is escaped.

use std::fmt;

use super::keys::Pairs;

const ESCAPED_AND: &str = "&#38;";

/// Android drops these from the end of a pasted link, which would take a last miss away.
const DROPPED_AT_END: [char; 3] = ['-', '.', '*'];

/// Keys and values, ready to stand in a link. Each pair starts with its `&`.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Encoded(String);

impl Encoded {
    pub fn pair(key: &'static str, value: &str) -> Self {
        let mut pair = [ESCAPED_AND, key, "="].concat();
        pair.extend(form_urlencoded::byte_serialize(value.as_bytes()));
        Self(pair)
    }

    pub fn pairs(pairs: &Pairs) -> Self {
        let each = pairs.iter().map(|(key, value)| Self::pair(key, value).0);
        Self(each.collect())
    }

    /// In an address, where an `&` is not escaped.
    pub fn length(&self) -> usize {
        let ands = self.0.matches('&').count();
        self.0.len() - ands * (ESCAPED_AND.len() - 1)
    }
}

#[derive(Clone, Default)]
pub struct Href(String);

impl Href {
    pub(super) fn new<'a>(parts: impl IntoIterator<Item = &'a Encoded>) -> Self {
        let parts: Vec<&str> = parts.into_iter().map(|part| part.0.as_str()).collect();
        let pairs = parts.concat();
        let mut link = ["?", pairs.strip_prefix(ESCAPED_AND).unwrap_or_default()].concat();
        if link.ends_with(DROPPED_AT_END)
            && let Some(last) = link.pop()
        {
            link += &format!("%{:02X}", u32::from(last));
        }
        Self(link)
    }

    /// To a place on the page, such as `#up`.
    pub fn to(self, fragment: &'static str) -> Self {
        Self(self.0 + fragment)
    }

    /// In markup.
    pub fn length(&self) -> usize {
        self.0.len()
    }

    pub fn unescaped(&self) -> String {
        self.0.replace(ESCAPED_AND, "&")
    }
}

impl fmt::Display for Href {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl askama::filters::HtmlSafe for Href {}

#[test]
fn no_value_can_leave_a_link_or_add_a_key_to_it() {
    let throws = Encoded::pair("throws", "\"><a '&#38;b=#");
    let href = Href::new([&throws, &Encoded::pair("balls", "9-")]);
    assert_eq!(
        href.to_string(),
        "?throws=%22%3E%3Ca+%27%26%2338%3Bb%3D%23&#38;balls=9%2D"
    );
    assert!(href.unescaped().ends_with("%23&balls=9%2D"));
}
