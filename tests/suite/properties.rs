//! What holds for every game under every rule set. Games come from a model that shares no code
//! with the product.

use bowl_cgi::{Game, Rules};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::support::html::Page;
use crate::support::model::{
    BALL_BY_BALL, Ball, EVERY_MODEL, MODELS, Model, PACKED, STYLES, TEN_PIN, config, games_under,
};
use crate::support::program::throws;

fn parsed(balls: &[Ball], model: Model) -> Game {
    Game::parse(&BALL_BY_BALL.spell(balls), model.rules).unwrap()
}

proptest! {
    #![proptest_config(config(600))]

    #[test]
    fn every_style_of_every_beginning_reads_back_the_same(
        (model, game) in games_under(&EVERY_MODEL),
    ) {
        for thrown in 1..=game.len() {
            let beginning = &game[..thrown];
            let expected = parsed(beginning, model);
            let mut lines = vec![expected.to_string()];
            for style in STYLES {
                if style.can_spell(beginning) {
                    lines.push(style.spell(beginning));
                }
            }
            for line in lines {
                let read = Game::parse(&line, model.rules);
                prop_assert_eq!(read.as_ref(), Ok(&expected), "{}", line);
            }
        }
    }

    #[test]
    fn total_never_falls_and_max_never_rises_until_they_meet(
        (model, game) in games_under(&EVERY_MODEL),
    ) {
        let mut total = 0;
        let mut max = 30 * u16::from(model.full_rack());
        for thrown in 0..=game.len() {
            let now = parsed(&game[..thrown], model);
            prop_assert!(total <= now.total(), "{now}");
            prop_assert!(now.total() <= now.max(), "{now}");
            prop_assert!(now.max() <= max, "{now}");
            prop_assert_eq!(now.is_complete(), thrown == game.len());
            total = now.total();
            max = now.max();
        }
        prop_assert_eq!(total, model.total(&game));
        prop_assert_eq!(max, total);
    }

    #[test]
    fn a_ball_dropped_from_a_packed_frame_is_refused(
        (_, game) in games_under(&[TEN_PIN]),
    ) {
        for (index, ball) in game.iter().enumerate() {
            if ball.frame == 10 || ball.mark() == "X" {
                continue;
            }
            let mut rest = game.clone();
            rest.remove(index);
            let line = PACKED.spell(&rest);
            // With no other frame packed, the line is a plain list of balls, which shows nothing.
            let shows_frames = line.split(' ').take(10).any(|frame| frame.len() > 1);
            if shows_frames {
                prop_assert!(Game::parse(&line, Rules::TenPin).is_err(), "{line}");
            }
        }
    }
}

/// The spoken name of each key that could record this ball, whatever it takes.
fn legal_keys(ball: Ball, model: Model) -> Vec<String> {
    let all_the_pins = match ball.at_rack {
        1 => "Strike, all ten",
        2 => "Spare, the rest",
        _ => "The rest",
    };
    let mut keys = vec!["Miss".to_owned(), all_the_pins.to_owned()];
    for pins in 1..=ball.standing.min(9) {
        let noun = if pins == 1 { "pin" } else { "pins" };
        keys.push(format!("{pins} {noun}"));
    }
    if model.balls_a_frame == 2 {
        keys.push("Foul".to_owned());
    }
    keys
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn the_keypad_offers_exactly_the_legal_balls(
        (model, game) in games_under(&MODELS),
        stop in any::<Index>(),
    ) {
        let (thrown, to_come) = game.split_at(stop.index(game.len() + 1));
        let line = throws(&[BALL_BY_BALL.spell(thrown)]);
        let mut offered = Page::at(&format!("rules={}&{line}", model.key)).live_keys();
        offered.retain(|key| !key.starts_with("Undo") && !key.starts_with("Split"));
        let mut legal = match to_come.first() {
            Some(&next) => legal_keys(next, model),
            None => Vec::new(),
        };
        offered.sort();
        legal.sort();
        prop_assert_eq!(offered, legal);
    }
}
