//! What holds for every game under every rule set. Games come from a model that shares no code
//! with the product.

use bowl_cgi::{Game, Rules};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use crate::support::html::Page;
use crate::support::{post, throws};

#[derive(Clone, Copy, Debug)]
pub struct Model {
    rules: Rules,
    pub key: &'static str,
    pub balls: usize,
    strike_from: u8,
    has_fill: bool,
}

const TEN_PIN: Model = Model {
    rules: Rules::TenPin,
    key: "tenpin",
    balls: 2,
    strike_from: 10,
    has_fill: true,
};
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
        balls: 3,
        ..TEN_PIN
    },
    Model {
        rules: Rules::Duckpin,
        key: "duckpin",
        balls: 3,
        ..TEN_PIN
    },
];

#[derive(Clone, Copy, Debug)]
pub struct Ball {
    frame: usize,
    at_rack: usize,
    standing: u8,
    pins: u8,
}

impl Ball {
    pub fn mark(self) -> String {
        match (self.at_rack, self.pins) {
            (1, 10) => "X".into(),
            (2, pins) if pins == self.standing => "/".into(),
            (_, 0) => "-".into(),
            (_, pins) => pins.to_string(),
        }
    }

    pub fn count(self) -> String {
        self.pins.to_string()
    }
}

impl Model {
    fn bonus_balls(self, ball: Ball) -> usize {
        match ball.at_rack {
            1 if ball.pins >= self.strike_from => 2,
            2 if ball.pins == ball.standing => 1,
            _ => 0,
        }
    }

    /// A whole game in which each ball takes as many pins as it can of those wished for.
    pub fn bowl(self, wishes: &[u8]) -> Vec<Ball> {
        let mut game: Vec<Ball> = Vec::new();
        let mut rack = |frame, most_balls: usize| {
            let (start, mut standing) = (game.len(), 10);
            for at_rack in 1..=most_balls {
                let ball = Ball {
                    frame,
                    at_rack,
                    standing,
                    pins: wishes[game.len()].min(standing),
                };
                game.push(ball);
                standing -= ball.pins;
                if self.bonus_balls(ball) > 0 {
                    return (self.bonus_balls(ball), at_rack);
                }
            }
            (0, game.len() - start)
        };
        let earned = (1..=10)
            .map(|frame| rack(frame, self.balls).0)
            .fold(0, |_, tenth| tenth);
        let mut owed = if self.has_fill { earned } else { 0 };
        while owed > 0 {
            owed -= rack(10, owed).1;
        }
        game
    }

    fn total(self, game: &[Ball]) -> u16 {
        let worth = |ball: &Ball| {
            u16::from(if self.bonus_balls(*ball) == 2 {
                10
            } else {
                ball.pins
            })
        };
        let frame_score = |frame| {
            let balls = &game[game.iter().position(|ball| ball.frame == frame).unwrap()..];
            let length = match (
                self.bonus_balls(balls[0]),
                balls.get(1).map(|&ball| self.bonus_balls(ball)),
            ) {
                (2, _) if !self.has_fill => return 30,
                (_, Some(1)) if !self.has_fill => return 10 + worth(&balls[0]),
                (2, _) | (_, Some(1)) => 3,
                _ => self.balls,
            };
            balls[..length].iter().map(worth).sum()
        };
        (1..=10).map(frame_score).sum()
    }
}

/// How a ball is spelled, what stands between balls, and what stands between frames.
pub type Style = (fn(Ball) -> String, &'static str, &'static str);
const PACKED: Style = (Ball::mark, "", " ");
pub const STYLES: [Style; 11] = [
    PACKED,
    (Ball::mark, "", ""),
    (Ball::mark, "", "|"),
    (Ball::mark, "", "\t"),
    (Ball::mark, " ", ", "),
    (Ball::mark, " ", ","),
    (Ball::count, " ", " "),
    (Ball::count, ",", ","),
    (Ball::count, ",", " "),
    (Ball::count, ",", ";"),
    (Ball::count, ", ", "], ["),
];

pub fn spell(game: &[Ball], (ball, between_balls, between_frames): Style) -> String {
    let frame = |balls: &[Ball]| {
        balls
            .iter()
            .copied()
            .map(ball)
            .collect::<Vec<_>>()
            .join(between_balls)
    };
    game.chunk_by(|a, b| a.frame == b.frame)
        .map(frame)
        .collect::<Vec<_>>()
        .join(between_frames)
}

pub fn wishes() -> impl Strategy<Value = Vec<u8>> {
    prop::collection::vec(prop_oneof![3 => 0..=10u8, 1 => Just(0), 1 => Just(10)], 30)
}

pub fn games(models: &'static [Model]) -> impl Strategy<Value = (Model, Vec<Ball>)> {
    (select(models), wishes()).prop_map(|(model, wishes)| (model, model.bowl(&wishes)))
}

