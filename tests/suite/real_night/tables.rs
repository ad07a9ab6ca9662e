//! A night that comes as a table.

use crate::support::answers::{answer, errors};

#[test]
fn a_column_for_one_ball_names_the_most_that_a_ball_scores_under_its_rules() {
    for (keys, range) in [("", "0 to 10"), ("rules=fivepin", "0 to 15")] {
        let answer = answer(&["Name,F1B1,F1B2", "Ann,5 2,"], keys);
        let message = errors(&answer)[0]["message"].to_string();
        assert!(message.contains(range), "{message}");
    }
}
