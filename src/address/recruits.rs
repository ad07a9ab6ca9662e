//! Bowlers' names, as they are typed into a field.

use super::keys::Keys;
use crate::check::{is_likely_average, unsigned_pins};
use crate::game::Rules;
use crate::lines::GameLine;
use crate::lines::name::{Who, is_colon};
use crate::lines::words::looks_like_throws;
use crate::message::{Answer, Code, Refusal};
use crate::notation::Span;
use crate::notation::chars::{fold, trim};
use crate::play::{Field, Recruits, Refused};
use crate::reading::Reading;
use crate::sheet::{Recruit, Terms};

/// It says what the figure of `Ann (152)` is.
const FIGURES: &str = "figures";
const AVERAGES: &str = "averages";
const HANDICAPS: &str = "handicaps";
/// It takes what was typed as throws for a list of names.
const THROWS_ARE_NAMES: (&str, &str) = ("throws-are", "names");

pub fn are_named(keys: &Keys) -> bool {
    keys.filled("names").is_some() || keys.filled("add").is_some()
}

/// `names` is a list, and `add` is one name, commas and all.
pub fn read(keys: &Keys, rules: Rules) -> Result<Recruits, Refused> {
    let late = keys.filled("add");
    Ok(Recruits {
        listed: read_list(keys.value("names"), Field::Names, keys, rules)?,
        late: late
            .map(|name| read_one(name, Field::Names, keys, rules))
            .transpose()?,
    })
}

pub fn read_list(
    typed: &str,
    field: Field,
    keys: &Keys,
    rules: Rules,
) -> Result<Vec<Recruit>, Refused> {
    let names = names_in(typed).into_iter();
    names
        .map(|name| read_one(&with_brackets(name, rules), field, keys, rules))
        .collect()
}

/// `Ann 152` is asked about like `Ann (152)`.
fn with_brackets(typed: &str, rules: Rules) -> String {
    let is_average = |figure| is_likely_average(figure, rules) && figure <= rules.best_score();
    match typed.rsplit_once(' ') {
        Some((name, figure)) if figure.parse().is_ok_and(is_average) => {
            format!("{name} ({figure})")
        }
        _ => typed.into(),
    }
}

/// Line breaks part them, and so do commas outside brackets, and `and` after the last of those.
fn names_in(typed: &str) -> Vec<&str> {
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
    let mut names: Vec<&str> = names.filter(|name| !name.is_empty()).collect();
    if let Some(last) = names.pop() {
        // A phone's keyboard gives each word of a name a capital.
        let last = ["and ", "And "]
            .iter()
            .find_map(|and| last.strip_prefix(and))
            .unwrap_or(last);
        names.extend(last.split(" and ").flat_map(|part| part.split(" And ")));
    }
    names
}

/// A name, with any terms in brackets after it.
pub fn read_one(typed: &str, field: Field, keys: &Keys, rules: Rules) -> Result<Recruit, Refused> {
    let Who { name, mut terms } =
        Who::read(Span::new(typed), false, rules).map_err(|refusal| field.refuses(refusal))?;
    let Some(name) = name else {
        return Err(field.refuses(Code::BAD_NAME.says("Type the bowler's name.")));
    };
    if name.contains(char::REPLACEMENT_CHARACTER) {
        return Err(field.refuses(
            Code::BAD_NAME.says("The name did not arrive as UTF-8 text. Type it again."),
        ));
    }
    if holds_throws(&name, rules) {
        return Err(field.refuses(Code::BAD_NAME.says(
            "Type just the name. The throws go in the bowler's own line, once it is there.",
        )));
    }
    if let Some((_, figure)) = unsigned_pins(Span::new(typed)) {
        match keys.value(FIGURES) {
            AVERAGES => terms = Some(Terms::Average(figure)),
            HANDICAPS => {}
            // The line would be written with a plus sign, and then no notice would ask.
            _ if is_likely_average(figure, rules) => return Err(field.refuses(ask_about(figure))),
            _ => {}
        }
    }
    Ok(Recruit { name, terms })
}

fn ask_about(figure: u16) -> Refusal {
    let words = format!(
        "Is {figure} an average? If so, write (avg {figure}). A handicap of {figure} pins a game is \
         (+{figure})."
    );
    Code::BAD_FIGURE
        .says(words)
        .with_answer("They are averages", FIGURES, AVERAGES)
        .with_answer("They are handicaps", FIGURES, HANDICAPS)
}

/// Where a text of no games is refused, and could be a list of bowlers.
pub fn offer_to_start(text: &str, reading: &mut Reading) {
    let is_name = |typed: &&str| {
        let name = typed.split('(').next().unwrap_or_default();
        !name.contains(|c: char| c.is_numeric() || is_colon(c)) && !looks_like_throws(name)
    };
    let has_scores = reading.sheet.entries().any(|entry| entry.score.has_begun());
    let mut refusals = reading.refusals.kept_mut().iter_mut();
    if let Some(refusal) = refusals.find(|refusal| refusal.position().is_some())
        && !has_scores
        && names_in(text).iter().all(is_name)
    {
        let (key, value) = THROWS_ARE_NAMES;
        refusal.answers.push(Answer {
            label: "These are names. Start their game".into(),
            key,
            value: value.into(),
        });
    }
}

/// Moves the `throws` above any other names, if that offer was taken.
pub fn take_offer_to_start(throws: &mut String, keys: &mut Keys) {
    let (key, value) = THROWS_ARE_NAMES;
    if keys.value(key) == value {
        let names = format!("{}\n{}", std::mem::take(throws), keys.value("names"));
        keys.set("names", names);
    }
}

/// `Bo: X 7/`
fn holds_throws(name: &str, rules: Rules) -> bool {
    let line = Span::new(name);
    name.contains(is_colon)
        && GameLine::read(line, line, rules).is_ok_and(|game| game.is_readable())
}
