//! The stylesheets, as `build.rs` has packed them.
//!
//! A page holds those that it uses, so it needs no second request and stays whole when it is saved.
//! Only a tap at the lane links to [`FOR_TAPS`] instead, which the browser keeps.

/// They apply in order of name, so `card-group` can build on `card`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stylesheet {
    name: &'static str,
    pub css: &'static str,
}

macro_rules! stylesheet {
    ($name:literal) => {
        Stylesheet {
            name: $name,
            css: include_str!(concat!(env!("OUT_DIR"), "/", $name, ".css")),
        }
    };
}

/// `public/bowl.css`, which the static form shares. The others are in `templates/styles`.
pub const BASE: Stylesheet = stylesheet!("bowl");
pub const CARD: Stylesheet = stylesheet!("card");
pub const CARD_GROUP: Stylesheet = stylesheet!("card-group");
pub const COLUMNS: Stylesheet = stylesheet!("columns");
pub const CONTROLS: Stylesheet = stylesheet!("controls");
pub const DECK: Stylesheet = stylesheet!("deck");
pub const LANE: Stylesheet = stylesheet!("lane");
pub const LEAGUE: Stylesheet = stylesheet!("league");
pub const LINEUP: Stylesheet = stylesheet!("lineup");
pub const RACKS: Stylesheet = stylesheet!("racks");
pub const RECAP: Stylesheet = stylesheet!("recap");
pub const REMARKS: Stylesheet = stylesheet!("remarks");
pub const RESULT: Stylesheet = stylesheet!("result");
pub const SEASON: Stylesheet = stylesheet!("season");
pub const STATISTICS: Stylesheet = stylesheet!("statistics");
pub const WORKING: Stylesheet = stylesheet!("working");

/// All that a page with a keypad may use, together.
pub const FOR_TAPS: Stylesheet = stylesheet!("for-taps");
/// Of [`FOR_TAPS`]. It is in that stylesheet's address, so a new build gets a new address.
pub const HASH: &str = env!("STYLESHEET_HASH");
