//! Bowlers' names, as they are typed into a field.

use super::keys::Keys;
use crate::game::Rules;
use crate::lines::GameLine;
use crate::lines::name::{Who, is_colon};
use crate::notation::Span;
use crate::notation::chars::{fold, trim};
use crate::play::EditRefusal;
use crate::play::{Field, Recruits, Refused};
use crate::sheet::Recruit;

pub fn are_named(keys: &Keys) -> bool {
    keys.filled("names").is_some() || keys.filled("add").is_some()
}

/// `names` is a list, and `add` is one name, commas and all.
pub fn read(keys: &Keys, rules: Rules) -> Result<Recruits, Refused> {
    let late = keys.filled("add");
    Ok(Recruits {
        listed: read_list(keys.value("names"), Field::Names, rules)?,
        late: late
            .map(|name| read_one(name, Field::Add, rules))
            .transpose()?,
    })
}

/// The names are parted by line breaks, and by commas outside brackets.
pub fn read_list(typed: &str, field: Field, rules: Rules) -> Result<Vec<Recruit>, Refused> {
    let mut is_in_brackets = false;
    let ends_name = move |c| match fold(c) {
        '(' | ')' => {
            is_in_brackets = fold(c) == '(';
            false
        }
        '\r' | '\n' => {
            is_in_brackets = false;
            true
        }
        ',' | '、' => !is_in_brackets,
        _ => false,
    };
    let names = typed.split(ends_name).map(trim);
    names
        .filter(|name| !name.is_empty())
        .map(|name| read_one(name, field, rules))
        .collect()
}

/// A name, with any terms in brackets after it.
pub fn read_one(typed: &str, field: Field, rules: Rules) -> Result<Recruit, Refused> {
    let Who { name, terms } =
        Who::read(Span::new(typed), false, rules).map_err(|refusal| field.refuses(refusal))?;
    let Some(name) = name else {
        return Err(field.refuses(EditRefusal::NoName));
    };
    if name.contains(char::REPLACEMENT_CHARACTER) {
        return Err(field.refuses(EditRefusal::NameNotUtf8));
    }
    if holds_throws(&name, rules) {
        return Err(field.refuses(EditRefusal::ThrowsInName));
    }
    Ok(Recruit { name, terms })
}

/// `Bo: X 7/`
fn holds_throws(name: &str, rules: Rules) -> bool {
    let line = Span::new(name);
    name.contains(is_colon)
        && GameLine::read(line, line, rules).is_ok_and(|game| game.is_readable())
}
