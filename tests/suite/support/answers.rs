//! JSON answers: asking for them, and looking inside.

use serde_json::Value;

use super::program::{get, post, throws};

pub fn json(sheet: &str) -> Value {
    json_under("tenpin", sheet)
}

pub fn json_under(rules: &str, sheet: &str) -> Value {
    get(&format!("format=json&rules={rules}&{}", throws(&[sheet]))).json()
}

/// The answer to lines of any length. `keys` is the rest of the address.
pub fn answer(lines: &[impl AsRef<str>], keys: &str) -> Value {
    post(&format!("format=json&{keys}"), throws(lines).as_bytes()).json()
}

/// The items of a value that must be a list.
pub fn items(list: &Value) -> &[Value] {
    list.as_array()
        .unwrap_or_else(|| panic!("{list} is not a list"))
}

/// The text of a value that must be a string.
pub fn string(value: &Value) -> &str {
    value
        .as_str()
        .unwrap_or_else(|| panic!("{value} is not a string"))
}

/// One field of each item in a list.
pub fn each(list: &Value, field: &str) -> Value {
    items(list).iter().map(|item| item[field].clone()).collect()
}

/// `Ann: X 7/`, for each game in an answer.
pub fn games(answer: &Value) -> Vec<String> {
    assert!(answer["games"].is_array(), "{answer}");
    let mut lines = Vec::new();
    for game in items(&answer["games"]) {
        let bowler = game["bowler"].as_str().unwrap_or_default();
        let line = format!("{bowler}: {}", string(&game["throws"]));
        lines.push(line.trim().to_owned());
    }
    lines
}

/// An answer's errors. An accepted sheet has none.
pub fn errors(answer: &Value) -> &[Value] {
    answer.get("errors").map(items).unwrap_or_default()
}

/// The code of each error or notice.
pub fn codes(diagnostics: &[Value]) -> Vec<&str> {
    diagnostics
        .iter()
        .map(|diagnostic| string(&diagnostic["code"]))
        .collect()
}

/// The errors and notices that offer a fix.
pub fn with_fixes(answer: &Value) -> Vec<&Value> {
    let diagnostics = errors(answer).iter().chain(items(&answer["notices"]));
    diagnostics
        .filter(|diagnostic| diagnostic["fix"].is_string())
        .collect()
}

/// The lines with every fix in an answer applied.
pub fn fixed(lines: &[String], answer: &Value) -> Vec<String> {
    let mut lines = lines.to_vec();
    for diagnostic in with_fixes(answer) {
        let number = diagnostic["line"].as_u64().unwrap() as usize;
        lines[number - 1] = string(&diagnostic["fix"]).to_owned();
    }
    lines
}

/// A copy of an object that lacks these fields.
pub fn without(object: &Value, fields: &[&str]) -> Value {
    let mut kept = object.as_object().unwrap().clone();
    kept.retain(|field, _| !fields.contains(&field.as_str()));
    Value::Object(kept)
}

/// Checks that `actual` has all that `expected` has, and names the first place where it doesn't.
///
/// Objects may have more fields. Lists match in length and order, and 2.0 is 2.
pub fn holds(actual: &Value, expected: &Value) -> Result<(), String> {
    match (actual, expected) {
        (Value::Object(actual), Value::Object(expected)) => {
            for (field, expected) in expected {
                let Some(actual) = actual.get(field) else {
                    return Err(format!(".{field} is missing"));
                };
                holds(actual, expected).map_err(|fault| format!(".{field}{fault}"))?;
            }
            Ok(())
        }
        (Value::Array(actual), Value::Array(expected)) if actual.len() == expected.len() => {
            for (index, (actual, expected)) in actual.iter().zip(expected).enumerate() {
                holds(actual, expected).map_err(|fault| format!("[{index}]{fault}"))?;
            }
            Ok(())
        }
        _ if actual == expected => Ok(()),
        _ if actual.is_number() && actual.as_f64() == expected.as_f64() => Ok(()),
        _ => Err(format!(" is {actual}, not {expected}")),
    }
}
