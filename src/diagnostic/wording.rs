//! Words that several kinds of problem share.

use crate::sheet::Totals;

pub const TITLE_THEM_AS_GAMES: &str =
    "If these columns hold games, title them Game 1, Game 2 and so on.";

/// What follows a scratch figure, where there is a handicap.
pub fn or_with_handicap(totals: Totals) -> String {
    match totals.handicap {
        0 => String::new(),
        _ => format!(", or {} with handicap", totals.with_handicap()),
    }
}
