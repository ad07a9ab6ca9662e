//! Bowling, modelled again with no code of the product's, and random games from that model.

use bowl_cgi::Rules;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

/// The same `cases` on every run, with no file of failures left behind.
pub fn config(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(300),
        failure_persistence: None,
        ..Config::default()
    }
}

/// One rule set.
#[derive(Clone, Copy, Debug)]
pub struct Model {
    pub rules: Rules,
    pub key: &'static str,
    pub balls_a_frame: usize,
    /// What each pin is worth.
    values: &'static [u8],
    strike_from: u8,
    has_fill: bool,
}

pub const TEN_PIN: Model = Model {
    rules: Rules::TenPin,
    key: "tenpin",
    balls_a_frame: 2,
    values: &[1; 10],
    strike_from: 10,
    has_fill: true,
};
pub const FIVE_PIN: Model = Model {
    rules: Rules::FivePin,
    key: "fivepin",
    balls_a_frame: 3,
    values: &[2, 3, 5, 3, 2],
    strike_from: 15,
    has_fill: true,
};
/// The rule sets with a rack of ten pins.
pub const MODELS: [Model; 6] = [
    TEN_PIN,
    Model {
        rules: Rules::World,
        key: "world",
        has_fill: false,
        ..TEN_PIN
    },
    Model {
        rules: Rules::NoTap9,
        key: "notap9",
        strike_from: 9,
        ..TEN_PIN
    },
    Model {
        rules: Rules::NoTap8,
        key: "notap8",
        strike_from: 8,
        ..TEN_PIN
    },
    Model {
        rules: Rules::Candlepin,
        key: "candlepin",
        balls_a_frame: 3,
        ..TEN_PIN
    },
    Model {
        rules: Rules::Duckpin,
        key: "duckpin",
        balls_a_frame: 3,
        ..TEN_PIN
    },
];

pub const EVERY_MODEL: [Model; 7] = [
    MODELS[0], MODELS[1], MODELS[2], MODELS[3], MODELS[4], MODELS[5], FIVE_PIN,
];

#[derive(Clone, Copy, Debug)]
pub struct Ball {
    pub frame: usize,
    /// 1 for the first ball at a full rack.
    pub at_rack: usize,
    pub standing: u8,
    pub pins: u8,
    /// Whether each pin, from number 1, stands after it.
    stands: [bool; 10],
}

impl Ball {
    pub fn mark(self) -> String {
        match (self.at_rack, self.pins) {
            (1, pins) if pins == self.standing => "X".into(),
            (2, pins) if pins == self.standing => "/".into(),
            (_, 0) => "-".into(),
            (_, pins) => pins.to_string(),
        }
    }

    pub fn count(self) -> String {
        self.pins.to_string()
    }

    /// The numbers of the pins that it left.
    pub fn left(self) -> Vec<usize> {
        (1..=10).filter(|pin| self.stands[pin - 1]).collect()
    }

    /// Its mark, and its leave from the highest pin down.
    fn mark_and_leave(self) -> String {
        let pins: Vec<String> = self.left().iter().rev().map(usize::to_string).collect();
        if pins.is_empty() {
            return self.mark();
        }
        format!("{}{{{}}}", self.mark(), pins.join(", "))
    }
}

impl Model {
    pub fn full_rack(self) -> u8 {
        self.values.iter().sum()
    }

    fn is_strike(self, ball: Ball) -> bool {
        ball.at_rack == 1 && ball.pins >= self.strike_from
    }

    fn is_spare(self, ball: Ball) -> bool {
        ball.at_rack == 2 && ball.pins == ball.standing
    }

    fn bonus_balls(self, ball: Ball) -> usize {
        if self.is_strike(ball) {
            2
        } else if self.is_spare(ball) {
            1
        } else {
            0
        }
    }

    /// A whole game in which each ball takes as many pins as it can of those wished for.
    pub fn bowl(self, wishes: &[u8]) -> Vec<Ball> {
        let mut game = Vec::new();
        for frame in 1..=10 {
            game.extend(self.rack(frame, self.balls_a_frame, &wishes[game.len()..]));
        }
        if self.has_fill {
            let length = game.len() + self.bonus_balls(game[game.len() - 1]);
            while game.len() < length {
                game.extend(self.rack(10, length - game.len(), &wishes[game.len()..]));
            }
        }
        game
    }

    /// The balls at one rack, up to a strike, a spare or `most_balls`.
    fn rack(self, frame: usize, most_balls: usize, wishes: &[u8]) -> Vec<Ball> {
        let mut balls = Vec::new();
        let mut standing = self.full_rack();
        let mut stands = std::array::from_fn(|pin| pin < self.values.len());
        for (at_rack, &wish) in (1..=most_balls).zip(wishes) {
            let pins = self.knock_down(&mut stands, wish, frame + wishes.len());
            let ball = Ball {
                frame,
                at_rack,
                standing,
                pins,
                stands,
            };
            balls.push(ball);
            standing -= pins;
            if self.is_strike(ball) || self.is_spare(ball) {
                break;
            }
        }
        balls
    }

