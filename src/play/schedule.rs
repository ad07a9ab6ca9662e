//! A season's schedule, made from a roster.

use jiff::ToSpan;
use jiff::civil::Date;

use crate::sheet::{Booking, Sheet};

/// So many weeks give each team one match with every other.
pub fn weeks_in_a_round(teams: usize) -> usize {
    teams - 1 + teams % 2
}

/// The roster's teams in a round robin, which starts again as often as the `weeks` need.
pub fn from_roster(roster: &Sheet, weeks: usize, first_night: Option<Date>) -> Sheet {
    let mut draft = roster.draft().clone();
    let teams = std::mem::take(&mut draft.bookings);
    for week in 0..weeks {
        let order = round_robin(teams.len(), week);
        let date = first_night.map(|first| first.saturating_add((week as i32).weeks()));
        for (lane, &team) in order.iter().enumerate() {
            draft.bookings.push(Booking {
                label: (week + 1).to_string(),
                time: week as u32,
                date: date.map(|date| date.to_string()),
                lane: u16::try_from(lane + 1).ok(),
                opponent: order.get(lane ^ 1).map(|&other| teams[other].team),
                ..teams[team].clone()
            });
        }
    }
    Sheet::build(draft)
}

/// The teams of one week, lane by lane, so that each two meet. An odd team out is last. Teams and
/// weeks are counted from 0.
fn round_robin(teams: usize, week: usize) -> Vec<usize> {
    // One place stands still, and the others turn round it. With an odd number it is the bye's.
    let turning = weeks_in_a_round(teams);
    let at = |place: usize| (place + week) % turning;
    let pair = |place| [at(place), at(turning - place)];
    let mut pairs: Vec<[usize; 2]> = (1..=turning / 2).map(pair).collect();
    let has_bye = teams % 2 == 1;
    pairs.extend((!has_bye).then(|| [at(0), turning]));
    // Each match moves along the lanes, and sides change ends.
    let shift = week % pairs.len().max(1);
    pairs.rotate_left(shift);
    if (week / turning + week % turning) % 2 == 1 {
        pairs.iter_mut().for_each(|pair| pair.reverse());
    }
    let left_out = has_bye.then(|| at(0));
    pairs.into_iter().flatten().chain(left_out).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::round_robin;

    #[test]
    fn every_team_meets_every_other_once_and_moves_along_the_lanes() {
        for teams in 2..=24 {
            let weeks = teams - 1 + teams % 2;
            let mut met = HashSet::new();
            let mut lanes = HashSet::new();
            for week in 0..weeks {
                let order = round_robin(teams, week);
                assert_eq!(order.iter().collect::<HashSet<_>>().len(), teams);
                for (place, pair) in order.chunks(2).enumerate() {
                    met.extend(pair.get(1).map(|&it| (it.min(pair[0]), it.max(pair[0]))));
                    lanes.extend(pair.iter().map(|&team| (team, place)));
                }
            }
            assert_eq!(met.len(), teams * (teams - 1) / 2);
            for team in 0..teams {
                let pairs_used = lanes.iter().filter(|(other, _)| *other == team).count();
                assert!(
                    4 * pairs_used >= teams - 1,
                    "{teams} teams: {team} has {pairs_used} pairs of lanes"
                );
            }
        }
    }
}
