//! A bowler who takes her place back from a vacancy.

use super::{TWO_TEAMS, lines_in};
use crate::support::html::{Change, Page};
use crate::support::selectors;

const WAYS_TO_A_VACANCY: [&[Change]; 2] = [
    &[("kind-1", "vacant")],
    &[("kind-1", "out"), ("next-1", "vacant")],
];

#[test]
fn the_line_up_asks_for_an_average_that_went_with_a_vacancy() {
    let ways_back: [&[Change]; 5] = [
        &[("kind-1", "bowled")],
        &[("kind-1", "blind")],
        &[("kind-1", "out")],
        &[("kind-1", "total"), ("total-1", "170")],
        &[("new-names", "Ann")],
    ];
    let only_ann_has_one = ["Team: Pals", "Ann (avg 150):", "Team: Gang", "Bob:"];
    for lines in [&TWO_TEAMS[..], &only_ann_has_one] {
        for way in WAYS_TO_A_VACANCY {
            let vacant = Page::of(lines).lineup(way);
            for way_back in ways_back {
                let refusal = vacant.lineup(way_back).text(selectors::ERRORS);
                assert!(refusal.contains("Type her average"), "{refusal}");
            }
        }
    }
}

#[test]
fn any_average_that_is_typed_is_hers_and_leaves_an_earlier_vacancy_alone() {
    let vacant = Page::of(&TWO_TEAMS).lineup(WAYS_TO_A_VACANCY[0]);
    let second_game = vacant.tap("7").next_game();
    for (average, handicap) in [("150", 63), ("120", 90), ("+0", 0)] {
        let back = second_game.lineup(&[
            ("kind-1", "total"),
            ("total-1", "170"),
            ("average-1", average),
        ]);
        let answer = back.json();
        assert_eq!(answer["games"][0]["handicap"], 90);
        assert_eq!(answer["games"][4]["handicap"], handicap);
    }
}

#[test]
fn a_blind_in_place_of_a_vacancy_has_the_average_of_her_other_games() {
    for way in WAYS_TO_A_VACANCY {
        let vacant = Page::of(&TWO_TEAMS).tap("7").next_game().lineup(way);
        let absent = vacant.lineup(&[("kind-1", "blind")]);
        assert_eq!(lines_in(2, &absent)[0], "Ann blind 140");
    }
}
