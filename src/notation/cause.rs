//! Every reason to refuse a line of throws, in a bowler's words.

use std::fmt::{self, Formatter};

use super::chars::{fold, is_unprintable};
use super::illegal::IllegalBall;
use crate::game::{Game, Illegal, Lane, Roll, Rules};

/// Why a line is refused. A `String` in it is the marks at fault, as they were typed.
#[derive(Clone)]
pub enum Cause {
    Illegal(IllegalBall),
    NoMark(String, Rules),
    UnreadableLeave(String, Rules),
    /// `8 {7-10}`
    StrayLeave {
        count: String,
        leave: String,
    },
    /// `X 10 72`
    AmbiguousTen(Lane),
    /// The balls of the one packed item in a list of single balls.
    OddOneOut(Vec<String>, Rules),
    MissingBall {
        after: String,
    },
    /// `3,,4`
    EmptyCell,
    SecondBallAfterStrike(Roll),
    ThreeBalls,
    ThirdBallAfterSpare(Rules),
    RunsOn(String),
    LooksLikeTenth(String),
    NinthIntoTenth(String),
    /// A frame's column is empty, though the column of frame `next` isn't.
    EmptyFrame {
        next: u8,
    },
    SeveralFramesInColumn,
}

impl Cause {
    /// A ball that the lane refused after `game`.
    pub fn illegal(illegal: Illegal, game: &Game) -> Self {
        Self::Illegal(IllegalBall::new(illegal, game))
    }

    pub fn code(&self) -> &'static str {
        match self {
            Self::Illegal(ball) => ball.code(),
            Self::NoMark(..) => "unknown-mark",
            Self::UnreadableLeave(..) | Self::StrayLeave { .. } => "bad-leave",
            Self::AmbiguousTen(_) => "ambiguous-ten",
            Self::MissingBall { .. } | Self::EmptyCell => "missing-ball",
            Self::SecondBallAfterStrike(_) | Self::ThreeBalls | Self::ThirdBallAfterSpare(_) => {
                "extra-ball"
            }
            Self::LooksLikeTenth(_) | Self::EmptyFrame { .. } => "missing-frame",
            Self::OddOneOut(..)
            | Self::RunsOn(_)
            | Self::NinthIntoTenth(_)
            | Self::SeveralFramesInColumn => "grouping",
        }
    }

    /// The whole message. Without a frame, the game was over.
    pub fn in_frame(&self, frame: Option<u8>) -> String {
        match frame {
            Some(frame) => format!("Frame {frame}: {self}"),
            None => format!("After the last frame: {self}"),
        }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Illegal(ball) => ball.fmt(f),
            Self::NoMark(typed, rules) => no_mark(f, typed, *rules),
            Self::UnreadableLeave(typed, rules) => write!(
                f,
                "{typed} is no leave. Name each pin from 1 to {} once, between braces, as in {{4-5}}.",
                rules.rack().pins.len()
            ),
            Self::StrayLeave { count, leave } => write!(
                f,
                "{leave} could be what the {count} left, or a miss after it. \
                 Write {count}{leave} with no gap, or {count} -{leave}."
            ),
            Self::AmbiguousTen(lane) => ambiguous_ten(f, *lane),
            Self::OddOneOut(balls, rules) => odd_one_out(f, balls, *rules),
            Self::MissingBall { after } => write!(
                f,
                "a ball is missing after the {after}. Write - for a miss."
            ),
            Self::EmptyCell => f.write_str("a cell inside the frame is empty. Write - for a miss."),
            Self::SecondBallAfterStrike(roll) => second_ball_after_strike(f, *roll),
            Self::ThirdBallAfterSpare(rules) => write!(
                f,
                "two balls took all {}. That is a spare, which has no third ball.",
                rules.rack().points_in_words
            ),
            Self::ThreeBalls => f.write_str(
                "three balls in one frame, and these rules allow two. \
                 Is this candlepin or duckpin?",
            ),
            Self::RunsOn(typed) => write!(
                f,
                "{typed} runs into the next frame and stops inside it. In throws, a slash is a spare \
                 and a dash is a miss."
            ),
            Self::LooksLikeTenth(typed) => write!(
                f,
                "{typed} looks like a tenth frame, so a frame is missing before it. \
                 If it is two frames, separate them like the others."
            ),
            Self::NinthIntoTenth(typed) => write!(
                f,
                "{typed} runs from the ninth frame into the tenth. Put a space before the tenth."
            ),
            Self::EmptyFrame { next } => write!(
                f,
                "its cell is empty, but frame {next} has balls. Write - for each miss."
            ),
            Self::SeveralFramesInColumn => f.write_str("its column holds more than one frame."),
        }
    }
}

fn no_mark(f: &mut Formatter, typed: &str, rules: Rules) -> fmt::Result {
    let c = typed.chars().next().unwrap_or_default();
    match fold(c) {
        'O' => write!(f, "the letter {c} is no mark. Write 0 or - for a miss."),
        _ if is_unprintable(c) => write!(
            f,
            "the unseen character U+{:04X} is no mark. Delete it.",
            u32::from(c)
        ),
        _ if rules.rack().has_letters() => write!(
            f,
            "“{c}” is no mark. The marks are X, /, 0 to {}, - and the letters H, A, L, R, C and S.",
            rules.rack().points
        ),
        _ => write!(
            f,
            "“{c}” is no mark. The marks are X, /, 0 to 10, -, F and S8."
        ),
    }
}

fn ambiguous_ten(f: &mut Formatter, lane: Lane) -> fmt::Result {
    f.write_str("beside balls written together, 10 could be ")?;
    f.write_str(match lane.ball_at_rack() {
        1 => "a strike, or one pin and a miss. Write X or 1-.",
        2 => "a spare, or one pin and a miss. Write / or 1-.",
        _ => "ten pins, or one pin and a miss. Put a space between all the balls.",
    })
}

fn odd_one_out(f: &mut Formatter, balls: &[String], rules: Rules) -> fmt::Result {
    let item = balls.concat();
    let most = rules.rack().points;
    if item.parse::<u32>().is_ok_and(|pins| pins > most.into()) {
        write!(f, "{item} is more than the {most} pins there are, and")?;
    } else {
        write!(f, "{item} is the odd one out:")?;
    }
    let count = balls.len();
    write!(
        f,
        " every other item is one ball. If it is {count} balls, separate them too."
    )
}

fn second_ball_after_strike(f: &mut Formatter, strike: Roll) -> fmt::Result {
    if !strike.is_no_tap_strike() {
        return f.write_str("a strike has no second ball. Write it alone.");
    }
    let pins = strike.ball.pins();
    write!(
        f,
        "under these rules the {pins} was already a strike, so it has no second ball."
    )
}
