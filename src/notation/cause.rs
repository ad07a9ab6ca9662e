//! Every reason to refuse a line of throws, in a bowler's words.

use std::fmt::{self, Formatter};

use super::chars::{fold, is_unprintable};
use super::tidy;
use crate::game::{Game, Illegal, Lane, Outcome, PINS, Roll};

pub enum Cause {
    Illegal {
        illegal: Illegal,
        lane: Lane,
        frame_so_far: Vec<Roll>,
        stands_apart: bool,
    },
    NoMark(String),
    BareTotal {
        claim: u16,
        total: u16,
    },
    EleventhFrame,
    AmbiguousTen(Lane),
    OddOneOut(Vec<String>),
    MissingBall {
        after: String,
    },
    EmptyCell,
    SecondBallAfterStrike(Roll),
    DashAsSeparator(u8, u8),
    ThreeBalls,
    ThirdBallAfterSpare,
    RunsOn(String),
    LooksLikeTenth(String),
    NinthIntoTenth(String),
    EmptyFrame {
        next: u8,
    },
    SeveralFramesInColumn,
}

impl Cause {
    /// A ball that the lane refused after `game`.
    pub fn illegal(illegal: Illegal, game: &Game, stands_apart: bool) -> Self {
        let lane = game.lane();
        Self::Illegal {
            illegal,
            lane,
            frame_so_far: game.rolls_in(lane.frame()).to_vec(),
            stands_apart,
        }
    }

    pub fn code(&self) -> &'static str {
        match self {
            Self::Illegal {
                illegal: Illegal::GameOver,
                ..
            }
            | Self::BareTotal { .. }
            | Self::EleventhFrame => "game-over",
            Self::Illegal {
                illegal: Illegal::TooManyPins(_),
                ..
            } => "too-many-pins",
            Self::Illegal { .. } => "misplaced-mark",
            Self::NoMark(_) => "unknown-mark",
            Self::AmbiguousTen(_) => "ambiguous-ten",
            Self::MissingBall { .. } | Self::EmptyCell => "missing-ball",
            Self::SecondBallAfterStrike(_) | Self::ThreeBalls | Self::ThirdBallAfterSpare => {
                "extra-ball"
            }
            Self::DashAsSeparator(..) => "dash-as-separator",
            Self::LooksLikeTenth(_) | Self::EmptyFrame { .. } => "missing-frame",
            Self::OddOneOut(_)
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
            Self::Illegal {
                illegal,
                lane,
                frame_so_far,
                stands_apart,
            } => illegal_ball(f, *illegal, *lane, frame_so_far, *stands_apart),
            Self::NoMark(typed) => no_mark(f, typed),
            Self::BareTotal { claim, total } if claim == total => {
                write!(
                    f,
                    "the game was over. If {total} is its total, write = {total}."
                )
            }
            Self::BareTotal { claim, total } => {
                write!(
                    f,
                    "the game was over, and its throws make {total}, not {claim}. If {claim} is its total, check each frame."
                )
            }
            Self::EleventhFrame => write!(
                f,
                "the game was over, and this is an eleventh frame. Is one written twice? A new game starts on a new line."
            ),
            Self::AmbiguousTen(lane) => {
                let (ten, advice) = match lane.ball_at_rack() {
                    1 => ("a strike", "Write X or 1-"),
                    2 => ("a spare", "Write / or 1-"),
                    _ => ("ten pins", "Put a space between all the balls"),
                };
                write!(
                    f,
                    "beside balls written together, 10 could be {ten}, or one pin and a miss. {advice}."
                )
            }
            Self::OddOneOut(balls) => {
                let item = balls.concat();
                match item.parse::<u32>() {
                    Ok(pins) if pins > PINS.into() => {
                        write!(f, "{item} is more than the {PINS} pins there are, and")?
                    }
                    _ => write!(f, "{item} is the odd one out:")?,
                }
                write!(
                    f,
                    " every other item is one ball. If it is {} balls, separate them too.",
                    balls.len()
                )
            }
            Self::MissingBall { after } => write!(
                f,
                "a ball is missing after the {after}. Write - for a miss."
            ),
            Self::EmptyCell => write!(f, "a cell inside the frame is empty. Write - for a miss."),
            Self::SecondBallAfterStrike(roll) if roll.is_no_tap_strike() => {
                write!(
                    f,
                    "under these rules the {} was already a strike, so it has no second ball.",
                    roll.ball.pins()
                )
            }
            Self::SecondBallAfterStrike(_) => {
                write!(f, "a strike has no second ball. Write it alone.")
            }
            Self::DashAsSeparator(first, second) => {
                write!(
                    f,
                    "a dash is a miss, not a separator. Write {first}{second}."
                )
            }
            Self::ThirdBallAfterSpare => write!(
                f,
                "two balls took all ten. That is a spare, which has no third ball."
            ),
            Self::ThreeBalls => {
                write!(
                    f,
                    "three balls in one frame, and these rules allow two. Is this candlepin or duckpin?"
                )
            }
            Self::RunsOn(typed) if matches!(typed.as_bytes(), [_, b'/', _]) => {
                let (packed, spare) = (typed.replace('/', ""), typed.replace('/', "/ "));
                write!(
                    f,
                    "{typed} runs into the next frame. If it is two counts, write {packed}. If it opens with a spare, write {spare}."
                )
            }
            Self::RunsOn(typed) => {
                write!(
                    f,
                    "{typed} runs into the next frame and stops inside it. Put a space where each frame ends."
                )
            }
            Self::LooksLikeTenth(typed) => write!(
                f,
                "{typed} looks like a tenth frame, so a frame is missing before it. \
                 If it is two frames, separate them like the others."
            ),
            Self::NinthIntoTenth(typed) => {
                write!(
                    f,
                    "{typed} runs from the ninth frame into the tenth. Put a space before the tenth."
                )
            }
            Self::EmptyFrame { next } => {
                write!(
                    f,
                    "its cell is empty, but frame {next} has balls. Write - for each miss."
                )
            }
            Self::SeveralFramesInColumn => write!(f, "its column holds more than one frame."),
        }
    }
}

