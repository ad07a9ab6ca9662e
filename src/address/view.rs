//! The keys that choose a page: `view`, `lineup`, and the mark that a tap leaves.

use super::Query;
use crate::report;
use crate::sheet::Sheet;

/// Each link of the lane has it. The browser has then been sent the stylesheet already.
pub const TAP: (&str, &str) = ("tap", "1");
pub const OPEN_LINEUP: (&str, &str) = ("lineup", "open");
const SAVE_LINEUP: (&str, &str) = ("lineup", "save");
/// It adds a night, under its value if it has one.
pub const NEW_NIGHT: &str = "new-night";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum View {
    Result,
    Edit,
    Rules,
    Matches,
    Columns,
    Sheet,
    NewNight,
}

impl View {
    const ALL: [Self; 7] = [
        Self::Sheet,
        Self::NewNight,
        Self::Matches,
        Self::Columns,
        Self::Rules,
        Self::Result,
        Self::Edit,
    ];

    pub fn pair(self) -> (&'static str, &'static str) {
        match self {
            Self::Result => ("view", "result"),
            Self::Edit => ("view", "edit"),
            Self::Columns => ("view", "columns"),
            Self::Sheet => ("view", "sheet"),
            Self::NewNight => ("view", "new-night"),
            Self::Rules => ("view", "rules"),
            Self::Matches => ("view", "matches"),
        }
    }
}

impl Query {
    /// Any other value of `view` is ignored.
    pub fn view(&self) -> Option<View> {
        if self.disowns_header() {
            return Some(View::Columns);
        }
        View::ALL.into_iter().find(|view| self.has(view.pair()))
    }

    /// Whether the Columns page is to show the table afresh, with no titles.
    pub fn disowns_header(&self) -> bool {
        self.keys.value("header") == "0"
    }

    /// Whether the sheet is one night of several matches, which was opened from a league's season.
    pub fn wants_matches(&self, sheet: &Sheet) -> bool {
        let is_from_season = self.has(View::Matches.pair()) || self.keys.filled("night").is_some();
        is_from_season && sheet.nights().len() == 1 && report::opens_on_season(sheet)
    }

    pub fn is_tap(&self) -> bool {
        self.has(TAP)
    }

    pub fn opens_lineup(&self) -> bool {
        self.has(OPEN_LINEUP)
    }

    pub fn saves_lineup(&self) -> bool {
        self.has(SAVE_LINEUP)
    }

    /// `throws=` with no value asks for the keypad instead.
    pub fn is_front_page(&self) -> bool {
        !self.has_throws_key && self.throws.is_empty() && !self.is_tap()
    }

    pub(super) fn has(&self, (key, value): (&str, &str)) -> bool {
        self.keys.value(key) == value
    }
}
