//! Counts every possible game, through the lane and the scorer themselves.
//!
//! Part-games merge when they stand at the same lane and owe the same bonus balls, since any
//! continuation then adds the same pins to each. One of them is played on for all.

use std::collections::HashMap;

use super::score::Tally;
use super::{Ball, Game, Lane, PERFECT_SCORE, PINS, Rules};

/// How many games give each score.
type Counts = Vec<u128>;

fn census(rules: Rules) -> Counts {
    let no_games = || vec![0; usize::from(PERFECT_SCORE) + 1];
    let (mut finished, mut one_empty_game) = (no_games(), no_games());
    one_empty_game[0] = 1;
    let mut in_play = vec![(Game::new(rules), one_empty_game)];
    while !in_play.is_empty() {
        let mut merged: HashMap<(Lane, Vec<usize>), (Game, Counts)> = HashMap::new();
        for (game, counts) in &in_play {
            // One pin too many is offered too, so that only the lane decides what is legal.
            for longer in (0..=PINS + 1).filter_map(|pins| game.with([Ball::Pins(pins)])) {
                let gain = usize::from(longer.total() - game.total());
                let owed_by =
                    |tally: &Tally| tally.bonus.iter().filter(|pins| pins.is_none()).count();
                let owed = longer
                    .working()
                    .tallies
                    .iter()
                    .map(owed_by)
                    .filter(|&owed| owed > 0)
                    .collect();
                let sums = match longer.is_complete() {
                    true => &mut finished,
                    false => {
                        &mut merged
                            .entry((longer.lane(), owed))
                            .or_insert_with(|| (longer, no_games()))
                            .1
                    }
                };
                for (total, count) in counts.iter().enumerate().filter(|(_, count)| **count > 0) {
                    sums[total + gain] += count;
                }
            }
        }
        in_play = merged.into_values().collect();
    }
    finished
}

#[test]
fn ten_pin_has_the_published_number_of_games_and_77_is_commonest() {
    let counts = census(Rules::TenPin);
    assert_eq!(counts.iter().sum::<u128>(), 5_726_805_883_325_784_576);
    assert_eq!(
        (0..counts.len()).max_by_key(|&score| counts[score]),
        Some(77)
    );
}

#[test]
fn world_bowling_has_no_score_from_290_to_299() {
    let counts = census(Rules::World);
    assert_eq!(counts.iter().sum::<u128>(), 1_568_336_880_910_795_776);
    assert_eq!(
        (0..counts.len())
            .filter(|&score| counts[score] == 0)
            .collect::<Vec<_>>(),
        Vec::from_iter(290..300)
    );
}

#[test]
fn no_tap_counts_a_nine_and_a_ten_apart() {
    assert_eq!(
        census(Rules::NoTap9).iter().sum::<u128>(),
        6_689_947_846_638_671_875
    );
}

#[test]
fn three_ball_games_are_all_counted() {
    for rules in [Rules::Candlepin, Rules::Duckpin] {
        assert_eq!(
            census(rules).iter().sum::<u128>(),
            5_901_945_890_697_151_108_875_776
        );
    }
}

#[test]
#[ignore = "reads ../shared/public"]
fn all_301_ten_pin_counts_equal_the_published_ones() {
    let published = std::fs::read_to_string(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../shared/public/tenpin-distribution.csv"
    ));
    let ours: Vec<String> = census(Rules::TenPin)
        .iter()
        .enumerate()
        .map(|(score, count)| format!("{score},{count}"))
        .collect();
    assert_eq!(ours, published.unwrap().lines().skip(1).collect::<Vec<_>>());
}
