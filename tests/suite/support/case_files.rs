//! The runner for `tests/cases/*.json`. Each file is a list of [`Case`]s.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use super::answers::{answer, codes, each, errors, fixed, holds, items, string};
use super::files::read;
use super::round_trip::assert_survives;

/// A sheet, and what must come of it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Case {
    name: String,
    sheet: Vec<String>,
    /// The other keys of the address. A list is a repeated key.
    #[serde(default)]
    keys: BTreeMap<String, Value>,
    /// The JSON must hold all of this, and may hold more fields.
    answer: Option<Value>,
    /// Codes that must be among the notices. Empty means that there are none, and `null` allows any.
    notices: Option<Vec<String>>,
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
    for case in cases.iter().filter(|case| case.errors.is_none()) {
        assert_survives(&case.sheet, &case.query());
    }
}

impl Case {
    /// Says what is wrong, if the product's answer is not the one expected.
    pub fn check(&self) -> Result<(), String> {
        if !self.states_a_result() {
            return Err("it states no result: give it an `answer`, `errors` or `fixed`".into());
        }
        let actual = answer(&self.sheet, &self.query());
        self.check_errors(&actual)?;
        self.check_notices(&actual)?;
        if let Some(expected) = &self.answer {
            holds(&actual, expected).map_err(|fault| format!("answer{fault}"))?;
        }
        self.check_fixes(&actual)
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
        let Some(expected) = &self.notices else {
            return Ok(());
        };
        let given = codes(items(&actual["notices"]));
        let is_right = if expected.is_empty() {
            given.is_empty()
        } else {
            expected.iter().all(|code| given.contains(&code.as_str()))
        };
        if is_right {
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
