//! Adding a bowler by name.

use super::{Options, read, row};
use crate::notation::chars::{excerpt, trim};
use crate::sheet::name::{Heading, identity, is_colon};
use crate::sheet::{Place, Refusal, tidy};

/// `text` with the lines that put a new bowler in the last round, sitting out those before it.
pub fn with_bowler(text: &str, typed: &str, options: &Options) -> Result<String, Refusal> {
    const FIELD: Place = Place::Key("add");
    let refuse = |message: String| Err(Refusal::new(FIELD, message));
    let Heading { name, handicap } = Heading::read(typed, false).map_err(|problem| problem.at(FIELD))?;
    let Some(name) = name.filter(|name| !name.contains(char::REPLACEMENT_CHARACTER)) else {
        return refuse("Type the new bowler's name, in UTF-8 text.".into());
    };
    if name.contains(is_colon)
        && row::with_colon(&name).is_some_and(|row| row.is_ok_and(|row| row.is_readable(options.rules)))
    {
        return refuse("Type just the name. The throws go in the bowler's own line, once it is there.".into());
    }
    let (sheet, new_identity) = (read(text, options), identity(Some(&name)));
    if sheet.bowlers.iter().any(|bowler| identity(bowler.name.as_deref()) == new_identity) {
        return refuse(format!(
            "{} is already on the sheet. Add an initial to tell two bowlers apart.",
            excerpt(&name)
        ));
    }
    let sat_out = std::iter::repeat_n(None, sheet.rounds.len().saturating_sub(1));
    let lines = [handicap].into_iter().chain(sat_out).map(|handicap| tidy::heading(Some(&name), handicap));
    let above = Some(text.trim_end_matches(['\r', '\n'])).filter(|text| !trim(text).is_empty());
    Ok(above.map(str::to_owned).into_iter().chain(lines).collect::<Vec<_>>().join("\n"))
}
