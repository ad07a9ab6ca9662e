//! A ball that the lane refused, in a bowler's words.

use std::fmt::{self, Formatter};

use super::tidy;
use crate::game::{BadLeave, Game, Illegal, Lane, Outcome, Roll};

/// The lane's reason, with enough of the game to explain it.
#[derive(Clone)]
pub struct IllegalBall {
    illegal: Illegal,
    lane: Lane,
    frame_so_far: Vec<Roll>,
}

impl IllegalBall {
    /// A ball that the lane refused after `game`.
    pub fn new(illegal: Illegal, game: &Game) -> Self {
        let lane = game.lane();
        Self {
            illegal,
            lane,
            frame_so_far: game.rolls_in(lane.frame()).to_vec(),
        }
    }

    pub fn code(&self) -> &'static str {
        match self.illegal {
            Illegal::GameOver => "game-over",
            Illegal::TooManyPins(_) => "too-many-pins",
            Illegal::NoSuchPins(_) => "no-such-pins",
            Illegal::Leave(_) => "bad-leave",
            _ => "misplaced-mark",
        }
    }

    fn game_over(&self) -> &'static str {
        let mut tenth = self.frame_so_far.iter();
        if !self.lane.rules().has_fill_balls() {
            "the game was over. These rules have no fill balls."
        } else if tenth.all(|roll| roll.outcome() == Outcome::Count) {
            "the game was over. An open tenth frame earns no fill ball."
        } else {
            "the game was over. Is a frame written twice? A total takes an = before it, and a \
             new game a new line."
        }
    }

    fn nth_ball(&self) -> &'static str {
        match self.frame_so_far.len() {
            0 => "first",
            1 => "second",
            _ => "third",
        }
    }

    fn too_many_pins(&self, f: &mut Formatter, pins: u8) -> fmt::Result {
        let standing = self.lane.standing();
        let unit = self.lane.rules().rack().unit();
        let were = if standing == 1 { " was" } else { "s were" };
        let nth = self.nth_ball();
        write!(
            f,
            "only {standing} {unit}{were} standing, so the {nth} ball can't take {pins}."
        )
    }

    fn no_such_pins(&self, f: &mut Formatter, points: u8) -> fmt::Result {
        let counts = Vec::from_iter(self.lane.possible_counts().map(|count| count.to_string()));
        let (nth, counts) = (self.nth_ball(), counts.join(", "));
        write!(
            f,
            "no pins that were standing make {points}. The {nth} ball can take one of {counts}."
        )
    }
}

impl fmt::Display for IllegalBall {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let standing = self.lane.standing();
        let all = self.lane.rules().rack().points_in_words;
        let is_third_ball = self.lane.ball_at_rack() == 3;
        match self.illegal {
            Illegal::GameOver => f.write_str(self.game_over()),
            Illegal::TooManyPins(pins) => self.too_many_pins(f, pins),
            Illegal::StrikeNotFirst if is_third_ball => write!(
                f,
                "X is a strike, a first ball. For {all} in three balls, write the {standing}."
            ),
            Illegal::StrikeNotFirst => write!(
                f,
                "a strike is a first ball; taking the rest with the second is a spare. \
                 Write {}/, or add the ball that is missing before the X.",
                tidy::packed(&self.frame_so_far, self.lane.rules())
            ),
            Illegal::SpareNotSecond if is_third_ball => write!(
                f,
                "a spare takes two balls. For {all} in three balls, write the {standing}."
            ),
            Illegal::SpareNotSecond => {
                f.write_str("a spare is a second ball, and this is the first at a full rack.")
            }
            Illegal::SplitNotFirst => {
                f.write_str("only a first ball leaves a split. Is a ball missing before this one?")
            }
            Illegal::NoSuchSplit(0) => f.write_str("a full rack is no split. Write - for a miss."),
            Illegal::NoSuchSplit(pins) => write!(f, "one pin standing is no split. Write {pins}."),
            Illegal::SplitIsStrike(pins) => write!(
                f,
                "under these rules the {pins} was already a strike, so it leaves no split. \
                 Write {pins} alone."
            ),
            Illegal::NoSuchPins(points) => self.no_such_pins(f, points),
            Illegal::LetterNotFirst(letter) => write!(
                f,
                "{} names a first ball. Is a ball missing before it? Write - for a miss.",
                letter.meaning().mark
            ),
            Illegal::OtherRules => f.write_str("that mark belongs to other rules."),
            Illegal::Leave(leave) => bad_leave(f, leave, self.lane),
            Illegal::FoulNotScored if self.lane.rules().rack().has_letters() => f.write_str(
                "a five-pin foul is a penalty on the game, not on the ball. \
                 Give this game as its total, as in = 185.",
            ),
            Illegal::FoulNotScored => {
                f.write_str("fouls are not scored under these rules. Enter the pins that count.")
            }
        }
    }
}

/// A leave that `lane` refused.
fn bad_leave(f: &mut Formatter, leave: BadLeave, lane: Lane) -> fmt::Result {
    let rack = lane.rules().rack();
    match leave {
        BadLeave::Empty => f.write_str(
            "the braces list no pins. Name those that stand, or write the ball with no braces.",
        ),
        BadLeave::NotInRack(pin) => write!(
            f,
            "there is no pin {pin} in the rack. The pins are 1 to {}.",
            rack.pins.len()
        ),
        BadLeave::AlreadyDown(pin) => write!(f, "pin {pin} was already down."),
        BadLeave::TooMany(left) => write!(
            f,
            "after the ball before, {left} can't all have been standing."
        ),
        BadLeave::Disagrees { pins, left } => write!(
            f,
            "a ball that leaves {{{left}}} takes {}, not {pins}. Check the count and the pins.",
            lane.leaving(left).pins()
        ),
        BadLeave::NotThatLetter(letter, left) => {
            let meaning = letter.meaning();
            write!(
                f,
                "{} means {}, which doesn't leave {{{left}}}. Write one or the other.",
                meaning.mark, meaning.name
            )
        }
        BadLeave::AfterClearing => f.write_str(
            "a strike or a spare leaves no pins. If the braces are the next ball, put a space before them.",
        ),
        BadLeave::AfterFoul => {
            f.write_str("a foul has no leave, since its pins don't count. Write F alone.")
        }
    }
}