fn illegal_ball(
    f: &mut Formatter,
    illegal: Illegal,
    lane: Lane,
    so_far: &[Roll],
    stands_apart: bool,
) -> fmt::Result {
    let standing = lane.standing();
    let is_third_ball = lane.ball_at_rack() == 3;
    match illegal {
        Illegal::GameOver => f.write_str(
            match so_far.iter().all(|roll| roll.outcome == Outcome::Count) {
                _ if !lane.rules().has_fill_balls() => {
                    "the game was over. These rules have no fill balls."
                }
                true => "the game was over. An open tenth frame earns no fill ball.",
                false => "the game was over. Start the next game on a new line.",
            },
        ),
        Illegal::TooManyPins(pins) => {
            let were = if standing == 1 {
                "pin was"
            } else {
                "pins were"
            };
            let nth = ["first", "second", "third"][so_far.len().min(2)];
            write!(
                f,
                "only {standing} {were} standing, so the {nth} ball can't take {pins}."
            )
        }
        Illegal::StrikeNotFirst if is_third_ball => {
            write!(
                f,
                "X is a strike, a first ball. For ten in three balls, write the {standing}."
            )
        }
        Illegal::StrikeNotFirst => {
            let spare = tidy::packed(so_far);
            write!(
                f,
                "a strike is a first ball; taking the rest with the second is a spare. Write {spare}/"
            )?;
            f.write_str(if stands_apart {
                ", or add the ball that is missing before the X."
            } else {
                " instead."
            })
        }
        Illegal::SpareNotSecond if is_third_ball => {
            write!(
                f,
                "a spare takes two balls. For ten in three balls, write the {standing}."
            )
        }
        Illegal::SpareNotSecond => write!(
            f,
            "a spare is a second ball, and this is the first at a full rack."
        ),
        Illegal::SplitNotFirst => write!(
            f,
            "only a first ball leaves a split. Is a ball missing before this one?"
        ),
        Illegal::NoSuchSplit(0) => write!(f, "a full rack is no split. Write - for a miss."),
        Illegal::NoSuchSplit(pins) => write!(f, "one pin standing is no split. Write {pins}."),
        Illegal::SplitIsStrike(pins) => {
            write!(
                f,
                "under these rules the {pins} was already a strike, so it leaves no split. Write {pins} alone."
            )
        }
        Illegal::FoulNotScored => write!(
            f,
            "fouls are not scored under these rules. Enter the pins that count."
        ),
    }
}

fn no_mark(f: &mut Formatter, typed: &str) -> fmt::Result {
    let c = typed.chars().next().unwrap_or_default();
    match fold(c) {
        'O' => write!(f, "the letter {c} is no mark. Write 0 or - for a miss."),
        'S' | '(' => write!(
            f,
            "“{c}” is no mark without a count. Write a split as S8 or (8)."
        ),
        '\\' => write!(f, "“{c}” is no mark. Write / for a spare."),
        _ if is_unprintable(c) => write!(
            f,
            "the unseen character U+{:04X} is no mark. Delete it.",
            u32::from(c)
        ),
        _ => write!(
            f,
            "“{c}” is no mark. The marks are X, /, 0 to 10, -, F and S8."
        ),
    }
}
