//! Any league's table: its columns' roles, and the checks of its totals.

use crate::support::case_files::check_cases;

#[test]
fn every_case_of_a_table_holds_and_survives_its_link_and_its_csv() {
    check_cases("files.json");
}

#[test]
fn every_further_case_of_a_table_holds() {
    check_cases("files-more.json");
}
