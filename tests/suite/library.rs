//! The crate as another program uses it.

use bowl_cgi::{Game, Rules};

#[test]
fn a_game_can_be_played_ball_by_ball() {
    let mut game = Game::new(Rules::TenPin);
    assert_eq!(game.frames(), []);
    for pins in [10, 7, 3, 9, 0, 10, 0, 8, 8, 2, 0, 6, 10, 10, 10, 8, 1] {
        game.roll(pins).unwrap();
    }
    assert_eq!(
        Game::parse("X 7/ 9- X -8 8/ -6 X X X81", Rules::TenPin),
        Ok(game.clone())
    );
    let tenth = &game.frames()[9];
    assert_eq!(tenth.pins(), &[10, 8, 1][..]);
    assert_eq!(tenth.score(), Some(19));
    assert_eq!(tenth.running_total(), Some(167));
    let refusal = game.roll(0).unwrap_err();
    assert_eq!(refusal.code(), "game-over");
    assert_eq!(refusal.frame(), None);
}

#[test]
fn a_refused_ball_changes_nothing() {
    let mut game = Game::new(Rules::Candlepin);
    let refusal = game.roll(11).unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "Frame 1: only 10 pins were standing, so the first ball can't take 11."
    );
    assert_eq!(game, Game::new(Rules::Candlepin));
}

#[test]
fn rules_display_as_their_keys_and_parse_from_them() {
    let keys: Vec<String> = Rules::all().iter().map(Rules::to_string).collect();
    assert_eq!(
        keys.join(" "),
        "tenpin world notap9 notap8 candlepin duckpin fivepin"
    );
    for &rules in Rules::all() {
        assert_eq!(rules.to_string().to_uppercase().parse(), Ok(rules));
    }
    assert_eq!("ninepin".parse::<Rules>().unwrap_err().code(), "bad-value");
}
