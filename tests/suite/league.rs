//! A league match: absentees, teams and points.

use std::cmp::Ordering;

use proptest::prelude::*;

use crate::support::answers::{answer, each};
use crate::support::model::config;
use crate::support::program::as_text;
use crate::support::samples::MATCH;

#[test]
fn the_text_leads_with_the_match() {
    let finished = as_text(&MATCH);
    assert!(finished.starts_with("Thursday league (Ten-pin)\n\nPin Pals win 3–1.\n"));
    let begun = as_text(&["Team: A", "Ann: = 150", "Team: B", "Bo: blind 140"]);
    assert!(begun.starts_with("Ten-pin\n\nA lead 1–0.\n"));
    assert!(!as_text(&["Ann: = 150", "Bo: = 140"]).contains("Team"));
}

#[test]
fn a_blind_never_wins_a_game() {
    let text = as_text(&["Ann: = 150", "Bo: = 140", "Cy: blind 200"]);
    assert!(text.contains("Ann wins on 150."), "{text}");
}

/// Four totals, so close that many games tie.
fn close_game() -> impl Strategy<Value = [i32; 4]> {
    prop::array::uniform4(100..103)
}

/// A team's share of some points, when it is ahead by `margin`.
fn share(points: u32, margin: i32) -> f64 {
    match margin.cmp(&0) {
        Ordering::Greater => f64::from(points),
        Ordering::Equal => f64::from(points) / 2.0,
        Ordering::Less => 0.0,
    }
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn a_matchs_points_add_up_to_what_is_on_offer(
        games in prop::collection::vec(close_game(), 1..5),
        per_game in 0..4u32,
        for_series in 0..4u32,
        handicap in 0..3i32,
    ) {
        let mut lines = Vec::new();
        let mut won_by_a = 0.0;
        let mut series_margin = 0;
        for (number, &[ann, cy, bob, leo]) in (1..).zip(&games) {
            lines.push(format!("Game {number}"));
            lines.push(format!("Team: A\nAnn (+{handicap}): = {ann}\nCy: blind {cy}"));
            lines.push(format!("Team: B\nBob: = {bob}\nLeo: = {leo}"));
            let margin = (ann + handicap + cy) - (bob + leo);
            won_by_a += share(per_game, margin);
            series_margin += margin;
        }
        won_by_a += share(for_series, series_margin);
        let on_offer = f64::from(per_game * games.len() as u32 + for_series);

        let answer = answer(&lines, &format!("points={per_game},{for_series}"));
        let points = each(&answer["teams"], "points");
        let points: [f64; 2] = serde_json::from_value(points).unwrap();
        prop_assert_eq!(points, [won_by_a, on_offer - won_by_a]);
    }
}
