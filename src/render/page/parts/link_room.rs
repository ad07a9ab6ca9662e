//! Each link repeats the sheet, so a long list of them must stop somewhere.

use crate::address::Href;

pub const MOST_LINK_BYTES: usize = 300_000;

#[derive(Default)]
pub struct LinkRoom {
    bytes_taken: usize,
}

impl LinkRoom {
    /// Makes a link only while there is room for it.
    pub fn fit(&mut self, make: impl FnOnce() -> Option<Href>) -> Option<Href> {
        if self.bytes_taken >= MOST_LINK_BYTES {
            return None;
        }
        let link = make()?;
        self.bytes_taken += link.length();
        Some(link)
    }
}