    /// Fells each standing pin that the wish has room for, and gives their worth. `luck` says
    /// which is tried first.
    fn knock_down(self, stands: &mut [bool; 10], wish: u8, luck: usize) -> u8 {
        // A wish is in tenths of the rack, which five-pin rounds either way.
        let wish = (wish * self.full_rack() + 5 * (luck % 2) as u8) / 10;
        let mut taken = 0;
        for step in 0..self.values.len() {
            let pin = (luck + 3 * step) % self.values.len();
            if stands[pin] && taken + self.values[pin] <= wish {
                stands[pin] = false;
                taken += self.values[pin];
            }
        }
        taken
    }

    /// The total of a whole game.
    pub fn total(self, game: &[Ball]) -> u16 {
        let mut total = 0;
        for frame in 1..=10 {
            let start = game.iter().position(|ball| ball.frame == frame).unwrap();
            total += self.frame_score(&game[start..]);
        }
        total
    }

    /// `balls` runs from the frame's first ball to the end of the game.
    fn frame_score(self, balls: &[Ball]) -> u16 {
        let first = |count: usize| balls[..count].iter().map(|&ball| self.worth(ball)).sum();
        if self.is_strike(balls[0]) {
            if self.has_fill { first(3) } else { 30 }
        } else if self.is_spare(balls[1]) {
            if self.has_fill {
                first(3)
            } else {
                10 + first(1)
            }
        } else {
            first(self.balls_a_frame)
        }
    }

    fn worth(self, ball: Ball) -> u16 {
        if self.is_strike(ball) {
            self.full_rack().into()
        } else {
            ball.pins.into()
        }
    }
}

/// The pins that each ball would like to take, with many misses and strikes.
pub fn wishes() -> impl Strategy<Value = Vec<u8>> {
    let pins = prop_oneof![3 => 0..=10u8, 1 => Just(0), 1 => Just(10)];
    prop::collection::vec(pins, 30)
}

/// One of these rule sets, and a whole game under it.
pub fn games_under(models: &'static [Model]) -> impl Strategy<Value = (Model, Vec<Ball>)> {
    (select(models), wishes()).prop_map(|(model, wishes)| (model, model.bowl(&wishes)))
}

/// A way of writing a game down.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    ball: fn(Ball) -> String,
    between_balls: &'static str,
    pub between_frames: &'static str,
}

/// `X 7/ 9-`
pub const PACKED: Style = Style::marks("", " ");
/// `X, 7 /, 9 -`
pub const FRAME_BY_FRAME: Style = Style::marks(" ", ", ");
/// `10 7 3 9 0`
pub const BALL_BY_BALL: Style = Style::counts(" ", " ");
/// The styles that the product reads.
pub const STYLES: [Style; 11] = [
    PACKED,
    Style::marks("", ""),
    Style::marks("", "|"),
    Style::marks("", "\t"),
    FRAME_BY_FRAME,
    Style::marks(" ", ","),
    BALL_BY_BALL,
    Style::counts(",", ","),
    Style::counts(",", " "),
    Style::counts(",", ";"),
    Style::counts(", ", "], ["),
];

impl Style {
    pub const fn marks(between_balls: &'static str, between_frames: &'static str) -> Self {
        Self {
            ball: Ball::mark,
            between_balls,
            between_frames,
        }
    }

    /// The same separators, with marks that say which pins they left.
    pub fn with_leaves(self) -> Self {
        Self {
            ball: Ball::mark_and_leave,
            ..self
        }
    }

    pub const fn counts(between_balls: &'static str, between_frames: &'static str) -> Self {
        Self {
            ball: Ball::count,
            between_balls,
            between_frames,
        }
    }

    /// Ten on a third ball has no packed spelling, and nor has five-pin.
    pub fn can_spell(self, game: &[Ball]) -> bool {
        let is_one_digit = |ball: &Ball| ball.mark() != "10" && ball.standing <= 10;
        !self.between_balls.is_empty() || game.iter().all(is_one_digit)
    }

    pub fn spell(self, game: &[Ball]) -> String {
        let mut frames = Vec::new();
        for frame in game.chunk_by(|ball, next| ball.frame == next.frame) {
            let balls: Vec<String> = frame.iter().copied().map(self.ball).collect();
            frames.push(balls.join(self.between_balls));
        }
        frames.join(self.between_frames)
    }
}
