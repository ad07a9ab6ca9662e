//! What an address says about a table: `column=Jugador=name` and `unreadable=skip`.

use super::keys::{Keys, Pairs};
use crate::lines::choices::TableChoices;
use crate::message::{At, Limit, Messages, Place, Quote, RequestProblem};
use crate::notation::chars::trim;

pub(super) fn read(keys: &mut Keys, refusals: &mut Messages) -> TableChoices {
    let mut values = keys.take_all("column");
    // A menu that leaves its column to the title sends an empty value.
    values.retain(|value| !trim(value).is_empty());
    if let Err(limit) = Limit::COLUMN_CHOICES.allows(values.len()) {
        refusals.push(*limit.at(Place::key("column")));
        values.clear();
    }
    let mut choices = TableChoices::default();
    for value in values {
        match value.parse() {
            Ok(choice) => choices.columns.push(choice),
            Err(expected) => {
                let problem = RequestProblem::BadValue {
                    key: "column",
                    typed: Quote::of(&value),
                    expected,
                };
                refusals.push(*problem.at(Place::key("column")));
            }
        }
    }
    let skips = keys.read("unreadable", refusals, |value| match value {
        "skip" => Ok(true),
        "refuse" => Ok(false),
        _ => Err("skip or refuse".into()),
    });
    choices.leaves_out_unreadable = skips.unwrap_or(false);
    choices
}

pub fn pairs(choices: &TableChoices) -> Pairs {
    let columns = choices.columns.iter();
    let mut pairs: Pairs = columns.map(|it| ("column", it.to_string())).collect();
    if choices.leaves_out_unreadable {
        pairs.push(("unreadable", "skip".into()));
    }
    pairs
}
