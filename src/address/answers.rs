//! What an address says about a table: `column`, `cell`, `header`, `blocks` and `unreadable`.

use std::str::FromStr;

use super::Query;
use super::keys::{Keys, Pairs, bad_value};
use crate::message::{Limit, Messages, Place};
use crate::notation::chars::trim;
use crate::table::answers::Answers;

/// A pasted link's scores replace those that the sheet has.
pub(super) const PREFER_LINKS: (&str, &str) = ("prefer", "links");

pub(super) fn read(keys: &mut Keys, refusals: &mut Messages) -> Answers {
    Answers {
        columns: read_each("column", keys, refusals),
        cells: read_each("cell", keys, refusals),
        has_no_header: keys.value("header").eq_ignore_ascii_case("none"),
        blocks: keys.read("blocks", refusals, str::parse),
    }
}

fn read_each<Answer: FromStr<Err = String>>(
    key: &'static str,
    keys: &mut Keys,
    refusals: &mut Messages,
) -> Vec<Answer> {
    let mut values = keys.take_all(key);
    // A menu that leaves things as they are sends an empty value.
    values.retain(|value| !trim(value).is_empty());
    if let Err(refusal) = Limit::ANSWERS.allows(values.len()) {
        refusals.push(refusal.at(Place::key(key)));
        values.clear();
    }
    let read = |value: &String| {
        let refuse = |expected: String| refusals.push(bad_value(key, value, &expected));
        value.parse().map_err(refuse).ok()
    };
    values.iter().filter_map(read).collect()
}

pub(super) fn read_unreadable(keys: &Keys, refusals: &mut Messages) -> bool {
    let skips = keys.read("unreadable", refusals, |value| match value {
        "skip" => Ok(true),
        "refuse" => Ok(false),
        _ => Err("skip or refuse".into()),
    });
    skips.unwrap_or(false)
}

impl Query {
    pub(super) fn answer_pairs(&self) -> Pairs {
        let mut pairs = self.answers.pairs();
        pairs.extend(
            self.has(PREFER_LINKS)
                .then(|| (PREFER_LINKS.0, PREFER_LINKS.1.into())),
        );
        pairs.extend(
            self.leaves_out_unreadable
                .then(|| ("unreadable", "skip".into())),
        );
        pairs
    }
}
