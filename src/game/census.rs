//! Counts every possible game, through the lane and the scorer themselves.
//!
//! Part-games merge when they stand at the same lane and owe the same bonus balls, since any
//! continuation then adds the same pins to each. One of them is played on for all.

use std::collections::{HashMap, HashSet};

use super::{Ball, Game, Lane, Rules};

/// How many games give each score.
type GamesByScore = Vec<u128>;

/// All that the rest of a game depends on.
#[derive(PartialEq, Eq, Hash)]
struct GameState {
    lane: Lane,
    /// How many bonus balls each waiting frame lacks.
    owed: Vec<usize>,
}

impl GameState {
    fn of(game: &Game) -> Self {
        let mut owed = Vec::new();
        for tally in &game.working().tallies {
            let lacking = tally.bonus().iter().filter(|pins| pins.is_none()).count();
            if lacking > 0 {
                owed.push(lacking);
            }
        }
        Self {
            lane: game.lane(),
            owed,
        }
    }
}

/// The part-games in one state.
struct Merged {
    example: Game,
    counts: GamesByScore,
}

impl Merged {
    fn new(example: Game) -> Self {
        Self {
            counts: no_games(example.rules()),
            example,
        }
    }
}

fn no_games(rules: Rules) -> GamesByScore {
    vec![0; usize::from(rules.best_score()) + 1]
}

fn census(rules: Rules) -> GamesByScore {
    let mut start = Merged::new(Game::new(rules));
    start.counts[0] = 1;
    let mut in_play = vec![start];
    let mut finished = no_games(rules);
    while !in_play.is_empty() {
        in_play = throw_one_ball(&in_play, &mut finished);
    }
    finished
}

/// Plays every part-game on by every ball. Those that end are added to `finished`.
fn throw_one_ball(in_play: &[Merged], finished: &mut GamesByScore) -> Vec<Merged> {
    let mut next = HashMap::new();
    for games in in_play {
        // One pin too many is offered too, so that only the lane decides what is legal.
        for pins in 0..=games.example.rules().rack().points + 1 {
            let Some(longer) = games.example.with([Ball::Pins(pins)]) else {
                continue;
            };
            let gain = longer.total() - games.example.total();
            if longer.is_complete() {
                add(finished, &games.counts, gain);
            } else {
                let state = GameState::of(&longer);
                let merged = next.entry(state).or_insert_with(|| Merged::new(longer));
                add(&mut merged.counts, &games.counts, gain);
            }
        }
    }
    next.into_values().collect()
}

/// Adds `counts` to `sums`, with every score raised by `gain`.
fn add(sums: &mut GamesByScore, counts: &GamesByScore, gain: u16) {
    for (score, &count) in counts.iter().enumerate() {
        if count > 0 {
            sums[score + usize::from(gain)] += count;
        }
    }
}

#[test]
fn ten_pin_has_the_published_number_of_games_and_77_is_commonest() {
    let counts = census(Rules::TenPin);
    assert_eq!(counts.iter().sum::<u128>(), 5_726_805_883_325_784_576);
    let commonest = (0..counts.len()).max_by_key(|&score| counts[score]);
    assert_eq!(commonest, Some(77));
}

#[test]
fn world_bowling_has_no_score_from_290_to_299() {
    let counts = census(Rules::World);
    assert_eq!(counts.iter().sum::<u128>(), 1_568_336_880_910_795_776);
    let impossible = (0..counts.len()).filter(|&score| counts[score] == 0);
    assert_eq!(Vec::from_iter(impossible), Vec::from_iter(290..300));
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

/// Racks are counted here from the fate of each pin, with no lane: down at ball 1, 2 or 3, or never.
#[test]
fn five_pin_has_every_game_that_its_pins_can_make_and_none_scores_1() {
    let mut racks = HashSet::new();
    for fates in 0..4_usize.pow(5) {
        let mut balls = [0; 4];
        for (pin, value) in (0..).zip([2, 3, 5, 3, 2]) {
            balls[fates / 4_usize.pow(pin) % 4] += value;
        }
        racks.insert([balls[0], balls[1], balls[2]]);
    }
    let first_balls: HashSet<_> = racks.iter().map(|rack| rack[0]).collect();
    let two_balls: HashSet<_> = racks.iter().map(|rack| [rack[0], rack[1]]).collect();
    let frames = racks.len() as u128;
    let one_fill_ball = first_balls.len() as u128;
    let spares = one_fill_ball - 1;
    let two_fill_balls = two_balls.len() as u128 - 1 + one_fill_ball;
    let tenths = (frames - 1 - spares) + spares * one_fill_ball + two_fill_balls;

    let counts = census(Rules::FivePin);
    assert_eq!(counts.iter().sum::<u128>(), frames.pow(9) * tenths);
    let impossible = (0..counts.len()).filter(|&score| counts[score] == 0);
    // No ball takes 1 or 14, and after ten or eleven strikes nothing else can make up for that.
    assert_eq!(Vec::from_iter(impossible), [1, 434, 436, 449]);
    assert_eq!(counts[450], 1);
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
