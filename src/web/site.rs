//! The webmaster's variables: `BOWL_TITLE`, `BOWL_HOME` and `BOWL_STYLESHEET`.

use super::own_address::{is_host, percent_encoded};
use crate::notation::chars::as_words;
use crate::render::Site;

/// A variable that is empty, or is no web address where one is wanted, is not set.
pub fn site(variable: impl Fn(&str) -> Vec<u8>) -> Site {
    let title = as_words(&String::from_utf8_lossy(&variable("BOWL_TITLE")));
    Site {
        title: (!title.is_empty()).then_some(title),
        home: web_address(&variable("BOWL_HOME")),
        stylesheet: web_address(&variable("BOWL_STYLESHEET")),
    }
}

fn web_address(value: &[u8]) -> Option<String> {
    let address = percent_encoded(value.trim_ascii(), b"%?&#;[]");
    origin(&address)?;
    (!address.is_empty()).then_some(address)
}

/// As a content security policy names it. `None` for a bad host, or a scheme that is not the web's.
pub fn origin(address: &str) -> Option<&str> {
    let first_part = |text: &str| text.find(['/', '?', '#']).unwrap_or(text.len());
    let mut starts = ["https://", "http://", "//"].into_iter();
    let Some(start) = starts.find(|start| address.starts_with(start)) else {
        let has_scheme = address[..first_part(address)].contains(':');
        return (!has_scheme).then_some("'self'");
    };
    let end = start.len() + first_part(&address[start.len()..]);
    is_host(&address[start.len()..end]).then(|| address[..end].trim_start_matches('/'))
}
