//! Adding a bowler by name.

use super::name::{Who, identity, is_colon, spelled};
use super::read::Row;
use super::{Diagnostic, Options, Place, Problem, read};
use crate::notation::Span;
use crate::notation::chars::trim;

/// `text` with the lines that put a new bowler in the last round, sitting out those before it.
pub fn with_bowler(text: &str, typed: &str, options: &Options) -> Result<String, Diagnostic> {
    const FIELD: Place = Place::Key("add");
    let who = Who::read(Span::new(typed), false).map_err(|refusal| Diagnostic { place: FIELD, ..refusal });
    let Who { name, terms } = who?;
    let name = name.filter(|name| !name.contains(char::REPLACEMENT_CHARACTER)).ok_or(Problem::NoName.at(FIELD))?;
    let as_line = Row::of_line(Span::new(&name), Span::new(&name), options.rules);
    if name.contains(is_colon) && as_line.is_ok_and(|row| row.is_readable()) {
        return Err(Problem::ThrowsInName.at(FIELD));
    }
    let (sheet, new_identity) = (read(text, options), identity(&name));
    if sheet.bowlers.iter().any(|bowler| identity(bowler.name.as_deref().unwrap_or_default()) == new_identity) {
        return Err(Problem::NameTaken(&name).at(FIELD));
    }
    let sat_out = std::iter::repeat_n(None, sheet.rounds.len().saturating_sub(1));
    let lines = [terms]
        .into_iter()
        .chain(sat_out)
        .map(|terms| terms.map_or(format!("{}:", spelled(&name)), |terms| format!("{} {terms}:", spelled(&name))));
    let above = Some(text.trim_end_matches(['\r', '\n'])).filter(|text| !trim(text).is_empty());
    Ok(above.map(str::to_owned).into_iter().chain(lines).collect::<Vec<_>>().join("\n"))
}
