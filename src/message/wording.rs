//! Words that several kinds of problem share.

use super::quote::Quote;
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

/// `“A”, “B” and “C”`. Those past the `most` are only counted.
pub fn listed(names: &[Quote], most: usize) -> String {
    let mut items: Vec<String> = names.iter().take(most).map(Quote::to_string).collect();
    if names.len() > most {
        items.push(format!("{} more", names.len() - most));
    }
    match items.split_last() {
        None => "none".into(),
        Some((only, [])) => only.clone(),
        Some((last, others)) => format!("{} and {last}", others.join(", ")),
    }
}
