//! The same varied, finished ten-pin games on every run.

use bowl_cgi::{Game, Rules};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

/// Tidy lines, named `B0`, `B1` and so on in turn, or unnamed if there are no `bowlers`.
pub fn sheet(games: usize, bowlers: usize) -> String {
    let mut random = TestRng::deterministic_rng(RngAlgorithm::XorShift);
    let line = |number: usize| {
        let name = number
            .checked_rem(bowlers)
            .map(|bowler| format!("B{bowler}: "))
            .unwrap_or_default();
        format!("{name}{}\n", game(&mut random))
    };
    (0..games).map(line).collect()
}

/// A league's table: each bowler has three games a night, and an average.
pub fn season(games: usize, bowlers: usize) -> String {
    let row = |(index, throws): (usize, &str)| {
        let (night, bowler) = (index / 3 / bowlers + 1, index / 3 % bowlers);
        format!(
            "Week {night},Team {},Bowler {bowler},{},{},{throws}\n",
            bowler / 5,
            130 + bowler,
            index % 3 + 1
        )
    };
    format!(
        "Week,Team,Name,Avg,Game,Throws\n{}",
        sheet(games, 0)
            .lines()
            .enumerate()
            .map(row)
            .collect::<String>()
    )
}

/// About a quarter of racks are strikes and a third of the rest are spares, as in a house league.
fn game(random: &mut TestRng) -> Game {
    let mut below = |bound: u32| random.next_u32() % bound;
    let mut balls = Vec::new();
    for _rack in 0..12 {
        let first = if below(4) == 0 { 10 } else { 9 - below(6) };
        balls.push(first.to_string());
        balls.extend((first < 10).then(|| {
            if below(3) == 0 {
                "/".into()
            } else {
                below(10 - first).to_string()
            }
        }));
    }
    // Twelve racks are enough for any game, and the refusal shows where this one ends.
    let line = balls.join(" ");
    let end = Game::parse(&line, Rules::TenPin)
        .err()
        .map_or(line.len(), |error| error.column() - 1);
    Game::parse(&line[..end], Rules::TenPin).unwrap()
}