/// Any bytes, but mostly the pieces that sheets are made of.
fn noise() -> impl Strategy<Value = Vec<u8>> {
    let pieces = "X 7 / 10 - — S8 ( ) F , ; | \t \n \r \" : = # + Ann Zoë name throws 1 2 total avg \u{FEFF} % & &throws= &add= &up=1&frame=";
    let piece = select(
        pieces
            .split(' ')
            .chain([" "])
            .map(|piece| piece.as_bytes().to_vec())
            .collect::<Vec<_>>(),
    );
    prop::collection::vec(
        prop_oneof![30 => piece, 1 => any::<[u8; 1]>().prop_map(Vec::from)],
        0..30,
    )
    .prop_map(|pieces| pieces.concat())
}

pub fn config(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(300),
        failure_persistence: None,
        ..Config::default()
    }
}

proptest! {
    #![proptest_config(config(600))]

    #[test]
    fn every_style_of_every_beginning_reads_back_the_same((model, game) in games(&MODELS)) {
        for beginning in (1..=game.len()).map(|balls| &game[..balls]) {
            let expected = Game::parse(&spell(beginning, (Ball::count, " ", " ")), model.rules).unwrap();
            prop_assert_eq!(&Game::parse(&expected.to_string(), model.rules).unwrap(), &expected);
            // Ten on a third ball has no packed spelling.
            let can_pack = beginning.iter().all(|ball| ball.mark() != "10");
            for line in STYLES.iter().filter(|style| can_pack || !style.1.is_empty()).map(|&style| spell(beginning, style)) {
                prop_assert_eq!(Game::parse(&line, model.rules).map_err(|error| error.to_string()), Ok(expected.clone()), "{}", line);
            }
        }
    }

    #[test]
    fn total_never_falls_and_max_never_rises_until_they_meet((model, game) in games(&MODELS)) {
        let mut before = (0, 300);
        for balls in 0..=game.len() {
            let now = Game::parse(&spell(&game[..balls], (Ball::count, " ", " ")), model.rules).unwrap();
            prop_assert!(before.0 <= now.total() && now.total() <= now.max() && now.max() <= before.1, "{}", now);
            prop_assert_eq!(now.is_complete(), balls == game.len());
            before = (now.total(), now.max());
        }
        prop_assert_eq!(before, (model.total(&game), model.total(&game)));
    }

    #[test]
    fn a_ball_dropped_from_a_packed_frame_is_refused((_, game) in games(&[TEN_PIN])) {
        for dropped in (0..game.len()).filter(|&ball| game[ball].frame < 10 && game[ball].mark() != "X") {
            let line = spell(&[&game[..dropped], &game[dropped + 1..]].concat(), PACKED);
            // With no other frame packed, the line is a plain list of balls, which shows nothing.
            let shows_frames = line.split(' ').take(10).filter(|frame| frame.len() > 1).count() > 0;
            prop_assert!(!shows_frames || Game::parse(&line, Rules::TenPin).is_err(), "{}", line);
        }
    }
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn the_keypad_offers_exactly_the_legal_balls((model, game) in games(&MODELS), stop in any::<Index>()) {
        let (thrown, rest) = game.split_at(stop.index(game.len() + 1));
        let page = Page::at(&format!("rules={}&{}", model.key, throws(&[spell(thrown, (Ball::count, " ", " "))])));
        let mut offered = page.live_keys();
        offered.retain(|key| !key.starts_with("Undo") && !key.starts_with("Split"));
        let mut legal = Vec::new();
        if let Some(next) = rest.first() {
            legal.extend((1..=next.standing.min(9)).map(|pins| format!("{pins} pin{}", if pins > 1 { "s" } else { "" })));
            legal.extend(["Miss", ["Strike, all ten", "Spare, the rest", "The rest"][next.at_rack - 1]].map(String::from));
            legal.extend((model.balls == 2).then(|| "Foul".to_owned()));
        }
        offered.sort();
        legal.sort();
        prop_assert_eq!(offered, legal);
    }

    #[test]
    fn any_bytes_as_a_query_get_a_well_formed_answer(bytes in noise(), model in select(&MODELS[..])) {
        let body = [b"throws=", &bytes[..]].concat();
        let [json, html, text, csv] = ["json", "html", "text", "csv"].map(|format| post(&format!("rules={}&format={format}", model.key), &body));
        prop_assert_eq!(json.json()[if json.status == 200 { "games" } else { "errors" }].as_array().map(Vec::is_empty), Some(false));
        prop_assert!(html.body.ends_with("</html>\n") && [text.status, csv.status] == [json.status; 2]);
        for answer in [json, html, text, csv] {
            prop_assert!([200, 400].contains(&answer.status));
            prop_assert!(!answer.body.contains(|c: char| c.is_control() && !"\t\r\n".contains(c)));
        }
    }

    #[cfg(feature = "cli")]
    #[test]
    fn any_bytes_as_a_file_get_a_well_formed_answer(start in select(vec![&b""[..], b"\xFF\xFE", b"name,1,2\n"]), bytes in noise(), model in select(&MODELS[..])) {
        let output = crate::command_line::score(&["--rules", model.key, "--format", "json"], &[start, &bytes].concat());
        match output.status.code() {
            Some(0) => prop_assert!(serde_json::from_slice::<serde_json::Value>(&output.stdout).is_ok() && output.stderr.is_empty()),
            Some(1) => prop_assert!(output.stdout.is_empty() && output.stderr.starts_with(b"<stdin>:")),
            _ => prop_assert!(false, "{:?}", output),
        }
    }
}
