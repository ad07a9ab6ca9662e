//! Where things are on the pages. A selector that two test files need belongs here.

pub const STYLESHEET: &str = "link[rel=stylesheet]";

// The cards.
pub const CARDS: &str = ".card";
pub const NAMES_ON_CARDS: &str = ".cards tbody th";
pub const FRAME_TOTALS: &str = ".card td:not(.total) b";

// The keypad, and what stands round it.
pub const KEYPAD: &str = ".keypad";
pub const LIVE_KEYS: &str = ".keypad > a[href]:not(.to-pad)";
pub const BALL_KEYS: &str = ".keypad > a[href]:not(.undo, .split-key, .to-pad)";
pub const UNDO: &str = ".undo";
pub const LIVE_UNDO: &str = ".undo[href]";
pub const BOWLER_UP: &str = ".keypad p strong";
pub const BALL_UP: &str = ".keypad p span";
pub const NEWS: &str = ".news";
pub const FINAL_SCORE: &str = ".final-score";
pub const SIDE_TOTALS: &str = ".side b";
pub const SWITCH_SIDES: &str = "a.side";

// The pin deck, and leaves.
pub const SWITCH_PAD: &str = ".to-pad";
pub const DECK: &str = ".deck";
pub const THROW: &str = ".throw";
pub const SMALL_RACKS: &str = ".card .rack";
pub const LEAVES: &str = ".leaves li";
pub const TO_LEAVES: &str = ".to-leaves";

// The ways to other pages.
pub const NEW_NIGHT: &str = ".new-night";
pub const TO_SEASON: &str = ".to-season";
pub const NEXT_GAME: &str = ".next-game";
pub const EARLIER_GAME: &str = ".other-games a";
pub const TO_EDIT: &str = ".to-edit";
pub const LINEUP: &str = ".to-lineup";
pub const SAME_BOWLERS: &str = ".same-bowlers";
pub const SHARE: &str = "a[href$='#share']";
pub const JSON_LINK: &str = "a[href$='format=json']";

// The form, and what is said of the sheet.
pub const LINES: &str = "input[name=throws]:not([type=hidden])";
pub const SCORE_PASTE: &str = "#paste + button";
pub const START_WITH_NAMES: &str = "#names + button";
pub const SAVE_LINEUP: &str = ".save-bar button";
pub const ERRORS: &str = ".errors";
pub const NOTICES: &str = ".hint";
pub const FIXES: &str = ".hint .fix";
pub const HOW_READ: &str = ".how-read";
pub const ASIDES: &str = ".aside";

// The result.
pub const VERDICT: &str = ".verdict strong";
pub const EDIT: &str = ".to-lane";
pub const SHARED_ADDRESS: &str = "#share code";
/// The same, only while the page's own address ends in `#share`.
pub const SHARED_ADDRESS_ON_SHOW: &str = "#share:target code";

/// A live key, by how its spoken name starts: `7`, `Spare`, `Undo`.
pub fn key(name: &str) -> String {
    format!("{LIVE_KEYS}[aria-label^='{name}']")
}

/// A pin of the deck that can be ticked.
pub fn pin(number: u8) -> String {
    format!("{DECK} [name=pin][value='{number}']:not([disabled])")
}

/// The link that corrects a frame. Both count from 1.
pub fn frame(seat: usize, frame: usize) -> String {
    format!(".cards tbody tr:nth-child({seat}) td:nth-of-type({frame}) a")
}

/// The link that puts a bowler up.
pub fn put_up(name: &str) -> String {
    format!("a[title='Put {name} up']")
}
