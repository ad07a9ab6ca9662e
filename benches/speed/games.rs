//! The same varied, finished ten-pin games on every run.

use bowl_cgi::{Game, Rules};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

/// Tidy lines, named `B0`, `B1` and so on in turn, or unnamed if there are no `bowlers`.
pub fn sheet(games: usize, bowlers: usize) -> String {
    let mut random = TestRng::deterministic_rng(RngAlgorithm::XorShift);
    let mut sheet = String::new();
    for number in 0..games {
        if bowlers > 0 {
            sheet += &format!("B{}: ", number % bowlers);
        }
        sheet += &format!("{}\n", game(&mut random));
    }
    sheet
}

/// A line for each of many bowlers, with the same throws and the shortest of names.
pub fn all_alike(bowlers: usize, throws: &str) -> String {
    (0..bowlers)
        .map(|bowler| format!("{bowler}:{throws}\n"))
        .collect()
}

/// A league's table: each bowler has three games a night, and an average.
pub fn season(games: usize, bowlers: usize) -> String {
    let mut table = String::from("Week,Team,Name,Avg,Game,Throws\n");
    for (index, throws) in sheet(games, 0).lines().enumerate() {
        let series = index / 3;
        let night = series / bowlers + 1;
        let bowler = series % bowlers;
        let team = bowler / 5;
        let average = 130 + bowler;
        let game = index % 3 + 1;
        table += &format!("Week {night},Team {team},Bowler {bowler},{average},{game},{throws}\n");
    }
    table
}

/// A secretary's table of totals, for teams of five that change opponents each week. The last team
/// is one short, so that 24 teams, 28 nights and 3 games stay within a request's 10,000 games.
pub fn league(teams: usize, nights: usize, games: usize) -> String {
    let mut random = TestRng::deterministic_rng(RngAlgorithm::XorShift);
    let titles: String = (1..=games).map(|game| format!(",Game {game}")).collect();
    let rules = "Rules: establish=9 short=nobody";
    let mut table = format!("{rules}\nWeek,Lane,Team,Bowler,Avg{titles}\n");
    for night in 1..=nights {
        for bowler in 0..5 * teams - 1 {
            let team = bowler / 5;
            let lane = (team + night) % teams + 1;
            let average = 130 + bowler as u32 % 70;
            table += &format!("{night},{lane},Team {team},Bowler {bowler},{average}");
            for _ in 0..games {
                table += &format!(",{}", average - 30 + random.next_u32() % 60);
            }
            table += "\n";
        }
    }
    table
}

/// About a quarter of racks are strikes and a third of the rest are spares, as in a house league.
fn game(random: &mut TestRng) -> Game {
    let mut below = |bound: u32| random.next_u32() % bound;
    let mut balls = Vec::new();
    for _rack in 0..12 {
        if below(4) == 0 {
            balls.push(10);
            continue;
        }
        let first = 9 - below(6);
        let standing = 10 - first;
        let is_spare = below(3) == 0;
        let second = if is_spare { standing } else { below(standing) };
        balls.extend([first, second]);
    }
    // Twelve racks are enough for any game.
    let mut game = Game::new(Rules::TenPin);
    for pins in balls {
        if !game.is_complete() {
            game.roll(pins as u8).unwrap();
        }
    }
    game
}
