//! Games typed in habits that the scorer doesn't share: none is misread in silence, and a fix
//! gives the game that was bowled.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::Value;

use crate::support::answers::{codes, errors, items, json, json_under, string, with_fixes};
use crate::support::model::{
    BALL_BY_BALL, Ball, FRAME_BY_FRAME, MODELS, Model, PACKED, STYLES, TEN_PIN, config, games_under,
};

/// A way of writing a game down. In `label`, an `N` stands for the frame's number.
#[derive(Clone, Copy, Debug)]
struct Habit {
    ball: fn(Ball) -> String,
    between_balls: &'static str,
    between_frames: &'static str,
    label: &'static str,
}

impl Habit {
    fn spell(self, game: &[Ball]) -> String {
        let mut frames = Vec::new();
        for frame in game.chunk_by(|ball, next| ball.frame == next.frame) {
            let label = self.label.replace('N', &frame[0].frame.to_string());
            let balls: Vec<String> = frame.iter().copied().map(self.ball).collect();
            frames.push(label + &balls.join(self.between_balls));
        }
        frames.join(self.between_frames)
    }
}

fn word(ball: Ball) -> String {
    match ball.mark().as_str() {
        "X" => "strike".into(),
        "/" => "spare".into(),
        "-" => "miss".into(),
        _ => ball.count(),
    }
}

fn habits() -> impl Strategy<Value = Habit> {
    let mut habits = Vec::new();
    let mut add = |ball, between_balls, between_frames, label| {
        habits.push(Habit {
            ball,
            between_balls,
            between_frames,
            label,
        });
    };
    let spellings: [fn(Ball) -> String; 2] = [Ball::count, Ball::mark];
    for ball in spellings {
        for separator in ["-", " - ", " – ", "/", " / "] {
            add(ball, separator, separator, "");
            add(ball, " ", separator, "");
            add(ball, separator, ", ", "");
        }
        add(ball, "-", " / ", "");
        for label in ["N. ", "N) ", "(N) ", "N: ", "FN ", "Frame N: ", "N - "] {
            add(ball, " ", " ", label);
            add(ball, " ", ", ", label);
        }
    }
    for between_frames in [" ", ", ", " - "] {
        add(word, " ", between_frames, "");
    }
    select(habits)
}

/// The pins of each ball in an answer's one game.
fn pins_read(answer: &Value) -> Value {
    let frames = items(&answer["games"][0]["frames"]);
    let pins = frames.iter().flat_map(|frame| items(&frame["pins"]));
    pins.cloned().collect()
}

/// The same, of the game typed in a way that needs no guess.
fn pins_bowled(game: &[Ball], model: Model) -> Value {
    pins_read(&json_under(model.key, &BALL_BY_BALL.spell(game)))
}

fn is_silent(answer: &Value) -> bool {
    errors(answer).is_empty() && items(&answer["notices"]).is_empty()
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn a_game_in_another_habit_is_read_rightly_or_questioned(
        (model, game) in games_under(&MODELS),
        habit in habits(),
        frames in 5..=10usize,
    ) {
        let game: Vec<Ball> = game.into_iter().filter(|ball| ball.frame <= frames).collect();
        // With dashes for both, a game of more misses than frames can't be told from a longer one.
        prop_assume!(game.iter().filter(|ball| ball.mark() == "-").count() < frames);
        let line = habit.spell(&game);
        let answer = json_under(model.key, &line);
        if is_silent(&answer) {
            prop_assert_eq!(pins_read(&answer), pins_bowled(&game, model), "{}", line);
        }
    }

    #[test]
    fn a_fix_for_a_game_in_another_habit_gives_that_game(
        (model, game) in games_under(&MODELS),
        habit in habits(),
        frames in 3..=10usize,
    ) {
        let game: Vec<Ball> = game.into_iter().filter(|ball| ball.frame <= frames).collect();
        let line = habit.spell(&game);
        for hint in with_fixes(&json_under(model.key, &line)) {
            let fixed = json_under(model.key, string(&hint["fix"]));
            prop_assert_eq!(pins_read(&fixed), pins_bowled(&game, model), "{}", line);
        }
    }

    #[test]
    fn a_game_that_is_rightly_typed_is_not_questioned(
        (model, game) in games_under(&MODELS),
        style in select(&STYLES[..]),
    ) {
        if style.can_spell(&game) {
            let line = style.spell(&game);
            prop_assert!(is_silent(&json_under(model.key, &line)), "{}", line);
        }
    }

    #[test]
    fn no_fix_is_offered_that_makes_a_game_with_a_dropped_key_shorter(
        (_, game) in games_under(&[TEN_PIN]),
        dropped in any::<Index>(),
    ) {
        let mut line = PACKED.spell(&game);
        line.remove(dropped.index(line.len()));
        for hint in with_fixes(&json(&line)) {
            let fixed = json(string(&hint["fix"]));
            prop_assert_eq!(pins_read(&fixed), pins_bowled(&game, TEN_PIN), "{}", line);
        }
    }

    #[test]
    fn a_slipped_letter_in_the_first_frame_never_makes_a_bowler_in_silence(
        (model, game) in games_under(&MODELS),
        letter in select(&['c', 'l', 'm', 'o', 's', 'z'][..]),
        at in 0..=1usize,
        replaces in any::<bool>(),
    ) {
        let mut line = FRAME_BY_FRAME.spell(&game).to_lowercase();
        if replaces {
            line.remove(0);
        }
        line.insert(at.min(usize::from(!replaces)), letter);
        let answer = json_under(model.key, &line);
        let has_bowler = answer["games"][0]["bowler"].is_string();
        prop_assert!(!has_bowler || !is_silent(&answer), "{}", line);
    }
}

#[test]
fn a_line_that_could_be_two_games_without_its_dashes_gets_no_fix() {
    for line in ["10-0-5-2", "72 - 10 - 81", "7-2 8-1 X X X X X X X X-8"] {
        let answer = json(line);
        assert!(!is_silent(&answer), "{line}");
        assert!(with_fixes(&answer).is_empty(), "{line}");
    }
}

#[test]
fn each_habit_is_offered_in_our_own_spelling() {
    let rewrites = [
        ("10-7-3-9-0", "10 7 3 9 0"),
        ("X - 7/ - 81", "X 7/ 81"),
        ("7-2 8/ X", "7 2 8/ X"),
        ("8{7-10}1 - X - 72", "8{7-10}1 X 72"),
        ("7/2 8/1 X", "7 2 8 1 X"),
        ("10 / 7 3 / 9 0", "10 7 3 9 0"),
        ("X / 7/ / 81", "X 7/ 81"),
        ("1. X 2. 7/", "X 7/"),
        ("F1 X F2 7/", "X 7/"),
        ("Frame 1: X, Frame 2: 7/", "X 7/"),
        ("10,null,7,3", "10,7,3"),
        ("10 0 10 0 10 0", "10 10 10"),
        ("strike, 7 spare, nine miss", "X, 7 /, 9 -"),
        ("8s1 X", "S81 X"),
    ];
    for (line, fix) in rewrites {
        let answer = json(line);
        let hints = [errors(&answer), items(&answer["notices"])].concat();
        assert_eq!(hints[0]["fix"], fix, "{line}");
    }
}

#[test]
fn a_refusal_with_no_checked_fix_states_its_own_fault() {
    for line in ["X 7sp", "X, 7 spare, 9 misn", "1) X 2) 7? 3) 9-"] {
        assert_eq!(codes(errors(&json(line))), ["unknown-mark"], "{line}");
    }
}
