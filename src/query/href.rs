//! A link as markup holds it. Its values are percent-encoded, so only the `&` between them is escaped.

use std::fmt;

pub const ESCAPED_AND: &str = "&#38;";
/// One unnamed game with no ball is the same as no line at all.
const BLANK_SHEET: &str = "&#38;throws=%3A";
/// Enough for most cursors and a fragment.
const USUAL_TAIL: usize = 40;

#[derive(Clone, Default)]
pub struct Href(String);

impl Href {
    /// `lines` and `settings` are already encoded.
    pub(super) fn new(lines: &str, settings: &str, more: &[(&'static str, String)]) -> Self {
        let mut link = String::with_capacity(lines.len() + settings.len() + USUAL_TAIL);
        link.extend([if lines == BLANK_SHEET { "" } else { lines }, settings]);
        more.iter()
            .for_each(|(key, value)| append(&mut link, key, value));
        link.replace_range(..link.len().min(ESCAPED_AND.len()), "?");
        // Android drops these from the end of a pasted link, which would take a last miss away.
        if let Some(last @ ('-' | '.' | '*')) = link.chars().next_back() {
            link.replace_range(link.len() - 1.., &format!("%{:02X}", last as u8));
        }
        Self(link)
    }

    /// To a place on the page, such as `#up`.
    pub fn to(self, fragment: &'static str) -> Self {
        Self(self.0 + fragment)
    }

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

pub fn append(link: &mut String, key: &'static str, value: &str) {
    link.extend([ESCAPED_AND, key, "="]);
    link.extend(form_urlencoded::byte_serialize(value.as_bytes()));
}

pub fn encoded(pairs: &[(&'static str, String)]) -> String {
    let mut encoded = String::new();
    pairs
        .iter()
        .for_each(|(key, value)| append(&mut encoded, key, value));
    encoded
}

#[test]
fn no_value_can_leave_a_link_or_add_a_key_to_it() {
    let href = Href::new(
        &encoded(&[("throws", "\"><a '&#38;b=#".into())]),
        "",
        &[("balls", "9-".into())],
    );
    assert_eq!(
        href.to_string(),
        "?throws=%22%3E%3Ca+%27%26%2338%3Bb%3D%23&#38;balls=9%2D"
    );
    assert!(href.unescaped().ends_with("%23&balls=9%2D"));
}
