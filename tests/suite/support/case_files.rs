//! The runner for `tests/cases/*.json`. Each file is a list of [`Case`]s.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use super::answers::{answer, codes, each, errors, fixed, holds, items, string};
use super::files::read;
use super::round_trip::assert_survives;
use super::uploads::{archive, upload, xlsx_parts};

const HOW_IT_WAS_READ: [&str; 4] = [
    "columns-unused",
    "filled-from-above",
    "row-unused",
    "sheet-unused",
];

/// A sheet, and what must come of it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Case {
    name: String,
    #[serde(default)]
    sheet: Vec<String>,
    /// In place of `sheet`: a workbook's worksheets, each a name and its rows.
    #[serde(default)]
    tabs: Vec<(String, Vec<String>)>,
    /// The name of one that is hidden.
    hidden: Option<String>,
    /// The other keys of the address. A list is a repeated key.
    #[serde(default)]
    keys: BTreeMap<String, Value>,
    /// The JSON must hold all of this, and may hold more fields.
    answer: Option<Value>,
    /// The code of every kind of notice. Those that only say how a table was read may go unnamed.
    #[serde(default)]
    notices: Vec<String>,
    /// The sheet is refused with exactly these codes, where `null` is any code.
    errors: Option<Vec<Option<String>>>,
    /// The games' totals once every fix has replaced its line.
    fixed: Option<Value>,
}

/// Checks every case in a file, and that each accepted sheet survives its link and its CSV.
pub fn check_cases(file: &str) {
    let cases: Vec<Case> = serde_json::from_str(&read(&format!("tests/cases/{file}"))).unwrap();
    assert!(!cases.is_empty(), "{file} has no cases");
    let mut faults = Vec::new();
    for case in &cases {
        if let Err(fault) = case.check() {
            faults.push(format!("{}: {fault}", case.name));
        }
    }
    assert!(faults.is_empty(), "in {file}:\n{}", faults.join("\n"));
    for case in cases
        .iter()
        .filter(|case| case.errors.is_none() && case.tabs.is_empty())
    {
        assert_survives(&case.sheet, &case.query());
    }
}

impl Case {
    /// Says what is wrong, if the product's answer is not the one expected.
    pub fn check(&self) -> Result<(), String> {
        if !self.states_a_result() {
            return Err("it states no result: give it an `answer`, `errors` or `fixed`".into());
        }
        let actual = self.actual();
        check_codes_are_in_the_manual(&actual)?;
        self.check_errors(&actual)?;
        self.check_notices(&actual)?;
        if let Some(expected) = &self.answer {
            holds(&actual, expected).map_err(|fault| format!("answer{fault}"))?;
        }
        self.check_fixes(&actual)
    }

    fn actual(&self) -> Value {
        if self.tabs.is_empty() {
            return answer(&self.sheet, &self.query());
        }
        let tables: Vec<String> = self.tabs.iter().map(|(_, rows)| rows.join("\n")).collect();
        let tabs = self.tabs.iter().zip(&tables);
        let tabs: Vec<(&str, &str)> = tabs
            .map(|((name, _), rows)| (&name[..], &rows[..]))
            .collect();
        let mut parts = xlsx_parts(&tabs);
        for (name, (_, xml)) in self.hidden.iter().zip(parts.last_mut()) {
            *xml = xml.replace(
                &format!("name=\"{name}\""),
                &format!("name=\"{name}\" state=\"hidden\""),
            );
        }
        upload(&format!("format=json&{}", self.query()), &archive(&parts)).json()
    }

    /// A sheet that is merely accepted, with or without a notice, may still be misread.
    fn states_a_result(&self) -> bool {
        let is_refused = self.errors.as_ref().is_some_and(|codes| !codes.is_empty());
        is_refused || self.fixed.is_some() || self.answer.as_ref().is_some_and(states_a_value)
    }

    fn query(&self) -> String {
        let mut pairs = Vec::new();
        for (key, value) in &self.keys {
            match value {
                Value::Array(values) => {
                    pairs.extend(values.iter().map(|value| (key, string(value))))
                }
                _ => pairs.push((key, string(value))),
            }
        }
        serde_urlencoded::to_string(pairs).unwrap()
    }

    fn check_errors(&self, actual: &Value) -> Result<(), String> {
        let expected = self.errors.as_deref().unwrap_or_default();
        let given = codes(errors(actual));
        let agrees = |(expected, given): (&Option<String>, &&str)| {
            expected.as_ref().is_none_or(|code| code == given)
        };
        if expected.len() == given.len() && expected.iter().zip(&given).all(agrees) {
            Ok(())
        } else {
            Err(format!("the errors are {}", actual["errors"]))
        }
    }

    fn check_notices(&self, actual: &Value) -> Result<(), String> {
        let given = codes(items(&actual["notices"]));
        let is_expected = |code: &&str| {
            HOW_IT_WAS_READ.contains(code) || self.notices.iter().any(|own| own == code)
        };
        let is_given = |code: &String| given.contains(&code.as_str());
        if given.iter().all(is_expected) && self.notices.iter().all(is_given) {
            Ok(())
        } else {
            Err(format!("the notices are {}", actual["notices"]))
        }
    }

    fn check_fixes(&self, actual: &Value) -> Result<(), String> {
        let Some(expected) = &self.fixed else {
            return Ok(());
        };
        let lines = fixed(&self.sheet, actual);
        let Some(games) = answer(&lines, &self.query()).get("games").cloned() else {
            return Err(format!("once fixed, {lines:?} is refused"));
        };
        holds(&each(&games, "total"), expected)
            .map_err(|fault| format!("once fixed as {lines:?}, totals{fault}"))
    }
}

/// `{}` and `{"games": [{}]}` state nothing, while `{"teams": []}` says that there are no teams.
fn states_a_value(expected: &Value) -> bool {
    match expected {
        Value::Object(fields) => fields.values().any(states_a_value),
        Value::Array(list) => list.is_empty() || list.iter().any(states_a_value),
        _ => true,
    }
}

fn check_codes_are_in_the_manual(actual: &Value) -> Result<(), String> {
    let manual = read("docs/messages.md");
    let mut given = codes(errors(actual))
        .into_iter()
        .chain(codes(items(&actual["notices"])));
    match given.find(|code| !manual.contains(&format!("`{code}`"))) {
        Some(code) => Err(format!("the manual lacks the code {code}")),
        None => Ok(()),
    }
}
