//! The runner of `tests/cases/*.json` passes what is right, and nothing else.

use serde_json::{Value, json};

use crate::support::case_files::Case;

/// Checks a case with these fields, about a sheet that scores 187 and 9 with one notice.
fn verdict(mut fields: Value) -> Result<(), String> {
    fields["name"] = json!("a case");
    fields["sheet"] = json!(["Ann: 187", "Bob: 72"]);
    let notices = fields.get("notices").cloned();
    fields["notices"] = notices.unwrap_or(json!(["total-as-balls"]));
    serde_json::from_value::<Case>(fields).unwrap().check()
}

fn totals() -> Value {
    json!({"games": [{"total": 187}, {"total": 9}]})
}

#[test]
fn a_case_that_states_no_result_fails() {
    let cases = [
        json!({}),
        json!({"errors": []}),
        json!({"answer": {}, "notices": ["total-as-balls"]}),
        json!({"answer": {"games": [{}, {}]}}),
    ];
    for case in cases {
        assert!(verdict(case).unwrap_err().contains("states no result"));
    }
}

#[test]
fn a_wrong_figure_is_named_by_its_place() {
    let case = json!({"answer": {"games": [{}, {"total": 72}]}});
    assert_eq!(
        verdict(case).unwrap_err(),
        "answer.games[1].total is 9, not 72"
    );
}

#[test]
fn a_case_fails_on_any_expectation_that_is_not_met() {
    let cases = [
        json!({"answer": {"games": [{"total": 187}]}}),
        json!({"answer": {"no_such_field": null}}),
        json!({"answer": totals(), "notices": []}),
        json!({"answer": totals(), "notices": ["total-as-balls", "empty-frame"]}),
        json!({"errors": [null]}),
        json!({"fixed": [187, 9]}),
    ];
    for case in cases {
        assert!(verdict(case.clone()).is_err(), "{case}");
    }
}

#[test]
fn a_case_may_repeat_a_key_and_write_a_whole_number_as_a_fraction() {
    let cases = [
        json!({"keys": {"rules": ["duckpin", "world"]}, "answer": {"rules": "world"}}),
        json!({"fixed": [187.0, 72]}),
    ];
    for case in cases {
        assert_eq!(verdict(case), Ok(()));
    }
}
