//! Which leaves of the ten-pin triangle are splits, by the United States Bowling Congress's rule.
//!
//! ```text
//! 7 8 9 10
//!  4 5 6
//!   2 3
//!    1
//! ```

use super::pins::PinSet;

const HEAD_PIN: u8 = 1;

/// Each pin with those diagonally behind it, and then the two that stand straight behind another.
const TOUCHING: [(u8, u8); 12] = [
    (2, 4),
    (2, 5),
    (3, 5),
    (3, 6),
    (4, 7),
    (4, 8),
    (5, 8),
    (5, 9),
    (6, 9),
    (6, 10),
    (2, 8),
    (3, 9),
];

/// Two neighbours in a row, and the pin just ahead of both.
struct Neighbours {
    pair: PinSet,
    ahead: u8,
}

const NEIGHBOURS: [Neighbours; 6] = [
    neighbours(2, 3, 1),
    neighbours(4, 5, 2),
    neighbours(5, 6, 3),
    neighbours(7, 8, 4),
    neighbours(8, 9, 5),
    neighbours(9, 10, 6),
];

const fn neighbours(left: u8, right: u8, ahead: u8) -> Neighbours {
    Neighbours {
        pair: PinSet::of(&[left, right]),
        ahead,
    }
}

/// Whether a first ball that leaves `left` has left a split.
pub fn is_split(left: PinSet) -> bool {
    !left.contains(HEAD_PIN) && (has_a_gap(left) || has_a_pin_down_ahead(left))
}

/// As in 7-10: the pins are not one group.
fn has_a_gap(left: PinSet) -> bool {
    let Some(first) = left.iter().next() else {
        return false;
    };
    let mut group = PinSet::of(&[first]);
    // Each pass reaches at least one more pin, if there is one to reach.
    for _ in 1..left.len() {
        for (front, back) in TOUCHING {
            let both_stand = left.contains(front) && left.contains(back);
            if both_stand && (group.contains(front) || group.contains(back)) {
                group = group.with(front).with(back);
            }
        }
    }
    group != left
}

/// As in 4-5-8, where the 2 is down.
fn has_a_pin_down_ahead(left: PinSet) -> bool {
    NEIGHBOURS
        .iter()
        .any(|row| row.pair.is_within(left) && !left.contains(row.ahead))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn every_leave() -> impl Iterator<Item = PinSet> {
        let rack = PinSet::of(&[1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
        rack.subsets().filter(|left| !left.is_empty())
    }

    #[test]
    fn of_the_1023_leaves_459_are_splits_and_387_of_those_have_a_gap() {
        assert_eq!(every_leave().count(), 1023);
        let splits: Vec<PinSet> = every_leave().filter(|&left| is_split(left)).collect();
        assert_eq!(splits.len(), 459);
        assert_eq!(splits.iter().filter(|&&left| has_a_gap(left)).count(), 387);
    }

    #[test]
    fn the_leaves_that_bowlers_know_are_judged_as_they_would() {
        for pins in [
            &[7, 10][..],
            &[4, 5],
            &[2, 7],
            &[3, 10],
            &[9, 10],
            &[4, 5, 8],
        ] {
            assert!(is_split(PinSet::of(pins)), "{pins:?}");
        }
        for pins in [&[2, 8][..], &[2, 4, 5], &[3, 6, 10], &[1, 2, 10], &[10]] {
            assert!(!is_split(PinSet::of(pins)), "{pins:?}");
        }
    }
}
